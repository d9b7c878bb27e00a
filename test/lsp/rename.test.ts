import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folderWith } from '../support/folder';
import { at, startServer } from '../support/lsp';

const game = (white, black = 'Lee, Bo') => `[White "${white}"]\n[Black "${black}"]\n\n1. e4 {Roy, Ann} *\n\n`;

/** Opens a.pgn, among other files that stay closed. */
async function workspace(files, { options = undefined } = {}) {
  const folder = folderWith(files);
  const root = pathToFileURL(folder).href;
  const server = await startServer({ options, params: { rootUri: root } });
  const document = await server.open('pgn', files['a.pgn'], `${root}/a.pgn`);
  const ask = (newName, position = at(0, 9)) => document.ask('rename', { position, newName });
  const textOf = (uri) => readFileSync(join(folder, basename(uri)), 'utf8').replace(/^\ufeff/, '');
  const applied = ({ textDocument: { uri }, edits }) => [
    basename(uri),
    TextDocument.applyEdits(TextDocument.create('', '', 0, textOf(uri)), edits),
  ];
  const rename = async (...args) => Object.fromEntries((await ask(...args)).documentChanges.map(applied));
  const said = () => server.all('window/showMessage').map(({ message }) => message);
  return { server, document, ask, rename, said, textOf };
}

test('a player changes with either colour in every file, and nowhere else', async () => {
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  const { rename, said } = await workspace({
    'a.pgn': game('Roy, Ann') + game('Roy, Ben'),
    'b.pgn': `\ufeff${crlf(game('Roy, Ann') + game('Li', 'Roy, Ann'))}`,
    'c.pgn': '[Event "Roy, Ann"]\n\n1. e4 *\n',
    'd.pgn': '[white “Roy, Ann”]\n\n1. e4 *\n',
  });
  const written = String.raw`Ann \"Ace\" \\ $& Roy`;
  expect(await rename(' Ann "Ace" \\ $& Roy ')).toEqual({
    'a.pgn': game(written) + game('Roy, Ben'),
    'b.pgn': crlf(game(written) + game('Li', written)),
    'd.pgn': `[white "${written}"]\n\n1. e4 *\n`,
  });
  expect(said()).toEqual(['Also renamed in: b.pgn, d.pgn']);
});

test('an event is not the site of the same name', async () => {
  const round = (event) => `[Event "${event}"] [Site "Oslo"] 1. e4 * `;
  const { rename } = await workspace({ 'a.pgn': round('Oslo').repeat(2) });
  expect(await rename('Oslo Open')).toEqual({ 'a.pgn': round('Oslo Open').repeat(2) });
});

const SPELT = { 'a.pgn': game('Roy, Ann'), 'b.pgn': game('Roy,A') + game('Roy,A') + game('Roy, Anne B') };

test('other spellings are offered, but for one that is right already, and change if chosen', async () => {
  const { server, ask, rename, textOf } = await workspace(SPELT, { options: { preview: true } });
  const [asked, answers] = [[], [[], ['Roy,A'], null]];
  server.connection.onRequest('scoresheet/openToEdit', ({ uri }) => ({ text: textOf(uri) }));
  server.connection.onRequest(
    'scoresheet/chooseSpellings',
    ({ spellings }) => answers[asked.push(spellings) - 1],
  );
  expect(Object.keys(await rename('Roy, Anne B'))).toEqual(['a.pgn']);
  expect((await rename('Roy, Anne B'))['b.pgn']).toBe(game('Roy, Anne B').repeat(3));
  expect(await ask('Roy, Anne B')).toEqual({});
  expect(asked[0]).toEqual([{ value: 'Roy,A', games: 2 }]);
});

test('a client that cannot ask is told of them', async () => {
  const { rename, said } = await workspace(SPELT);
  expect(await rename('Roy, Anne B')).toEqual({ 'a.pgn': game('Roy, Anne B') });
  expect(said()).toEqual(["These may be other spellings, and were left: 'Roy,A'"]);
});

