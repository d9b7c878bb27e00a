// What is compared of two games to tell whether one is a copy of the other. It is a row of numbers, in which 0 is "unknown".
import { mixed } from '../../text/hashes';

/** In half-moves. Shorter games do get played twice: in a trap, or for an agreed draw. */
export const SHORTEST_UNIQUE_GAME = 40;
/** Nobody has played a longer one. */
export const MOST_PLIES = 2048;
export const NO_KEY = 0;

// A game and its copy share one of the two keys.
/** A hash of the event, the site and the round as they are written, the players' initials and the first move. */
export const PAIRING_KEY = 0;
/** A hash of the first moves, where there are too many for two games to share. */
export const MOVES_KEY = 1;
/** A player takes three numbers: see players.ts. */
export const WHITE_PLAYER = 2;
export const BLACK_PLAYER = 5;
/** A hash of the time-of-day tags, which tell apart online games played on one day. */
export const TIME_OF_DAY = 8;
export const DAY = 9;
export const ROUND = 10;
export const RESULT = 11;
export const PLIES = 12;
export const MOVES_HASH = 13;
/** Where its main line starts in `moves`. */
export const MOVES_START = 14;
export const FINGERPRINT_WIDTH = 15;

/** Those of some games. It is plain data, and quick to send between threads. */
export interface Fingerprints {
  readonly rows: Int32Array;
  readonly moves: Uint16Array;
}

/** Odd, and different for each half-move. */
const WEIGHTS = Int32Array.from({ length: MOST_PLIES }, (_, ply) => mixed(mixed(1, ply), ply) | 1);

/** A weighted sum, so no step waits for the one before it. */
export function hashOfMoves(moves: Uint16Array, from: number, count: number): number {
  let hash = 0;
  for (let ply = 0; ply < count; ply++) hash = (hash + Math.imul(moves[from + ply], WEIGHTS[ply])) | 0;
  return hash;
}
