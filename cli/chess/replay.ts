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
  /** The message of a scan or parse error. If set, it is all that is printed. */
  readonly headline?: string;
  /** The problem of the move at which the replay stopped. */
  readonly invalidMove?: Problem;
  /** Problems that `headline` and `invalidMove` do not cover. They are printed even without --explain. */
  readonly unreported?: readonly Problem[];
  readonly exitCode: number;
}

export interface Notation {
  readonly id: string;
  replay(source: Source, options: ChessOptions, gameNumber?: number): Promise<ReplayedGame>;
}
