// What the `chess` command prints of one game.
import type { ChessOptions } from '../../core/chess/steps/language';
import type { ChessStep } from '../../core/chess/steps/step';
import type { Problem } from '../../core/language/contract';
import type { Excerpt } from '../../core/text/lines';
import type { Source } from '../../node/files/source';

export interface ReplayedGame {
  readonly excerpt: Excerpt;
  readonly start: ChessStep;
  /** The errors that decide the exit code, and the warnings. */
  readonly problems: readonly Problem[];
  /** A fault of form: then this line is all that is printed. */
  readonly headline?: string;
  /** The move after the last step. */
  readonly invalidMove?: Problem;
  /** What went wrong that neither of those tells, and so must be said even without --explain. */
  readonly untold?: readonly Problem[];
  readonly exitCode: number;
}

export interface Notation {
  readonly id: string;
  replay(source: Source, options: ChessOptions, gameNumber?: number): Promise<ReplayedGame>;
}
