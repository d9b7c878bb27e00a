// What the server does at once, what after a pause, and what it gives up.
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver/node';
import { folderWith } from '../support/folder';
import { at, settled, startServer } from '../support/lsp';
import { played } from '../support/rounds';

const GAME = played('1. e4 e5 1-0');
const duplicatesOf = (document) =>
  document.published().diagnostics.filter(({ code }) => code === 'duplicate-game');

/** Each look at the clock then takes a millisecond, so that work needs many slices. */
function slowDown(clock) {
  let time = clock.now();
  vi.spyOn(clock, 'now').mockImplementation(() => ++time);
}

test('slow checks wait for a pause of 300 ms in typing', async () => {
  const { open, clock, quiet } = await startServer();
  const document = await open('pgn', GAME + GAME);
  for (let key = 0; key < 3; key++) {
    await document.edit(at(0, 0), at(0, 0), '\n');
    await quiet();
    clock.advance(299);
    await quiet();
    expect(duplicatesOf(document)).toEqual([]);
  }
  clock.advance(1);
  await quiet();
  expect(duplicatesOf(document)).toHaveLength(1);
});

test('until the next pause, a slow finding moves with its games, or goes if one is edited', async () => {
  const { open } = await startServer();
  const document = await open('pgn', `[Event "Top"]\n\n*\n\n${GAME}${GAME}`);
  await settled();
  await document.edit(at(3, 0), at(3, 0), '[Event "New"]\n\n*\n\n');
  await document.diagnostics();
  expect(duplicatesOf(document)).toMatchObject([
    { range: { start: at(16, 0) }, message: 'The file has this game already, at line 9' },
  ]);
  await document.edit(at(14, 3), at(14, 4), 'd');
  await document.diagnostics();
  expect(duplicatesOf(document)).toEqual([]);
});

test('a pause that finds nothing new sends nothing, and a closed file gets no late finding', async () => {
  const { open, all } = await startServer();
  await open('pgn', GAME, 'untitled:kept');
  await (await open('pgn', GAME + GAME, 'untitled:closed')).close();
  await settled();
  expect(
    all('textDocument/publishDiagnostics').map(({ uri, version, diagnostics }) => [
      uri,
      version,
      diagnostics,
    ]),
  ).toEqual([
    ['untitled:kept', 1, []],
    ['untitled:closed', 1, []],
    ['untitled:closed', undefined, []],
  ]);
});

test('a key in a small game starts no work on the chess files', async () => {
  const { open, clock, quiet } = await startServer();
  await open('pgn', GAME);
  const snake = await open('snake', '');
  await settled();
  await snake.edit(at(0, 0), at(0, 0), '#');
  await quiet();
  expect(clock.fireNext()).toBe(false);
});

test('an answer about a whole document is given up when that changes, and only the last text is published', async () => {
  const { open, clock, all } = await startServer();
  slowDown(clock);
  const document = await open('pgn', GAME.repeat(200));
  const formatted = document.ask('formatting', { options: {} }).catch(({ code }) => code);
  await document.edit(at(0, 0), at(0, 0), '\n');
  expect(await formatted).toBe(LSPErrorCodes.ContentModified);
  await document.diagnostics();
  expect(all('textDocument/publishDiagnostics').map(({ version }) => version)).toEqual([2]);
});

test('a search stops when it is cancelled, and the next one is whole', async () => {
  const rootUri = pathToFileURL(folderWith({ 'a.pgn': GAME.repeat(200) })).href;
  const { connection, clock } = await startServer({ params: { rootUri } });
  const search = (...token) => connection.sendRequest('workspace/symbol', { query: 'roy' }, ...token);
  await search();
  slowDown(clock);
  const source = new CancellationTokenSource();
  const cancelled = search(source.token).catch(({ code }) => code);
  await connection.sendRequest('test/ping');
  source.cancel();
  expect(await cancelled).toBe(LSPErrorCodes.RequestCancelled);
  expect(await search()).toHaveLength(200);
});

test('a very long game that is being typed counts in a hover once something else has read it', async () => {
  const { open } = await startServer();
  const document = await open(
    'pgn',
    `${played(`1. e4 {${'x'.repeat(70_000)}} *`, { Round: '3' })}${played('1. e4 *', { Round: '2' })}${GAME}`,
  );
  await document.edit(at(6, 7), at(6, 7), 'x');
  const hover = async () => (await document.ask('hover', { position: at(14, 4) })).contents.value;
  expect(await hover()).toContain('2 of 2 games');
  await document.own('explore', at(14, 4), { search: '', order: 'latest' });
  expect(await hover()).toContain('3 of 3 games');
});
