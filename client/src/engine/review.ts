// Review Game, and Save Review.
import * as vscode from 'vscode';
import type { CursorParams } from '../../../server/src/protocol';
import { inform, warn } from '../commands/notify';
import { isLoneGame } from '../database/loneGames';
import { stemOf } from '../newText';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';
import { showNewPgn } from '../showPlace';
import { tick } from '../walkthrough';

const { t } = vscode.l10n;
const STATUS_MILLISECONDS = 10_000;

/** Gives what it has found in a sentence or two, or nothing if it did not finish. */
export async function runReview(
  { connection, engineJobs }: Services,
  place: CursorParams,
): Promise<string | undefined> {
  const result = await engineJobs.run(t('Reviewing the game'), 'scoresheet/review', ({ choice, token }) =>
    connection.request('scoresheet/review', { ...place, ...choice }, token),
  );
  return result && 'refusal' in result ? void warn(result.refusal) : result?.summary;
}

export async function reviewGame(services: Services, preview: Preview): Promise<void> {
  const { params } = services.cursor;
  if (!params) return warn(t('There is no chess game here'));
  tick('hasReviewed');
  services.memory.remember({ tab: 'review' });
  const summary = await runReview(services, params);
  if (!summary) return;
  // A notification would cover the list of faults.
  const isOnShow =
    preview.isVisible && services.memory.state.tab === 'review' && services.cursor.params?.uri === params.uri;
  if (isOnShow) vscode.window.setStatusBarMessage(summary, STATUS_MILLISECONDS);
  else inform(summary);
}

/** A move file and a read-only game cannot hold it, so there it goes into a new document. */
export async function saveReview({ connection, cursor, controls }: Services): Promise<void> {
  const { params, document, place, movesByHand } = cursor;
  if (!params || !document) return warn(t('There is no chess game here'));
  const reply = await connection.request('scoresheet/reviewedText', params);
  if ('refusal' in reply) return inform(reply.refusal);
  const { text, version } = reply;
  if (document.languageId !== 'pgn' || isLoneGame(document))
    return void (await showNewPgn(cursor, t('{0}-reviewed', stemOf(document)), text));
  const refusal = await controls.act(
    { kind: 'rewrite', text },
    { uri: params.uri, version, place, movesByHand },
  );
  if (refusal) warn(refusal);
}
