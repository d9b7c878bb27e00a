import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folderWith } from '../support/folder';
import { RICH_CLIENT, at, settled, startServer } from '../support/lsp';

const chapter = (moves, name = 'black') => `[Repertoire "${name}"]\n\n${moves} *\n`;
const played = (moves, times = 1, black = 'Other') =>
  Array.from(
    { length: times },
    (_, at) => `[White "Some"]\n[Black "${black}"]\n[Round "${at + 1}"]\n\n${moves} *\n\n`,
  ).join('');
const capabilities = {
  ...RICH_CLIENT,
  textDocument: { ...RICH_CLIENT.textDocument, publishDiagnostics: { relatedInformation: true } },
};

async function workspace(files, settings = {}) {
  const folder = folderWith(files);
  const root = pathToFileURL(folder).href;
  const server = await startServer({ capabilities, params: { rootUri: root } });
  await server.configure(settings);
  const written = [];
  server.connection.onRequest('workspace/applyEdit', ({ edit }) => {
    for (const { textDocument, edits } of edit.documentChanges) {
      const name = textDocument.uri.slice(root.length + 1);
      written.push([name, TextDocument.applyEdits(TextDocument.create('', '', 0, files[name]), edits)]);
    }
    return { applied: true };
  });
  const open = async (name) => {
    const document = await server.open('pgn', files[name], `${root}/${name}`);
    const found = () => document.published()?.diagnostics ?? [];
    const messages = () => found().map(({ code, message }) => `${code}: ${message}`);
    const fixes = () =>
      document.ask('codeAction', { range: found()[0].range, context: { diagnostics: found() } });
    return { ...document, found, messages, fixes };
  };
  const run = ({ command }) => server.connection.sendRequest('workspace/executeCommand', command);
  const ask = (method, params) => server.connection.sendRequest(`scoresheet/${method}`, params);
  return { ...server, folder, root, written, open, run, ask };
}

describe('a conflict with a file that is not open', () => {
  const files = { 'a.pgn': chapter('1. e4 c6'), 'b.pgn': played('1. a3') + chapter('1. e4 e6') };
  const CONFLICT =
    'repertoire-conflict: The repertoire plays 1... c6 here, but 1... e6 elsewhere in the same position';

  test('names the other place, and follows each keystroke', async () => {
    const { open, root } = await workspace(files);
    const a = await open('a.pgn');
    expect(await settled(a.messages)).toEqual([CONFLICT]);
    expect(a.found()[0].relatedInformation[0].location).toEqual({
      uri: `${root}/b.pgn`,
      range: { start: at(8, 6), end: at(8, 8) },
    });
    await a.edit(at(2, 6), at(2, 7), 'e');
    expect(await a.diagnostics()).toEqual([]);
  });

  test('is mended by keeping both, once however often the fix is run', async () => {
    const { open, run, written, all } = await workspace(files);
    const a = await open('a.pgn');
    expect(await settled(a.messages)).toEqual([CONFLICT]);
    const [fix] = await a.fixes();
    await Promise.all([run(fix), run(fix)]);
    expect(written).toEqual([['a.pgn', chapter('1. e4 c6 (1... e6)')]]);
    expect(all('window/showMessage')).toEqual([]);
  });

  test('is not mended by a fix for an older text', async () => {
    const { open, run, written, all } = await workspace(files);
    const a = await open('a.pgn');
    expect(await settled(a.messages)).toEqual([CONFLICT]);
    const [fix] = await a.fixes();
    await a.edit(at(2, 0), at(2, 0), '{x} ');
    await run(fix);
    expect(written).toEqual([]);
    expect(all('window/showMessage')).toMatchObject([
      { message: expect.stringMatching(/^The text has changed/) },
    ]);
  });

  test('goes when that file changes on disk, or is edited in the editor', async () => {
    const { open, folder, connection } = await workspace(files);
    const a = await open('a.pgn');
    expect(await settled(a.messages)).toEqual([CONFLICT]);
    const b = await open('b.pgn');
    await b.edit(at(7, 6), at(7, 7), 'c');
    expect(await settled(a.messages)).toEqual([]);
    await b.close();
    expect(await settled(a.messages)).toEqual([CONFLICT]);
    writeFileSync(join(folder, 'b.pgn'), '1. e4 e6 *');
    await connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [] });
    expect(await settled(a.messages)).toEqual([]);
  });
});

