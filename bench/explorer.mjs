// Asks an open database once about each position, in a process of its own: node explorer.mjs GAMES FENS
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { percentile } from './tools.mjs';

const [games, fens] = process.argv.slice(2);
/** @type {typeof import('../library/index')} */
const { openDatabase } = createRequire(import.meta.url)(resolve('dist/library.js'));
const database = await openDatabase(games);
const times = [];
for (const fen of readFileSync(fens, 'utf8').split('\n')) {
  const start = performance.now();
  await database.explore({ fen });
  times.push(performance.now() - start);
}
const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(JSON.stringify({ median: percentile(times, 0.5), high: percentile(times, 0.95), megabytes }));
