import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folderWith } from '../support/folder';
import { at, settled, startServer } from '../support/lsp';

const open = async (language, text, setup = undefined) => (await startServer(setup)).open(language, text);
const apply = (text, edits) => TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);
const TWO_GAMES =
  '[White "A"]\n[Black "B"]\n[Event "Club"]\n\n1. e4 c5 {a long\nnote} (1... e5\n2. Nf3) 1-0\n\n[Event "Second"]\n\n1.d4 d5 *\n';

describe('diagnostics', () => {
  test('follow each edit of an untitled file, and are cleared on close', async () => {
    const file = await open('chess', 'e2-e4\ne7-e9\n');
    expect(await file.diagnostics()).toMatchObject([
      {
        code: 'scan-error',
        range: { start: at(1, 4), end: at(1, 5) },
        message: expect.stringMatching(/^scan error unexpected character : '9'/),
      },
    ]);
    await file.edit(at(1, 4), at(1, 5), '5');
    expect(await file.diagnostics()).toEqual([]);
    await file.edit(at(0, 0), at(0, 0), '_');
    expect(await file.diagnostics()).toMatchObject([{ severity: 1 }, { code: 'not-played', tags: [1] }]);
    await file.close();
    expect(await settled(() => file.published().diagnostics)).toEqual([]);
  });

  test('follow the settings, and the hints are asked for again', async () => {
    const server = await startServer();
    const file = await server.open('chess', 'A1-A3\n');
    await server.configure({ chess: { rules: 'full', lenient: true } });
    expect(await settled(() => file.published()?.diagnostics.map(({ code }) => code))).toEqual([
      'invalid-move',
    ]);
    expect(await settled(() => server.all('workspace/inlayHint/refresh').length)).toBe(1);
  });

  test('in a file with too many, the game being typed still gets its own', async () => {
    const file = await open('pgn', '[Event "A"]\n\n1. e5 *\n\n'.repeat(1500));
    await file.edit(at(5998, 3), at(5998, 5), 'Qh8');
    const diagnostics = await file.diagnostics();
    expect([diagnostics.length, diagnostics.at(-1).code]).toEqual([1000, 'too-many-problems']);
    expect(diagnostics.some(({ message }) => message.includes('Qh8'))).toBe(true);
  });
});

test('a client that declares nothing gets plain text, and no request or notification of ours', async () => {
  const server = await startServer({ capabilities: {} });
  const file = await server.open('chess', 'a1-a3\n');
  expect((await file.ask('hover', { position: at(0, 2) })).contents).toEqual({
    kind: 'plaintext',
    value: 'white rook moves from a1 to a3',
  });
  expect([...server.all('workspace/configuration'), ...server.all('scoresheet/status')]).toEqual([]);
});

test('hover gives the sentence, the notation and the mate, and our own client a diagram', async () => {
  const file = await open('pgn', '1. f3 e5 2. g4 Qh4#!! 0-1', { options: { preview: true } });
  const { value } = (await file.ask('hover', { position: at(0, 16) })).contents;
  expect(value).toMatch(
    /^black queen moves from d8 to h4. Check Mat\n\n2... Qh4# · !! brilliant move.*\n\nCheckmate: Black wins\n\n!\[Board\]\(data:image\/svg/,
  );
});

test('hints cover only the range asked for', async () => {
  const file = await open('chess', 'a1-a3\na3-a4\na4-a5\na5-a6\n');
  const hints = await file.ask('inlayHint', { range: { start: at(1, 0), end: at(2, 5) } });
  expect(hints.map(({ position, label }) => [position, label])).toEqual([
    [at(1, 5), '2. white rook moves from a3 to a4'],
    [at(2, 5), '3. white rook moves from a4 to a5'],
  ]);
});

test('the outline, folding and formatting cover every game', async () => {
  const file = await open('pgn', TWO_GAMES);
  expect(await file.ask('documentSymbol')).toMatchObject([
    { name: 'A – B', detail: expect.stringMatching(/^1-0 · Club · B20 Sicilian/) },
    { name: 'Second', range: { start: at(8, 0) } },
  ]);
  expect((await file.ask('foldingRange')).map(({ startLine, endLine }) => [startLine, endLine])).toEqual([
    [0, 6],
    [4, 5],
    [5, 6],
    [8, 10],
  ]);
  expect(apply(TWO_GAMES, await file.ask('formatting', { options: {} }))).toBe(
    TWO_GAMES.replace('e5\n', 'e5 ').replace('1.d4', '1. d4'),
  );
});

test('quick fixes name the version that they are for, and one fixes all', async () => {
  const file = await open('chess', 'E2E4\ne7 e5\n');
  const actions = await file.ask('codeAction', {
    range: { start: at(0, 0), end: at(0, 0) },
    context: { diagnostics: [] },
  });
  const changes = actions.map(({ edit }) => edit.documentChanges[0]);
  expect(
    changes.map(({ textDocument, edits }) => [textDocument.version, apply('E2E4\ne7 e5\n', edits)]),
  ).toEqual([
    [1, 'e2-e4\ne7 e5\n'],
    [1, 'e2-e4\ne7-e5\n'],
  ]);
});

