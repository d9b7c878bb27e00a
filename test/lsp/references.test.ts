import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder';
import { at, settled, startServer } from '../support/lsp';

const GAME = '1. e4 *';

/** Opens each address, and asks from the first. */
async function foundFrom(server, ...uris) {
  const documents = await Promise.all(uris.map((uri) => server.open('pgn', GAME, uri)));
  const found = await documents[0].ask('references', {
    position: at(0, 4),
    context: { includeDeclaration: true },
  });
  return found.map(({ uri }) => uri);
}

test('a copy of a file is not counted, whether the file is open or not', async () => {
  const { href, pathname } = pathToFileURL(folderWith({ 'a.pgn': GAME, 'b.pgn': GAME }));
  const server = await startServer({ params: { rootUri: href } });
  const copies = [
    `git:${pathname}/a.pgn?%7B%7D`,
    `review://1/${pathname.slice(1)}/b.pgn`,
    `git:${pathname}/deleted.pgn`,
  ];
  expect(await foundFrom(server, ...copies, `${href}/a.pgn`, 'untitled:one')).toEqual([
    `${href}/a.pgn`,
    'untitled:one',
    `${href}/b.pgn`,
  ]);
});

test('a virtual workspace is searched through the client, each file once', async () => {
  const root = 'vscode-vfs://github/me/games';
  const server = await startServer({ params: { rootUri: root }, options: { preview: true } });
  server.connection.onRequest('scoresheet/fileVersions', () => [
    { uri: `${root}/%C3%A9.pgn` },
    { uri: `${root}/b.pgn` },
  ]);
  server.connection.onRequest('scoresheet/readFile', () => GAME);
  expect(await foundFrom(server, `${root}/é.pgn`, 'pr:/me/games/b.pgn')).toEqual([
    `${root}/é.pgn`,
    `${root}/b.pgn`,
  ]);
});

test('remote files count with no workspace', async () => {
  const uris = ['vscode-remote://ssh/a.pgn', 'vscode-remote://ssh/b.pgn'];
  expect(await foundFrom(await startServer(), ...uris, 'git:/a.pgn')).toEqual(uris);
});

test('a file that cannot be read, at once or later, is named and spoils nothing', async () => {
  const root = 'vscode-vfs://github/me/games';
  const server = await startServer({ params: { rootUri: root }, options: { preview: true } });
  const readsLeft = { 'b.pgn': 0, 'c.pgn': 1, 'd.pgn': 9 };
  const files = Object.keys(readsLeft).map((name) => ({ uri: `${root}/${name}`, version: '1' }));
  server.connection.onRequest('scoresheet/fileVersions', () => files);
  server.connection.onRequest('scoresheet/readFile', ({ uri }) =>
    readsLeft[uri.slice(-5)]-- > 0 ? GAME : Promise.reject(new Error('gone')),
  );
  expect(await foundFrom(server, `${root}/a.pgn`)).toEqual([`${root}/a.pgn`, `${root}/d.pgn`]);
  const told = () => ['window/showMessage', 'window/showMessageRequest'].flatMap(server.all);
  expect(await settled(told)).toMatchObject([{ message: expect.stringMatching(/b\.pgn.*c\.pgn/) }]);
});
