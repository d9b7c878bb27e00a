// A common interface to the basic and the full rules.
import { basicMove, basicMoves } from './basicRules';
import { whyIllegal, whyWrongKings } from './fen';
import { fullMove, legalMoves } from './fullRules';
import { NO_MOVE, type Move } from './move';
import { EMPTY, type Role } from './piece';
import type { Position } from './position';
import type { Square } from './square';

export type RuleSet = 'basic' | 'full';

/** A move as someone asks for it, by its squares. It may or may not be valid. */
export interface Gesture {
  readonly from: Square;
  readonly to: Square;
  readonly promotion: Role;
}

export function validMove(position: Position, { from, to, promotion }: Gesture, rules: RuleSet): Move {
  if (rules === 'full') return fullMove(position, from, to, promotion);
  return promotion === EMPTY ? basicMove(position, from, to) : NO_MOVE;
}

/** Why a game cannot start from a position. */
export function whyNoStart(position: Position, rules: RuleSet): string | undefined {
  return rules === 'full' ? whyIllegal(position) : whyWrongKings(position);
}

export function validMoves(position: Position, rules: RuleSet): Move[] {
  return rules === 'full' ? legalMoves(position) : basicMoves(position);
}
