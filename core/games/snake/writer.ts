import type { Change } from '../../language/contract';
import { replacement } from '../../text/edits';
import { directiveLines, withLinesAdded } from '../grid/writing';
import { LETTERS } from './field';
import type { Stretch } from './reader';
import type { SnakeSettings } from './settings';

/** Short enough to leave room for a hint, in an editor that shares the window with the preview. */
const LINE_LENGTH = 40;

/** Letters as counted runs, wrapped. The first line starts at that column. */
export function moveLines(moves: string, column: number = 0): string[] {
  const lines: string[] = [];
  let room = LINE_LENGTH - column;
  for (const [letters] of moves.matchAll(/z+|q+|s+|d+/g)) {
    const run = letters.length > 1 ? letters[0] + letters.length : letters;
    if (lines.length > 0 && run.length <= room) {
      lines[lines.length - 1] += ` ${run}`;
    } else if (lines.push(run) > 1) {
      room = LINE_LENGTH;
    }
    room -= run.length + 1;
  }
  return lines;
}

export function writeRecord({ mode, level, seed }: SnakeSettings, moves: string): string {
  const header = directiveLines({ mode, level: String(level), seed: String(seed) });
  return `${[...header, ...moveLines(moves)].join('\n')}\n`;
}

export function lettersOf(runs: readonly Stretch[]): string {
  return runs.map((run) => LETTERS[run.direction].repeat(run.lastTick - run.firstTick + 1)).join('');
}

/** Carries on the last line of moves, unless a comment follows it. */
export function extension(text: string, last: Stretch | undefined, moves: string): Change {
  if (!last || text.slice(last.end).trim() !== '') return withLinesAdded(text, [], moveLines(moves));
  const [first, ...others] = moveLines(lettersOf([last]) + moves, last.start - last.lineStart);
  const change = withLinesAdded(text, [replacement(last, first)], others);
  return others.length > 0 ? change : { ...change, cursor: last.start + first.length };
}
