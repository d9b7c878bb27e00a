import { rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deferred } from '../support/clock';
import { folderWith } from '../support/folder';
import { RICH_CLIENT, at, settled, startServer } from '../support/lsp';
import { modelGame, scan } from '../support/plainScan';
import { played } from '../support/rounds';

const game = (white, moves, more = '') => `[White "${white}"]\n${more}\n${moves}\n\n`;
const GAMES =
  game('Tal, Mihail', '1. e4 c5 2. Nf3 1-0', '[WhiteElo "2700"]\n') +
  game('Tal, Mihail', '1. e4 c5 2. Nc3 0-1', '[Date "1988"]\n') +
  game('Talla \\"V\\"', '1. e4 e6 1/2-1/2') +
  game('Réti', '1. Nf3 (1. e4 c5) 1-0');
const SET_UP = '[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"]\n\n';
/** Enough to know a novelty by. */
const THEORY = '1. d4 d5 *\n\n'.repeat(1000);

async function workspace(files, more = {}) {
  const folder = folderWith(files);
  const root = pathToFileURL(folder).href;
  const server = await startServer({ params: { rootUri: root }, options: { preview: true }, ...more });
  const own = (method, params) =>
    server.connection.sendRequest(`scoresheet/${method}`, { search: '', ...params });
  const list = (params) => own('games', { from: 0, count: 1000, ...params });
  const whites = async (params) => (await list(params)).rows.map(({ white }) => white);
  return { ...server, folder, root, own, list, whites };
}

test('completion ranks moves by their games, and hover gives the same figures', async () => {
  const server = await workspace({ 'a.pgn': GAMES });
  const [pgn, moveFile] = [
    await server.open('pgn', '1. e4 '),
    await server.open('chess', 'e2-e4\n', 'untitled:moves'),
  ];
  const offers = async (document, position) =>
    (await document.ask('completion', { position })).items
      .slice(0, 2)
      .map(({ label, detail }) => `${label} ${detail.split(' · ')[0]}`);
  expect(await offers(pgn, at(0, 6))).toEqual(['c5 2 games, 50% for Black', 'e6 1 game, 50% for Black']);
  expect((await offers(moveFile, at(1, 0)))[0]).toBe('c7-c5 2 games, 50% for Black');
  expect((await pgn.ask('hover', { position: at(0, 4) })).contents.value).toContain(
    'Played here in 5 of 6 games, 50% for White',
  );
});

test("a tag's value completes from the names in use, the commonest first", async () => {
  const server = await workspace({ 'a.pgn': GAMES });
  const document = await server.open('pgn', '[Black "tax"]\n\n*');
  const { items } = await document.ask('completion', { position: at(0, 10) });
  const range = { start: at(0, 8), end: at(0, 11) };
  expect(items.map(({ textEdit }) => textEdit)).toEqual(
    ['Tal, Mihail', 'Talla \\"V\\"'].map((newText) => ({ range, newText })),
  );
});

test('the novelty is the first move to a position that no other game has, unless it is turned off', async () => {
  const server = await workspace({ 'a.pgn': GAMES + THEORY });
  const document = await server.open('pgn', '1. Nf3 *\n\n[Event "B"]\n1. e4 c5 2. Nf3 d6 3. d4 *');
  const novelties = async () =>
    (await document.ask('inlayHint', { range: { start: at(0, 0), end: at(9, 0) } })).flatMap(
      ({ label, position }) => (label === 'novelty' ? position : []),
    );
  expect(await novelties()).toEqual([at(3, 18)]);
  await server.configure({ database: { noveltyHints: false } });
  expect(await settled(novelties)).toEqual([]);
});

test.each([
  ['beside a handful of games', GAMES, '1. e4 c5 2. Nf3 d6 *', []],
  ['in a set-up position', THEORY + `${SET_UP}1. Ke2 *`, `${SET_UP}1. Kd2 *`, []],
  ['whatever copies the game has', THEORY + played('1. d4 f5 1-0'), played('1. d4 f5 1-0'), [at(6, 8)]],
  ['whichever copy is richer', THEORY + played('1. d4 f5 {!} 1-0'), played('1. d4 f5 1-0'), [at(6, 8)]],
])('the novelties %s', async (_, file, text, expected) => {
  const server = await workspace({ 'a.pgn': file });
  const document = await server.open('pgn', text);
  const hints = await document.ask('inlayHint', { range: { start: at(0, 0), end: at(9, 0) } });
  expect(hints.flatMap(({ label, position }) => (label === 'novelty' ? position : []))).toEqual(expected);
});

