import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GameCursor } from '../../client/src/cursor';
import { TextEditorSelectionChangeKind, user, window } from './fakeVscode';

vi.mock('vscode', () => import('./fakeVscode'));

let cursor, game;
const at = (character) => ({ position: { line: 0, character } });

beforeEach(() => {
  vi.useFakeTimers();
  user.reset();
  cursor = new GameCursor();
  game = user.open('a.pgn', '1. e4 e5 2. Nf3 *');
});
afterEach(() => vi.useRealTimers());

test('it stays with the last game while another kind of file is active, until the game is closed', () => {
  user.open('notes.txt', 'Shopping');
  user.click(4);
  expect([cursor.document, cursor.place]).toEqual([game, at(0)]);
  user.close(game);
  expect(cursor.params).toBeUndefined();
});

test("the editor's late report of one step does not take back the next, but a click does", () => {
  cursor.moveTo(at(5));
  cursor.moveTo(at(8));
  user.click(5, TextEditorSelectionChangeKind.Command);
  expect([cursor.place, cursor.movesByHand]).toEqual([at(8), 0]);
  user.click(5);
  expect([cursor.place, cursor.movesByHand]).toEqual([at(5), 1]);
});

test('a move to where the cursor already is sends nothing, which could take back a click that is on its way', () => {
  user.click(5);
  const { selection } = window.activeTextEditor;
  cursor.moveTo(at(5));
  expect(window.activeTextEditor.selection).toBe(selection);
});

test.each([
  ['where it was left, catches up with the board', 0, 8],
  ['at a place of its own, keeps that', 15, 15],
])('a hidden text that comes back %s', (_, openedAt, expected) => {
  user.open('notes.txt', '');
  cursor.moveTo(at(8));
  user.show(game, openedAt);
  vi.runAllTimers();
  expect([cursor.place, window.activeTextEditor.selection.active.character]).toEqual([
    at(expected),
    expected,
  ]);
});

const textColumn = () => window.activeTextEditor.selection.active.character;

test('after steps on the board the text follows once, a moment later, and its mark with it', () => {
  const draws = [];
  for (const column of [5, 8]) {
    cursor.stepTo(at(column));
    cursor.withText(() => draws.push(textColumn()));
  }
  expect([cursor.place, textColumn(), draws]).toEqual([at(8), 0, []]);
  vi.runAllTimers();
  expect(draws).toEqual([8]);
});

test('a click in the text before it has followed a step counts for more', () => {
  cursor.stepTo(at(8));
  user.click(15);
  vi.runAllTimers();
  expect([cursor.place, textColumn()]).toEqual([at(15), 15]);
});

test('a step is not lost if the text gets the keyboard, or is hidden, before it has followed', () => {
  cursor.stepTo(at(5));
  cursor.adopt(game);
  vi.runAllTimers();
  expect(textColumn()).toBe(5);
  cursor.stepTo(at(8));
  user.open('notes.txt', '');
  vi.runAllTimers();
  user.show(game, 5);
  vi.runAllTimers();
  expect([cursor.place, textColumn()]).toEqual([at(8), 8]);
});

test('a click stands, though a move of ours that was on its way lands after it', () => {
  cursor.moveTo(at(8));
  user.click(15);
  user.click(8, TextEditorSelectionChangeKind.Command);
  expect([cursor.place, textColumn()]).toEqual([at(15), 15]);
  user.click(15, TextEditorSelectionChangeKind.Command);
  user.click(8, TextEditorSelectionChangeKind.Command);
  expect([cursor.place, textColumn()]).toEqual([at(8), 8]);
});
