// Tells a skim, from the moves alone, that a position may have come five times.
import { fromOf, toOf, type Move } from '../../rules/move';

/** In half-moves, none of them a capture or a pawn's. */
export const SHORTEST_FIVEFOLD = 16;
const COUNTER_BITS = 12;

/** Any numbers do, if sums of them are seldom equal. */
const WEIGHTS = Int32Array.from({ length: 128 }, (_, square) => Math.imul((square + 1) ** 4, 0x9e3779b1));
/** Reused between games to avoid allocation. */
const timesSeen = new Uint8Array(2 << COUNTER_BITS);

/** Between two equal positions each square is left as often as it is entered, so they have the same balance. */
export function mayHoldFivefold(moves: readonly Move[], count: number): boolean {
  timesSeen.fill(0);
  let balance = 0;
  for (let at = 0; ; at++) {
    if (++timesSeen[2 * (balance >>> (32 - COUNTER_BITS)) + (at & 1)] === 5) return true;
    if (at === count) return false;
    balance = (balance + WEIGHTS[toOf(moves[at])] - WEIGHTS[fromOf(moves[at])]) | 0;
  }
}
