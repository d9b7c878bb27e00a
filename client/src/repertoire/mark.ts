// Mark as Repertoire: chooses the games of a file that are chapters.
import * as vscode from 'vscode';
import { inform, warn, withoutIcons } from '../commands/notify';
import { isLoneGame, whyReadOnly } from '../database/loneGames';
import type { Services } from '../services';
import { gamesOf, pickGames, type OfferedGame } from './games';
import { chaptersText } from './questions';

const { t } = vscode.l10n;

async function askName(games: readonly OfferedGame[], title: string): Promise<string | undefined> {
  const sides = [
    { name: 'white', label: t('White'), description: t('I play these lines as White') },
    { name: 'black', label: t('Black'), description: t('I play these lines as Black') },
  ];
  const known = [...new Set(games.flatMap(({ repertoire }) => repertoire ?? []))];
  const named = known.filter((name) => name !== 'white' && name !== 'black');
  const other = {
    name: '',
    label: t('With a name…'),
    description: t('To keep several repertoires for one side'),
  };
  const items = [...sides, ...named.map((name) => ({ name, label: withoutIcons(name) })), other];
  const picked = await vscode.window.showQuickPick(items, { title, placeHolder: t('Which repertoire?') });
  if (picked !== other) return picked?.name;
  const typed = await vscode.window.showInputBox({
    title,
    prompt: t('The side and then a name, such as: white blitz'),
    validateInput: (text) =>
      /^\s*(white|black)(?![\p{L}\d])/iu.test(text)
        ? undefined
        : t("A repertoire's name starts with white or black"),
  });
  return typed?.trim().toLowerCase().replace(/\s+/g, ' ');
}

export async function markRepertoire(services: Services): Promise<void> {
  const { connection, cursor } = services;
  if (cursor.document?.languageId === 'chess')
    return warn(t('A chapter is a PGN game. Convert this one first'));
  if (cursor.document && isLoneGame(cursor.document)) return warn(whyReadOnly());
  const file = await gamesOf(services, cursor.document);
  const title = t('Mark as Repertoire');
  const repertoire = file && (await askName(file.games, title));
  if (!file || !repertoire) return;
  const { document, version } = file;
  const isChapter = (game: OfferedGame): boolean => game.repertoire === repertoire;
  const wasMarked = file.games.some(isChapter);
  // The existing chapters stay ticked beside the selected games, or confirming would unmark them.
  const hasSelection = file.games.some(({ isSelected }) => isSelected);
  const games = file.games.map((game) => ({
    ...game,
    isSelected: game.isSelected || (hasSelection && isChapter(game)),
  }));
  const isUsual = (game: OfferedGame): boolean =>
    wasMarked ? isChapter(game) : game.looksPrepared && !game.repertoire;
  const chosen =
    games.length === 1 && !wasMarked
      ? games
      : await pickGames(games, t('Chapters of the repertoire {0}', repertoire), isUsual);
  if (!chosen) return;
  const params = {
    uri: document.uri.toString(),
    version,
    repertoire,
    games: chosen.map(({ index }) => index),
  };
  const reply = await connection.request('scoresheet/markChapters', params);
  if ('refusal' in reply) return warn(reply.refusal);
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, await connection.client.protocol2CodeConverter.asTextEdits(reply.edits));
  if (document.version !== version) return warn(t('The text has changed meanwhile, so nothing was written'));
  if (reply.edits.length > 0 && !(await vscode.workspace.applyEdit(edit)))
    return warn(t('The file could not be edited'));
  inform(t('This file now has {0} of the repertoire {1}.', chaptersText(chosen.length), repertoire));
}
