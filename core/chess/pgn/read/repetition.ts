// A cheap test for the fast reader: from the moves alone, whether a position may have occurred five times.
import { fromOf, toOf, type Move } from '../../rules/move';

/** The fewest half-moves, with no capture or pawn move, in which a position can occur five times. */
export const SHORTEST_FIVEFOLD = 16;
const COUNTER_BITS = 12;

/** A pseudo-random weight for each square. Any values work, as long as their sums seldom collide. */
const WEIGHTS = Int32Array.from({ length: 128 }, (_, square) => Math.imul((square + 1) ** 4, 0x9e3779b1));
/** Reused between games to avoid allocation. */
const timesSeen = new Uint8Array(2 << COUNTER_BITS);

/**
 * Sums weight(to) - weight(from) over the moves. Equal positions have equal sums, so five equal sums may be a fivefold
 * repetition.
 */
export function mayHoldFivefold(moves: ArrayLike<Move>, count: number): boolean {
  timesSeen.fill(0);
  let balance = 0;
  for (let at = 0; ; at++) {
    if (++timesSeen[2 * (balance >>> (32 - COUNTER_BITS)) + (at & 1)] === 5) return true;
    if (at === count) return false;
    balance = (balance + WEIGHTS[toOf(moves[at])] - WEIGHTS[fromOf(moves[at])]) | 0;
  }
}
