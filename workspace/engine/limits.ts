// How long a review searches a position.
import type { Limit } from './engine';

export const DEFAULT_DEPTH = 12;
/** How much further the search goes that confirms a fault. */
const EXTRA_DEPTH = 4;
const TIME_FACTOR = 4;
/** Stockfish needs far less. The limit is for engines such as lc0, whose depth rises too slowly to reach the target. */
const MILLISECONDS_PER_DEPTH = 1000;

export function firstLimit({ depth, milliseconds }: Limit): Limit {
  return { depth, milliseconds: milliseconds ?? (depth ?? DEFAULT_DEPTH) * MILLISECONDS_PER_DEPTH };
}

export function deeperLimit({ depth, milliseconds }: Limit): Limit {
  return firstLimit({
    depth: depth && depth + EXTRA_DEPTH,
    milliseconds: milliseconds && milliseconds * TIME_FACTOR,
  });
}
