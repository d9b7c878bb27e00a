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

test('a held key steps no faster than the board, so it stops where it is let go', async () => {
  openBoard('1. e4| e5 2. Nf3 Nc6 3. Bb5 *');
  const hold = () =>
    find('main').dispatchEvent(
      new KeyboardEvent('keydown', { key: 'ArrowRight', repeat: true, bubbles: true }),
    );
  for (let round = 0; round < 2; round++) {
    hold();
    hold();
    await flush();
  }
  expect(textOf('.caption strong')).toBe('2. Nf3');
});

test('Ctrl+S comes after the keys that still wait', async () => {
  const board = openBoard('1. e4| e5 *');
  const saved = [];
  board.host.runCommand = ({ name }) => saved.push(name, board.text);
  press('ArrowRight', '2');
  find('main').dispatchEvent(new KeyboardEvent('keydown', { key: 's', ctrlKey: true, bubbles: true }));
  await flush();
  expect(saved).toEqual(['saveGame', '1. e4 e5? *']);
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

test('flipping swaps the players, and their names stay text', () => {
  openBoard('[White "<b>Tal"]\n[Black "Leko"]\n\n1. e4| *');
  press('f');
  expect(textsOf('.name')).toEqual(['<b>Tal', 'Leko']);
});

test('a flip holds for its game alone, through edits of its tags and of the games around it', () => {
  const game = (name, moves = '1. e4') => `[White "${name}"]\n\n${moves} *\n\n`;
  const board = openBoard(game('A') + game('B', '1. e4|'));
  const isFlippedIn = (...games) => (board.setText(games.join('')), find('.flipped') !== null);
  press('f');
  expect([
    isFlippedIn(game('A', '1. e4|'), game('B')),
    isFlippedIn(game('A'), game('Bo', '1. e4|')),
    isFlippedIn(game('New'), game('A'), game('Bo', '1. e4|')),
    isFlippedIn(game('New'), game('A', '1. e4|'), game('Bo')),
    isFlippedIn(game('New'), game('A'), game('Bo', '1. e4|'), game('Bo')),
    isFlippedIn(game('New'), game('A'), game('Bo'), game('Bo', '1. e4|')),
  ]).toEqual([false, true, true, false, true, false]);
  expect(board.host.remember).toHaveBeenCalledWith({
    gameViews: [expect.objectContaining({ facesBlack: true })],
  });
});

test('the board turns to the side to move only once the position is set up', async () => {
  openBoard('[FEN "4k3/8/8/8/8/8/8/4K2R w - - 0 1"]|\n\n*');
  const flips = [];
  for (const key of ['s', 't', 's']) {
    press(key);
    await flush();
    flips.push(find('.flipped') !== null);
  }
  expect(flips).toEqual([false, false, true]);
});

test('at a fork Up and Down choose, however quick the keys, and elsewhere they go to the ends', async () => {
  openBoard('1. e4| e5 (1... c5 2. Nf3 (2. c3 d5) d6) (1... e6) 2. Bc4 *');
  const after = async (...keys) => (press(...keys), await flush(), textOf('.caption strong'));
  press('ArrowUp');
  expect([textOf('.branches [aria-current=true]'), find('[data-arrows]').dataset.arrows]).toEqual([
    '1... e6',
    'e7e5,c7c5,e7e6',
  ]);
  expect(await after('ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowRight')).toBe('2. c3');
  expect(await after('ArrowDown', 'ArrowLeft', 'ArrowLeft', 'ArrowRight')).toBe('2. Nf3');
  expect(await after('m', 'ArrowRight', 'ArrowDown')).toBe('2. Bc4');
});

test("the wheel steps once for each notch, and a touchpad's small moves add up", async () => {
  openBoard('1. e4| e5 2. Nf3 Nc6 3. Bb5 a6 *');
  const after = async (...distances) => {
    for (const deltaY of distances)
      find('.board-row').dispatchEvent(new WheelEvent('wheel', { deltaX: 0, deltaY, deltaMode: 0 }));
    await flush();
    return textOf('.caption strong');
  };
  expect([await after(120, 120, 120, -120), await after(120, ...Array(12).fill(5))]).toEqual([
    '2. Nf3',
    '3. Bb5',
  ]);
});

test('the last game is dimmed from the moment that another is asked for, and takes no keys', async () => {
  const board = openBoard('1. e4| *');
  const look = () => [find('main').getAttribute('aria-busy'), textOf('.waiting')];
  board.player.showWaiting();
  press('Delete');
  await flush();
  expect([...look(), board.text]).toEqual(['true', 'Opening the game…', '1. e4 *']);
  board.setText('1. d4| *', 'file:///other');
  expect(look()).toEqual(['false', '']);
});

test('a button that was clicked does not keep Enter and Space', () => {
  openBoard('1. e4| *');
  control('Flip').focus();
  click('Flip');
  expect(document.activeElement).toBe(find('main'));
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
