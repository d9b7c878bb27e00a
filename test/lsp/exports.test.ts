import { expect, test } from 'vitest';
import { at, startServer } from '../support/lsp';

const exported = async (language, text, position, request) =>
  (await (await startServer()).open(language, text)).own('export', position, request);

test.each([
  ['chess', 'e2-e4\na4-a5\ne7-e5\n', at(2, 5), 'Line 2: Invalid move: a4 is empty'],
  ['chess', 'e2-e4\ne7-e9\ne7-e5\n', at(2, 5), 'Line 2: scan error'],
  ['pgn', '1. d4 *\n\n[Event "B"]\n\n1. e4 Ke7\n2. d4 *\n', at(5, 5), 'Line 5: Invalid move Ke7'],
  ['pgn', '1. e4 Ke7\n2. d4 (2. c4) *\n', at(1, 12), 'Line 1: Invalid move Ke7'],
  ['pgn', '[FEN "8/8"]\n\n1. e4 *\n', at(2, 5), 'Line 1: The FEN does not read'],
  ['pgn', '1. e4 {open\ne5 *\n', at(1, 2), 'Line 1: This comment is never closed'],
  ['pgn', '1. e4 e5 1-0\n2. Nf3\n', at(1, 6), 'Line 2: These moves stand after the result'],
])('below the error in the %s %j, every export names it', async (language, text, position, cause) => {
  const file = await (await startServer()).open(language, text);
  for (const format of ['fen', 'svg', 'pgn', 'chess'])
    expect((await file.own('export', position, { format })).refusal).toContain(cause);
});

test.each([
  ['chess', 'e2-e4\na4-a5\n', at(0, 5)],
  ['chess', 'e2-e4\ne7-', at(1, 3)],
  ['pgn', '1. e4 Ke7 *\n', at(0, 5)],
  ['pgn', '1. e4 (1. Ke2) {here} *\n', at(0, 20)],
])('a position that the error in the %s %j does not touch is given', async (language, text, position) => {
  expect((await exported(language, text, position, { format: 'fen' })).text).toContain('/4P3/');
});

test('a move file that ends in an empty line is set as a book with no warning', async () => {
  const request = { format: 'book', template: '', title: '', isWholeFile: true };
  expect((await exported('chess', 'e2-e4\n\n', at(0, 5), request)).notes).toEqual([]);
});
