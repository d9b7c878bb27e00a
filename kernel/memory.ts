// Where the kernel keeps its own data. Fixed addresses make for the quickest code.
import { MOST_KNOWN_TAGS, SUMMARY, TEXT } from '../core/chess/pgn/read/tape';

export const DEEPEST_VARIATION = 1000;
export const POSITION_BYTES = 224;
export const LINE_BYTES = 1536;
export const TAG_SLOTS = 2 * MOST_KNOWN_TAGS;

export const POSITION = 0x400;
/** Both by the character that starts a move. */
export const ROLES = 0x500;
export const NAMED_ORIGINS = 0x800;
export const PIECE_NUMBERS = 0x600;
/** By piece, capture and target. */
export const ORIGINS = 0x1000;
/** By piece and square. */
export const REACH = ORIGINS + 16 * 2 * 64 * 8;
/** Each by two squares. */
export const BETWEEN = REACH + 16 * 64 * 8;
export const RAYS = BETWEEN + 64 * 64 * 8;
export const LINES = RAYS + 64 * 64 * 8;
export const TAG_TABLE = LINES + (DEEPEST_VARIATION + 1) * LINE_BYTES;
export const TAG_TEXTS = TAG_TABLE + 4 * TAG_SLOTS;
export const TAG_TEXTS_END = SUMMARY;

export function codeAt(at: i32): i32 {
  return load<u8>(at, TEXT);
}

export function sixteenAt(at: i32): v128 {
  return v128.load(at, TEXT);
}

export function report(word: i32, value: i32): void {
  store<i32>(word << 2, value, SUMMARY);
}
