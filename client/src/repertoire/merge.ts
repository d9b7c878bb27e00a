// Merge Games: makes one tree of some games, or of some files, in a new document.
import * as vscode from 'vscode';
import { warn, withoutIcons } from '../commands/notify';
import { withProgress } from '../commands/progress';
import type { Services } from '../services';
import { showNewPgn } from '../showPlace';
import { gamesOf, pickGames, regularPlayer, type OfferedGame } from './games';
import { gamesText } from './questions';

const { t } = vscode.l10n;
const USUAL_PLIES = 16;

interface MergeModeItem extends vscode.QuickPickItem {
  readonly games: readonly OfferedGame[];
  readonly isCut: boolean;
}

async function chosenGames(
  services: Services,
  files: readonly vscode.Uri[],
): Promise<readonly OfferedGame[] | undefined> {
  if (files.length === 0) {
    const games = (await gamesOf(services, services.cursor.document))?.games;
    return games && games.length > 1 ? pickGames(games, t('Merge Games'), () => true) : games;
  }
  let games: readonly OfferedGame[] = [];
  for (const uri of files) {
    const document = await vscode.workspace.openTextDocument(uri);
    const file = await gamesOf(services, document);
    if (!file) return undefined;
    games = games.concat(file.games);
  }
  return games;
}

/** One's own games make a repertoire only one colour at a time. */
function waysToMerge(games: readonly OfferedGame[]): MergeModeItem[] {
  const player = regularPlayer(games);
  const ways = [
    { label: t('Whole games'), detail: t('With every variation, comment and sign'), games, isCut: false },
    { label: t('Openings'), detail: t('The first moves, without comments'), games, isCut: true },
  ];
  const bySide = player
    ? [
        {
          label: withoutIcons(t('Openings of {0} as White', player)),
          games: games.filter(({ white }) => white === player),
        },
        {
          label: withoutIcons(t('Openings of {0} as Black', player)),
          games: games.filter(({ black }) => black === player),
        },
      ]
    : [];
  const ofOneSide = bySide.filter((way) => way.games.length > 0 && way.games.length < games.length);
  return [...ways, ...ofOneSide.map((way) => ({ ...way, isCut: true }))].map((way) => ({
    ...way,
    description: gamesText(way.games.length),
  }));
}

async function askPlies(): Promise<number | undefined> {
  const typed = await vscode.window.showInputBox({
    title: t('Merge Games'),
    prompt: t('How many half-moves of each game?'),
    value: String(USUAL_PLIES),
    validateInput: (text) =>
      /^\s*0*[1-9]\d{0,5}\s*$/.test(text) ? undefined : t('Type a whole number above 0'),
  });
  return typed === undefined ? undefined : Number(typed);
}

export async function mergeGames(services: Services, files: readonly vscode.Uri[]): Promise<void> {
  const games = await chosenGames(services, files);
  if (games?.length === 0) warn(t('No game was ticked'));
  if (!games?.length) return;
  const way = await vscode.window.showQuickPick(waysToMerge(games), { title: t('Merge Games') });
  const plies = way?.isCut ? await askPlies() : undefined;
  if (!way || (way.isCut && !plies)) return;
  const params = { games: way.games.map(({ copy }) => copy), plies, isBare: way.isCut };
  const reply = await withProgress(t('Merging…'), (token) =>
    services.connection.request('scoresheet/merge', params, token),
  );
  if (!reply) return;
  if ('refusal' in reply) return warn(reply.refusal);
  await showNewPgn(services.cursor, t('merged'), reply.text);
}
