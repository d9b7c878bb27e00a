// Checks one chunk, or one batch of a base, on any thread. Line numbers in the outcome count from the chunk's start.
import { checkPgn } from '../../core/chess/pgn/check';
import type { ChessOptions } from '../../core/chess/steps/language';
import type { Fingerprint } from '../../core/database/copies/fingerprint';
import { FingerprintReader } from '../../core/database/copies/fingerprintReader';
import { check } from '../../core/language/problems';
import { languageWithId } from '../../core/languages';
import { mayHoldChapters } from '../../core/repertoire/tagged';
import { FILE_START, locator, type LineColumn, type Excerpt } from '../../core/text/lines';
import type { BatchJob } from '../../node/chessbase/decoding';
import { Omissions, type OmissionData } from '../../node/files/omissions';
import { locate, type LocatedProblem } from '../report';

export interface ChunkJob extends Omit<Excerpt, 'origin'> {
  readonly language: string;
  readonly options: ChessOptions;
}

export interface JobOutcome {
  readonly games: number;
  readonly plies: number;
  readonly problems: readonly LocatedProblem[];
  readonly fingerprints: readonly Fingerprint[];
  /** Where the game of each fingerprint starts. */
  readonly starts: readonly LineColumn[];
  readonly extent: LineColumn;
  readonly mayHoldChapters: boolean;
  /** What a base's batch holds that was not checked. */
  readonly omissions?: OmissionData;
}

export type CheckJob = ChunkJob | (BatchJob & Pick<ChunkJob, 'options'>);

export function doJob(job: CheckJob): JobOutcome | Promise<JobOutcome> {
  return 'batch' in job ? checkBatch(job, job.options) : checkChunk(job);
}

/** A base has no text, so each game counts as one line. */
async function checkBatch(job: BatchJob, options: ChessOptions): Promise<JobOutcome> {
  const { gamesOfJob, problemsIn, visitGame } = await import('../../node/chessbase/decoding');
  const omissions = new Omissions();
  const reader = new FingerprintReader();
  const problems: LocatedProblem[] = [];
  const starts: LineColumn[] = [];
  let games = 0;
  let plies = 0;
  for (const game of await gamesOfJob(job, omissions, true)) {
    plies += visitGame(game, reader.nextGame()).plies;
    if (reader.games.length > starts.length) starts.push({ line: games, column: 0 });
    games++;
    for (const { severity, code, message } of problemsIn(game, options))
      problems.push({ line: games, column: 1, severity, code, message });
  }
  const fingerprints = reader.games.map(({ fingerprint }) => fingerprint);
  const extent = { line: games, column: 0 };
  return { games, plies, problems, fingerprints, starts, extent, mayHoldChapters: false, omissions };
}

function checkChunk(job: ChunkJob): JobOutcome {
  const { text, options } = job;
  const language = languageWithId(job.language);
  if (!language) throw new Error(`no language ${job.language}`);
  const isPgn = language.id === 'pgn';
  const reader = new FingerprintReader();
  const report = isPgn ? checkPgn(text, options, () => reader.nextGame()) : check(language, text, options);
  const place = locator(text);
  return {
    games: report.games,
    plies: report.plies,
    problems: locate({ ...job, origin: FILE_START }, report.problems),
    fingerprints: reader.games.map(({ fingerprint }) => fingerprint),
    starts: reader.games.map(({ start }) => place(start)),
    extent: place(text.length),
    mayHoldChapters: isPgn && mayHoldChapters(text),
  };
}
