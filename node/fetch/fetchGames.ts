// One fetch from start to end, for the command and the editor alike.
import { basename } from 'node:path';
import { whyNameIsKept } from '../../core/database/baseFiles';
import type { Origin } from '../../core/fetch/merge';
import { ALL_TIME } from '../../core/fetch/period';
import type { Account, LichessPage } from '../../core/fetch/source';
import { t } from '../../core/text/l10n';
import { printable } from '../../core/text/printable';
import { EXIT, Failure, unwritable, usageFailure } from '../files/failure';
import { languageOfFile } from '../files/folders';
import { isReadOnly } from '../files/formats';
import { fetchChessComPlayer } from './chessCom';
import { NoReader, printer, type Destination, type Tally } from './destination';
import { TokenFailure } from './failures';
import { GameFile } from './gameFile';
import { fetchLichessPage, fetchLichessPlayer } from './lichess';
import { fetchMasters } from './masters';
import { titleList } from './titles';
import type { FetchReport, FetchRequest } from './types';

const ORIGINS: Record<(Account | LichessPage)['kind'], Origin> = {
  player: 'played',
  game: 'played',
  study: 'study',
  round: 'broadcast',
  tournament: 'broadcast',
};

interface Outcome {
  tally: Tally;
  /** There is nothing in the file, even now. */
  isEmpty?: boolean;
  readonly remarks: string[];
}

async function destinationOf(request: FetchRequest, origin: Origin, stop: () => void): Promise<Destination> {
  const { output, overwrite } = request;
  if ('print' in output) return printer(output.print);
  const { path } = output;
  if (isReadOnly(path) || (languageOfFile(path)?.id ?? 'pgn') !== 'pgn')
    throw unwritable(path, 'games are fetched into a plain PGN file');
  const mayOverwrite = (key: string): boolean => overwrite === true || overwrite?.includes(key) === true;
  const file = new GameFile(path, () => output.unsaved?.(), { origin, mayOverwrite }, stop);
  request.onProgress(t('reading {0}', basename(path)));
  await file.open(request.signal);
  return file;
}

async function run(given: FetchRequest, outcome: Outcome): Promise<void> {
  const { source, output, period = ALL_TIME } = given;
  const kept = 'path' in output && whyNameIsKept(output.path);
  if (kept) throw unwritable(output.path, kept);
  if (source.kind === 'masters') {
    if ('print' in output) throw usageFailure('masters comes as packed files, so it needs --out FOLDER');
    return fetchMasters(output.path, given, outcome.tally);
  }
  const failedSave = new AbortController();
  const request = { ...given, signal: AbortSignal.any([given.signal, failedSave.signal]) };
  const destination = await destinationOf(request, ORIGINS[source.kind], () => failedSave.abort());
  outcome.tally = destination.tally;
  const job = { request, period, destination, remarks: outcome.remarks };
  try {
    request.onProgress(t('asking {0}', source.kind === 'player' ? source.site : 'lichess'));
    if (source.kind !== 'player') await fetchLichessPage(source, job);
    else await (source.site === 'lichess' ? fetchLichessPlayer : fetchChessComPlayer)(source.name, job);
  } finally {
    await destination.close();
  }
  outcome.isEmpty = destination.isEmpty;
}

function addedText({ source }: FetchRequest, added: number, name: string): string {
  if (source.kind === 'masters')
    return added === 1
      ? t('Added 1 month of master games to {0}', name)
      : t('Added {0} months of master games to {1}', added, name);
  if (source.kind === 'study')
    return added === 1 ? t('Added 1 chapter to {0}', name) : t('Added {0} chapters to {1}', added, name);
  return added === 1 ? t('Added 1 game to {0}', name) : t('Added {0} games to {1}', added, name);
}

function summary(request: FetchRequest, { tally, isEmpty }: Outcome, isWhole: boolean): string[] {
  const { added, updated, conflicts } = tally;
  const { output } = request;
  if ('print' in output) return isWhole && added === 0 ? [t('No games were found')] : [];
  const name = basename(output.path);
  if (isEmpty) return [t('No games were found, so {0} was not written', name)];
  const titles = conflicts.map(({ title }) => title);
  const lines = [
    added > 0 && addedText(request, added, name),
    updated > 0 && t('Updated in {0}: {1}', name, updated),
    titles.length > 0 && t('Changed both here and on the site, so left as it is: {0}', titleList(titles)),
    !isWhole && added > 0 && t('Fetch again to go on'),
  ].filter((line) => line !== false);
  return lines.length === 0 && isWhole ? [t('Nothing new for {0}', name)] : lines;
}

/** Rejects only for a fault of our own. Whatever else happens, all that has come is saved and reported. */
export async function fetchGames(request: FetchRequest): Promise<FetchReport> {
  const outcome: Outcome = { tally: { added: 0, updated: 0, conflicts: [] }, remarks: [] };
  let failure: FetchReport['failure'];
  let isWhole = false;
  try {
    await run(request, outcome);
    isWhole = true;
  } catch (error) {
    const isCancelled = request.signal.aborted && (error as Error | undefined)?.name === 'AbortError';
    if (error instanceof Failure)
      failure = {
        message: error.message,
        exitCode: error.exitCode,
        needsToken: error instanceof TokenFailure,
        mayPass: error.exitCode === EXIT.unavailable,
      };
    else if (!isCancelled && !(error instanceof NoReader)) throw error;
  }
  const { tally, remarks } = outcome;
  if (request.source.kind === 'masters' && (isWhole || tally.added > 0))
    remarks.push(t('The games are from lichess.org’s broadcasts, under the licence CC BY-SA 4.0'));
  return { ...tally, lines: [...summary(request, outcome, isWhole), ...remarks].map(printable), failure };
}
