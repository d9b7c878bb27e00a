import * as vscode from 'vscode';
import type { Connection } from '../connection';
import type { Services } from '../services';
import { warn } from './notify';

/** Where to offer a file that belongs beside no other. */
export function usualFolder({ homeFolder }: Pick<Services, 'homeFolder'>): vscode.Uri | undefined {
  return vscode.workspace.workspaceFolders?.at(0)?.uri ?? homeFolder;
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
