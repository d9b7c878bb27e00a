import { expect, test } from 'vitest';
import { finished } from '../../core/work/work';
import { TrainingProgress } from '../../core/training/progress';
import { readLog, writeRecord } from '../../server/src/training/log';

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;
const START = Date.UTC(2026, 0, 5, 18, 30);
const position = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -';
const line = (after, right, move = 'c7c6') => writeRecord({ time: START + after, position, move, right });

function read(text, moves = ['c7c6']) {
  const progress = new TrainingProgress();
  const notes = finished(readLog('log', text, progress));
  return { due: progress.dueTime(position, moves), notes };
}
const dueAfter = (...lines) => read(lines.join('\n')).due;

test('version 1 of the format is written and read as it always was', () => {
  const stored =
    '{"v":1,"time":"2026-01-05T18:30:00.000Z","position":"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -","move":"c7c6","right":true}';
  expect(line(0, true)).toBe(stored);
  expect(read(stored)).toEqual({ due: START + 1.5 * DAY, notes: [] });
});

test('a miss is due at once, then the next day, and the gaps grow with each right answer', () => {
  expect(dueAfter(line(0, true), line(HOUR, false))).toBe(0);
  expect(dueAfter(line(0, false), line(HOUR, true))).toBe(START + HOUR + 0.5 * DAY);
  expect(dueAfter(line(0, true), line(2 * DAY, true))).toBeGreaterThan(START + 7 * DAY);
});

test('a position whose move has changed is new', () => {
  expect(read(line(0, true), ['e7e5']).due).toBeUndefined();
});

const [first, second, third] = [line(0, false), line(HOUR, true), line(2 * DAY, true)];
const clean = dueAfter(first, second, third);

test.each([
  ['reordered and doubled lines', [third, first, second, third, first].join('\n')],
  ['CRLF and blank lines', [first, '', second, third, ''].join('\r\n')],
  ['byte order marks', `\ufeff${first}\n\ufeff${second}\n${third}`],
  ['a record on the line of a torn one', `${first}\n${second}\n${first.slice(0, 30)}${third}`],
  ['fields that are not known', [first, second, third.replace('}', ',"seconds":3}')].join('\n')],
])('%s change nothing', (_, text) => {
  expect(read(text)).toEqual({ due: clean, notes: [] });
});

test('a last line that is torn anywhere costs only itself', () => {
  const last = line(3 * DAY, false);
  for (let length = 1; length < last.length; length++)
    expect(read([first, second, third, last.slice(0, length)].join('\n'))).toEqual({
      due: clean,
      notes: ['log, line 4: not a whole record. Such lines are passed over: 1.'],
    });
});

test('what is no record of this version is passed over, and named', () => {
  const miss = line(3 * DAY, false);
  const damaged = ['<<<<<<< HEAD', 'null', '[]', miss.replace('false', '"no"'), miss.replace('Z"', '"')];
  expect(read([first, miss.replace('"v":1', '"v":2'), ...damaged, second, third].join('\n'))).toEqual({
    due: clean,
    notes: [
      'log, line 3: not a whole record. Such lines are passed over: 5.',
      'log, line 2: from a later Scoresheet. Such lines are passed over: 1.',
    ],
  });
});
