// What one position shows: worth, guards, pins and exchanges.
import { attacks, lineStep, slides } from '../rules/attacks';
import { fullMove, hasLegalMove } from '../rules/fullRules';
import { NO_MOVE, promotionOf, type Move } from '../rules/move';
import { EMPTY, KING, PAWN, colourOf, opponent, roleOf, type Colour, type Piece } from '../rules/piece';
import type { Position } from '../rules/position';
import { NO_SQUARE, OFF_BOARD, SQUARES, type Square } from '../rules/square';
import { bitOf, squareInWord } from '../rules/squareSets';

/** In pawns, by role. The king outweighs everything. */
const WORTH = [0, 1, 3, 3, 5, 9, 100];

export function worthOf(piece: Piece): number {
  return WORTH[roleOf(piece)];
}

/** What a move adds to its side's material, by capture and promotion. */
export function yieldOf(position: Position, move: Move): number {
  const role = promotionOf(move);
  return worthOf(position.victimOf(move)) + (role === EMPTY ? 0 : worthOf(role) - worthOf(PAWN));
}

export function piecesOf({ sets }: Position, side: Colour): Square[] {
  const squares: Square[] = [];
  for (let half = 0; half < 2; half++) {
    let bits = 0;
    for (let role = PAWN; role <= KING; role++) bits |= sets[2 * (role | side) + half];
    while (bits !== 0) {
      const square = squareInWord(half, bits);
      squares.push(square);
      bits ^= bitOf(square);
    }
  }
  return squares;
}

/** White's material less Black's. */
export function balanceOf({ board }: Position): number {
  return SQUARES.reduce(
    (sum, square) => sum + (colourOf(board[square]) ? -1 : 1) * worthOf(board[square]),
    0,
  );
}

export function isStalemate(position: Position): boolean {
  return !position.inCheck && !hasLegalMove(position);
}

/** Pinned or not. */
export function attackersOf(position: Position, target: Square, side: Colour): Square[] {
  return position.isAttacked(target, side)
    ? piecesOf(position, side).filter((from) => attacks(position.board, from, target))
    : [];
}

/** The enemy pieces that the piece on a square attacks. */
export function targetsOf(position: Position, from: Square): Square[] {
  const enemy = opponent(colourOf(position.board[from]));
  return piecesOf(position, enemy).filter((target) => attacks(position.board, from, target));
}

/** Whether the attack must be answered: the target is worth more than its attacker, or has no guard. */
export function threatens(position: Position, from: Square, target: Square): boolean {
  const piece = position.board[target];
  return worthOf(piece) > worthOf(position.board[from]) || !position.isAttacked(target, colourOf(piece));
}

/** The piece that the one on `front` shields from the slider on `from`, if both are of one side. */
export function shieldedBy({ board }: Position, from: Square, front: Square): Square {
  if (!slides(roleOf(board[from]))) return NO_SQUARE;
  const step = lineStep(from, front);
  for (let square = front + step; !(square & OFF_BOARD); square += step) {
    if (board[square] !== EMPTY)
      return colourOf(board[square]) === colourOf(board[front]) ? square : NO_SQUARE;
  }
  return NO_SQUARE;
}

export interface Pin {
  readonly pinner: Square;
  readonly pinned: Square;
  readonly behind: Square;
}

/** The pin on a piece: it shields a greater one, which could not stand the attack. */
export function pinOn(position: Position, pinned: Square): Pin | undefined {
  const { board } = position;
  for (const pinner of attackersOf(position, pinned, opponent(colourOf(board[pinned])))) {
    const behind = shieldedBy(position, pinner, pinned);
    if (behind === NO_SQUARE || worthOf(board[behind]) <= worthOf(board[pinned])) continue;
    if (threatens(position, pinner, behind)) return { pinner, pinned, behind };
  }
  return undefined;
}

export interface Exchange {
  /** For the side to move. */
  readonly profit: number;
  readonly moves: readonly Move[];
}

/** The captures on one square, the cheapest piece first, for as long as they pay. */
export function exchangeOn(position: Position, square: Square): Exchange {
  const { board, turn } = position;
  const none = { profit: 0, moves: [] };
  const move = attackersOf(position, square, turn)
    .sort((a, b) => worthOf(board[a]) - worthOf(board[b]))
    .map((from) => fullMove(position, from, square, EMPTY))
    .find((each) => each !== NO_MOVE);
  if (move === undefined || position.victimOf(move) === EMPTY) return none;
  const reply = exchangeOn(position.after(move), square);
  const profit = yieldOf(position, move) - reply.profit;
  return profit > 0 ? { profit, moves: [move, ...reply.moves] } : none;
}
