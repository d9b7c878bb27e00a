// Plays a game's moves, with its variations, and writes what it meets to the tape.
import * as tape from '../core/chess/pgn/read/tape';
import { BANG, CLOSE_BRACE, CLOSE_PAREN, CR, DIGIT_0, DOLLAR, DOT, HASH, LF } from '../core/text/codes';
import { OPEN_BRACE, OPEN_BRACKET, OPEN_PAREN, PERCENT, PLUS, QUERY, STAR } from '../core/text/codes';
import { reportEnding } from './ending';
import { WHITE } from './geometry';
import { beginMainLine, depth, enterVariation, hasMove, leaveVariation, pushMove } from './lines';
import { DEEPEST_VARIATION, codeAt, report, sixteenAt } from './memory';
import { inCheck, moveNumber, quietMoves, turn } from './position';
import { hasLegalMove } from './rules';
import { NO_MOVE, playSan } from './san';
import { afterSpaces, giveUp, isDigit, isLetter, isSpace, lanesWith } from './text';

const MOST_VARIATIONS = 100000;
const MOST_DIGITS = 8;
const LAST_NAG = 255;
/** A `[` this soon after a line break may open a tag line, which would end a comment. */
const DEEPEST_TAG_INDENT = 42;

let events = 0;
let notes = 0;
let wrongSigns = 0;
let longestQuietRun = 0;

function addEvent(kind: i32, offset: i32, value: i32): void {
  const address = events++ << 3;
  store<i32>(address, offset, tape.EVENTS);
  store<i32>(address, (kind << tape.KIND_SHIFT) | value, tape.EVENTS + 4);
}

function addNote(kind: i32, start: i32, end: i32): void {
  addEvent(kind, start, end - start);
  notes++;
}

function endOfWord(at: i32): i32 {
  return isSpace(codeAt(at)) || codeAt(at) === CLOSE_PAREN ? at : giveUp(at);
}

/** Whole databases write `+` for mate, or no sign at all, so that is no reason to give up. */
function checkBits(written: i32): i32 {
  const isMate = !hasLegalMove();
  if (written === (isMate ? HASH : PLUS)) return tape.HAS_CHECK_SIGN;
  wrongSigns++;
  return (isMate ? tape.LACKS_HASH : tape.LACKS_PLUS) | (written === PLUS ? tape.HAS_CHECK_SIGN : 0);
}

function readSuffix(start: i32): i32 {
  let at = start;
  while ((codeAt(at) === BANG || codeAt(at) === QUERY) && at < start + 2) at++;
  if (at > start) addNote(tape.SIGN, start, at);
  return endOfWord(at);
}

function readMove(start: i32): i32 {
  let move = inline.always(playSan(start));
  if (move === NO_MOVE) return giveUp(start);
  let at = start + (move >> tape.LENGTH_SHIFT);
  pushMove(move & ((1 << tape.LENGTH_SHIFT) - 1));
  if (depth === 0) longestQuietRun = max(longestQuietRun, quietMoves());
  if (inCheck()) {
    move |= checkBits(codeAt(at));
    at += i32((move & tape.HAS_CHECK_SIGN) !== 0);
  }
  addEvent(tape.MOVE, start, move);
  return isSpace(codeAt(at)) ? at + 1 : readSuffix(at);
}

/** Takes only the right move number, and only before a move. */
function afterNumber(start: i32): i32 {
  let at = start;
  let number = 0;
  while (isDigit(codeAt(at)) && at - start < MOST_DIGITS) number = 10 * number + codeAt(at++) - DIGIT_0;
  if (codeAt(at++) !== DOT || number !== moveNumber() || codeAt(start) === DIGIT_0) return tape.GAVE_UP;
  if (codeAt(at) === DOT) {
    if (turn() === WHITE || codeAt(at + 1) !== DOT) return tape.GAVE_UP;
    at += 2;
  }
  at = afterSpaces(at);
  return isLetter(codeAt(at)) ? at : tape.GAVE_UP;
}

function readNag(start: i32): i32 {
  let at = start + 1;
  let nag = 0;
  while (isDigit(codeAt(at)) && at - start < MOST_DIGITS) nag = 10 * nag + codeAt(at++) - DIGIT_0;
  if (at === start + 1 || nag > LAST_NAG) return giveUp(at);
  addNote(tape.SIGN, start, at);
  return endOfWord(at);
}

function mayOpenTag(bracket: i32, comment: i32): bool {
  for (let at = max(comment, bracket - DEEPEST_TAG_INDENT); at < bracket; at++)
    if (codeAt(at) === LF || codeAt(at) === CR) return true;
  return false;
}

function readComment(start: i32): i32 {
  let at = start + 1;
  while (true) {
    const sixteen = sixteenAt(at);
    const braces = v128.or(lanesWith(sixteen, OPEN_BRACE), lanesWith(sixteen, CLOSE_BRACE));
    const brackets = v128.andnot(lanesWith(sixteen, OPEN_BRACKET), lanesWith(sixteenAt(at + 1), PERCENT));
    const found = i8x16.bitmask(v128.or(v128.or(braces, brackets), lanesWith(sixteen, 0)));
    if (found === 0) {
      at += 16;
      continue;
    }
    at += ctz(found);
    if (codeAt(at) === CLOSE_BRACE) break;
    if (codeAt(at) !== OPEN_BRACKET || mayOpenTag(at, start)) return giveUp(at);
    at++;
  }
  addNote(tape.COMMENT, start, at + 1);
  return at + 1;
}

function summarize(variations: i32): void {
  report(tape.EVENT_COUNT, events);
  report(tape.VARIATIONS, variations);
  report(tape.NOTES, notes);
  report(tape.WRONG_SIGNS, wrongSigns);
  reportEnding(longestQuietRun);
}

/** Plays on the position as it is set up. Returns the offset at which the result should stand. */
export function readMovetext(from: i32): i32 {
  let variations = 0;
  events = notes = wrongSigns = longestQuietRun = 0;
  beginMainLine();
  for (let at = from; at !== tape.GAVE_UP;) {
    const code = codeAt(at);
    if (isLetter(code)) {
      at = inline.always(readMove(at));
    } else if (isDigit(code) || code === STAR) {
      const end = afterNumber(at);
      if (end === tape.GAVE_UP) {
        summarize(variations);
        return depth === 0 ? at : giveUp(at);
      }
      at = end;
    } else if (isSpace(code)) {
      at++;
    } else if (code === OPEN_BRACE) {
      at = readComment(at);
    } else if (code === DOLLAR) {
      at = readNag(at);
    } else if (!hasMove()) {
      return giveUp(at);
    } else if (code === OPEN_PAREN && depth < DEEPEST_VARIATION && ++variations <= MOST_VARIATIONS) {
      enterVariation();
      addEvent(tape.ENTER, at++, 0);
    } else if (code === CLOSE_PAREN && depth > 0 && leaveVariation()) {
      addEvent(tape.LEAVE, at++, 0);
    } else {
      return giveUp(at);
    }
  }
  return tape.GAVE_UP;
}
