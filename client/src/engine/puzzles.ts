// Make Puzzles from My Games: has the engine find the user's mistakes, and puts them in a new document.
import * as vscode from 'vscode';
import { inform, warn } from '../commands/notify';
import { gamesText } from '../repertoire/questions';
import type { Services } from '../services';
import { showNewPgn } from '../showPlace';
import { chooseOwnGames, type ChosenGames } from './ownGames';

const { t } = vscode.l10n;

interface FoundPuzzles {
  readonly puzzles: string[];
  readonly skipped: string[];
  mistakes: number;
  repeats: number;
  games: number;
}

/** If the user cancels or the engine fails, the puzzles found so far are kept. */
async function harvest(
  { connection, engineJobs }: Services,
  { games, player }: ChosenGames,
): Promise<FoundPuzzles> {
  const found: FoundPuzzles = { puzzles: [], skipped: [], mistakes: 0, repeats: 0, games: 0 };
  await engineJobs.run(t('Making puzzles'), 'scoresheet/puzzles', async ({ choice, token, report }) => {
    let made = await connection.request('scoresheet/madePuzzles', {}, token);
    for (const [done, { copy }] of games.entries()) {
      report(done / games.length, t('Game {0} of {1}', done + 1, games.length));
      const reply = await connection.request(
        'scoresheet/puzzles',
        { ...choice, player, made, game: copy },
        token,
      );
      if (!reply) return;
      if ('refusal' in reply) return warn(reply.refusal);
      if ('skipped' in reply) {
        found.skipped.push(reply.skipped);
        continue;
      }
      made = reply.made;
      found.puzzles.push(...reply.puzzles);
      found.mistakes += reply.mistakes;
      found.repeats += reply.repeats;
      found.games++;
    }
  });
  return found;
}

async function show(
  { cursor }: Services,
  { puzzles, skipped, mistakes, repeats, games }: FoundPuzzles,
): Promise<void> {
  if (skipped.length > 0) warn(t('Left out: {0}. {1}', gamesText(skipped.length), skipped[0]));
  if (games === 0) return;
  const counts = t(
    'Reviewed {0}. Mistakes: {1}. Puzzles, where the right move stands out: {2}.',
    gamesText(games),
    mistakes,
    puzzles.length,
  );
  const summary = repeats > 0 ? `${counts} ${t('Already in the workspace: {0}.', repeats)}` : counts;
  if (puzzles.length === 0) return inform(summary);
  await showNewPgn(cursor, t('puzzles'), puzzles.map((puzzle) => `${puzzle.trimEnd()}\n`).join('\n'));
  inform(`${t('Save the new document to keep the puzzles.')} ${summary}`);
  // The document shows the solutions, and the training tab covers it.
  await vscode.commands.executeCommand('scoresheet.solvePuzzles');
}

export async function makePuzzles(services: Services): Promise<void> {
  if (!services.engineJobs.canStart(t('Making puzzles'))) return;
  const chosen = await chooseOwnGames(
    services,
    t('Make Puzzles from My Games'),
    ({ hasCursor }) => hasCursor,
  );
  if (chosen) await show(services, await harvest(services, chosen));
}
