import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { readSource } from '../../core/fetch/source';
import { readPeriod } from '../../node/fetch/dates';
import { fetchGames } from '../../node/fetch/fetchGames';
import { folderWith } from '../support/folder';
import { numbersIn, startSites } from '../support/sites';

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
export const forgetListings = () => void (process.env.XDG_CACHE_HOME = folderWith());

/** For each test: new stand-ins, an empty cache, and a file that is not there yet. */
export function useSites() {
  const world = {
    text: () => (existsSync(world.path) ? readFileSync(world.path, 'utf8') : ''),
    numbers: () => numbersIn(world.text()),
    edit: (change) => writeFileSync(world.path, change(world.text())),
    fetch(source, { since, until, path = world.path, unsaved, ...more } = {}) {
      for (const site of [world.lichess, world.chessCom, world.database]) site.requests.length = 0;
      world.lichess.sent.length = 0;
      const filters = Object.entries({ since, until }).flatMap(([name, text]) =>
        text ? { name, text } : [],
      );
      return fetchGames({
        source: readSource(source),
        output: { path, unsaved },
        period: readPeriod(filters),
        send: fetch,
        signal: new AbortController().signal,
        onProgress() {},
        onWait() {},
        ...more,
      });
    },
  };
  beforeEach(async () => {
    forgetListings();
    const folder = folderWith();
    Object.assign(world, await startSites(), { folder, path: join(folder, 'games.pgn') });
  });
  afterEach(() => world.close());
  return world;
}
