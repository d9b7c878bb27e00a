import type { Change } from '../../language/contract';
import { replacement } from '../../text/edits';
import { directiveLines, withLinesAdded } from '../grid/writing';
import { LETTERS } from './field';
import type { RepeatedMove } from './reader';
import type { SnakeSettings } from './settings';

/** Short enough to leave room for a hint, in an editor that shares the window with the preview. */
const LINE_LENGTH = 40;

/** Writes each repeated letter with its count, as in `d12`, and wraps the lines. The first line starts at `column`. */
export function moveLines(moves: string, column: number = 0): string[] {
  const lines: string[] = [];
  let room = LINE_LENGTH - column;
  for (const [letters] of moves.matchAll(/z+|q+|s+|d+/g)) {
    const move = letters.length > 1 ? letters[0] + letters.length : letters;
    if (lines.length > 0 && move.length <= room) {
      lines[lines.length - 1] += ` ${move}`;
    } else if (lines.push(move) > 1) {
      room = LINE_LENGTH;
    }
    room -= move.length + 1;
  }
  return lines;
}

export function writeRecord({ mode, level, seed }: SnakeSettings, moves: string): string {
  const header = directiveLines({ mode, level: String(level), seed: String(seed) });
  return `${[...header, ...moveLines(moves)].join('\n')}\n`;
}

export function lettersOf(moves: readonly RepeatedMove[]): string {
  return moves.map((move) => LETTERS[move.direction].repeat(move.lastTick - move.firstTick + 1)).join('');
}

/** Carries on the last line of moves, unless a comment follows it. */
export function extension(text: string, last: RepeatedMove | undefined, moves: string): Change {
  if (!last || text.slice(last.end).trim() !== '') return withLinesAdded(text, [], moveLines(moves));
  const [first, ...others] = moveLines(lettersOf([last]) + moves, last.start - last.lineStart);
  const change = withLinesAdded(text, [replacement(last, first)], others);
  return others.length > 0 ? change : { ...change, cursor: last.start + first.length };
}
