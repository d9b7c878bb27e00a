// A collection the size of ChessBase's Mega Database, beside the master games that it is made from.
import { buildSync } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { cacheSize, positionsIn } from './database.mjs';
import { fileOf, folder } from './inputs.mjs';
import { MEGABYTE, percentile, row, timed, timedWithMemory } from './tools.mjs';

const GAMES = 12_000_000;
const ROUNDS = 3;

/**
 * It takes minutes to make, so it stays in the system's temporary folder.
 * @param {string} source
 * @param {number} more how many games to add to the source's
 * @returns {Promise<string>}
 */
async function largeFile(source, more) {
  const path = join(tmpdir(), `scoresheet-large-${statSync(source).size}.pgn`);
  if (existsSync(path)) return path;
  const [script, draft] = [join(folder, 'newGames.cjs'), `${path}.draft`];
  buildSync({
    entryPoints: ['bench/newGames.ts'],
    outfile: script,
    bundle: true,
    platform: 'node',
    minifySyntax: true,
  });
  copyFileSync(source, draft);
  const makers = Array.from({ length: availableParallelism() }, (_, seed) => {
    const count = Math.ceil(more / availableParallelism());
    return once(
      spawn(process.execPath, [script, source, draft, `${count}`, `${seed}`], { stdio: 'inherit' }),
      'exit',
    );
  });
  if ((await Promise.all(makers)).some(([code]) => code !== 0))
    throw new Error('The games could not be made');
  renameSync(draft, path);
  return path;
}

/**
 * @param {string} name
 * @param {...string} args for Node
 * @returns {void}
 */
function timeAndMemory(name, ...args) {
  const { milliseconds, megabytes } = timedWithMemory([process.execPath, 'dist/scoresheet.js', ...args]);
  row(name, `${(milliseconds / 1000).toFixed(1)} s`, `${megabytes.toFixed(0)} MB at the peak`);
}

/**
 * @param {string} games
 * @returns {Promise<void>}
 */
export async function benchLarge(games) {
  const [small, fens] = [fileOf('all.pgn', games), fileOf('fens.txt', positionsIn(games).join('\n'))];
  const large = await largeFile(small, GAMES - (games.match(/\[Event /g)?.length ?? 0));
  const { size } = statSync(large);
  const cache = (process.env.XDG_CACHE_HOME = join(folder, 'large-cache'));
  console.log(`\n${GAMES} games, ${Math.round(size / MEGABYTE)} MB`);
  timeAndMemory('index', 'index', large);
  row('the cache', `${(cacheSize(cache) / MEGABYTE).toFixed(0)} MB`);
  timeAndMemory('the first explore, which finds the copies', 'explore', large);
  timeAndMemory('a later explore', 'explore', '--moves', 'e4 c5 Nf3 d6', large);
  timeAndMemory('find --count, for a position', 'find', '--count', '--moves', 'e4 c5 Nf3 d6 Bb5+', large);
  timeAndMemory('find --count, for a player', 'find', '--count', '--player', 'Tal, Mihail', large);

  timed([process.execPath, 'dist/scoresheet.js', 'explore', small]);
  /** @type {(file: string) => { median: number, high: number, megabytes: number }} */
  const explore = (file) => JSON.parse(timed([process.execPath, 'bench/explorer.mjs', file, fens]).stdout);
  const rounds = Array.from({ length: ROUNDS }, () => [small, large].map(explore));
  for (const [name, field] of /** @type {const} */ ([
    ['median', 'median'],
    ['95th percentile', 'high'],
  ])) {
    const [few, many] = [0, 1].map((at) =>
      percentile(
        rounds.map((round) => round[at][field]),
        0.5,
      ),
    );
    row(
      `explore on an open database, ${name}`,
      `${many.toFixed(1)} ms`,
      `${(many / few).toFixed(1)} x the ${few.toFixed(2)} ms of the master games`,
    );
  }
  row('its peak memory', `${Math.max(...rounds.map((round) => round[1].megabytes))} MB`);

  try {
    appendFileSync(large, games.split(/(?=\[Event )/, 100).join(''));
    timeAndMemory('index, after 100 games are added', 'index', large);
  } finally {
    truncateSync(large, size);
    rmSync(cache, { recursive: true });
  }
}