test('a transposition is a definition, and a step of the board', async () => {
  const files = { 'a.pgn': chapter('1. c4 e6 2. d4 Nf6'), 'b.pgn': chapter('1. d4 Nf6 2. c4 e6 3. Nc3 Bb4') };
  const { open, root } = await workspace(files);
  const a = await open('a.pgn');
  expect(await settled(a.messages)).toEqual(['transposition: This line goes on elsewhere, with 3. Nc3']);
  const [end, uri] = [at(2, 17), `${root}/b.pgn`];
  expect(await a.ask('definition', { position: end })).toEqual({
    uri,
    range: { start: at(2, 22), end: at(2, 25) },
  });
  expect((await a.own('frame', end)).frame.branches).toEqual(['↪ 3. Nc3']);
  const navigation = { to: 'next' };
  expect(await a.own('navigate', end, { navigation, mayLeaveFile: true })).toEqual({
    uri,
    position: at(2, 25),
  });
  expect(await a.own('navigate', end, { navigation })).toBeNull();
});

describe('gaps', () => {
  const masters =
    played('1. e4 c6 2. d4', 180) +
    played('1. e4 c6 2. Nc3', 12) +
    played('1. e4 c6 2. c4', 10) +
    played('1. e4 c6 2. f4', 9);
  const files = { 'a.pgn': chapter('1. e4 c6 2. d4 d5'), 'masters.pgn': masters };

  test('a reply needs 5% and 10 games, and its fix adds it', async () => {
    const { open, run, written } = await workspace(files);
    const a = await open('a.pgn');
    expect(await settled(a.messages)).toEqual([
      'repertoire-gap: The repertoire has no answer here to 2. Nc3 (6%, 12 games)',
    ]);
    await run((await a.fixes())[0]);
    expect(written).toEqual([['a.pgn', chapter('1. e4 c6 2. d4 (2. Nc3) 2... d5')]]);
    await a.edit(at(2, 14), at(2, 14), ' (2. Nc3)');
    expect(await settled(a.messages)).toEqual([
      'unanswered-reply: 2. Nc3 is often played, and has no answer yet',
    ]);
    await a.edit(at(2, 22), at(2, 22), ' d5');
    expect(await a.diagnostics()).toEqual([]);
  });

  test('nine games are too few, whatever their share', async () => {
    const few = played('1. e4 c6 2. d4', 10) + played('1. e4 c6 2. f4', 9) + played('1. d4', 10);
    const a = await (await workspace({ ...files, 'masters.pgn': few })).open('a.pgn');
    expect(await settled(a.messages)).toEqual([
      'repertoire-gap: The repertoire has no answer here to 1. d4 (34%, 10 games)',
    ]);
  });

  test('a copy of the games changes no figure', async () => {
    const { open, ask } = await workspace({ ...files, 'saved.pgn': masters });
    await open('saved.pgn');
    expect(await settled((await open('a.pgn')).messages)).toEqual([
      'repertoire-gap: The repertoire has no answer here to 2. Nc3 (6%, 12 games)',
    ]);
    expect((await ask('gaps', { repertoire: 'black', search: '' })).games).toBe(211);
  });

  test('the list has them all, the likeliest first, and takes a search', async () => {
    const { ask } = await workspace(files);
    const reply = await ask('gaps', { repertoire: 'black', search: '' });
    expect(reply).toMatchObject({ games: 211, covered: '85.3%', total: 3 });
    expect(reply.gaps.map(({ line }) => line)).toEqual([
      '1. e4 c6 2. Nc3',
      '1. e4 c6 2. c4',
      '1. e4 c6 2. f4',
    ]);
    expect((await ask('gaps', { repertoire: 'black', search: 'white:nobody' })).refusal).toMatch(
      /^There are no games/,
    );
  });
});

