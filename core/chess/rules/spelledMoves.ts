// Every legal move with its two spellings, for programs that ask at each node of a search.
import { blockerBetween, lineStep, reaches } from './attacks';
import { legalMoves } from './fullRules';
import { CASTLING, fromOf, promotionOf, toOf, type Move } from './move';
import { EMPTY, PAWN, opponent, roleOf } from './piece';
import { Position } from './position';
import { checkSign, writeBareSan } from './san';
import { NO_SQUARE } from './square';
import { writeUci } from './uci';

export interface SpelledMove {
  readonly san: string;
  readonly uci: string;
}

/** Of the plain moves with no rival, by squares, role and capture. */
const spellings = new Array<SpelledMove | undefined>(1 << 18);
/** By target square, a bit for each role that reaches it, and for each that reaches it twice. */
const [reachedOnce, reachedTwice] = [new Uint8Array(128), new Uint8Array(128)];
const after = new Position();

/** False only where a plain move is sure to give no check. */
function mayCheck(position: Position, move: Move): boolean {
  const { board } = position;
  const [from, to, king] = [fromOf(move), toOf(move), position.king(opponent(position.turn))];
  if (lineStep(king, from) !== 0 && blockerBetween(board, king, from) === NO_SQUARE) return true;
  return reaches(board[from], to, king) && blockerBetween(board, to, king) === NO_SQUARE;
}

function spell(position: Position, move: Move): SpelledMove {
  return { san: writeBareSan(position, move), uci: writeUci(position, move) };
}

export function spelledMoves(position: Position): SpelledMove[] {
  const { board } = position;
  const moves = legalMoves(position);
  reachedOnce.fill(0);
  reachedTwice.fill(0);
  for (const move of moves) {
    const bit = 1 << roleOf(board[fromOf(move)]);
    reachedTwice[toOf(move)] |= reachedOnce[toOf(move)] & bit;
    reachedOnce[toOf(move)] |= bit;
  }
  return moves.map((move) => {
    const role = roleOf(board[fromOf(move)]);
    const isPlain = move < CASTLING && promotionOf(move) === EMPTY;
    const hasRival = role !== PAWN && (reachedTwice[toOf(move)] & (1 << role)) !== 0;
    const key = move | (role << 14) | (Number(board[toOf(move)] !== EMPTY) << 17);
    const { san, uci } =
      isPlain && !hasRival ? (spellings[key] ??= spell(position, move)) : spell(position, move);
    if (isPlain && !mayCheck(position, move)) return { san, uci };
    after.copyFrom(position).play(move);
    return { san: san + checkSign(after), uci };
  });
}
