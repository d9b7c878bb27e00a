// The open lines of a game. Their moves are one stack, with the main line at its foot.
import { MOVES } from '../core/chess/pgn/read/tape';
import { fromOf, kindOf, toOf } from './encoding';
import { LINES, LINE_BYTES, POSITION, POSITION_BYTES } from './memory';
import { copyPosition, play } from './position';

// What is kept of each line.
/** Its position while a variation of it is open. */
const WAITING = 0;
/** An earlier position, which catches up only when a variation needs the one before the last move. */
const BEHIND = POSITION_BYTES;
/** Three places in the stack: that of BEHIND, of the line's first move, and of the move with the latest variation. */
const CAUGHT_UP = 2 * POSITION_BYTES;
const FIRST = CAUGHT_UP + 4;
const BRANCH = FIRST + 4;
/** The address of the list of moves given where this line starts. */
const RIVALS = BRANCH + 4;
/** Such a list, for the latest variation: a count and then the moves. No position has over 218. */
const BRANCH_MOVES = RIVALS + 4;

export let depth = 0;
export let moveCount = 0;

function current(): usize {
  return LINES + depth * LINE_BYTES;
}

function moveAt(place: i32): i32 {
  return load<i32>(place << 2, MOVES);
}

export function pushMove(move: i32): void {
  store<i32>(moveCount++ << 2, move, MOVES);
}

export function hasMove(): bool {
  return moveCount > load<i32>(current(), FIRST);
}

function beginLine(rivals: usize): void {
  const line = current();
  copyPosition(POSITION, line + BEHIND);
  store<i32>(line, moveCount, CAUGHT_UP);
  store<i32>(line, moveCount, FIRST);
  store<i32>(line, -1, BRANCH);
  store<usize>(line, rivals, RIVALS);
}

export function beginMainLine(): void {
  depth = moveCount = 0;
  beginLine(0);
}

/** The line must have a move. */
export function enterVariation(): void {
  const line = current();
  const last = moveCount - 1;
  copyPosition(POSITION, line + WAITING);
  copyPosition(line + BEHIND, POSITION);
  for (let place = load<i32>(line, CAUGHT_UP); place < last; place++)
    play(fromOf(moveAt(place)), toOf(moveAt(place)), kindOf(moveAt(place)));
  copyPosition(POSITION, line + BEHIND);
  store<i32>(line, last, CAUGHT_UP);
  if (load<i32>(line, BRANCH) !== last) {
    store<i32>(line, last, BRANCH);
    store<i32>(line, 1, BRANCH_MOVES);
    store<i32>(line, moveAt(last), BRANCH_MOVES + 4);
  }
  // A variation of a variation's first move starts where that one does.
  const isAtStart = depth > 0 && last === load<i32>(line, FIRST);
  depth++;
  beginLine(isAtStart ? load<usize>(line, RIVALS) : line + BRANCH_MOVES);
}

/** Returns false if the variation repeats a move that was already given in its position. */
export function leaveVariation(): bool {
  const rivals = load<usize>(current(), RIVALS);
  const count = load<i32>(rivals);
  moveCount = load<i32>(current(), FIRST);
  const first = moveAt(moveCount);
  for (let at = 1; at <= count; at++) if (load<i32>(rivals + (at << 2)) === first) return false;
  store<i32>(rivals, count + 1);
  store<i32>(rivals + ((count + 1) << 2), first);
  depth--;
  copyPosition(current() + WAITING, POSITION);
  return true;
}
