// The text, as one byte for each UTF-16 unit, so that an offset here is one in the string.
import { GAVE_UP, STOPPED_AT, TEXT } from '../core/chess/pgn/read/tape';
import { CR, DIGIT_0, LF, SMALL_A, SPACE } from '../core/text/codes';
import { codeAt, report, sixteenAt } from './memory';

/** Stands for every character beyond ASCII. */
const OTHER = 128;
const UTF_8_LEAD = 0xc0;
const LEAD_OF_SURROGATE_PAIR = 0xf0;
/** Zeros after the end, so that a loop may look ahead without asking for the length. */
const PADDING = 32;
const SPACES: u64 = (u64(1) << SPACE) | (1 << CR) | (1 << LF);

/** Takes so many bytes of UTF-8, which are `length` units. */
export function takeText(bytes: i32, length: i32): void {
  for (let from = 0, to = 0; bytes !== length && from < bytes;) {
    const sixteen = sixteenAt(from);
    if (i8x16.bitmask(sixteen) === 0) {
      v128.store(to, sixteen, TEXT);
      from += 16;
      to += 16;
      continue;
    }
    for (const end = min(from + 16, bytes); from < end; from++) {
      const byte = codeAt(from);
      if (byte < OTHER || byte >= UTF_8_LEAD) store<u8>(to++, min(byte, OTHER), TEXT);
      if (byte >= LEAD_OF_SURROGATE_PAIR) store<u8>(to++, OTHER, TEXT);
    }
  }
  memory.fill(TEXT + length, 0, PADDING);
}

export function isSpace(code: i32): bool {
  return (i32(code <= SPACE) & i32(SPACES >> u64(code))) !== 0;
}

export function isDigit(code: i32): bool {
  return u32(code - DIGIT_0) < 10;
}

export function isLetter(code: i32): bool {
  return u32((code | 32) - SMALL_A) < 26;
}

export function afterSpaces(from: i32): i32 {
  let at = from;
  while (isSpace(codeAt(at))) at++;
  return at;
}

/** 0xff in each lane that has the code. */
export function lanesWith(sixteen: v128, code: i32): v128 {
  return i8x16.eq(sixteen, i8x16.splat(i8(code)));
}

export function giveUp(at: i32): i32 {
  report(STOPPED_AT, at);
  return GAVE_UP;
}

/** How many lines end in that part of the text, at LF, CRLF or CR. */
export function countLineBreaks(from: i32, to: i32): i32 {
  let count = 0;
  for (let at = from; at < to; at += 16) {
    const sixteen = sixteenAt(at);
    const loneReturns = v128.andnot(lanesWith(sixteen, CR), lanesWith(sixteenAt(at + 1), LF));
    const found = i8x16.bitmask(v128.or(lanesWith(sixteen, LF), loneReturns));
    count += popcnt(found & ((1 << min(to - at, 16)) - 1));
  }
  return count;
}