test('hover, completion and the explorer count a game once, in files and open texts alike', async () => {
  const games = played('1. e4 c5 1-0') + played('1. e4 c5 0-1', { Round: '2' });
  const server = await workspace({ 'a.pgn': games, 'saved.pgn': games });
  const document = await server.open('pgn', `${games}[White "Ro"]\n\n*`);
  expect((await document.ask('hover', { position: at(6, 7) })).contents.value).toContain('2 of 2 games');
  const { items } = await document.ask('completion', { position: at(16, 10) });
  expect(items).toMatchObject([{ label: 'Roy, Ann', detail: '2 games' }]);
  const explore = () => document.own('explore', at(6, 5), { search: '', order: 'latest' });
  expect(await explore()).toMatchObject({ games: 2, copies: 4, notable: [{}, {}] });
  await document.edit(at(2, 8), at(2, 9), '3');
  expect(await explore()).toMatchObject({ games: 3, copies: 3 });
});

test('the search box knows a player by name, and says whom a name has matched', async () => {
  const server = await workspace({
    'a.pgn': game('So,W', '*') + game('So, Amy', '*') + game('Sokolov,W', '*'),
  });
  expect(await server.list({ search: 'Wesley So' })).toMatchObject({
    rows: [{ white: 'So,W' }],
    coverage: { remarks: ["'Wesley So' is taken for the player 'So,W'."] },
  });
  expect((await server.list({ search: 'player:so ' })).coverage.remarks).toEqual([
    "'so' matches several people. Their games: 'So,W' (1), 'So, Amy' (1).",
  ]);
});

test('workspace symbols are games, and another editor is offered none of an archive', async () => {
  const server = await workspace({ 'a.pgn': GAMES, 'b.pgn.gz': gzipSync(GAMES) }, { options: {} });
  expect(await server.connection.sendRequest('workspace/symbol', { query: 'ret' })).toMatchObject([
    {
      name: 'Réti – ?',
      containerName: '1-0 · White: Réti',
      location: { uri: `${server.root}/a.pgn`, range: { start: at(14, 0) } },
    },
  ]);
});

test('the explorer obeys the search', async () => {
  const server = await workspace({ 'a.pgn': GAMES });
  const document = await server.open('pgn', '1. e4 *');
  const explore = (search, order) => document.own('explore', at(0, 5), { search, order });
  expect(await explore('white:tal ', 'latest')).toMatchObject({
    games: 2,
    player: 'tal',
    moves: [{ san: 'c5', wins: 1, losses: 1 }],
    notable: [{ date: '1988' }, { whiteRating: 2700 }],
  });
  expect((await explore('white:tal', 'strongest')).notable.map(({ whiteRating }) => whiteRating)).toEqual([
    2700, 0, 0,
  ]);
  expect((await explore('white:reit ', 'latest')).coverage.remarks[0]).toContain("The nearest: 'Réti'");
  expect((await explore('tal 1988', 'latest')).coverage.remarks[0]).toContain('since:1988 until:1988');
  expect((await explore('b90', 'latest')).coverage.remarks[0]).toContain('eco:B90');
  expect((await explore('since:x', 'latest')).refusal).toContain('is no date');
});