describe("the user's games", () => {
  const mine = ['1. e4 e5', '1. e4 c6 2. Nf3', '1. e4 c6 2. d4 d5 3. e5', '1. e4 c6'].map((moves) =>
    played(moves, 1, 'Me, Myself'),
  );
  const files = { 'a.pgn': chapter('1. e4 c6 2. d4 d5'), 'games.pgn': mine.join('') + played('1. a3') };

  test('show where they left the repertoire, once the player is named', async () => {
    const { open, configure, run, written } = await workspace(files);
    const games = await open('games.pgn');
    expect(await games.diagnostics()).toEqual([]);
    await configure({ player: 'me' });
    expect(await settled(games.messages)).toEqual([
      'left-repertoire: You left the repertoire here. Prepared: 1... c6',
      'left-repertoire: The opponent left the repertoire here. Prepared for: 2. d4',
      'left-repertoire: The repertoire ends before this move',
    ]);
    const [fix] = await games.ask('codeAction', {
      range: games.found()[1].range,
      context: { diagnostics: [] },
    });
    await run(fix);
    expect(written).toEqual([['a.pgn', chapter('1. e4 c6 2. d4 (2. Nf3) 2... d5')]]);
    await configure({});
    expect(await settled(games.messages)).toEqual([]);
  });

  test('are compared without the chapters and puzzles that carry their names', async () => {
    const puzzle = '[Black "Me"]\n[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"]\n\n1... Kd7 *\n\n';
    const { ask } = await workspace({
      ...files,
      'more.pgn': `${puzzle}[Black "Me"]\n${chapter('1. e4 c6')}`,
    });
    const reply = await ask('compare', { repertoire: 'black', player: 'me', search: '' });
    expect(reply.totals).toEqual({ player: 1, opponent: 1, end: 2 });
  });
});

test('marking writes the tag in the chosen games, and takes it from the others', async () => {
  const text = `${chapter('1. e4 c6')}\n[Event "Model"]\n\n1. e4 e5 1-0\n\n[ChapterName "Two"]\n\n1. d4 *\n`;
  const { open, ask } = await workspace({ 'a.pgn': text });
  const { uri } = await open('a.pgn');
  const { version, games } = await ask('gameChoices', { uri });
  expect(games.map(({ title, looksPrepared, repertoire }) => [title, looksPrepared, repertoire])).toEqual([
    ['Game', true, 'black'],
    ['Model', false, undefined],
    ['Two', true, undefined],
  ]);
  const { edits } = await ask('markChapters', { uri, version, repertoire: 'Black', games: [2] });
  expect(TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits)).toBe(
    '\n1. e4 c6 *\n\n[Event "Model"]\n\n1. e4 e5 1-0\n\n[ChapterName "Two"]\n[Repertoire "black"]\n\n1. d4 *\n',
  );
});

test('a Chess960 game does not look prepared, even from the usual start', async () => {
  const { open, ask } = await workspace({ 'a.pgn': '[Variant "Chess960"]\n\n1. e4 *\n' });
  const { games } = await ask('gameChoices', { uri: (await open('a.pgn')).uri });
  expect(games).toMatchObject([{ moves: 1, looksPrepared: false }]);
});

test('a text for trying moves in is not marked, since it would count for nothing', async () => {
  const { open, ask } = await workspace({ 'a.pgn': '1. e4 *\n' });
  const { uri } = await open('a.pgn');
  await ask('leaveOut', { uris: [uri] });
  const { version } = await ask('gameChoices', { uri });
  const reply = await ask('markChapters', { uri, version, repertoire: 'white', games: [0] });
  expect(reply.refusal).toContain('Save this text');
});

test('a move file merges with any line breaks at its end, but not with half a move there', async () => {
  const { ask } = await workspace({});
  const merge = (text) =>
    ask('merge', { games: [{ text, line: 0, language: 'chess', uri: 'file:///a.chess' }] });
  for (const text of ['e2-e4\n\n', 'e2-e4']) expect((await merge(text)).text).toMatch(/\n1\. e4 \*\n$/);
  expect((await merge('')).text).toMatch(/\*\n$/);
  expect((await merge('e2-e4\ne7-')).refusal).toContain('a.chess:2');
});

test('a game with an error stops a merge, with its line', async () => {
  const { ask } = await workspace({});
  const copy = (text, line) => ({ text, line, language: 'pgn', uri: 'file:///games/a.pgn' });
  expect(
    await ask('merge', { games: [copy('1. e4 e5 *', 0), copy('1. e4 c5 2. c3 *', 2)], plies: 2 }),
  ).toEqual({ text: '1. e4 e5 (1... c5) *\n' });
  expect((await ask('merge', { games: [copy('1. e4\ne4 *', 10)] })).refusal).toMatch(
    /a\.pgn:12: Invalid move/,
  );
});
