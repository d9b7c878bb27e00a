import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { game, writeBase } from '../support/chessbase/base';
import { folderWith } from '../support/folder';
import { at, startServer } from '../support/lsp';

const baseWith = (note) =>
  writeBase([
    game('1. a3 *', { type: 3 }),
    ...Array(3000).fill(game('1. d4 d5 *')),
    game(`[White "Tal"]\n\n1. e4 {${note}} c5 1-0`),
  ]);

test("a base's game is listed and opens alone, as its sister files now have it", async () => {
  const folder = folderWith(baseWith('Old'));
  const server = await startServer({
    params: { rootUri: pathToFileURL(folder).href },
    options: { preview: true },
  });
  const own = (method, params) => server.connection.sendRequest(`scoresheet/${method}`, params);
  const opened = async () => {
    const { rows, coverage } = await own('games', { search: 'tal', from: 0, count: 10 });
    expect(coverage.remarks).toEqual([expect.stringMatching(/base.cbh: 1 guiding text$/)]);
    const { uri, position } = await own('locateGame', { address: rows[0].address, search: 'moves:e4' });
    expect([uri.split(':')[0], position]).toEqual(['scoresheet-game', at(9, 5)]);
    return (await own('gameText', { uri })).text;
  };
  expect(await opened()).toMatch(/^\[Event[^]*"Tal"[^]*\n\n1\. e4 \{Old\} 1\.\.\. c5 1-0\n$/);
  writeFileSync(join(folder, 'base.cba'), baseWith('New')['base.cba']);
  expect(await opened()).toContain('{New}');
});
