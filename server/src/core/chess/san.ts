// Standard algebraic notation: writing it, and finding the move that it means.
import { STEPS, firstPiece, slides } from './attacks';
import { canLandOn, hasLegalMove, keepsKingSafe } from './fullRules';
import { CASTLING, NO_MOVE, NULL_MOVE, fromOf, isKingside, moveOf, promotionOf, toOf } from './move';
import type { Move } from './move';
import { EMPTY, PAWN, WHITE, pieceLetter, roleOf, type Role } from './piece';
import type { Position } from './position';
import { NO_SQUARE, OFF_BOARD, fileName, fileOf, rankOf, squareName, type Square } from './square';

/** Stands for a file or rank that the notation leaves out. */
export const ANY = -1;

/** One bit for each step of the role, set where looking that way from `to` meets a piece that may move there. */
export function originsOf(position: Position, role: Role, to: Square): number {
  if (!canLandOn(position, to)) return 0;
  const { board } = position;
  const piece = role | position.turn;
  const count = STEPS[role].length;
  let origins = 0;
  for (let i = 0; i < count; i++) {
    const from = originAt(position, role, to, i);
    if (from !== NO_SQUARE && board[from] === piece && keepsKingSafe(position, moveOf(from, to))) {
      origins |= 1 << i;
    }
  }
  return origins;
}

function originAt(position: Position, role: Role, to: Square, stepIndex: number): Square {
  const step = STEPS[role][stepIndex];
  if (slides(role)) return firstPiece(position.board, to, step);
  return (to + step) & OFF_BOARD ? NO_SQUARE : to + step;
}

function originSquares(position: Position, role: Role, to: Square): Square[] {
  const origins = originsOf(position, role, to);
  return STEPS[role].flatMap((_, i) => (origins & (1 << i) ? [originAt(position, role, to, i)] : []));
}

/** The piece move that these parts spell in the standard way, with no needless file or rank. */
export function standardPieceMove(
  position: Position,
  role: Role,
  to: Square,
  file: number,
  rank: number,
): Move {
  const origins = originsOf(position, role, to);
  if (origins === 0) return NO_MOVE;
  if ((origins & (origins - 1)) === 0) {
    const from = originAt(position, role, to, 31 - Math.clz32(origins));
    return file === ANY && rank === ANY ? moveOf(from, to) : NO_MOVE;
  }
  const written = (file === ANY ? '' : fileName(file)) + (rank === ANY ? '' : String(rank + 1));
  const squares = originSquares(position, role, to);
  const from = squares.find((each) => disambiguation(each, squares) === written);
  return from === undefined ? NO_MOVE : moveOf(from, to);
}

function disambiguation(from: Square, origins: readonly Square[]): string {
  const rivals = origins.filter((each) => each !== from);
  if (rivals.length === 0) return '';
  if (rivals.every((each) => fileOf(each) !== fileOf(from))) return fileName(fileOf(from));
  return rivals.every((each) => rankOf(each) !== rankOf(from)) ? String(rankOf(from) + 1) : squareName(from);
}

/** The move without its check sign. */
export function writeBareSan(position: Position, move: Move): string {
  if (move === NULL_MOVE) return '--';
  if (move & CASTLING) return isKingside(move) ? 'O-O' : 'O-O-O';
  const from = fromOf(move);
  const role = roleOf(position.board[from]);
  const target = (position.victimOf(move) === EMPTY ? '' : 'x') + squareName(toOf(move));
  if (role !== PAWN) {
    return pieceLetter(role) + disambiguation(from, originSquares(position, role, toOf(move))) + target;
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

/** "12." before White's move, "12..." before Black's. */
export function writeMoveNumber(position: Position): string {
  return `${position.moveNumber}${position.turn === WHITE ? '.' : '...'}`;
}

export function writeNumberedSan(position: Position, move: Move): string {
  return `${writeMoveNumber(position)} ${writeSan(position, move)}`;
}

/** "12... Nf6 13. e5 Nd5" */
export function writeSanLine(start: Position, moves: readonly Move[]): string {
  const position = start.clone();
  const words = moves.map((move, index) => {
    const word = (index === 0 || position.turn === WHITE ? writeNumberedSan : writeSan)(position, move);
    position.play(move);
    return word;
  });
  return words.join(' ');
}
