// Estimates how plausible a line of play is. Used only to order repairs that fit the scoresheet equally well.
import { legalMoves } from '../rules/fullRules';
import { fromOf, toOf, type Move } from '../rules/move';
import { EMPTY, opponent, roleOf } from '../rules/piece';
import type { Position } from '../rules/position';

/** In pawns, by role. A king only takes what is not guarded. */
const WORTH = [0, 1, 3, 3, 5, 9, 0];
/** One oversight may be a sacrifice, so it weighs no more than this. */
const GRAVEST = 3;

function gainOf(position: Position, move: Move): number {
  const victim = position.victimOf(move);
  if (victim === EMPTY) return 0;
  const isGuarded = position.after(move).isAttacked(toOf(move), opponent(position.turn));
  return WORTH[roleOf(victim)] - (isGuarded ? WORTH[roleOf(position.board[fromOf(move)])] : 0);
}

/** The material that was there for the taking, and was left, summed over the moves. */
export function oversights(start: Position, moves: readonly Move[]): number {
  const position = start.clone();
  let sum = 0;
  for (const move of moves) {
    const best = Math.max(0, ...legalMoves(position).map((each) => gainOf(position, each)));
    sum += Math.min(GRAVEST, Math.max(0, best - gainOf(position, move)));
    position.play(move);
  }
  return sum;
}
