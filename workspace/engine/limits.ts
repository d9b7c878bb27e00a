// How long a review searches a position.
import type { Limit } from './engine';

export const DEFAULT_DEPTH = 12;
export const MOST_DEPTH = 99;
/** An hour. */
export const MOST_MILLISECONDS = 3_600_000;
/** How much further the search goes that confirms a fault. */
const EXTRA_DEPTH = 4;
const TIME_FACTOR = 4;
/** About seven times what the default depth takes. Without it, a few positions would take most of a review's time. */
const MOST_NODES = 150_000;
const GROWTH_PER_DEPTH = 1.6;
/** Stockfish needs far less. The limit is for engines such as lc0, whose depth rises too slowly to reach the target. */
const MILLISECONDS_PER_DEPTH = 1000;

export function firstLimit({ depth, milliseconds }: Limit): Limit {
  return { depth, milliseconds: milliseconds ?? (depth ?? DEFAULT_DEPTH) * MILLISECONDS_PER_DEPTH };
}

/** For an exact order of several moves, which a search that is cut short does not give. */
export function puzzleLimit({ depth, milliseconds }: Limit): Limit {
  return firstLimit({
    depth: depth && depth + EXTRA_DEPTH / 2,
    milliseconds: milliseconds && milliseconds * TIME_FACTOR,
  });
}

/** Nodes rather than time, so that the scores do not depend on the machine. */
export function deeperLimit({ depth, milliseconds }: Limit): Limit {
  if (!depth) return { milliseconds: milliseconds && milliseconds * TIME_FACTOR };
  const nodes = Math.round(MOST_NODES * GROWTH_PER_DEPTH ** Math.max(-EXTRA_DEPTH, depth - DEFAULT_DEPTH));
  return { ...firstLimit({ depth: depth + EXTRA_DEPTH }), nodes: nodes < 2 ** 31 ? nodes : undefined };
}
