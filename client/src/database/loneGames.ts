// A game of an archive, or of a file too large for the editor, is shown alone and read-only.
import * as vscode from 'vscode';
import type { GameScheme } from '../../../server/src/database/protocol';
import type { Connection } from '../connection';
import type { GameCursor } from '../cursor';
import { tabOf } from '../tabs';
import type { ScratchTexts } from './scratchTexts';

const SCHEME: GameScheme = 'scoresheet-game';

export function whyReadOnly(): string {
  return vscode.l10n.t('This game is read-only. To change it, run Edit a Copy of the Game');
}

export function isLoneGame({ uri }: vscode.TextDocument): boolean {
  return uri.scheme === SCHEME;
}

/** A file system, since VS Code does not bring a content provider's tabs back after a reload. */
function fileSystemOf(connection: Connection): vscode.FileSystemProvider {
  const refuse = (uri: vscode.Uri): never => {
    throw vscode.FileSystemError.NoPermissions(uri);
  };
  const nothing = (): vscode.Disposable => vscode.Disposable.from();
  return {
    async readFile(uri) {
      const reply = await connection.request('scoresheet/gameText', { uri: uri.toString() });
      if ('refusal' in reply) throw vscode.FileSystemError.Unavailable(reply.refusal);
      // The mark spares the editor a guess at the encoding.
      return new TextEncoder().encode(`\ufeff${reply.text}`);
    },
    stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: 0 }),
    readDirectory: () => [],
    onDidChangeFile: nothing,
    watch: nothing,
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
}

/** Puts an unsaved copy in the place of the game at the cursor. */
export async function copyGame(
  cursor: GameCursor,
  scratch: ScratchTexts,
  preserveFocus: boolean,
): Promise<vscode.TextDocument | undefined> {
  const { document, place, editor } = cursor;
  if (!document || !isLoneGame(document)) return undefined;
  const at = new vscode.Position(place.position.line, place.position.character);
  const viewColumn = editor?.viewColumn ?? tabOf(document.uri)?.group.viewColumn;
  const text = { language: document.languageId, content: document.getText() };
  const copy = await scratch.open('copy', text, {
    viewColumn,
    preserveFocus,
    selection: new vscode.Range(at, at),
  });
  cursor.adopt(copy);
  return copy;
}

export function serveLoneGames(connection: Connection, cursor: GameCursor): vscode.Disposable[] {
  let wasLone = false;
  function publish(): void {
    if (wasLone === (cursor.document !== undefined && isLoneGame(cursor.document))) return;
    wasLone = !wasLone;
    void vscode.commands.executeCommand('setContext', 'scoresheet.isLoneGame', wasLone);
  }

  publish();
  return [
    vscode.workspace.registerFileSystemProvider(SCHEME, fileSystemOf(connection), {
      isCaseSensitive: true,
      isReadonly: new vscode.MarkdownString(whyReadOnly()),
    }),
    cursor.onDidMove(publish),
  ];
}
