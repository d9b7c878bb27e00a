import { appendFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cacheFolder } from '../../node/database/cacheFolder';
import { collectionOf } from '../support/collections';
import { folderWith } from '../support/folder';
import { settled, startServer } from '../support/lsp';

test('the Games view follows games that are added, and outlives damage to the index', async () => {
  process.env.XDG_CACHE_HOME = folderWith();
  const folder = folderWith({ 'a.pgn': collectionOf(5, 2000).games.join('') });
  const server = await startServer({
    params: { rootUri: pathToFileURL(folder).href },
    options: { preview: true },
  });
  async function found(search) {
    const ask = () => server.connection.sendRequest('scoresheet/games', { search, from: 0, count: 1 });
    await ask();
    const { total, rows } = await settled(ask);
    return [total, rows[0]?.white];
  }
  const [before] = await found('moves:h4');
  appendFileSync(join(folder, 'a.pgn'), '[White "Late"]\n\n1. h4 *\n');
  expect([(await found('moves:h4'))[0], await found('late')]).toEqual([before + 1, [1, 'Late']]);

  const [entry] = readdirSync(cacheFolder()).map((name) => join(cacheFolder(), name));
  writeFileSync(entry, readFileSync(entry).fill(0), { flag: 'r+' });
  expect((await found('moves:h4 -white:nobody'))[0]).toBe(before + 1);
  expect(readFileSync(entry).some((byte) => byte !== 0)).toBe(true);
});