test('an archive is named and left, and further paths are not touched', async () => {
  const { server, rename, said } = await workspace({
    'a.pgn': game('Roy, Ann'),
    'old.pgn.gz': gzipSync(game('Roy, Ann')),
  });
  await server.configure({ database: { paths: [folderWith({ 'far.pgn': game('Roy, Ann') })] } });
  expect(Object.keys(await rename('Ann'))).toEqual(['a.pgn']);
  expect(said()).toEqual(['Not renamed in: old.pgn.gz (it is an archive, or not PGN)']);
});

test('an open text outside the workspace is named and left', async () => {
  const { server, rename, said } = await workspace({ 'a.pgn': game('Roy, Ann') });
  const far = pathToFileURL(folderWith({ 'far.pgn': game('Roy, Ann') })).href;
  await server.open('pgn', game('Roy, Ann') + game('Roy,A'), `${far}/far.pgn`);
  await server.open('pgn', game('Li'), `${far}/other.pgn`);
  expect(Object.keys(await rename('Ann'))).toEqual(['a.pgn']);
  expect(said()).toEqual(['Not renamed in: far.pgn (it is outside the workspace)']);
});

test('the tags that a move file keeps in comments change too, and a rename can start there', async () => {
  const moves = (name) => `// rules: full\r\n //  [White "${name}"] \r\ne2-e4\r\n// Roy, Ann\r\n`;
  const files = { 'a.pgn': game('Roy, Ann'), 'b.chess': moves('Roy, Ann'), 'c.chess': moves('Roy,A') };
  const { server, document, rename, said } = await workspace(files);
  expect(await rename('Ann')).toEqual({ 'a.pgn': game('Ann'), 'b.chess': moves('Ann') });
  expect(said()[0]).toBe("These may be other spellings, and were left: 'Roy,A'");
  const moveFile = await server.open('chess', files['b.chess'], document.uri.replace('a.pgn', 'b.chess'));
  const { documentChanges } = await moveFile.ask('rename', { position: at(1, 15), newName: 'Ann' });
  expect(documentChanges.map(({ textDocument }) => basename(textDocument.uri))).toEqual(['b.chess', 'a.pgn']);
});

test('a file is left if the editor would garble it', async () => {
  const { server, rename, said, textOf } = await workspace(
    {
      'a.pgn': game('Müller'),
      'misread.pgn': Buffer.from(game('Müller'), 'latin1'),
      'mixed.pgn': game('Müller'),
    },
    { options: { preview: true } },
  );
  server.connection.onRequest('scoresheet/openToEdit', ({ uri }) => ({
    text: textOf(uri),
    isMixed: uri.endsWith('mixed.pgn'),
  }));
  expect(Object.keys(await rename('Łucja'))).toEqual(['a.pgn']);
  expect(said()).toEqual([
    expect.stringMatching(/misread.pgn \(the editor reads it in another.*mixed.pgn \(it mixes two/),
  ]);
});

test.each([
  [game('?'), at(0, 8), 'Ann', /any unknown name/],
  [game('NN'), at(0, 8), 'Ann', /any unknown name/],
  [game('Roy'), at(3, 4), 'Ann', /works on a White, Black, Event or Site tag/],
  [game('Roy'), at(0, 8), 'Ann\n[Result', /one line/],
  [game('Roy'), at(0, 8), ' ', /one line/],
  [game('Roy'), at(0, 8), 'A'.repeat(256), /at most 255/],
  [game('Roy', 'M\ufffdller'), at(0, 8), 'Ann', /another encoding/],
  [game('Roy').repeat(20_001), at(0, 8), 'Ann', /at most 20000 games/],
])('a rename is refused with its cause (%#)', async (text, position, name, cause) => {
  const { ask } = await workspace({ 'a.pgn': text });
  await expect(ask(name, position)).rejects.toThrow(cause);
});

test('the box starts with the name as it reads, from anywhere in the tag', async () => {
  const { document } = await workspace({ 'a.pgn': game('A \\"B\\"') });
  expect(await document.ask('prepareRename', { position: at(0, 2) })).toEqual({
    range: { start: at(0, 8), end: at(0, 15) },
    placeholder: 'A "B"',
  });
});
