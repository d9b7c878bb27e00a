// The input of the repair search: a line with an unplayable move, in a form that both notations can supply.
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { RuleSet } from '../rules/rules';
import type { ScoresheetEntry } from './entry';

/** A scoresheet holds at most this many half-moves before the unplayable move, and as many after it. */
export const PLIES_AROUND_ERROR = 300;

/** Where the move numbers show that moves were left out. */
export interface NumberingGap {
  /** The indexes of the entries before which the missing moves may belong. */
  readonly places: readonly number[];
  readonly length: number;
}

export interface Scoresheet {
  readonly start: Position;
  readonly rules: RuleSet;
  readonly entries: readonly ScoresheetEntry[];
  /** The moves that could be played. The next entry is the unplayable one. */
  readonly played: readonly Move[];
  readonly gap?: NumberingGap;
  readonly isNumbered: boolean;
  /** Whether the line ends with the last entry. */
  readonly isWhole: boolean;
}

/** Replaces the entries from `at` up to, but not including, `resume` with `moves`. */
export interface Correction {
  readonly kind: 'change' | 'insert' | 'swap' | 'remove';
  readonly at: number;
  readonly resume: number;
  readonly moves: readonly Move[];
  /** For a swap: the entries that then stand there. */
  readonly order?: readonly number[];
  readonly cost: number;
}
