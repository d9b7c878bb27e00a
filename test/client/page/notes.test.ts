// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { click, control, fill, flush, press, textOf, type } from './dom';
import { notesPane } from '../../../client/webview/chess/panes/all';
import { ChessView } from '../../../client/webview/chess/view';
import { openBoard } from './board';

const box = () => control('Write a comment');

test('C opens the comment from any tab, and braces cannot end it', async () => {
  const board = openBoard('1. e4| {Good} *', { state: { tab: 'review' } });
  press('c');
  type(' {so far} ');
  await flush();
  expect([board.text, box().value]).toEqual(['1. e4 {Good (so far)} *', 'Good (so far) ']);
});

test('words typed ahead of the board join the comment of the move that it comes to', async () => {
  const board = openBoard('1. e4| {A} e5 {B} *');
  press('ArrowRight', 'c');
  type(' two');
  await flush();
  expect([board.text, box().value]).toEqual([expect.stringMatching(/\{A\} .*e5 \{B two\}/), 'B two']);
});

test('a comment that is being typed follows a change from outside, and goes to no other move', async () => {
  const board = openBoard('1. e4| {base} *');
  press('c');
  type(' mine');
  await flush();
  board.setText('1. e4| {theirs base mine} *');
  expect(box().value).toBe('theirs base mine');
  type('!');
  await flush();
  board.setText('1. d4| *');
  expect([box().readOnly, textOf('.passing .notice')]).toEqual([
    true,
    expect.stringContaining('another move'),
  ]);
});

test("the browser's undo cannot bring in another move's comment", async () => {
  const board = openBoard('1. e4| {mine} *');
  fill(box(), 'of another move', 'historyUndo');
  await flush();
  expect([board.text, box().value]).toEqual(['1. e4 {mine} *', 'mine']);
});

test('the box lets go of the keyboard when the board turns to another file', () => {
  const board = openBoard('1. e4| *');
  press('c');
  board.setText('1. e4| *', 'file:///other');
  expect(document.activeElement).not.toBe(box());
});

test('a double click sets a sign once, and only a variation can be promoted', async () => {
  const board = openBoard('1. e4| e5 (1... c5) *');
  for (const detail of [1, 2]) click('good move', detail);
  await flush();
  expect([board.text, control('Promote')]).toEqual([expect.stringMatching(/^1\. e4(!| \$1)/), undefined]);
  board.setText('1. e4 e5 (1... c5|) *');
  click('Promote');
  await flush();
  expect(board.text).toBe('1. e4 c5 (1... e5) *');
});

test('a page that cannot edit shows the comment as text, with no tabs or tools', () => {
  const views = { chess: (player) => new ChessView(player, [notesPane]) };
  openBoard('1. e4| {<img src=x>} *', { views, canEdit: false });
  expect([textOf('.comment'), document.querySelector('img, textarea, .tabs, .annotate')]).toEqual([
    '<img src=x>',
    null,
  ]);
});
