// A line of play that stops, in a form that both notations can give.
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { RuleSet } from '../rules/rules';
import type { SheetEntry } from './entry';

/** How many moves before the stop, and after it, a sheet holds at most. */
export const SHEET_REACH = 300;

/** Where the move numbers show that moves were left out. */
export interface NumberingGap {
  /** The entries that they may stand before. */
  readonly places: readonly number[];
  readonly length: number;
}

export interface Scoresheet {
  readonly start: Position;
  readonly rules: RuleSet;
  readonly entries: readonly SheetEntry[];
  /** The moves of the entries before the stop. */
  readonly played: readonly Move[];
  readonly gap?: NumberingGap;
  readonly isNumbered: boolean;
  /** Whether the line ends with the last entry. */
  readonly isWhole: boolean;
}

/** Other moves in the place of the entries from `at` up to `resume`. */
export interface Amendment {
  readonly kind: 'change' | 'insert' | 'swap' | 'remove';
  readonly at: number;
  readonly resume: number;
  readonly moves: readonly Move[];
  /** For a swap: the entries that then stand there. */
  readonly order?: readonly number[];
  readonly cost: number;
}