test('the list sorts with the unknown last, and is saved in its order', async () => {
  const server = await workspace({ 'a.pgn': GAMES });
  expect(await server.whites({ order: { key: 'white', isDescending: true } })).toEqual([
    'Talla "V"',
    'Tal, Mihail',
    'Tal, Mihail',
    'Réti',
  ]);
  const order = { key: 'day', isDescending: false };
  expect(await server.own('extractGames', { search: 'mihail', order, id: 7 })).toEqual({ games: 2 });
  const [first, second] = GAMES.split(/(?=\[White )/);
  expect(server.all('scoresheet/extracted')).toEqual([{ id: 7, text: second + first }]);
});

test('a row opens at the matching move, even after the games above it have changed', async () => {
  const server = await workspace({ 'a.pgn': GAMES });
  const search = 'reti moves:"e4 c5"';
  const [{ address }] = (await server.list({ search })).rows;
  writeFileSync(join(server.folder, 'a.pgn'), game('New', '*') + GAMES);
  expect(await server.own('locateGame', { address, search })).toEqual({
    uri: `${server.root}/a.pgn`,
    position: at(20, 16),
  });
  rmSync(join(server.folder, 'a.pgn'));
  expect((await server.own('locateGame', { address })).refusal).toContain('no longer');
});

test('a game of an archive opens alone, and is not counted again', async () => {
  const server = await workspace({ 'a.pgn.gz': gzipSync(GAMES + THEORY) });
  const [{ address }] = (await server.list({ search: 'talla' })).rows;
  const { uri, position } = await server.own('locateGame', { address, search: 'moves:e4' });
  const { text } = await server.own('gameText', { uri });
  expect([uri.split(':')[0], position, text]).toEqual([
    'scoresheet-game',
    at(2, 5),
    '[White "Talla \\"V\\""]\n\n1. e4 e6 1/2-1/2\n',
  ]);
  const document = await server.open('pgn', text, uri);
  expect((await server.list()).total).toBe(1004);
  const hints = await document.ask('inlayHint', { range: { start: at(0, 0), end: at(9, 0) } });
  expect(hints.at(-1)).toMatchObject({ label: 'novelty', position: at(2, 8) });
  expect(await document.ask('references', { position: at(2, 7), context: {} })).toMatchObject([
    { uri, range: { start: at(2, 6) } },
  ]);
});

test('an open document counts as it is, and its file again once it closes', async () => {
  const server = await workspace({ 'a.pgn': game('Saved', '*') });
  const document = await server.open('pgn', game('Saved', '*'), `${server.root}/a.pgn`);
  await document.edit(at(0, 8), at(0, 13), 'Typed');
  expect(await server.whites()).toEqual(['Typed']);
  await document.close();
  expect(await server.whites()).toEqual(['Saved']);
  utimesSync(join(server.folder, 'a.pgn'), 1, 1);
  await server.list();
  writeFileSync(join(server.folder, 'a.pgn'), game('Other', '*'));
  utimesSync(join(server.folder, 'a.pgn'), 1, 1);
  expect(await server.whites()).toEqual(['Other']);
});

test('a document that the client leaves out does not count, and is told of a single other game', async () => {
  const server = await workspace({ 'a.pgn': game('Saved', '1. e4 *') });
  const document = await server.open('pgn', '1. e4 *');
  await server.own('leaveOut', { uris: [document.uri] });
  expect(await server.whites()).toEqual(['Saved']);
  expect((await document.ask('hover', { position: at(0, 4) })).contents.value).toContain('in 1 of 1 games');
});

test('further paths are added, and what cannot be read is named', async () => {
  const home = folderWith({ 'chess/b.pgn': game('Far', '*') });
  vi.stubEnv('HOME', home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await workspace({ 'a.pgn': game('Near', '*'), 'bad.pgn.gz': 'x' });
  await server.configure({ database: { paths: ['~/chess', 'a.pgn', 'gone'] } });
  const { rows, coverage } = await server.list();
  expect(rows.map(({ white }) => white)).toEqual(['Near', 'Far']);
  expect(coverage.remarks).toEqual([
    expect.stringMatching(/gone: no such file/),
    expect.stringMatching(/bad.pgn.gz: it does not unpack/),
  ]);
});

test('indexing shows progress, and once cancelled leaves partial answers until it is resumed', async () => {
  const root = 'vscode-vfs://github/me/games';
  const capabilities = { ...RICH_CLIENT, window: { workDoneProgress: true } };
  const { connection, clock, own, list } = await workspace({}, { capabilities, params: { rootUri: root } });
  const [slowFileAsked, slowFile, cancelled] = [deferred(), deferred(), deferred()];
  connection.onRequest('scoresheet/fileVersions', () =>
    ['a', 'b'].map((name) => ({ uri: `${root}/${name}.pgn`, version: '1' })),
  );
  connection.onRequest('scoresheet/readFile', ({ uri }) =>
    uri.endsWith('a.pgn') ? GAMES : (slowFileAsked.resolve(), slowFile.promise),
  );
  connection.onRequest('window/workDoneProgress/create', ({ token }) => {
    const cancel = () => connection.sendNotification('window/workDoneProgress/cancel', { token });
    connection.onProgress({}, token, ({ kind }) => kind === 'begin' && cancel().then(cancelled.resolve));
    return null;
  });
  const first = list();
  await slowFileAsked.promise;
  clock.advance(500);
  expect(await first).toMatchObject({ total: 4, coverage: { indexing: { percent: 50 } } });
  await cancelled.promise;
  slowFile.resolve(GAMES);
  expect(await settled(list)).toMatchObject({ total: 4, coverage: { indexing: { isStopped: true } } });
  expect((await own('extractGames', { id: 1 })).refusal).toContain('Resume');
  await own('indexing', { isOn: true });
  expect((await settled(list)).total).toBe(8);
});

test('the index of an open document follows its edits as a plain scan does', async () => {
  const server = await workspace({});
  const stock = fc.sample(modelGame, 12);
  const lines = (games) =>
    games
      .map(({ text }) => text)
      .join('')
      .split('\n').length - 1;
  const edits = fc.array(
    fc.tuple(fc.noBias(fc.nat(299)), fc.nat(3), fc.array(fc.constantFrom(...stock), { maxLength: 3 })),
    { minLength: 4 },
  );
  const property = fc.asyncProperty(edits, async (list) => {
    const games = Array.from({ length: 300 }, (_, index) => stock[index % stock.length]);
    const document = await server.open('pgn', games.map(({ text }) => text).join(''));
    for (const [from, removed, added] of list) {
      const [start, end] = [from, from + removed].map((count) => at(lines(games.slice(0, count)), 0));
      await document.edit(start, end, added.map(({ text }) => text).join(''));
      games.splice(from, removed, ...added);
      const fen = stock[from % stock.length].positions.at(-1);
      const { rows } = await server.list({ fen });
      const numbered = games.map((each, index) => ({ ...each, number: index + 1 }));
      expect(rows.map(({ address }) => address.number)).toEqual(
        scan(numbered, { fen }).map(({ number }) => number),
      );
    }
    await document.close();
  });
  await fc.assert(property, { numRuns: 8 });
});

test('in-repertoire takes a name or a path, and follows an edit of a chapter', async () => {
  const server = await workspace({ 'a.pgn': GAMES, 'prep/French.pgn': '1. e4 e6 *\n' });
  const chapter = await server.open('pgn', '[Repertoire "black blitz"]\n\n1. e4 c5 2. Nf3 *\n');
  const results = async (search) => (await server.list({ search })).rows.map(({ result }) => result);
  expect(await results('in-repertoire:black')).toEqual(['1-0']);
  expect(await results('tal -in-repertoire:"Black Blitz"')).toEqual(['0-1']);
  expect(await server.whites({ search: 'in-repertoire:prep/french.pgn' })).toEqual(['Talla "V"']);
  await server.connection.sendNotification('textDocument/didChange', {
    textDocument: { uri: chapter.uri, version: 2 },
    contentChanges: [{ text: '[Repertoire "black blitz"]\n\n1. e4 c5 2. Nc3 *\n' }],
  });
  expect(await results('in-repertoire:black')).toEqual(['0-1']);
  expect((await server.list({ search: 'in-repertoire:white' })).refusal).toMatch(
    /is no repertoire.*black blitz/,
  );
});

test('opponent-elo takes a bare word for the player', async () => {
  const server = await workspace({
    'a.pgn': game('Tal, Mihail', '1. e4 *', '[Black "Leko"]\n[WhiteElo "2700"]\n'),
  });
  expect((await server.list({ search: 'leko opponent-elo:2700..' })).total).toBe(1);
  expect((await server.list({ search: 'tal opponent-elo:2700..' })).total).toBe(0);
});
