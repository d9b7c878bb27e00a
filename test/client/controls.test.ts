// The host's side of a step and of an edit.
import { beforeEach, expect, test, vi } from 'vitest';
import { Controls } from '../../client/src/controls';
import { GameCursor } from '../../client/src/cursor';
import { fakeServer } from './fakeServer';
import { user } from './fakeVscode';

vi.mock('vscode', () => import('./fakeVscode'));

let controls, cursor, document, server;
const move = (move) => ({ kind: 'move', move });
const comment = (text) => ({ kind: 'comment', text });
const column = () => cursor.place.position.character;
const origin = () => ({
  uri: cursor.params.uri,
  place: cursor.place,
  version: cursor.document.version,
  movesByHand: cursor.movesByHand,
});

beforeEach(() => {
  user.reset();
  server = fakeServer();
  cursor = new GameCursor();
  controls = new Controls(server, cursor);
  document = user.open('a.pgn', '1. e4 e5 *');
  user.click(8);
});

test('each action starts from where the last one left the cursor', async () => {
  await Promise.all([controls.act(move('g1f3')), controls.act(move('b8c6'))]);
  expect([document.getText(), column()]).toEqual(['1. e4 e5 2. Nf3 Nc6 *', 19]);
});

test('an action is done where the user saw it, and leaves alone a cursor that has moved on', async () => {
  const seen = origin();
  user.click(5);
  await controls.act(move('g1f3'), seen);
  expect([document.getText(), column()]).toEqual(['1. e4 e5 2. Nf3 *', 5]);
});

test('an action on a text that has changed since is refused', async () => {
  const seen = origin();
  document.change('1. d4 d5 *');
  expect(await controls.act(move('g1f3'), seen)).toContain('has changed');
  expect(document.getText()).toBe('1. d4 d5 *');
});

test('a request that fails does not hold up the next', async () => {
  server.answers['scoresheet/navigate'] = () => Promise.reject(new Error('gone'));
  await expect(controls.navigate({ to: 'first' })).rejects.toThrow('gone');
  await controls.act(move('g1f3'));
  expect(document.getText()).toContain('Nf3');
});

test('a series skips what is outdated, is one undo step, and stays in its file', async () => {
  const seen = origin();
  await controls.write(comment('h'), seen, 1);
  user.click(0);
  await Promise.all(['he', 'hel'].map((text) => controls.write(comment(text), seen, 1)));
  expect([document.undoStops, server.asked('act').length]).toEqual([['1. e4 e5 *'], 2]);
  const other = user.open('b.pgn', '1. d4 *');
  await controls.write(comment('help'), seen, 1);
  expect([document.getText(), other.getText(), column()]).toEqual(['1. e4 e5 {help} *', '1. d4 *', 0]);
});

test("a series never joins someone else's undo step", async () => {
  const seen = origin();
  await controls.write(comment('h'), seen, 1);
  document.change(`${document.getText()}\n`);
  await controls.write(comment('he'), seen, 1);
  await controls.write(comment('other'), origin(), 2);
  expect(document.undoStops).toHaveLength(3);
});

test('moves are replaced only if the user agrees, and a series that was declined asks no more', async () => {
  const file = user.open('b.chess', 'e2-e4\ne7-e5\n');
  user.click(5);
  for (const each of ['c7c5', 'c7c6']) await controls.write(move(each), origin(), 1);
  expect([user.messages.length, file.getText()]).toEqual([1, 'e2-e4\ne7-e5\n']);
  user.answer = 'Replace';
  await controls.act(move('c7c5'));
  expect(file.getText()).toBe('e2-e4\nc7-c5\n');
});

test('undo puts the cursor back on the move that was edited', async () => {
  await controls.act(move('g1f3'));
  user.click(0);
  user.undo(document);
  expect(column()).toBe(8);
});

test('an undo of typing leaves the cursor alone', async () => {
  await controls.act(move('g1f3'));
  document.edit([]);
  user.click(0);
  user.undo(document);
  expect(column()).toBe(0);
});

test('a step that was meant for one file does not move the cursor in the next', async () => {
  await controls.navigate({ to: 'previous' }, false, 'file:///b.pgn');
  expect(column()).toBe(8);
  await controls.navigate({ to: 'previous' }, false, 'file:///a.pgn');
  expect(column()).toBe(5);
});

test('undo takes back a turn against the engine that wrote nothing, and no earlier edit', async () => {
  await controls.act(move('g1f3'));
  user.click(5);
  await controls.act({ kind: 'moves', moves: ['e7e5', 'g1f3'] });
  expect(column()).toBe(15);
  await controls.history('undo');
  expect([document.getText(), column()]).toEqual(['1. e4 e5 2. Nf3 *', 5]);
});
