// Review My Games: runs the review, and opens the positions that its view lists.
import * as vscode from 'vscode';
import type { MoveAddress } from '../../../server/src/protocol/study';
import { warn } from '../commands/notify';
import type { Preview } from '../preview/preview';
import { gamesText } from '../repertoire/questions';
import type { Services } from '../services';
import { showPlace } from '../showPlace';
import { GamesReviewView } from './gamesReviewView';
import { chooseOwnGames } from './ownGames';

const { t } = vscode.l10n;

/** The view fills as the games are done, so a failure or a cancellation loses only the one under way. */
async function reviewMyGames(services: Services, view: GamesReviewView): Promise<void> {
  const { connection, engineJobs } = services;
  const jobTitle = t('Reviewing your games');
  const chosen =
    engineJobs.canStart(jobTitle) && (await chooseOwnGames(services, t('Review My Games'), () => true));
  if (!chosen) return;
  const { document, version, games, player } = chosen;
  const asked = {
    uri: document.uri.toString(),
    version,
    player,
    games: games.map(({ range }) => range.start),
  };
  let skipped: readonly string[] = [];
  const result = await engineJobs.run(jobTitle, 'scoresheet/reviewGames', ({ choice, token, report }) => {
    let isNew = true;
    const showCount = (done: number): void =>
      report(done / games.length, t('Game {0} of {1}', Math.min(done + 1, games.length), games.length));
    const listener = connection.on('scoresheet/gamesReviewed', (review) => {
      skipped = review.skipped;
      showCount(review.done);
      if (review.tables.overall.games === 0) return;
      void view.show(review, isNew);
      isNew = false;
    });
    showCount(0);
    return connection
      .request('scoresheet/reviewGames', { ...asked, ...choice }, token)
      .finally(() => listener.dispose());
  });
  if (result) warn(result.refusal);
  if (skipped.length > 0) warn(t('Left out: {0}. {1}', gamesText(skipped.length), skipped[0]));
}

async function showMove(
  { connection, cursor, memory }: Services,
  preview: Preview,
  address: MoveAddress,
): Promise<void> {
  // The server knows only open documents.
  const uri = vscode.Uri.parse(address.uri);
  if (uri.scheme !== 'untitled')
    await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
  const position = await connection.request('scoresheet/locateMove', address);
  if (!position) return warn(t('That move is no longer in its file.'));
  if (!(await showPlace(cursor, address.uri, position))) return;
  memory.remember({ tab: 'review' });
  preview.open();
}

export function gamesReviewCommands(
  services: Services,
  preview: Preview,
): Record<string, (argument?: unknown) => Promise<void>> {
  const view = new GamesReviewView();
  services.context.subscriptions.push(view);
  return {
    reviewMyGames: () => reviewMyGames(services, view),
    showReviewedMove: (address) => showMove(services, preview, address as MoveAddress),
  };
}
