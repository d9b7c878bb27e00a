// Finds a game's tags, and gives each different one a number, so that its reader makes sense of it only once.
import { MOST_KNOWN_TAGS, MOST_TAGS, TAGS, TAG_COUNT, TEXT } from '../core/chess/pgn/read/tape';
import { WORDS_PER_TAG } from '../core/chess/pgn/read/tape';
import { BACKSLASH, CLOSE_BRACKET, CR, LF, OPEN_BRACKET, QUOTE, SPACE } from '../core/text/codes';
import { TAG_SLOTS, TAG_TABLE, TAG_TEXTS, TAG_TEXTS_END, codeAt, report, sixteenAt } from './memory';
import { afterSpaces, giveUp, isDigit, isLetter, lanesWith } from './text';

const LONGEST_NAME = 200;
const LONGEST_KNOWN = 200;
const DELETE = 127;
const BEYOND_ASCII: u64 = 0x8080808080808080;
/** A known tag is its number in two bytes, its length in two, and then its text. */
const HEAD_BYTES = 4;

let known = 0;
let textsEnd: usize = TAG_TEXTS;

/** Whether one more game might not fit. */
export function isFullOfTags(): bool {
  const room = TAG_TEXTS_END - i32(textsEnd);
  return known + MOST_TAGS >= MOST_KNOWN_TAGS || room < MOST_TAGS * (LONGEST_KNOWN + 16);
}

export function forgetTags(): void {
  known = 0;
  textsEnd = TAG_TEXTS;
  memory.fill(TAG_TABLE, 0, 4 * TAG_SLOTS);
}

/** Up to eight bytes, with zeros in place of those from `left` on. */
function wordAt(address: usize, left: i32): u64 {
  return load<u64>(address) & (~u64(0) >> u64(64 - 8 * min(left, 8)));
}

function isSameText(one: usize, other: usize, length: i32): bool {
  for (let at = 0; at < length; at += 8)
    if (wordAt(one + at, length - at) !== load<u64>(other + at)) return false;
  return true;
}

function remember(slot: usize, text: usize, length: i32): i32 {
  store<usize>(slot, textsEnd, TAG_TABLE);
  store<u16>(textsEnd, ++known);
  store<u16>(textsEnd, length, 2);
  textsEnd += HEAD_BYTES;
  for (let at = 0; at < length; at += 8, textsEnd += 8) store<u64>(textsEnd, wordAt(text + at, length - at));
  return known;
}

/** A tag that is long, or not ASCII, gets a new number each time. */
function numberOf(start: i32, length: i32): i32 {
  if (length > LONGEST_KNOWN) return ++known;
  const text: usize = TEXT + start;
  let hash: u64 = 0;
  let bits: u64 = 0;
  for (let at = 0; at < length; at += 8) {
    const word = wordAt(text + at, length - at);
    bits |= word;
    hash = (rotl<u64>(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
  }
  // All letters beyond ASCII look alike here.
  if ((bits & BEYOND_ASCII) !== 0) return ++known;
  let place = i32(hash >> 44);
  while (true) {
    const slot: usize = (place++ & (TAG_SLOTS - 1)) << 2;
    const tag = load<usize>(slot, TAG_TABLE);
    if (tag === 0) return remember(slot, text, length);
    if (i32(load<u16>(tag, 2)) === length && isSameText(text, tag + HEAD_BYTES, length))
      return load<u16>(tag);
  }
}

/** The first quote, backslash or control character. */
function endOfValue(from: i32): i32 {
  let at = from;
  while (true) {
    const sixteen = sixteenAt(at);
    const controls = v128.or(i8x16.lt_u(sixteen, i8x16.splat(i8(SPACE))), lanesWith(sixteen, DELETE));
    const signs = v128.or(lanesWith(sixteen, QUOTE), lanesWith(sixteen, BACKSLASH));
    const found = i8x16.bitmask(v128.or(controls, signs));
    if (found !== 0) return at + ctz(found);
    at += 16;
  }
}

/** Each tag must be alone on its line, in the standard form. Returns where the moves start. */
export function readTags(from: i32): i32 {
  let count = 0;
  let at = afterSpaces(from);
  while (codeAt(at) === OPEN_BRACKET) {
    const start = at++;
    while (isLetter(codeAt(at)) || isDigit(codeAt(at))) at++;
    const isName = at > start + 1 && at - start <= LONGEST_NAME;
    if (!isName || codeAt(at) !== SPACE || codeAt(at + 1) !== QUOTE) return giveUp(at);
    at = endOfValue(at + 2);
    const endsLine = codeAt(at + 2) === LF || codeAt(at + 2) === CR;
    if (codeAt(at) !== QUOTE || codeAt(at + 1) !== CLOSE_BRACKET || !endsLine || count === MOST_TAGS)
      return giveUp(at);
    const tag: usize = 4 * WORDS_PER_TAG * count++;
    store<i32>(tag, numberOf(start + 1, at - start - 1), TAGS);
    store<i32>(tag, start, TAGS + 4);
    store<i32>(tag, at + 2, TAGS + 8);
    at = afterSpaces(at + 3);
  }
  report(TAG_COUNT, count);
  return at;
}
