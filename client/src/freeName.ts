import * as vscode from 'vscode';

const LONGEST_NAME = 60;

/** A file's name made of the words of a text, which no file in the folder has. */
export async function freeName(
  folder: vscode.Uri | undefined,
  text: string,
  ending: string,
  isTaken: (name: string) => boolean = () => false,
): Promise<string> {
  const stem = (text.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).join('-').slice(0, LONGEST_NAME) || 'games';
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `-${copy}` : ''}.${ending}`;
    const exists =
      folder &&
      (await vscode.workspace.fs.stat(vscode.Uri.joinPath(folder, name)).then(Boolean, () => false));
    if (!exists && !isTaken(name)) return name;
  }
}
