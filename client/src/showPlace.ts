// Brings a text into view beside the board.
import * as vscode from 'vscode';
import type { EditorCursor } from '../../server/src/protocol';
import { positionOf, type GameCursor } from './cursor';
import { openNewText } from './newText';
import { tabOf } from './tabs';

/** Where a game's text goes: in place of the last one's, and never over the board. */
export function textColumn(cursor: GameCursor, uri?: vscode.Uri): vscode.ViewColumn {
  const isBoard = ({ activeTab }: vscode.TabGroup): boolean =>
    activeTab?.input instanceof vscode.TabInputWebview;
  const free = vscode.window.tabGroups.all.find((group) => !isBoard(group))?.viewColumn;
  const own = uri && tabOf(uri)?.group.viewColumn;
  return own ?? cursor.editor?.viewColumn ?? free ?? vscode.ViewColumn.Beside;
}

/** The keyboard stays where it is, so that the next place is one key away. Says whether the cursor got there. */
export async function showPlace(
  cursor: GameCursor,
  address: string,
  position: EditorCursor['position'],
  isStillWanted: () => boolean = () => true,
): Promise<boolean> {
  const uri = vscode.Uri.parse(address);
  const at = positionOf({ position });
  const options = {
    viewColumn: textColumn(cursor, uri),
    preserveFocus: true,
    selection: new vscode.Range(at, at),
  };
  // Unlike `showTextDocument`, this lets the document close with its tab.
  await vscode.commands.executeCommand('vscode.open', uri, options);
  const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri.toString());
  if (!isStillWanted() || !document) return false;
  cursor.adopt(document);
  if (cursor.document !== document) return false;
  cursor.moveTo({ position });
  return true;
}

export function showNewPgn(cursor: GameCursor, name: string, content: string): Promise<vscode.TextDocument> {
  return openNewText(cursor, { name, language: 'pgn', content }, { viewColumn: textColumn(cursor) });
}
