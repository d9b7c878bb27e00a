// A line of moves, with the board around each of them.
import { CASTLING, NULL_MOVE, fromOf, landingOf, rookLandingOf, toOf, victimSquareOf } from '../rules/move';
import { promotionOf, type Move } from '../rules/move';
import { EMPTY, WHITE, type Colour, type Piece } from '../rules/piece';
import type { Position } from '../rules/position';
import { writeNumberedSan, writeSan } from '../rules/san';
import type { Square } from '../rules/square';

/** A saved review keeps this many half-moves of a line, and must give the same words. */
export const LONGEST_LINE = 12;

export interface Ply {
  readonly before: Position;
  readonly after: Position;
  readonly move: Move;
  readonly side: Colour;
  readonly piece: Piece;
  readonly from: Square;
  readonly to: Square;
  readonly victim: Piece;
}

export function playMove(before: Position, move: Move): Ply {
  const from = fromOf(move);
  return {
    before,
    after: before.after(move),
    move,
    side: before.turn,
    piece: before.board[from],
    from,
    to: landingOf(move),
    victim: before.victimOf(move),
  };
}

/** What follows a null move proves nothing, so the line ends there. */
export function playLine(start: Position, moves: readonly Move[]): Ply[] {
  const plies: Ply[] = [];
  for (const move of moves.slice(0, LONGEST_LINE)) {
    if (move === NULL_MOVE) break;
    plies.push(playMove(plies.at(-1)?.after ?? start, move));
  }
  return plies;
}

export function promotes({ move }: Ply): boolean {
  return promotionOf(move) !== EMPTY;
}

export function changesMaterial(ply: Ply): boolean {
  return ply.victim !== EMPTY || promotes(ply);
}

export function isForcing(ply: Ply): boolean {
  return changesMaterial(ply) || ply.after.inCheck;
}

/** Where the piece that attacks after the move stands: for castling, the rook. */
export function spearheadOf({ move, to }: Ply): Square {
  return move & CASTLING ? rookLandingOf(move) : to;
}

/**
 * The index of the half-move that takes the piece which stands on a square before `plies[start]`, wherever it
 * goes.
 */
export function captureOf(plies: readonly Ply[], start: number, square: Square): number | undefined {
  for (let at = start; at < plies.length; at++) {
    const { move, victim, from, to } = plies[at];
    if (victim !== EMPTY && victimSquareOf(move) === square) return at;
    if (from === square) square = to;
    else if (move & CASTLING && toOf(move) === square) square = rookLandingOf(move);
  }
  return undefined;
}

/** "19... Rxd1+ 20. Kxd1 Nf2+" */
export function writeLine(plies: readonly Ply[]): string {
  return plies
    .map(({ before, move, side }, at) =>
      (at === 0 || side === WHITE ? writeNumberedSan : writeSan)(before, move),
    )
    .join(' ');
}
