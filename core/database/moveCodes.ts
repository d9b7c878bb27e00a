// A move in two bytes: six bits for each square, and four for its kind.
import {
  CASTLING,
  EN_PASSANT,
  NO_MOVE,
  NULL_MOVE,
  fromOf,
  moveOf,
  promoting,
  promotionOf,
  toOf,
  type Move,
} from '../chess/rules/move';
import type { Square } from '../chess/rules/square';

export type MoveCode = number;

const KIND_SHIFT = 12;
/** Codes below this are just two squares. */
export const FIRST_PROMOTION_CODE = 1 << KIND_SHIFT;
/** Stands for the move after a game's last. */
export const GAME_ENDS = 0;
/** Codes below this are ordinary moves of one piece, and their kind is the promotion's role, if any. */
export const FIRST_RARE_CODE = 8 << KIND_SHIFT;
const CASTLING_CODE = FIRST_RARE_CODE;
const EN_PASSANT_CODE = 9 << KIND_SHIFT;
const NULL_CODE = 10 << KIND_SHIFT;
/** These three stand only among a game's variations. */
export const UNPLAYED_CODE = 11 << KIND_SHIFT;
export const ENTER_CODE = 12 << KIND_SHIFT;
export const LEAVE_CODE = 13 << KIND_SHIFT;

/** From 0 for a1 to 63 for h8. */
export function numberOf(square: Square): number {
  return (square + (square & 7)) >> 1;
}

function squareWithNumber(number: number): Square {
  return number + (number & 56);
}

export function codeOf(move: Move): MoveCode {
  const squares = numberOf(fromOf(move)) | (numberOf(toOf(move)) << 6);
  if (move < CASTLING) return squares | (promotionOf(move) << KIND_SHIFT);
  return move === NULL_MOVE ? NULL_CODE : squares | (move & CASTLING ? CASTLING_CODE : EN_PASSANT_CODE);
}

export function moveWithCode(code: MoveCode): Move {
  const move = moveOf(squareWithNumber(code & 63), squareWithNumber((code >> 6) & 63));
  if (code < FIRST_RARE_CODE) return promoting(move, code >> KIND_SHIFT);
  if (code < NULL_CODE) return move | (code < EN_PASSANT_CODE ? CASTLING : EN_PASSANT);
  return code === NULL_CODE ? NULL_MOVE : NO_MOVE;
}
