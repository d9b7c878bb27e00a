// The hot path of every PGN check: a move spelled exactly as the standard asks, read with no allocation.
import { CAPITAL_O, DASH, DIGIT_1, EQUALS, HASH, PLUS, SMALL_A, SMALL_X } from '../../text/codes';
import { lineStep } from './attacks';
import { legalCastling } from './castling';
import { isPromotionSquare, keepsKingSafe, pawnMove } from './fullRules';
import { NO_MOVE, moveOf, promoting, type Move } from './move';
import { BISHOP, EMPTY, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE, colourOf, forward } from './piece';
import type { Position } from './position';
import { ANY, standardPieceMove } from './san';
import { OFF_BOARD, fileOf, rankOf, squareAt, type Square } from './square';
import { ATTACKERS, attackersAt, squareInWord } from './squareSets';

/** Where the last move read ends. It is a second return value that needs no allocation. */
export const lastRead: { end: number } = { end: 0 };

function endingAt(move: Move, end: number): Move {
  lastRead.end = end;
  return move;
}

// By character code. A file and a rank add up to a square, which is off the board if either is no coordinate.
const ROLES = new Uint8Array(256);
const FILES = new Uint8Array(256).fill(OFF_BOARD);
const RANKS = new Uint8Array(256).fill(OFF_BOARD);
for (const [i, role] of [KNIGHT, BISHOP, ROOK, QUEEN, KING].entries()) ROLES['NBRQK'.charCodeAt(i)] = role;
for (let i = 0; i < 8; i++) {
  FILES[SMALL_A + i] = squareAt(i, 0);
  RANKS[DIGIT_1 + i] = squareAt(0, i);
}

function squareAtCodes(codes: Uint8Array, at: number): Square {
  return FILES[codes[at]] | RANKS[codes[at + 1]];
}

/** The legal move whose standard spelling, without its check sign, stands at `start`. The caller judges what follows it. */
export function readPlainSan(position: Position, codes: Uint8Array, start: number): Move {
  const first = codes[start];
  if (ROLES[first] !== EMPTY) return readPieceMove(position, codes, start);
  if (FILES[first] !== OFF_BOARD) return readPawnMove(position, codes, start);
  if (first !== CAPITAL_O || codes[start + 1] !== DASH || codes[start + 2] !== CAPITAL_O) return NO_MOVE;
  const isLong = codes[start + 3] === DASH && codes[start + 4] === CAPITAL_O;
  return endingAt(legalCastling(position, !isLong), start + (isLong ? 'O-O-O' : 'O-O').length);
}

/** The fast path for the usual piece move: no origin is named, and only one such piece is in line with the square. */
function readPieceMove(position: Position, codes: Uint8Array, start: number): Move {
  const { board, sets, turn } = position;
  const length = codes[start + 1] === SMALL_X ? 4 : 3;
  const to = FILES[codes[start + length - 2]] | RANKS[codes[start + length - 1]];
  // A small letter after the square shows that it was the origin, as in `Qh4e1`.
  if (to & OFF_BOARD || codes[start + length] >= SMALL_A) return searchPieceMove(position, codes, start);
  const word = 2 * (ROLES[codes[start]] | turn);
  const low = sets[word] & ATTACKERS[attackersAt(to) + word];
  const high = sets[word + 1] & ATTACKERS[attackersAt(to) + word + 1];
  const bits = low | high;
  if ((bits & (bits - 1)) | (low & high) || bits === 0) return searchPieceMove(position, codes, start);
  const from = squareInWord((high | -high) >>> 31, bits);
  if (length === 3 ? board[to] !== EMPTY : board[to] === EMPTY || colourOf(board[to]) === turn)
    return NO_MOVE;
  const step = lineStep(from, to);
  for (let square = from + step; step !== 0 && square !== to; square += step)
    if (board[square] !== EMPTY) return NO_MOVE;
  const move = moveOf(from, to);
  return mayExposeKing(position, from) && !keepsKingSafe(position, move)
    ? NO_MOVE
    : endingAt(move, start + length);
}

function mayExposeKing(position: Position, from: Square): boolean {
  const king = position.turn === WHITE ? position.whiteKing : position.blackKing;
  return position.inCheck || from === king || lineStep(king, from) !== 0;
}

function searchPieceMove(position: Position, codes: Uint8Array, start: number): Move {
  let at = start + 1;
  const hasOrigin = squareAtCodes(codes, at) & OFF_BOARD || codes[at + 2] >= SMALL_A;
  const file = hasOrigin && FILES[codes[at]] !== OFF_BOARD ? fileOf(FILES[codes[at++]]) : ANY;
  const rank = hasOrigin && RANKS[codes[at]] !== OFF_BOARD ? rankOf(RANKS[codes[at++]]) : ANY;
  const captures = codes[at] === SMALL_X;
  if (captures) at++;
  const to = squareAtCodes(codes, at);
  if (to & OFF_BOARD || captures === (position.board[to] === EMPTY)) return NO_MOVE;
  return endingAt(standardPieceMove(position, ROLES[codes[start]], to, file, rank), at + 2);
}

/** The fast path for the usual pawn move: one step ahead, with no promotion. */
function readPawnMove(position: Position, codes: Uint8Array, start: number): Move {
  const { board, turn } = position;
  const to = FILES[codes[start]] | RANKS[codes[start + 1]];
  const from = to - forward(turn);
  const isStep = !((to | from | (to + forward(turn))) & OFF_BOARD) && board[from] === (PAWN | turn);
  if (!isStep || board[to] !== EMPTY || mayExposeKing(position, from))
    return searchPawnMove(position, codes, start);
  return endingAt(moveOf(from, to), start + 2);
}

function searchPawnMove(position: Position, codes: Uint8Array, start: number): Move {
  const { board, turn } = position;
  const captures = codes[start + 1] === SMALL_X;
  const length = captures ? 4 : 2;
  const to = squareAtCodes(codes, start + length - 2);
  let from = to - forward(turn);
  if ((to | from) & OFF_BOARD) return NO_MOVE;
  if (captures) {
    const sideways = FILES[codes[start]] - fileOf(to);
    if (sideways !== 1 && sideways !== -1) return NO_MOVE;
    from += sideways;
  } else if (board[from] === EMPTY) {
    from -= forward(turn);
  }
  if (from & OFF_BOARD || board[from] !== (PAWN | turn)) return NO_MOVE;
  const move = pawnMove(position, from, to);
  if (move === NO_MOVE || !keepsKingSafe(position, move)) return NO_MOVE;
  if (!isPromotionSquare(position, to)) return endingAt(move, start + length);
  const role = codes[start + length] === EQUALS ? ROLES[codes[start + length + 1]] : EMPTY;
  return role === EMPTY || role === KING
    ? NO_MOVE
    : endingAt(promoting(moveOf(from, to), role), start + length + 2);
}

/** Like `readPlainSan`, for a whole word, which may end in a check sign. */
export function readPlainWord(position: Position, codes: Uint8Array, start: number, end: number): Move {
  const last = codes[end - 1];
  const move = readPlainSan(position, codes, start);
  return lastRead.end === (last === PLUS || last === HASH ? end - 1 : end) ? move : NO_MOVE;
}
