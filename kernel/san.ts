// Reads and plays a move that is spelled exactly as the standard asks.
import { LENGTH_SHIFT } from '../core/chess/pgn/read/tape';
import { CAPITAL_O, CAPITAL_Q, DASH, DIGIT_1, EQUALS, SMALL_A, SMALL_X } from '../core/text/codes';
import { CASTLING, EN_PASSANT, moveOf } from './encoding';
import { BISHOP, BLACK, FILE_A, KING, KNIGHT, PAWN, QUEEN, RANK_1, ROOK, WHITE } from './geometry';
import { between, bitOf, firstIn, forward, lastIn, reachOf } from './geometry';
import { NAMED_ORIGINS, ORIGINS, ROLES, codeAt } from './memory';
import { homeRankOf, kingOf, occupied, pieceOn, piecesOf, play, playPlain, setOf, turn } from './position';
import { NO_ROOK, castlingRook, keepsKingSafe, mayTakeEnPassant, moversTo } from './rules';

export const NO_MOVE = 0;
const NO_SQUARE = -1;
const ALL_SQUARES: u64 = ~0;
const CAPITAL_B = 66;
const CAPITAL_K = 75;
const CAPITAL_N = 78;
const CAPITAL_R = 82;

function originsAt(piece: i32, captures: i32, to: i32): usize {
  return ((piece << 7) | (captures << 6) | to) << 3;
}

/** For a move that is no castling, promotion or en passant. */
export function isPlainMove(from: i32, to: i32): bool {
  const captures = i32(pieceOn(to) !== 0);
  const origins = load<u64>(originsAt(pieceOn(from), captures, to), ORIGINS);
  return (origins & ifOpen(from, to)) !== 0 && fitsCapture(to, captures) && keepsKingSafe(from, to);
}

function addLetter(code: i32, role: i32, origins: u64): void {
  store<u8>(code, role, ROLES);
  store<u64>(code << 3, origins, NAMED_ORIGINS);
}

/** A promotion has no origin here, and so counts as a rare move. */
function fillOrigins(side: i32, to: i32): void {
  for (let role = KNIGHT; role <= KING; role++) {
    store<u64>(originsAt(role | side, 0, to), reachOf(role, to), ORIGINS);
    store<u64>(originsAt(role | side, 1, to), reachOf(role, to), ORIGINS);
  }
  if (to < 8 || to >= 56) return;
  const doubleStep = to >> 3 === (side === BLACK ? 4 : 3) ? bitOf(to - 2 * forward(side)) : 0;
  store<u64>(originsAt(PAWN | side, 0, to), bitOf(to - forward(side)) | doubleStep, ORIGINS);
  store<u64>(originsAt(PAWN | side, 1, to), reachOf(PAWN | (side ^ BLACK), to), ORIGINS);
}

export function fillNotation(): void {
  for (let file = 0; file < 8; file++) addLetter(SMALL_A + file, PAWN, FILE_A << u64(file));
  addLetter(CAPITAL_N, KNIGHT, ALL_SQUARES);
  addLetter(CAPITAL_B, BISHOP, ALL_SQUARES);
  addLetter(CAPITAL_R, ROOK, ALL_SQUARES);
  addLetter(CAPITAL_Q, QUEEN, ALL_SQUARES);
  addLetter(CAPITAL_K, KING, ALL_SQUARES);
  for (let to = 0; to < 64; to++) {
    fillOrigins(WHITE, to);
    fillOrigins(BLACK, to);
  }
}

function roleAt(at: i32): i32 {
  return load<u8>(codeAt(at), ROLES);
}

function squareAt(at: i32): i32 {
  const file = codeAt(at) - SMALL_A;
  const rank = codeAt(at + 1) - DIGIT_1;
  return u32(file | rank) < 8 ? (rank << 3) | file : NO_SQUARE;
}

function spelled(from: i32, to: i32, kind: i32, length: i32): i32 {
  return moveOf(from, to, kind) | (length << LENGTH_SHIFT);
}

/** Whether the square holds what the `x` or its absence says. */
function fitsCapture(to: i32, captures: i32): bool {
  const holders = (occupied() ^ u64(captures - 1)) & ~piecesOf(turn());
  return (holders & bitOf(to)) !== 0;
}

