// ChessBase bases, beside the same games as PGN.
import { buildSync } from 'esbuild';
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { folder } from './inputs.mjs';
import { MEGABYTE, interleaved, row, timed } from './tools.mjs';

const SAMPLES = ['linares.cbh', 'twic1134.cbv'].map((name) => `../shared/data/chessbase/${name}`);

const TASKS = [
  'check --jobs 1',
  'check --jobs 2',
  'index --jobs 1',
  'index --jobs 2',
  'convert --to uci',
  'convert --to pgn',
  'format',
];

/** @type {(...args: string[]) => string[]} */
const scoresheet = (...args) => [process.execPath, 'dist/scoresheet.js', ...args];

/** @type {() => void} */
function emptyCache() {
  process.env.XDG_CACHE_HOME = join(folder, 'cache');
  rmSync(process.env.XDG_CACHE_HOME, { recursive: true, force: true });
}

/**
 * The games as a base and as an archive, by the tests' writers.
 * @param {string} games
 * @returns {string[]} their paths
 */
export function basesOf(games) {
  const outfile = join(folder, 'writers.cjs');
  const stdin = {
    contents: "export * from './base'; export * from './archive';",
    resolveDir: 'test/support/chessbase',
  };
  buildSync({ stdin, outfile, bundle: true, platform: 'node' });
  const { gamesOfPgn, writeBase, writeArchive } = createRequire(import.meta.url)(outfile);
  const files = writeBase(gamesOfPgn(games), { name: 'games' });
  for (const [name, bytes] of Object.entries({ ...files, 'games.cbv': writeArchive(files) }))
    writeFileSync(join(folder, name), bytes);
  return ['games.cbh', 'games.cbv'].map((name) => join(folder, name));
}

/**
 * @param {string[]} bases which hold the same games
 * @param {number} rounds
 * @returns {void}
 */
function besidePgn(bases, rounds) {
  const pgn = join(folder, `${basename(bases[0])}.pgn`);
  timed(scoresheet('convert', '--to', 'pgn', '--out', pgn, bases[0]));
  const count = /\d+ games/.exec(timed(scoresheet('check', pgn)).stdout)?.[0];
  const size = (statSync(pgn).size / MEGABYTE).toFixed(1);
  console.log(`\n${basename(bases[0])}: ${count}, ${size} MB as PGN, median of ${rounds}`);
  for (const task of TASKS) {
    const commands = [pgn, ...bases].map((file) => [file, scoresheet(...task.split(' '), file)]);
    const times = interleaved(Object.fromEntries(commands), rounds, emptyCache);
    row(`${task}, .pgn`, `${times[pgn].toFixed(0)} ms`);
    for (const base of bases) {
      const share = (times[base] / times[pgn]).toFixed(2);
      row(`${task}, ${base.slice(-4)}`, `${times[base].toFixed(0)} ms`, `${share} x the time of PGN`);
    }
  }
}

/**
 * @param {string} games
 * @returns {void}
 */
export function benchChessBase(games) {
  besidePgn(basesOf(games), 3);
  for (const sample of SAMPLES.filter((path) => existsSync(path))) besidePgn([sample], 9);
}
