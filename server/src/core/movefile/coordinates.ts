// A move as a clean line holds it: `e2-e4`, or `a7-a8=N`.
import { fromOf, landingOf, promotionOf, type Move } from '../chess/move';
import { EMPTY, pieceLetter, readPiece } from '../chess/piece';
import type { Gesture } from '../chess/rules';
import { NO_SQUARE, squareAt, squareName, type Square } from '../chess/square';

export const PLAIN_MOVE_LENGTH = 5;

function squareIn(text: string, at: number): Square {
  const file = text.charCodeAt(at) - 97;
  const rank = text.charCodeAt(at + 1) - 49;
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? squareAt(file, rank) : NO_SQUARE;
}

export function readCoordinates(text: string, at: number = 0): Gesture | undefined {
  const from = squareIn(text, at);
  const to = squareIn(text, at + 3);
  if (from === NO_SQUARE || to === NO_SQUARE || text[at + 2] !== '-') return undefined;
  const hasPromotion = text[at + PLAIN_MOVE_LENGTH] === '=';
  return { from, to, promotion: hasPromotion ? readPiece(text.charAt(at + PLAIN_MOVE_LENGTH + 1)) : EMPTY };
}

export function writeCoordinates(move: Move): string {
  const promotion = promotionOf(move) === EMPTY ? '' : `=${pieceLetter(promotionOf(move))}`;
  return `${squareName(fromOf(move))}-${squareName(landingOf(move))}${promotion}`;
}
