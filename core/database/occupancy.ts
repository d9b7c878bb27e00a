// The occupied squares as 64 bits in two words. Following a game this way is far faster than playing it on a board.
import { EMPTY } from '../chess/rules/piece';
import type { Position } from '../chess/rules/position';
import { SQUARES, type Square } from '../chess/rules/square';
import { numberOf } from './moveCodes';

export interface SquareSet {
  readonly low: number;
  readonly high: number;
  readonly size: number;
}

/** By square number, its bit in each word. */
export const LOW_BITS: Int32Array = Int32Array.from({ length: 64 }, (_, at) => (at < 32 ? 1 << at : 0));
export const HIGH_BITS: Int32Array = Int32Array.from({ length: 64 }, (_, at) => (at < 32 ? 0 : 1 << at));

export function setOf(squares: readonly Square[]): SquareSet {
  const wordOf = (bits: Int32Array): number => squares.reduce((word, each) => word | bits[numberOf(each)], 0);
  return { low: wordOf(LOW_BITS), high: wordOf(HIGH_BITS), size: squares.length };
}

export function occupiedIn({ board }: Position): SquareSet {
  return setOf(SQUARES.filter((square) => board[square] !== EMPTY));
}
