// Checks one chunk, or one batch of a base, on any thread. Line numbers in the outcome count from the chunk's start.
import { checkPgn } from '../../core/chess/pgn/check';
import { bulkLocator } from '../../core/chess/pgn/read/bulkLocator';
import { REPERTOIRE_TAG } from '../../core/chess/pgn/tags/repertoireTag';
import type { ChessOptions } from '../../core/chess/steps/language';
import type { Fingerprints } from '../../core/database/copies/fingerprint';
import { FingerprintReader } from '../../core/database/copies/fingerprintReader';
import { check } from '../../core/language/problems';
import { languageWithId } from '../../core/languages';
import { FILE_START, type LineColumn, type Excerpt } from '../../core/text/lines';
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
  readonly fingerprints: Fingerprints;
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
  const { fingerprints } = reader;
  const extent = { line: games, column: 0 };
  return { games, plies, problems, fingerprints, starts, extent, mayHoldChapters: false, omissions };
}

class CheckReader extends FingerprintReader {
  mayHoldChapters = false;

  override tag(name: string, value: string, quoted?: string, number?: number): void {
    if (name.length === REPERTOIRE_TAG.length && name.toLowerCase() === REPERTOIRE_TAG.toLowerCase())
      this.mayHoldChapters = true;
    super.tag(name, value, quoted, number);
  }
}

function checkChunk(job: ChunkJob): JobOutcome {
  const { text, options } = job;
  const language = languageWithId(job.language);
  if (!language) throw new Error(`no language ${job.language}`);
  const isPgn = language.id === 'pgn';
  const reader = new CheckReader(isPgn ? text.length : 0);
  const report = isPgn ? checkPgn(text, options, () => reader.nextGame()) : check(language, text, options);
  const place = bulkLocator(text);
  return {
    games: report.games,
    plies: report.plies,
    problems: locate({ ...job, origin: FILE_START }, report.problems, bulkLocator),
    fingerprints: reader.fingerprints,
    starts: reader.games.map(({ start }) => place(start)),
    extent: place(text.length),
    mayHoldChapters: reader.mayHoldChapters,
  };
}
