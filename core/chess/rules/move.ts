// Imports only types, so that the bundler inlines its constants.
import type { Role } from './piece';
import type { Square } from './square';

/** From, to, promotion and kind in one integer. Castling is held as the king taking its own rook. */
export type Move = number;

export const NO_MOVE = 0;
export const CASTLING = 1 << 17;
export const EN_PASSANT = 1 << 18;
export const NULL_MOVE = 1 << 19;

export function moveOf(from: Square, to: Square): Move {
  return from | (to << 7);
}

export function promoting(move: Move, role: Role): Move {
  return move | (role << 14);
}

export function fromOf(move: Move): Square {
  return move & 127;
}

export function toOf(move: Move): Square {
  return (move >> 7) & 127;
}

export function promotionOf(move: Move): Role {
  return (move >> 14) & 7;
}

function onSameRank(square: Square, file: number): Square {
  return (square & 0x70) | file;
}

export function isKingside(castling: Move): boolean {
  return toOf(castling) > fromOf(castling);
}

/** Where the moving piece ends: for castling, the king. */
export function landingOf(move: Move): Square {
  return move & CASTLING ? onSameRank(fromOf(move), isKingside(move) ? 6 : 2) : toOf(move);
}

/** Where the piece starts and ends. None for a null move. */
export function squaresOf(move: Move): Square[] {
  return move === NO_MOVE || move === NULL_MOVE ? [] : [fromOf(move), landingOf(move)];
}

export function rookLandingOf(castling: Move): Square {
  return onSameRank(fromOf(castling), isKingside(castling) ? 5 : 3);
}

/** Where a taken piece stood. */
export function victimSquareOf(move: Move): Square {
  return move & EN_PASSANT ? onSameRank(fromOf(move), toOf(move) & 7) : toOf(move);
}
