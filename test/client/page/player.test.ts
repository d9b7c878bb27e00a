// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { click, clickSquares, control, fill, find, flush, press, textOf, textsOf } from './dom';
import { openBoard } from './board';

test('keys step through the game, and a button with nowhere to go is greyed out', async () => {
  openBoard('1. e4| e5 2. Nf3 *');
  press('ArrowRight', 'ArrowRight');
  await flush();
  expect(textOf('.caption strong')).toBe('2. Nf3');
  expect(['Previous move', 'Next move'].map((name) => control(name).getAttribute('aria-disabled'))).toEqual([
    'false',
    'true',
  ]);
});

test('a branch can be chosen, and the keys stay in the page when its button goes', async () => {
  openBoard('1. e4| e5 (1... c5) *');
  control('1... c5').focus();
  click('1... c5');
  await flush();
  expect([textOf('.caption strong'), document.activeElement]).toEqual(['1... c5', find('main')]);
});

test('moves made faster than they are answered are all written', async () => {
  const board = openBoard('|');
  clickSquares('e2', 'e4', 'e7', 'e5', 'g1', 'f3');
  await flush();
  expect(board.text.trim()).toBe('1. e4 e5 2. Nf3 *');
});

test('the reason for a refused move shows for a while', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  openBoard('1. e4| *');
  clickSquares('d2', 'd4');
  await flush();
  expect(textOf('.passing .notice')).toMatch(/black/i);
  vi.runAllTimers();
  expect(textOf('.passing .notice')).toBe('');
});

test('a promotion asks for the piece, and Escape calls it off', async () => {
  const board = openBoard('[SetUp "1"]\n[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"]\n\n|*');
  for (const key of ['Escape', 'r']) {
    clickSquares('a7', 'a8');
    expect(document.activeElement).toBe(control('white queen'));
    press(key);
    await flush();
  }
  expect([board.text, find('.promotion')]).toEqual([expect.stringContaining('1. a8=R+ *'), null]);
});

test('flipping swaps the players and is stored, and their names stay text', () => {
  const { host } = openBoard('[White "<b>Tal"]\n[Black "Leko"]\n\n1. e4| *');
  press('f');
  expect([textsOf('.name'), host.remember.mock.calls]).toEqual([['<b>Tal', 'Leko'], [[{ flipped: true }]]]);
});

test('with no game, the page says why', () => {
  openBoard('1. e4| *').player.showEmpty({ message: 'Open a game' });
  expect([find('main').hidden, textOf('.empty')]).toEqual([true, 'Open a game']);
});

test('during set-up, quick keys each act on the position that the last one left', async () => {
  const board = openBoard('|*');
  press('s');
  await flush();
  click('Clear the board');
  press('ArrowUp', 'K', 'e', '8', 'K', 'K', 't');
  await flush();
  expect(board.text).toContain('4k3/8/8/8/8/8/4K3/8 b');
});

test('a FEN that is refused stays in its field, and Escape brings back the real one', async () => {
  openBoard('|*');
  press('s');
  await flush();
  fill(control('FEN'), 'nonsense');
  press('Enter');
  await flush();
  expect([control('FEN').value, textOf('.passing .notice') !== '']).toEqual(['nonsense', true]);
  control('FEN').focus();
  press('Escape');
  expect(control('FEN').value).toMatch(/^rnbqkbnr/);
});
