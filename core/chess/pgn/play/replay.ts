// Plays a game's lines, each as far as it goes.
import { HASH, PLUS } from '../../../text/codes';
import { codesOf } from '../../../text/codesOf';
import type { Alphabet } from '../../rules/alphabets';
import { startPosition } from '../../rules/fen';
import { NO_MOVE, type Move } from '../../rules/move';
import { readPlainWord } from '../../rules/plainSan';
import { Position } from '../../rules/position';
import { checkSign } from '../../rules/san';
import { CHECKPOINT_INTERVAL } from '../../steps/step';
import type { Line, Lines, WrittenMove, Place } from '../syntax/lines';
import { moveOfWord } from './words';

/** One for each depth, reused between games to avoid allocation. Safe because a replay never yields. */
const positions: Position[] = [];

function playLine(text: string, line: Line, start: Position, alphabet: Alphabet, depth: number): void {
  const position = (positions[depth] ??= new Position()).copyFrom(start);
  const codes = codesOf(text);
  const { nodes } = line;
  let isPlain = true;
  line.isReached = true;
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at];
    const { token, variations } = node;
    for (let i = 0; i < variations.length; i++) playLine(text, variations[i], position, alphabet, depth + 1);
    const plain = alphabet === 'english' ? readPlainWord(position, codes, token.start, token.end) : NO_MOVE;
    node.move = plain === NO_MOVE ? moveOfWord(position, text, token, alphabet) : plain;
    if (node.move === NO_MOVE) return;
    position.play(node.move);
    const last = codes[token.end - 1];
    const sign = last === PLUS || last === HASH ? text[token.end - 1] : '';
    node.isPlain = plain !== NO_MOVE && sign === checkSign(position);
    isPlain &&= node.isPlain;
    if ((line.firstIndex + line.played++) % CHECKPOINT_INTERVAL === 0) node.checkpoint = position.clone();
  }
  line.isPlain = isPlain;
}

/** Plays every line as far as it goes, in place of any earlier replay. */
export function playLines(text: string, { main, lines }: Lines, start: Position, alphabet: Alphabet): void {
  for (const line of lines) {
    line.played = 0;
    line.isReached = line.isPlain = false;
  }
  main.start = start;
  playLine(text, main, start, alphabet, 0);
}

/** The position after so many moves of a line that the replay reached. It is set up in `position`. */
export function positionIn(line: Line, count: number, position: Position = new Position()): Position {
  const moves: Move[] = [];
  for (let at = count - 1; ; at--) {
    for (; at < 0 && line.parent; line = line.parent) at = line.parentAt - 1;
    const known = at < 0 ? (line.start ?? startPosition()) : line.nodes[at].checkpoint;
    if (known) {
      position.copyFrom(known);
      for (const move of moves.reverse()) position.play(move);
      return position;
    }
    moves.push(line.nodes[at].move);
  }
}

/** Visits each move played in a line with the positions around it, which are only good for that call. */
export function walk(
  line: Line,
  visit: (node: WrittenMove, before: Position, after: Position, at: number) => void,
): void {
  if (line.played === 0) return;
  const before = positionIn(line, 0);
  const after = before.clone();
  for (let at = 0; at < line.played; at++) {
    const node = line.nodes[at];
    after.play(node.move);
    visit(node, before, after, at);
    before.play(node.move);
  }
}

/** The last move that was played on the way to a place, or the start. */
export function lastPlayed(place: Place): Place {
  let { line } = place;
  let at = Math.min(place.at, line.played - 1);
  while (at < 0 && line.parent) {
    at = Math.min(line.parentAt, line.parent.played) - 1;
    line = line.parent;
  }
  return { line, at: Math.max(-1, at) };
}
