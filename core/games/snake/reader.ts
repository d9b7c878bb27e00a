import type { Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { wholeNumber, type RecordLine, type RecordReader } from '../grid/record';
import { LETTERS } from './field';
import { DEFAULT_MODE, MODES, TOP_LEVEL, type SnakeSettings } from './settings';

export const MOST_TICKS = 1_000_000;

/** A letter with its count. */
export interface RepeatedMove extends Span {
  readonly direction: number;
  readonly firstTick: number;
  readonly lastTick: number;
  readonly lineStart: number;
}

export interface SnakeRecord {
  readonly settings: SnakeSettings;
  readonly namesMode: boolean;
  /** As far as the first that does not read. */
  readonly moves: readonly RepeatedMove[];
}

function* movesOn(reader: RecordReader, line: RecordLine, lastTick: number): Generator<RepeatedMove> {
  const advice = t(
    'A move is z (up), q (left), s (down) or d (right), with an optional count from 1, as in d12',
  );
  const stray = /[^zqsd\d\s]/i;
  const readable = line.code.split(stray, 1)[0];
  for (const { 0: whole, 1: letter, 2: digits, index } of readable.matchAll(/([zqsd])(?:\s*(\d+))?|\d+/gi)) {
    const start = line.start + index;
    const end = line.start + index + whole.length;
    const count = Number(digits ?? 1);
    if (!letter || count === 0) return reader.parseError({ start, end }, advice);
    if (!reader.isSound) continue;
    if (lastTick + count > MOST_TICKS) {
      return reader.overLimit({ start, end }, t('A record holds at most {0} ticks', MOST_TICKS));
    }
    const direction = LETTERS.indexOf(letter.toLowerCase());
    const firstTick = lastTick + 1;
    lastTick += count;
    yield { start, end, direction, firstTick, lastTick, lineStart: line.whole.start };
  }
  reader.hasStrayCharacter(line, stray, advice);
}

function* movesIn(reader: RecordReader): Generator<RepeatedMove> {
  let lastTick = 0;
  for (const line of reader.lines()) {
    for (const move of movesOn(reader, line, lastTick)) {
      lastTick = move.lastTick;
      yield move;
    }
  }
}

export function readRecord(reader: RecordReader): SnakeRecord {
  const moves = [...reader.movesWithin(MOST_TICKS, movesIn)];
  const mode = reader.setting('mode', t('one of {0}', MODES.join(', ')), ({ value }) =>
    MODES.find((each) => each === value.toLowerCase()),
  );
  const level = reader.setting('level', t('1, 2 or 3'), ({ value }) => wholeNumber(value, 1, TOP_LEVEL));
  const settings = { mode: mode ?? DEFAULT_MODE, level: level ?? 1, seed: reader.seed() };
  return { settings, namesMode: mode !== undefined, moves };
}
