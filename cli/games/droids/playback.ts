import type { Dance } from '../../../core/games/droids/dance';
import { rewinderFrom } from '../../../core/games/droids/replay';
import { gridOf, notesOn } from '../../../core/games/droids/scene';
import { tickSentence } from '../../../core/games/droids/sentences';
import { costOfATick } from '../../../core/games/droids/world';
import { stdout } from '../../io/output';
import { FOOTER_ROWS, type Playback } from '../../stepper';
import { gridLines, squaresAcross } from './print';

const NOTE_ROWS = 3;
/** The title, the x axis, the notes and the footer. */
const OTHER_ROWS = 2 + NOTE_ROWS + FOOTER_ROWS;
const ROBOT_TICKS_BETWEEN_KEYS = 1_000_000;

export interface DancePlayback extends Playback {
  at(tick: number): Dance;
}

/** A world larger than the window is shown around its first robot. */
export function dancePlayback(start: Dance): DancePlayback {
  const { world } = start;
  const rewinder = rewinderFrom(start, world.ticks);
  const stride = Math.ceil(ROBOT_TICKS_BETWEEN_KEYS / costOfATick(world));
  return {
    firstIndex: start.tick,
    lastIndex: world.ticks,
    stepsPerSecond: 4,
    smallestWindow: { columns: 40, rows: OTHER_ROWS + Math.min(world.height, 5) },
    at: (tick) => rewinder.at(tick),
    approach: (tick) => rewinder.at(tick, stride).tick,
    linesAt(tick, { columns, rows }) {
      const dance = rewinder.at(tick);
      const grid = gridOf(dance, squaresAcross(world, columns), rows - OTHER_ROWS);
      const notes = notesOn(dance, grid, undefined, NOTE_ROWS);
      const blanks = Array<string>(NOTE_ROWS - notes.length).fill('');
      return [stdout.styled('bold', tickSentence(dance)), ...gridLines(world, grid), ...notes, ...blanks];
    },
  };
}
