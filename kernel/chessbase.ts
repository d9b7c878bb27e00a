// Plays a game of a ChessBase base that has only one-byte moves and no variation, as nearly all have. The format is
// explained in core/chess/chessbase, whose decoder takes every other game.
import {
  CODE_TABLE,
  GAVE_UP,
  RECORD,
  SLOT_TABLE,
  STEP_TABLE,
  USUAL_NUMBERS,
} from '../core/chess/pgn/read/tape';
import { CASTLING, EN_PASSANT, moveOf, numberOf, squareWithNumber } from './encoding';
import { reportEnding } from './ending';
import { PAWN, bitOf, forward, reachOf } from './geometry';
import { beginMainLine, pushMove } from './lines';
import { PIECE_NUMBERS } from './memory';
import { kingLanding, kingOf, pieceOn, play, playPlain, quietMoves, rookLanding, turn } from './position';
import { NO_ROOK, castlingRook, mayTakeEnPassant } from './rules';
import { isPlainMove } from './san';

const SHORT_CASTLING = 9;
const LONG_CASTLING = 10;
const END_OF_LINE = 255;
const ON_BOARD = 0x77;
const NO_SQUARE = -1;

/** By slot, a 0x88 square. */
const SQUARES = PIECE_NUMBERS;
const SLOTS = PIECE_NUMBERS + 128;

function slotOn(square: i32): i32 {
  return load<u8>(squareWithNumber(square), SLOTS);
}

function number(slot: i32, square: i32): void {
  store<i8>(slot, square, SQUARES);
  store<u8>(square, slot, SLOTS);
}

/** Pawns keep their numbers. Other pieces close the gap. */
function take(square: i32): void {
  let slot = slotOn(square);
  if ((pieceOn(square) & 7) !== PAWN)
    for (; load<i8>(slot + 1, SQUARES) !== NO_SQUARE; slot++) number(slot, load<i8>(slot + 1, SQUARES));
  store<i8>(slot, NO_SQUARE, SQUARES);
}

function castle(isKingside: bool): bool {
  const king = kingOf(turn());
  const rook = castlingRook(isKingside);
  if (rook === NO_ROOK) return false;
  number(slotOn(rook), squareWithNumber(rookLanding(king, rook)));
  number(slotOn(king), squareWithNumber(kingLanding(king, rook)));
  play(king, rook, CASTLING);
  pushMove(moveOf(king, rook, CASTLING));
  return true;
}

function playCode(code: i32): bool {
  const index = 2 * code + (turn() >> 3);
  const slot = load<u8>(index, SLOT_TABLE);
  const origin: i32 = load<i8>(slot, SQUARES);
  if (origin === NO_SQUARE)
    return (code === SHORT_CASTLING || code === LONG_CASTLING) && castle(code === SHORT_CASTLING);
  const target = (origin + load<u8>(index, STEP_TABLE)) & ON_BOARD;
  const from = numberOf(origin);
  const to = numberOf(target);
  const piece = pieceOn(from);
  let kind = 0;
  if (inline.always(isPlainMove(from, to))) {
    if (pieceOn(to) !== 0) take(to);
    inline.always(playPlain(piece, from, to));
  } else {
    if ((piece & 7) !== PAWN || (reachOf(piece, from) & bitOf(to)) === 0 || !mayTakeEnPassant(from, to))
      return false;
    take(to - forward(turn()));
    play(from, to, (kind = EN_PASSANT));
  }
  number(slot, target);
  pushMove(moveOf(from, to, kind));
  return true;
}

/** Plays from the usual start. Returns how many of the bytes are the game's. */
export function readRecord(length: i32): i32 {
  let longestQuietRun = 0;
  beginMainLine();
  for (let at = 0; at < 256; at += 16) v128.store(at, v128.load(at, USUAL_NUMBERS), PIECE_NUMBERS);
  for (let count = 0; count < length; count++) {
    const code = load<u8>((load<u8>(count, RECORD) - count) & 255, CODE_TABLE);
    if (code === END_OF_LINE) {
      reportEnding(longestQuietRun);
      return count + 1;
    }
    if (!playCode(code)) break;
    longestQuietRun = max(longestQuietRun, quietMoves());
  }
  return GAVE_UP;
}
