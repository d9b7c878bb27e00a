import { expect, test } from 'vitest';
import { at, startServer } from '../support/lsp';

const game = (moves) => `[Event "x"]\n\n${moves} *\n\n`;
const TEXT = game('1. e4 {a}') + game('1.d4   d5') + game('1. c4 {c}') + game('1. Ke2 {d}');

async function strip(params) {
  const server = await startServer({ options: { preview: true } });
  const { uri } = await server.open('pgn', TEXT);
  const usual = { uri, version: 1, kinds: ['comments'], selections: [] };
  return server.connection.sendRequest('scoresheet/strip', { ...usual, ...params });
}

const linesOf = ({ edits }) => edits.map(({ range }) => Math.floor(range.start.line / 4));

test('only the games that lose something are changed, and those with an error are counted', async () => {
  const reply = await strip({});
  expect([linesOf(reply), reply.changed, reply.untouched]).toEqual([[0, 2], 2, 1]);
});

test('a selection narrows it to the games that it touches', async () => {
  const reply = await strip({ selections: [{ start: at(8, 0), end: at(8, 3) }] });
  expect([linesOf(reply), reply.untouched]).toEqual([[2], 0]);
});

test('an older version of the text is refused', async () => {
  expect((await strip({ version: 0 })).refusal).toContain('changed meanwhile');
});
