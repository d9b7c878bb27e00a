import * as vscode from 'vscode';
import type { Connection } from '../connection';
import type { Services } from '../services';
import { warn } from './notify';

const LONGEST_NAME = 60;

/** Where to offer a file that belongs beside no other. */
export function usualFolder({ homeFolder }: Pick<Services, 'homeFolder'>): vscode.Uri | undefined {
  return vscode.workspace.workspaceFolders?.at(0)?.uri ?? homeFolder;
}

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

/** Nothing if it is dismissed, or if the name is that of a file of ChessBase or Scid: then the user is told. */
export async function askWhereToSave(
  connection: Connection,
  options: vscode.SaveDialogOptions,
): Promise<vscode.Uri | undefined> {
  const target = await vscode.window.showSaveDialog(options);
  const kept = target && (await connection.request('scoresheet/whyNameIsKept', { file: target.toString() }));
  if (!kept) return target;
  warn(vscode.l10n.t('{0} was not written. {1}.', vscode.workspace.asRelativePath(target), kept));
  return undefined;
}
