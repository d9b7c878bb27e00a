// How many pieces there are, and whether a side has enough material to mate, however badly the other side plays.
import {
  BISHOP,
  BLACK,
  EMPTY,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  WHITE,
  colourOf,
  roleOf,
  type Colour,
  type Piece,
} from './piece';
import type { Position } from './position';
import { SQUARES, fileOf, rankOf } from './square';
import { bitCount, wordOf } from './squareSets';

/** One square in each half of the board. */
const A1 = 0x00;
const A8 = 0x70;

function has({ sets }: Position, piece: Piece): boolean {
  return (sets[wordOf(piece, A1)] | sets[wordOf(piece, A8)]) !== 0;
}

function canMateWithMinorPieces({ board }: Position, side: Colour): boolean {
  const squares = SQUARES.filter((square) => board[square] !== EMPTY && roleOf(board[square]) !== KING);
  const own = squares.filter((square) => colourOf(board[square]) === side);
  const roles = squares.map((square) => roleOf(board[square]));
  if (own.length === 0) return false;
  // One knight mates only a king that is hemmed in, and a queen that did so could take the knight.
  if (own.some((square) => roleOf(board[square]) === KNIGHT))
    return roles.filter((role) => role !== QUEEN).length > 1;
  // Bishops on one colour can mate only if the other colour is blocked by a piece that cannot interpose.
  const bishops = squares.filter((square) => roleOf(board[square]) === BISHOP);
  const shades = new Set(bishops.map((square) => (fileOf(square) + rankOf(square)) % 2));
  return shades.size > 1 || roles.includes(PAWN) || roles.includes(KNIGHT);
}

export function hasMatingMaterial(position: Position, side: Colour): boolean {
  const hasEnough = has(position, PAWN | side) || has(position, ROOK | side) || has(position, QUEEN | side);
  return hasEnough || canMateWithMinorPieces(position, side);
}

export function countPieces({ sets }: Position): number {
  let pieceCount = 0;
  // Skip the first two words, which belong to EMPTY.
  for (let word = 2; word < sets.length; word++) pieceCount += bitCount(sets[word]);
  return pieceCount;
}

/** No series of moves can mate: bare kings, one knight, or bishops all on one colour. */
export function isDeadMaterial(position: Position): boolean {
  return !hasMatingMaterial(position, WHITE) && !hasMatingMaterial(position, BLACK);
}