/** It must name just as much of its origin as tells the piece from the others that could go there. */
function playPieceMove(start: i32, piece: i32): i32 {
  let at = start + 1;
  let named = ALL_SQUARES;
  // A small letter after a square shows that it was the origin, as in `Qh4e1`.
  const hasOrigin = squareAt(at) === NO_SQUARE || codeAt(at + 2) >= SMALL_A;
  const hasFile = hasOrigin && u32(codeAt(at) - SMALL_A) < 8;
  if (hasFile) named &= FILE_A << u64(codeAt(at++) - SMALL_A);
  const hasRank = hasOrigin && u32(codeAt(at) - DIGIT_1) < 8;
  if (hasRank) named &= RANK_1 << u64(8 * (codeAt(at++) - DIGIT_1));
  const captures = i32(codeAt(at) === SMALL_X);
  const to = squareAt(at + captures);
  if (to === NO_SQUARE || !fitsCapture(to, captures)) return NO_MOVE;
  const movers = moversTo(to, piece);
  if (popcnt(movers & named) !== 1) return NO_MOVE;
  const from = firstIn(movers & named);
  const others = movers ^ bitOf(from);
  const sharesFile = (others & (FILE_A << u64(from & 7))) !== 0;
  const sharesRank = (others & (RANK_1 << u64(from & 56))) !== 0;
  if (hasRank !== sharesFile || hasFile !== (others !== 0 && (!sharesFile || sharesRank))) return NO_MOVE;
  play(from, to, 0);
  return spelled(from, to, 0, at + captures + 2 - start);
}

function playCastling(start: i32): i32 {
  if (codeAt(start) !== CAPITAL_O || codeAt(start + 1) !== DASH || codeAt(start + 2) !== CAPITAL_O)
    return NO_MOVE;
  const isLong = codeAt(start + 3) === DASH && codeAt(start + 4) === CAPITAL_O;
  const king = kingOf(turn());
  const rook = castlingRook(!isLong);
  if (rook === NO_ROOK) return NO_MOVE;
  play(king, rook, CASTLING);
  return spelled(king, rook, CASTLING, isLong ? 5 : 3);
}

function playPromotionOrEnPassant(start: i32): i32 {
  const side = turn();
  const captures = i32(codeAt(start + 1) === SMALL_X);
  const length = 2 + 2 * captures;
  const to = squareAt(start + length - 2);
  const file = codeAt(start) - SMALL_A;
  if (to === NO_SQUARE || abs(file - (to & 7)) !== captures) return NO_MOVE;
  const from = (to & 56) + file - forward(side);
  if (u32(from) > 63 || pieceOn(from) !== (PAWN | side)) return NO_MOVE;
  if (captures !== 0 && mayTakeEnPassant(from, to)) {
    play(from, to, EN_PASSANT);
    return spelled(from, to, EN_PASSANT, length);
  }
  const role = codeAt(start + length) === EQUALS ? roleAt(start + length + 1) : 0;
  const promotes = role > PAWN && role < KING && (homeRankOf(side ^ BLACK) & bitOf(to)) !== 0;
  if (!promotes || !fitsCapture(to, captures) || !keepsKingSafe(from, to)) return NO_MOVE;
  play(from, to, role);
  return spelled(from, to, role, length + 2);
}

function playRareMove(start: i32): i32 {
  const role = roleAt(start);
  if (role === 0) return playCastling(start);
  return role === PAWN ? playPromotionOrEnPassant(start) : playPieceMove(start, role | turn());
}

function ifOpen(from: i32, to: i32): u64 {
  return u64((between(to, from) & occupied()) === 0) << u64(from);
}

/**
 * Returns the move with the length of its spelling, or NO_MOVE. The caller judges what follows it. `e4`, `exd5`, `Nf3` and
 * `Nxf3` take one path, since a processor cannot guess which comes next.
 */
export function playSan(start: i32): i32 {
  const role = roleAt(start);
  const piece = role | turn();
  const captures = i32(codeAt(start + 1) === SMALL_X);
  const length = 2 + max(captures << 1, i32(role > PAWN));
  const file = codeAt(start + length - 2) - SMALL_A;
  const rank = codeAt(start + length - 1) - DIGIT_1;
  const to = ((rank << 3) | file) & 63;
  const named = load<u64>(codeAt(start) << 3, NAMED_ORIGINS);
  const pieces = setOf(piece) & load<u64>(originsAt(piece, captures, to), ORIGINS) & named;
  const movers = ifOpen(firstIn(pieces) & 63, to) | ifOpen(lastIn(pieces) & 63, to);
  const doubts =
    ((file | rank) & ~7) |
    i32(codeAt(start + length) >= SMALL_A) |
    i32(popcnt(pieces) > 2) |
    (i32(popcnt(movers & pieces)) ^ 1) |
    (i32(fitsCapture(to, captures)) ^ 1);
  const from = firstIn(movers);
  if (doubts !== 0 || !inline.always(keepsKingSafe(from, to))) return playRareMove(start);
  inline.always(playPlain(piece, from, to));
  return spelled(from, to, 0, length);
}
