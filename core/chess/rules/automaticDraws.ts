// The two draws that need no claim (article 9.6 of FIDE's Laws).
import { hasLegalMove } from './fullRules';
import { positionKey } from './key';
import { NULL_MOVE, type Move } from './move';
import type { Position } from './position';

/** FIDE had neither draw before July 2014. For three years from then, the repetitions had to follow one another. */
export type Laws = 'before 2014' | '2014' | 'current';

export const SEVENTY_FIVE_MOVES = 150;
const FIVEFOLD = 5;
/** There and back, by each side. */
const SHORTEST_CYCLE = 4;

export interface AutomaticDraw {
  readonly rule: 'fivefold' | 'seventy-five';
  /** How many of the moves had been played. */
  readonly plies: number;
}

/** The first in those moves. Mate comes before either, and what follows a null move is no game. */
export function automaticDraw(
  start: Position,
  moves: readonly Move[],
  laws: Laws,
): AutomaticDraw | undefined {
  if (laws === 'before 2014') return undefined;
  const position = start.clone();
  const seen = new Map([[positionKey(position), { times: 1, plies: 0 }]]);
  for (const [at, move] of moves.entries()) {
    if (move === NULL_MOVE) break;
    position.play(move);
    if (position.halfmoveClock === 0) seen.clear();
    const key = positionKey(position);
    const plies = at + 1;
    const last = seen.get(key);
    const times = last && (laws === 'current' || plies - last.plies === SHORTEST_CYCLE) ? last.times + 1 : 1;
    if (times === FIVEFOLD) return { rule: 'fivefold', plies };
    if (position.halfmoveClock === SEVENTY_FIVE_MOVES && hasLegalMove(position))
      return { rule: 'seventy-five', plies };
    seen.set(key, { times, plies });
  }
  return undefined;
}
