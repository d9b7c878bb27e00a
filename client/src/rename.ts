// What the server asks in the course of a rename.
import * as vscode from 'vscode';
import type { OpenedFile, NameSpelling } from '../../server/src/protocol';
import type { Connection } from './connection';
import { hasUtf8Line } from './encoding/bytes';
import type { Rereader } from './encoding/reading';
import { isUnicode } from './encoding/saving';

const { t } = vscode.l10n;

async function openToEdit(rereader: Rereader, uri: string): Promise<OpenedFile> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
  await rereader.reread(document);
  const isEightBit = !document.isUntitled && !isUnicode(document);
  const isMixed = isEightBit && hasUtf8Line(await vscode.workspace.fs.readFile(document.uri));
  return { text: document.getText(), isMixed };
}

async function chooseSpellings(
  spellings: readonly NameSpelling[],
  newName: string,
): Promise<string[] | null> {
  const items = spellings.map(({ value, games }) => ({
    label: value,
    description: games === 1 ? t('1 game') : t('{0} games', games),
  }));
  const chosen = await vscode.window.showQuickPick(items, {
    title: t('Rename other spellings to {0} too?', newName),
    placeHolder: t('Tick those that you mean, or none, and press Enter'),
    canPickMany: true,
  });
  return chosen?.map(({ label }) => label) ?? null;
}

export function serveRename(connection: Connection, rereader: Rereader): vscode.Disposable[] {
  return [
    connection.answer('scoresheet/openToEdit', ({ uri }) => openToEdit(rereader, uri)),
    connection.answer('scoresheet/chooseSpellings', ({ spellings, newName }) =>
      chooseSpellings(spellings, newName),
    ),
  ];
}