test("a piece's other moves are highlighted, and its last one is the definition", async () => {
  const file = await open('chess', 'g1-f3\ne7-e5\nf3-e5\nd7-d6\ne5-c4\n');
  expect(
    (await file.ask('documentHighlight', { position: at(2, 1) })).map(({ range }) => range.start.line),
  ).toEqual([0, 2, 4]);
  expect((await file.ask('definition', { position: at(4, 1) })).range.start).toEqual(at(2, 0));
});

test('references are the moves that reach the same position, open text before what is on disk', async () => {
  const root = pathToFileURL(
    folderWith({
      'open é.pgn': '1. e4 e5 2. Nf3 *\n\n1. e4 e5 2. Nf3 *',
      'deep/other.pgn': '1. d4 d5 *\n\n[Event "B"]\n1. d4 (1. Nf3 e5 2. e4) *',
      'moves.chess': 'e2-e4\ne7-e5\ng1-f3\n',
    }),
  ).href;
  const server = await startServer({ params: { rootUri: root } });
  const file = await server.open('pgn', '1. e4 e5 2. Nf3 *', `${root}/open%20%c3%a9.pgn`);
  const found = await file.ask('references', { position: at(0, 13), context: { includeDeclaration: true } });
  expect(found.map(({ uri, range }) => [uri.slice(root.length), range.start])).toEqual([
    ['/open%20%c3%a9.pgn', at(0, 12)],
    ['/deep/other.pgn', at(3, 20)],
    ['/moves.chess', at(2, 0)],
  ]);
});

describe("the preview's requests", () => {
  test('step through branches and games', async () => {
    const file = await open('pgn', TWO_GAMES);
    expect((await file.own('frame', at(4, 4))).frame).toMatchObject({
      branches: ['1... c5', '1... e5'],
      game: { number: 1, count: 2 },
    });
    expect(await file.own('navigate', at(4, 4), { navigation: { to: 'next', branch: 1 } })).toEqual({
      position: at(5, 14),
    });
    expect(await file.own('navigate', at(4, 4), { navigation: { to: 'nextGame' } })).toEqual({
      position: at(8, 16),
    });
    expect(await file.own('navigate', at(10, 3), { navigation: { to: 'nextGame' } })).toBeNull();
  });

  test('turn an action into one small edit, for one version', async () => {
    const file = await open('pgn', TWO_GAMES);
    expect(await file.own('act', at(10, 7), { action: { kind: 'move', move: 'c2c4' } })).toEqual({
      version: 1,
      cursor: at(10, 13),
      edits: [{ range: { start: at(10, 7), end: at(10, 7) }, newText: ' 2. c4' }],
    });
  });

  test('export the game and the position at the cursor', async () => {
    const file = await open('pgn', TWO_GAMES);
    const exported = async (request) => (await file.own('export', at(10, 7), request)).text;
    expect(await exported({ format: 'chess' })).toBe('// rules: full\nd2-d4\nd7-d5\n');
    expect(await exported({ format: 'fen' })).toBe(
      'rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2',
    );
    expect((await exported({ format: 'svg', flipped: false })).match(/<use /g)).toHaveLength(32);
  });
});

test("a large file's problems come before the folds that were asked for on opening", async () => {
  const server = await startServer();
  const file = await server.open(
    'pgn',
    `[Event "A"]\n1. ${'Nf3 Nf6 Ng1 Ng8 '.repeat(50)}Ke3 *\n\n`.repeat(1000),
  );
  expect(await file.ask('foldingRange')).not.toEqual([]);
  expect(file.published()?.version).toBe(1);
});

test.each([
  ['chess', 'e2-e4\nf8-f5\na2-a3\n'],
  ['pgn', '1. e4\nBf5\n2. a3 *\n'],
])('below an invalid move, a %s board says where it stopped', async (language, text) => {
  const file = await open(language, text);
  const faultOn = async (line) => (await file.own('frame', at(line, 5))).frame.fault?.message;
  expect(await faultOn(0)).toBeUndefined();
  expect(await faultOn(2)).toMatch(/^The position here is not known. Line 2: Invalid move/);
});

test('the outline names a chapter by its players, or else by its own name', async () => {
  const chapter = (tags) => `[Event "Lesson"] [ChapterName "Forks"] ${tags}\n\n*\n\n`;
  const document = await (await startServer()).open('pgn', chapter('') + chapter('[White "A"] [Black "B"]'));
  expect((await document.ask('documentSymbol')).map(({ name }) => name)).toEqual(['Forks', 'A – B']);
});
