import * as vscode from 'vscode';
import type { Connection } from '../connection';
import { warn } from './notify';

const LONGEST_NAME = 60;

/** A file named by the words of a text, or else by `fallback`, and never one that exists. */
export async function freeName(
  folder: vscode.Uri,
  text: string,
  fallback: string,
  ending: string,
): Promise<vscode.Uri> {
  const name = (text.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).join('-').slice(0, LONGEST_NAME) || fallback;
  for (let copy = 1; ; copy++) {
    const uri = vscode.Uri.joinPath(folder, `${name}${copy > 1 ? `-${copy}` : ''}.${ending}`);
    if (!(await vscode.workspace.fs.stat(uri).then(Boolean, () => false))) return uri;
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
