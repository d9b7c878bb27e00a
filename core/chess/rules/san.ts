// Standard algebraic notation: writing it, and finding the move that it means.
import { blockerBetween } from './attacks';
import { canLandOn, hasLegalMove, keepsKingSafe } from './fullRules';
import { CASTLING, NO_MOVE, NULL_MOVE, fromOf, isKingside, moveOf, promotionOf, toOf } from './move';
import type { Move } from './move';
import { BLACK, EMPTY, PAWN, WHITE, pieceLetter, roleOf, type Colour, type Role } from './piece';
import type { Position } from './position';
import { NO_SQUARE, fileName, fileOf, rankOf, squareName, type Square } from './square';
import { ATTACKERS, attackersAt, bitOf, squareInWord } from './squareSets';

/** Stands for a file or rank that the notation leaves out. */
export const ANY = -1;

/** Filled by `findOrigins`, so that the hot path allocates nothing. */
const origins = new Uint8Array(8);

/** Whether the path is clear and the king stays safe, given that the piece reaches `to` on an empty board. */
function canGo(position: Position, from: Square, to: Square): boolean {
  return blockerBetween(position.board, from, to) === NO_SQUARE && keepsKingSafe(position, moveOf(from, to));
}

/** Finds the pieces of a role, not pawns, that may move to a square, and returns how many there are. */
function findOrigins(position: Position, role: Role, to: Square): number {
  if (!canLandOn(position, to)) return 0;
  const word = 2 * (role | position.turn);
  let count = 0;
  for (let half = 0; half < 2; half++) {
    let bits = position.sets[word + half] & ATTACKERS[attackersAt(to) + word + half];
    while (bits !== 0) {
      const from = squareInWord(half, bits);
      if (canGo(position, from, to)) origins[count++] = from;
      bits ^= bitOf(from);
    }
  }
  return count;
}

const BY_FILE = 1;
const BY_RANK = 2;

/** What the notation must name to tell one of the origins just found from the others. */
function coordinatesNeeded(from: Square, count: number): number {
  let sharesFile = false;
  let sharesRank = false;
  for (let i = 0; i < count; i++) {
    if (origins[i] === from) continue;
    sharesFile ||= fileOf(origins[i]) === fileOf(from);
    sharesRank ||= rankOf(origins[i]) === rankOf(from);
  }
  return count < 2 ? 0 : !sharesFile ? BY_FILE : sharesRank ? BY_FILE | BY_RANK : BY_RANK;
}

/** The piece move that these parts spell, if none of them is needless. */
export function standardPieceMove(
  position: Position,
  role: Role,
  to: Square,
  file: number,
  rank: number,
): Move {
  const count = findOrigins(position, role, to);
  const named = (file === ANY ? 0 : BY_FILE) | (rank === ANY ? 0 : BY_RANK);
  for (let i = 0; i < count; i++) {
    const from = origins[i];
    const fits = (file === ANY || fileOf(from) === file) && (rank === ANY || rankOf(from) === rank);
    if (fits && coordinatesNeeded(from, count) === named) return moveOf(from, to);
  }
  return NO_MOVE;
}

function disambiguation(position: Position, role: Role, move: Move): string {
  const needed = coordinatesNeeded(fromOf(move), findOrigins(position, role, toOf(move)));
  const [file, rank] = squareName(fromOf(move));
  return (needed & BY_FILE ? file : '') + (needed & BY_RANK ? rank : '');
}

/** The move without its check sign. */
export function writeBareSan(position: Position, move: Move): string {
  if (move === NULL_MOVE) return '--';
  if (move & CASTLING) return isKingside(move) ? 'O-O' : 'O-O-O';
  const from = fromOf(move);
  const role = roleOf(position.board[from]);
  const target = (position.victimOf(move) === EMPTY ? '' : 'x') + squareName(toOf(move));
  if (role !== PAWN) {
    return pieceLetter(role) + disambiguation(position, role, move) + target;
  }
  const promotion = promotionOf(move) === EMPTY ? '' : `=${pieceLetter(promotionOf(move))}`;
  return (target.length > 2 ? fileName(fileOf(from)) : '') + target + promotion;
}

export function checkSign(after: Position): string {
  if (!after.inCheck) return '';
  return hasLegalMove(after) ? '+' : '#';
}

export function writeSan(position: Position, move: Move): string {
  return writeBareSan(position, move) + checkSign(position.after(move));
}

/** How many half-moves come before the position, had the game begun at move 1. */
export function plyOf({ moveNumber, turn }: Position): number {
  return 2 * (moveNumber - 1) + (turn === WHITE ? 0 : 1);
}

export function moverAt(ply: number): Colour {
  return ply % 2 === 0 ? WHITE : BLACK;
}

export function moveNumberAt(ply: number): number {
  return Math.floor(ply / 2) + 1;
}

const NUMBERS_KEPT = 1000;
const numbers: string[] = [];

/** "12." before White's move, "12..." before Black's. */
export function writeNumberAt(ply: number): string {
  const text = numbers[ply] ?? `${moveNumberAt(ply)}${moverAt(ply) === WHITE ? '.' : '...'}`;
  return ply < NUMBERS_KEPT ? (numbers[ply] = text) : text;
}

export function writeMoveNumber(position: Position): string {
  return writeNumberAt(plyOf(position));
}

export function writeNumberedSan(position: Position, move: Move): string {
  return `${writeMoveNumber(position)} ${writeSan(position, move)}`;
}
