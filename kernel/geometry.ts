// Squares from 0 for a1 to 63 for h8, sets of them as 64 bits, and how the pieces move on an empty board.
import { BETWEEN, RAYS, REACH } from './memory';

// As in core/chess/rules/piece.ts.
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;
export const WHITE = 0;
export const BLACK = 8;

export const FILE_A: u64 = 0x0101010101010101;
export const RANK_1: u64 = 0xff;

export function bitOf(square: i32): u64 {
  return u64(1) << u64(square);
}

/** The set must not be empty. */
export function firstIn(set: u64): i32 {
  return i32(ctz(set));
}

export function lastIn(set: u64): i32 {
  return 63 - i32(clz(set));
}

/** For a pawn, the squares that it attacks. */
export function reachOf(piece: i32, square: i32): u64 {
  return load<u64>(((piece << 6) | square) << 3, REACH);
}

export function between(one: i32, other: i32): u64 {
  return load<u64>(((one << 6) | other) << 3, BETWEEN);
}

/** The squares behind `through`, as seen from `from`. None if the two are on no line. */
export function behind(from: i32, through: i32): u64 {
  return load<u64>(((from << 6) | through) << 3, RAYS);
}

/** The rank's step for a pawn of that colour. */
export function forward(colour: i32): i32 {
  return 8 - (colour << 1);
}

function addReach(piece: i32, from: i32, to: i32): void {
  store<u64>(((piece << 6) | from) << 3, reachOf(piece, from) | bitOf(to), REACH);
}

function addForBoth(role: i32, from: i32, to: i32): void {
  addReach(role | WHITE, from, to);
  addReach(role | BLACK, from, to);
}

function isOnBoard(file: i32, rank: i32): bool {
  return u32(file | rank) < 8;
}

function addRay(from: i32, fileStep: i32, rankStep: i32): void {
  const step = 8 * rankStep + fileStep;
  let ray: u64 = 0;
  let to = from;
  while (isOnBoard((to & 7) + fileStep, (to >> 3) + rankStep)) {
    to += step;
    store<u64>(((from << 6) | to) << 3, ray, BETWEEN);
    addForBoth(fileStep !== 0 && rankStep !== 0 ? BISHOP : ROOK, from, to);
    addForBoth(QUEEN, from, to);
    ray |= bitOf(to);
  }
  if (ray === 0) return;
  addForBoth(KING, from, from + step);
  if (fileStep !== 0 && rankStep !== 0) addReach(PAWN | (rankStep > 0 ? WHITE : BLACK), from, from + step);
  for (to = from + step; ray !== 0; to += step) {
    ray ^= bitOf(to);
    store<u64>(((from << 6) | to) << 3, ray, RAYS);
  }
}

export function fillGeometry(): void {
  for (let from = 0; from < 64; from++) {
    for (let files = -2; files <= 2; files++) {
      for (let ranks = -2; ranks <= 2; ranks++) {
        if (max(abs(files), abs(ranks)) === 1) addRay(from, files, ranks);
        else if (abs(files * ranks) === 2 && isOnBoard((from & 7) + files, (from >> 3) + ranks))
          addForBoth(KNIGHT, from, from + 8 * ranks + files);
      }
    }
  }
}
