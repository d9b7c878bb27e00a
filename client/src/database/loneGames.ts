// A game of an archive, or of a file too large for the editor, is shown alone and read-only.
import * as vscode from 'vscode';
import type { GameScheme } from '../../../server/src/database/protocol';
import type { Connection } from '../connection';
import type { GameCursor } from '../cursor';

const SCHEME: GameScheme = 'scoresheet-game';

export function isLoneGame({ uri }: vscode.TextDocument): boolean {
  return uri.scheme === SCHEME;
}

export function serveLoneGames(connection: Connection, cursor: GameCursor): vscode.Disposable[] {
  async function provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    const reply = await connection.request('scoresheet/gameText', { uri: uri.toString() });
    if ('refusal' in reply) throw new Error(reply.refusal);
    return reply.text;
  }

  async function copyGame(): Promise<void> {
    const { document, place, editor } = cursor;
    if (!document || !isLoneGame(document)) return;
    const copy = await vscode.workspace.openTextDocument({
      language: document.languageId,
      content: document.getText(),
    });
    const at = new vscode.Position(place.position.line, place.position.character);
    await vscode.window.showTextDocument(copy, {
      viewColumn: editor?.viewColumn,
      selection: new vscode.Range(at, at),
    });
  }

  let wasLone = false;
  function publish(): void {
    if (wasLone === (cursor.document !== undefined && isLoneGame(cursor.document))) return;
    wasLone = !wasLone;
    void vscode.commands.executeCommand('setContext', 'scoresheet.isLoneGame', wasLone);
  }

  publish();
  return [
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, { provideTextDocumentContent }),
    vscode.commands.registerCommand('scoresheet.copyGame', copyGame),
    cursor.onDidMove(publish),
  ];
}
