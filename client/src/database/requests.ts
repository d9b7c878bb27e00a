// What both the explorer and the Games view have the host do.
import * as vscode from 'vscode';
import type { DatabaseRequest } from '../../messages';
import { warn } from '../commands/notify';
import type { Services } from '../services';
import { tabOf } from '../tabs';

let latest: DatabaseRequest | undefined;

/** Where a game's text goes: in place of the last one's, and never over the board. */
export function textColumn({ cursor }: Services, uri?: vscode.Uri): vscode.ViewColumn {
  const columnOf = (each?: vscode.Uri): vscode.ViewColumn | undefined =>
    each && tabOf(each)?.group.viewColumn;
  const isBoard = ({ activeTab }: vscode.TabGroup): boolean =>
    activeTab?.input instanceof vscode.TabInputWebview;
  const free = vscode.window.tabGroups.all.find((group) => !isBoard(group))?.viewColumn;
  return columnOf(uri) ?? cursor.editor?.viewColumn ?? free ?? vscode.ViewColumn.Beside;
}

/** The keyboard stays where it is, so that the next game is one key away. Of two quick choices the later counts. */
async function openGame(services: Services, request: DatabaseRequest & { type: 'openGame' }): Promise<void> {
  const { connection, cursor } = services;
  latest = request;
  const place = await connection.request('scoresheet/locateGame', {
    ...request.selection,
    address: request.address,
  });
  if (latest !== request) return;
  if ('refusal' in place) return warn(place.refusal);
  const uri = vscode.Uri.parse(place.uri);
  const at = new vscode.Position(place.position.line, place.position.character);
  const options = {
    viewColumn: textColumn(services, uri),
    preserveFocus: true,
    selection: new vscode.Range(at, at),
  };
  // Unlike `showTextDocument`, this lets the document close with its tab.
  await vscode.commands.executeCommand('vscode.open', uri, options);
  const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri.toString());
  if (latest !== request || !document) return;
  cursor.adopt(document);
  if (cursor.document !== document) return;
  cursor.moveTo({ position: place.position });
  await vscode.commands.executeCommand('scoresheet.openPreview');
}

export async function carryOut(services: Services, request: DatabaseRequest): Promise<void> {
  if (request.type === 'openGame') await openGame(services, request);
  else await services.connection.request('scoresheet/indexing', { isOn: request.isOn });
}
