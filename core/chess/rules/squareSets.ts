// Sets of squares as 64 bits in two words: the first for ranks 1 to 4, the second for ranks 5 to 8.
import { reaches } from './attacks';
import { KNIGHT, PAWN, QUEEN, type Piece } from './piece';
import { SQUARES, type Square } from './square';

export const PIECE_KINDS = 16;

/** Where a piece's word for a square is, in an array that has two words for each kind of piece. */
export function wordOf(piece: Piece, square: Square): number {
  return 2 * piece + (square >> 6);
}

export function bitOf(square: Square): number {
  return 1 << (((square >> 1) & 24) | (square & 7));
}

export function bitCount(word: number): number {
  let count = 0;
  for (let bits = word; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** The highest square in a set's word. `bits` must not be 0. */
export function squareInWord(half: number, bits: number): Square {
  const bit = 31 - Math.clz32(bits);
  return (half << 6) | ((bit & 24) << 1) | (bit & 7);
}

/** For each target, the squares from which each kind of piece would attack it on an empty board. */
export const ATTACKERS: Int32Array = new Int32Array(128 * 2 * PIECE_KINDS);

export function attackersAt(target: Square): number {
  return target * 2 * PIECE_KINDS;
}

for (const target of SQUARES) {
  for (const from of SQUARES) {
    if (!reaches(QUEEN, from, target) && !reaches(KNIGHT, from, target)) continue;
    for (let piece = PAWN; piece < PIECE_KINDS; piece++) {
      if (reaches(piece, from, target)) ATTACKERS[attackersAt(target) + wordOf(piece, from)] |= bitOf(from);
    }
  }
}
