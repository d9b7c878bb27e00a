// Keystrokes in a small game, while the server works on a large database.
import { rmSync, symlinkSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Client, time, uri } from './client.mjs';
import { percentile, row } from './tools.mjs';

export const GAME = '1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 *';
const PLACE = { line: 0, character: GAME.indexOf('d6') };
const KEYS = 200;
const MILLISECONDS_BETWEEN_KEYS = 30;
const HEAVY_SEARCHES = ['pieces:"Nd5 pd6"', 'material:KRPvKR', 'unique', 'pieces:Kg1', 'open', 'pieces:pa5'];

/**
 * Types, and asks for completion as an editor would, for as long as the work goes on.
 * @param {Client} client
 * @param {string} title
 * @param {(keys: number) => boolean} goesOn
 * @returns {Promise<void>}
 */
export async function typeWhile(client, title, goesOn) {
  const [keys, completions] = [[], []].map(() => /** @type {number[]} */ ([]));
  while (goesOn(keys.length)) {
    keys.push(await time(() => client.type(PLACE, keys.length % 2 ? '' : 'N')));
    completions.push(await time(() => client.ask('textDocument/completion', PLACE)));
    await setTimeout(MILLISECONDS_BETWEEN_KEYS);
  }
  if (keys.length % 2) await client.type(PLACE, '');
  const [median, high, longest] = [0.5, 0.95, 1].map((share) => percentile(keys, share).toFixed(1));
  const rest = `median ${median}, longest ${longest}, of ${keys.length}; completion ${percentile(completions, 0.95).toFixed(1)}`;
  row(title, `${high} ms`, rest);
}

/**
 * @param {string} file
 * @returns {Promise<void>}
 */
export async function benchTyping(file) {
  const [folder, cache] = ['workspace', 'cache'].map((name) => join(dirname(file), name));
  rmSync((process.env.XDG_CACHE_HOME = cache), { recursive: true, force: true });
  mkdirSync(folder);
  symlinkSync(file, join(folder, 'games.pgn'));
  const client = new Client();
  await client.start(pathToFileURL(folder).href);
  await client.change('didOpen', { textDocument: { uri, languageId: 'pgn', version: 1, text: GAME } });
  /** @type {(search: string, order?: object) => Promise<import('../server/src/protocol/database').GamesReply>} */
  const list = (search, order) =>
    client.connection.sendRequest('scoresheet/games', { search, order, from: 0, count: 200 });
  /** @type {(title: string, work: () => Promise<void>) => Promise<void>} */
  const during = async (title, work) => {
    let isOver = false;
    await Promise.all([work().finally(() => (isOver = true)), typeWhile(client, title, () => !isOver)]);
  };

  console.log('\nKeystroke to diagnostics with those games in the workspace, 95th percentile');
  await during('while they are indexed', async () => {
    while ((await list('')).coverage.indexing) await setTimeout(500);
  });
  await during('while heavy searches are sorted', async () => {
    for (const search of HEAVY_SEARCHES) await list(search, { key: 'white', isDescending: false });
  });
  await typeWhile(client, 'at rest', (keys) => keys < KEYS);
  row("the server's memory", `${client.memory().toFixed(0)} MB`);
  client.stop();
}
