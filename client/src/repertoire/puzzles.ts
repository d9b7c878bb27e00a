// Make Puzzles from My Games: has the engine find the user's mistakes, and puts them in a new document.
import * as vscode from 'vscode';
import type { EngineChoice } from '../../../server/src/protocol/study';
import { inform, warn } from '../commands/notify';
import { withProgress } from '../commands/progress';
import { engineChoice } from '../engineChoice';
import type { Services } from '../services';
import { showNewPgn } from '../showPlace';
import { gamesOf, pickGames, regularPlayer, type OfferedGame } from './games';
import { askPlayer, gamesText, namedPlayer } from './questions';

const { t } = vscode.l10n;

interface FoundPuzzles {
  readonly puzzles: string[];
  readonly skipped: string[];
  mistakes: number;
  games: number;
}

let isRunning = false;

/** If the user cancels or the engine fails, the puzzles found so far are kept. */
async function harvest(
  { connection }: Services,
  games: readonly OfferedGame[],
  asked: EngineChoice & { player: string },
): Promise<FoundPuzzles> {
  const found: FoundPuzzles = { puzzles: [], skipped: [], mistakes: 0, games: 0 };
  const depth = vscode.workspace.getConfiguration('scoresheet.engine').get<number>('reviewDepth');
  await withProgress(t('Making puzzles'), async (token, progress) => {
    for (const [done, { copy }] of games.entries()) {
      progress.report({
        message: t('Game {0} of {1}', done + 1, games.length),
        increment: done && 100 / games.length,
      });
      const reply = await connection.request('scoresheet/puzzles', { ...asked, depth, game: copy }, token);
      if (!reply) return;
      if ('refusal' in reply) return warn(reply.refusal);
      found.puzzles.push(...reply.puzzles);
      found.mistakes += reply.mistakes;
      if (reply.skipped) found.skipped.push(reply.skipped);
      else found.games++;
    }
  });
  return found;
}

async function show(
  { cursor }: Services,
  { puzzles, skipped, mistakes, games }: FoundPuzzles,
): Promise<void> {
  if (skipped.length > 0) warn(t('Left out: {0}. {1}', gamesText(skipped.length), skipped[0]));
  if (games === 0) return;
  const summary = t(
    'Reviewed {0}. Mistakes: {1}. Puzzles, where one move is clearly best: {2}.',
    gamesText(games),
    mistakes,
    puzzles.length,
  );
  if (puzzles.length === 0) return inform(summary);
  await showNewPgn(cursor, puzzles.map((puzzle) => `${puzzle.trimEnd()}\n`).join('\n'));
  inform(`${summary} ${t('They are in a new document: save it to keep them.')}`);
  // The document shows the solutions, and the training tab covers it.
  await vscode.commands.executeCommand('scoresheet.solvePuzzles');
}

export async function makePuzzles(services: Services): Promise<void> {
  if (isRunning) return inform(t('Puzzles are being made already'));
  const choice = engineChoice();
  if ('refusal' in choice) return warn(choice.refusal);
  const title = t('Make Puzzles from My Games');
  const all = (await gamesOf(services, services.cursor.document))?.games;
  const games = all && all.length > 1 ? await pickGames(all, title, ({ hasCursor }) => hasCursor) : all;
  if (games?.length === 0) warn(t('No game was ticked'));
  if (!all || !games?.length) return;
  // Without the players' names, the user's side is unknown.
  const hasNames = games.some(({ white, black }) => white ?? black);
  const player = hasNames ? namedPlayer() || (await askPlayer(title, regularPlayer(all))) : '';
  if (player === undefined || isRunning) return;
  isRunning = true;
  const found = await harvest(services, games, { ...choice, player }).finally(() => (isRunning = false));
  await show(services, found);
}
