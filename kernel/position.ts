// The one position that the kernel plays on. It plays whatever it is given.
import { CASTLING, EN_PASSANT } from './encoding';
import { BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, RANK_1, ROOK } from './geometry';
import { behind, between, bitOf, firstIn, forward, reachOf } from './geometry';
import { POSITION, POSITION_BYTES } from './memory';

/** A set for each piece. Those of 7 and 15 hold all of a colour's pieces, and that of 0 is never read. */
const SETS = POSITION;
const BOARD = POSITION + 128;
/** The squares of the kings and rooks that could castle at the start, less those that a move has touched. */
const UNMOVED = POSITION + 192;
/** The two squares of the last move. */
const LAST_MOVE = POSITION + 200;
/** Twice the move's number, and one more for Black. */
const PLY = POSITION + 208;
const QUIET_MOVES = POSITION + 212;
const IN_CHECK = POSITION + 216;

const ALL = 7;

export function setOf(piece: i32): u64 {
  return load<u64>(piece << 3, SETS);
}

export function piecesOf(colour: i32): u64 {
  return setOf(colour | ALL);
}

export function occupied(): u64 {
  return setOf(ALL) | setOf(BLACK | ALL);
}

export function pieceOn(square: i32): i32 {
  return load<u8>(square, BOARD);
}

export function kingOf(colour: i32): i32 {
  return firstIn(setOf(KING | colour));
}

export function castlingRooks(colour: i32): u64 {
  const unmoved = load<u64>(UNMOVED);
  return (unmoved & setOf(KING | colour)) === 0 ? 0 : unmoved & setOf(ROOK | colour);
}

export function turn(): i32 {
  return (load<i32>(PLY) & 1) << 3;
}

/** Whether a pawn has just stepped over the square. */
export function wasPassed(square: i32): bool {
  const step = forward(turn());
  const isDoubleStep = load<u64>(LAST_MOVE) === (bitOf(square + step) | bitOf(square - step));
  return isDoubleStep && pieceOn(square - step) === (PAWN | (turn() ^ BLACK));
}

export function quietMoves(): i32 {
  return load<i32>(QUIET_MOVES);
}

export function moveNumber(): i32 {
  return load<i32>(PLY) >> 1;
}

export function inCheck(): bool {
  return load<i32>(IN_CHECK) !== 0;
}

export function homeRankOf(colour: i32): u64 {
  return RANK_1 << u64(7 * colour);
}

export function slidersOf(colour: i32): u64 {
  return setOf(BISHOP | colour) | setOf(ROOK | colour) | setOf(QUEEN | colour);
}

/** With pieces on the `blockers`, and none of the attacker's on the `taken` squares. */
export function isAttacked(square: i32, by: i32, blockers: u64, taken: u64): bool {
  const near =
    (reachOf(PAWN | (by ^ BLACK), square) & setOf(PAWN | by)) |
    (reachOf(KNIGHT, square) & setOf(KNIGHT | by)) |
    (reachOf(KING, square) & setOf(KING | by));
  if ((near & ~taken) !== 0) return true;
  const queens = setOf(QUEEN | by);
  let far =
    (reachOf(BISHOP, square) & (setOf(BISHOP | by) | queens)) |
    (reachOf(ROOK, square) & (setOf(ROOK | by) | queens));
  for (far &= ~taken; far !== 0; far &= far - 1)
    if ((between(square, firstIn(far)) & blockers) === 0) return true;
  return false;
}

function toggle(piece: i32, squares: u64): void {
  store<u64>(piece << 3, setOf(piece) ^ squares, SETS);
}

function put(square: i32, piece: i32): void {
  toggle(piece, bitOf(square));
  toggle(piece | ALL, bitOf(square));
  store<u8>(square, piece, BOARD);
}

function remove(square: i32): void {
  put(square, pieceOn(square));
  store<u8>(square, 0, BOARD);
}

function findCheck(): void {
  const side = turn();
  store<i32>(IN_CHECK, i32(isAttacked(kingOf(side), side ^ BLACK, occupied(), 0)));
}

function passTurn(touched: u64, isQuiet: bool): void {
  store<u64>(UNMOVED, load<u64>(UNMOVED) & ~touched);
  store<u64>(LAST_MOVE, touched);
  store<i32>(PLY, load<i32>(PLY) + 1);
  store<i32>(QUIET_MOVES, select(quietMoves() + 1, 0, isQuiet));
}

/** One piece goes from one square to another. */
export function playPlain(piece: i32, from: i32, to: i32): void {
  const victim = pieceOn(to);
  const mover = piece & BLACK;
  const other = mover ^ BLACK;
  const both = bitOf(from) | bitOf(to);
  const king = setOf(KING | other);
  const mayCheck = (reachOf(piece, to) & king) | (behind(firstIn(king), from) & slidersOf(mover));
  toggle(piece, both);
  toggle(piece | ALL, both);
  toggle(victim, bitOf(to));
  store<u64>((other | ALL) << 3, piecesOf(other) & ~both, SETS);
  store<u8>(from, 0, BOARD);
  store<u8>(to, piece, BOARD);
  passTurn(both, (victim | i32((piece & 7) === PAWN)) === 0);
  if (mayCheck !== 0) findCheck();
  else store<i32>(IN_CHECK, 0);
}

export function kingLanding(king: i32, rook: i32): i32 {
  return (king & 56) | (rook > king ? 6 : 2);
}

export function rookLanding(king: i32, rook: i32): i32 {
  return (king & 56) | (rook > king ? 5 : 3);
}

/** `kind` is CASTLING, in which the king takes its rook, or EN_PASSANT, or the role of a promotion, or 0. */
export function play(from: i32, to: i32, kind: i32): void {
  const mover = turn();
  if (kind === CASTLING) {
    remove(from);
    remove(to);
    put(kingLanding(from, to), KING | mover);
    put(rookLanding(from, to), ROOK | mover);
    passTurn(homeRankOf(mover), true);
  } else {
    playPlain(pieceOn(from), from, to);
    if (kind === 0) return;
    remove(kind === EN_PASSANT ? to - forward(mover) : to);
    if (kind !== EN_PASSANT) put(to, kind | mover);
  }
  findCheck();
}

/** `board` is the address of 64 pieces. `rooks` has a byte for each colour's castling rooks. */
export function arrange(board: usize, side: i32, rooks: i32, passed: i32, quiet: i32, number: i32): void {
  memory.fill(POSITION, 0, POSITION_BYTES);
  for (let square = 0; square < 64; square++) {
    const piece = load<u8>(board + square);
    if (piece !== 0) put(square, piece);
  }
  const kings = setOf(KING) | setOf(KING | BLACK);
  store<u64>(UNMOVED, kings | u64(rooks & 255) | (u64(rooks >> 8) << 56));
  store<u64>(LAST_MOVE, passed < 0 ? 0 : bitOf(passed + 8) | bitOf(passed - 8));
  store<i32>(PLY, 2 * number + (side >> 3));
  store<i32>(QUIET_MOVES, quiet);
  findCheck();
}

export function copyPosition(from: usize, to: usize): void {
  for (let at: usize = 0; at < usize(POSITION_BYTES); at += 16) v128.store(to + at, v128.load(from + at));
}
