import { expect, test } from 'vitest';
import { RICH_CLIENT, at, startServer } from '../support/lsp';

const STANDARD = ['comment', 'function', 'keyword', 'operator', 'property', 'string', 'variable', 'class'];

const start = (tokenTypes = STANDARD, requests = { range: true, full: { delta: true } }, options?) =>
  startServer({
    capabilities: {
      ...RICH_CLIENT,
      textDocument: { semanticTokens: { tokenTypes, tokenModifiers: [], formats: ['relative'], requests } },
    },
    options,
  });

/** Each token as `type: its text`. */
function decoded({ offered }, text, data) {
  const lines = text.split(/\r?\n/);
  const tokens = [];
  for (let i = 0, line = 0, column = 0; i < data.length; i += 5) {
    line += data[i];
    column = data[i + 1] + (data[i] === 0 ? column : 0);
    expect(column + data[i + 2]).toBeLessThanOrEqual(lines[line].length);
    const type = offered.semanticTokensProvider.legend.tokenTypes[data[i + 3]];
    tokens.push(`${type}: ${lines[line].slice(column, column + data[i + 2]).trim()}`);
  }
  return tokens;
}

async function tokensOf(server, text, request = 'full', params = {}) {
  const { data } = await (await server.open('pgn', text)).ask(`semanticTokens/${request}`, params);
  return decoded(server, text, data);
}

const games = (count) =>
  Array.from({ length: count }, (_, i) => `[Round "${i}"]\n\n1. e4 (1. d4) *\n\n`).join('');

test.each(['\n', '\r\n'])('each part of a game has its type, a line at a time, with %j', async (end) => {
  const text = '[Event "😀"]\n\n1. e4! {Best\n\nby [%eval\n0.3]} (1. d4 (1. c4)\nd5) e5 { [%clk 0:01:00] } *';
  expect(await tokensOf(await start(), text.replaceAll('\n', end))).toEqual([
    'property: [Event "😀"]',
    'function: 1. e4',
    'operator: !',
    'string: {Best',
    'string: by',
    'comment: [%eval',
    'comment: 0.3]',
    'string: }',
    'variable: (1. d4 (1. c4)',
    'variable: d5)',
    'function: e5',
    'comment: { [%clk 0:01:00] }',
    'keyword: *',
  ]);
});

test('a variation that is never closed ends with its game, and games may share a line', async () => {
  const tokens = await tokensOf(await start(), '1. e4 (1. d4\n\n[Event "B"]\n\n1. c4 * [Event "C"] 1. f4 *');
  expect(tokens.filter((each) => each.startsWith('function'))).toEqual([
    'function: 1. e4',
    'function: 1. c4',
    'function: 1. f4',
  ]);
});

test('a range gets only its own lines', async () => {
  const range = { start: at(6, 0), end: at(8, 5) };
  expect(await tokensOf(await start(), games(5), 'range', { range })).toEqual([
    'function: 1. e4',
    'variable: (1. d4)',
    'keyword: *',
    'property: [Round "2"]',
  ]);
});

test('after a keystroke only the changed tokens are sent', async () => {
  const document = await (await start()).open('pgn', games(300));
  const { resultId, data } = await document.ask('semanticTokens/full');
  await document.edit(at(602, 5), at(602, 5), '\n{new}');
  const { edits } = await document.ask('semanticTokens/full/delta', { previousResultId: resultId });
  const [{ start: from, deleteCount, data: added }] = edits;
  const fresh = await document.ask('semanticTokens/full/delta', { previousResultId: 'unknown' });
  expect(data.toSpliced(from, deleteCount, ...added)).toEqual(fresh.data);
  expect(added.length).toBeLessThanOrEqual(10);
});

test('a client is offered only the types and requests that it has declared', async () => {
  const server = await start(['comment', 'class'], { full: true });
  expect(server.offered.semanticTokensProvider).toEqual({
    legend: { tokenTypes: ['comment'], tokenModifiers: [] },
    range: false,
    full: true,
  });
  expect(await tokensOf(server, '1. e4 {a [%clk 1]} *')).toEqual(['comment: [%clk 1]']);
});

test('none are offered to a client that declares none, or to our own, which has the grammar', async () => {
  for (const server of [await startServer(), await start(STANDARD, undefined, { preview: true })])
    expect(server.offered).not.toHaveProperty('semanticTokensProvider');
});
