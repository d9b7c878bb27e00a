// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { control, fill, find, flush, press, textOf } from './dom';
import { startTraining } from '../../../client/webview/training/page';
import { languageWithId } from '../../../core/languages';

const picture = {
  scene: languageWithId('pgn').analyze('*', {}).stepAt(0).scene(),
  flipped: false,
  shapes: [],
};
const VIEW = { phase: 'asking', pictures: [picture], done: 0, paragraphs: [], notes: [] };

function train(view, refusal = null) {
  const answer = vi.fn(async () => refusal);
  startTraining({ answer }).show({ view: { ...VIEW, ...view }, turn: 7 });
  return () => answer.mock.calls.map(([{ input, turn }]) => `${input.move ?? input.kind} ${turn}`);
}

function typeMove(move) {
  fill(control('Type a move'), move);
  press('Enter');
}

test('Enter alone gives no question up, and nothing is sent until the last input is answered', () => {
  const sent = train({});
  press('Enter');
  typeMove('e4');
  press('?');
  expect([sent(), control('Type a move').value]).toEqual([['e4 7'], '']);
});

test.each([
  [true, ['Nf3 7']],
  [false, []],
])('a move typed while the board still plays counts only if the line goes on: %s', (followsOn, expected) => {
  vi.useFakeTimers();
  const sent = train({ pictures: [picture, picture], followsOn });
  typeMove('Nf3');
  expect(sent()).toEqual([]);
  vi.runAllTimers();
  expect(sent()).toEqual(expected);
});

test('a refusal is shown, and the question stays open', async () => {
  train({}, 'No such move');
  typeMove('Ke9');
  await flush();
  expect([textOf('.notice'), find('main').getAttribute('aria-busy')]).toEqual(['No such move', 'false']);
});

test('at the end, Enter trains more', () => {
  const sent = train({ phase: 'over', hasMore: true });
  press('Enter');
  expect([sent(), control('Type a move')]).toEqual([['more 7'], undefined]);
});

test('a move that takes a while to judge says so until it is judged', async () => {
  vi.useFakeTimers();
  let judged;
  startTraining({ answer: () => new Promise((resolve) => (judged = resolve)) }).show({
    view: { ...VIEW, prompt: 'Go' },
    turn: 7,
  });
  typeMove('e4');
  vi.advanceTimersByTime(1000);
  expect(textOf('.caption')).toBe('Checking your move…');
  judged(null);
  await vi.runAllTimersAsync();
  expect(textOf('.caption')).toBe('Go');
});
