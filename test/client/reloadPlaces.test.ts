import { expect, test, vi } from 'vitest';
import { GameCursor } from '../../client/src/cursor';
import { ReloadPlaces } from '../../client/src/reloadPlaces';
import { user } from './fakeVscode';

vi.mock('vscode', () => import('./fakeVscode'));

const GAME = '1. e4 e5| {old}\n2. Nf3 *\n';
const TWIN = '1. e4 e5 {old}\n2. Nf3 *\n';

/** `|` marks the cursor. */
function reloaded(before, after, isHidden) {
  user.reset();
  const cursor = new GameCursor();
  new ReloadPlaces(cursor);
  const document = user.open('a.pgn', before.replace('|', ''));
  user.click(before.indexOf('|'));
  if (isHidden) user.open('notes.txt', '');
  const text = after.replace('|', '');
  user.changeOnDisk(document, text);
  const offset = document.offsetAt(cursor.place.position);
  return `${text.slice(0, offset)}|${text.slice(offset)}`;
}

test.each([
  ['its comment', GAME, '1. e4 e5| {quite new}\n2. Nf3 *\n'],
  ['words before it on its line', '1. e4 {a} 1... e5| *\n\n', '1. e4 {best by test} 1... e5| *\n\n'],
  ['lines above and below', `[A "1"]\n${GAME}`, `[A "2"]\n[B "3"]\n${GAME.replace('*', '1-0')}`],
  ['both ends of a file of like games', `{a}\n${TWIN}${GAME}${TWIN}{b}`, `{aa}\n${TWIN}${GAME}${TWIN}{c}`],
])('the cursor stays on its move when another program changes %s', (_, before, after) => {
  expect([reloaded(before, after, false), reloaded(before, after, true)]).toEqual([after, after]);
});

test('with no editor to do it, the cursor moves down with its line', () => {
  expect(reloaded(`\n${GAME}`, `[A "1"]\n\n${GAME}`, true)).toBe(`[A "1"]\n\n${GAME}`);
});

test('a move that has gone leaves the cursor where the editor puts it', () => {
  expect(reloaded(GAME, '1. d4 d5\n2. Nf3 *\n', false)).toBe('1. d4 d5\n|2. Nf3 *\n');
});
