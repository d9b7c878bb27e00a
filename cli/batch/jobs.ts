// Checks one chunk, on any thread. Line numbers in the outcome count from the chunk's start.
import { checkPgn } from '../../core/chess/pgn/check';
import type { ChessOptions } from '../../core/chess/steps/language';
import type { Fingerprint } from '../../core/database/copies/fingerprint';
import { FingerprintReader } from '../../core/database/copies/fingerprintReader';
import { check } from '../../core/language/problems';
import { languageWithId } from '../../core/languages';
import { mayHoldChapters } from '../../core/repertoire/tagged';
import { FILE_START, locator, type LineColumn, type Excerpt } from '../../core/text/lines';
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
}

export function doJob(job: ChunkJob): JobOutcome {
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
