// The work that can be done on one chunk, on any thread.
import { readFen } from '../../core/chess/fen';
import { isSamePosition } from '../../core/chess/key';
import type { Position } from '../../core/chess/position';
import type { ChessStep } from '../../core/chess/step';
import { findPosition } from '../../core/find';
import type { Options } from '../../core/language';
import { languageWithId } from '../../core/languages';
import { title } from '../../core/pgn/describe';
import { PgnStep } from '../../core/pgn/step';
import { check } from '../../core/problems';
import { locator, placeIn, type Excerpt, type LineColumn } from '../../core/text/lines';
import { locate, type Located } from '../report';

export interface Job extends Excerpt {
  readonly language: string;
  readonly options: Options;
  /** With a position, the job is to find it rather than to check. */
  readonly fen?: string;
}

export interface Hit extends LineColumn {
  readonly description: string;
}

export interface Outcome {
  readonly games: number;
  readonly plies: number;
  readonly problems: readonly Located[];
  readonly hits?: readonly Hit[];
}

function describe(step: ChessStep): string {
  const move = step.index === 0 ? 'at the start' : step.label();
  if (!(step instanceof PgnStep)) return move;
  return [move, step.line.parent && '(variation)', title(step.game)].filter(Boolean).join('  ');
}

function hitsIn({ language, text, options, origin }: Job, fen: string): Hit[] {
  const sought = readFen(fen, { loose: true }) as Position;
  const fields = fen.trim().split(/\s+/).length;
  const steps = findPosition(language, text, options, (position) => isSamePosition(position, sought, fields));
  const place = locator(text);
  return steps.map((step) => ({ ...placeIn(origin, place(step.span.start)), description: describe(step) }));
}

export function doJob(job: Job): Outcome {
  if (job.fen) return { games: 0, plies: 0, problems: [], hits: hitsIn(job, job.fen) };
  const language = languageWithId(job.language);
  if (!language) throw new Error(`no language ${job.language}`);
  const { games, plies, problems } = check(language, job.text, job.options);
  return { games, plies, problems: locate(job, problems) };
}
