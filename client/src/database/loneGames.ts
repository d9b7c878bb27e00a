// A game of an archive, or of a file too large for the editor, is shown alone and read-only.
import * as vscode from 'vscode';
import type { GameScheme } from '../../../server/src/protocol/database';
import { positionOf, type GameCursor } from '../cursor';
import { stemOf } from '../newText';
import { tabOf } from '../tabs';
import type { ScratchTexts } from './scratchTexts';

export const SCHEME: GameScheme = 'scoresheet-game';

export function whyReadOnly(): string {
  return vscode.l10n.t('This game is read-only. To change it, run Edit a Copy of the Game');
}

export function isLoneGame({ uri }: vscode.TextDocument): boolean {
  return uri.scheme === SCHEME;
}

/** Puts an unsaved copy in the place of the game at the cursor. */
export async function copyGame(
  cursor: GameCursor,
  scratch: ScratchTexts,
  preserveFocus: boolean,
): Promise<vscode.TextDocument | undefined> {
  const { document, place, editor } = cursor;
  if (!document || !isLoneGame(document)) return undefined;
  const at = positionOf(place);
  const viewColumn = editor?.viewColumn ?? tabOf(document.uri)?.group.viewColumn;
  const text = { name: stemOf(document), language: document.languageId, content: document.getText() };
  const copy = await scratch.open('copy', text, {
    viewColumn,
    preserveFocus,
    selection: new vscode.Range(at, at),
  });
  cursor.adopt(copy);
  return copy;
}

/** Tells the menus whether the cursor is in such a game. */
export function markLoneGames(cursor: GameCursor): vscode.Disposable {
  let wasLone = false;
  function publish(): void {
    if (wasLone === (cursor.document !== undefined && isLoneGame(cursor.document))) return;
    wasLone = !wasLone;
    void vscode.commands.executeCommand('setContext', 'scoresheet.isLoneGame', wasLone);
  }

  publish();
  return cursor.onDidMove(publish);
}
