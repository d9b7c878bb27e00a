// A puzzle file as large as lichess's: finding a few in it, and reading all of it.
import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from './inputs.mjs';
import { MEGABYTE, row, timedWithMemory } from './tools.mjs';

const REAL_ROWS = '../shared/data/puzzles/lichess-1499.csv';
const ROWS = 5_000_000;

/**
 * The real rows again and again. Each gets its own id, move number and address, as the index stores a value only once.
 * @returns {string} the file's path
 */
function largeFile() {
  const [header, ...rows] = readFileSync(REAL_ROWS, 'utf8').trim().split(/\r?\n/);
  const path = join(folder, 'puzzles.csv');
  appendFileSync(path, `${header}\n`);
  for (let done = 0; done < ROWS; done += rows.length) {
    const copies = rows.map((text, at) => {
      const id = (done + at).toString(36).padStart(5, '0');
      const [, fen, ...rest] = text.split(',');
      const later = fen.replace(/\d+$/, (number) => String(Number(number) + ((done / rows.length) % 50)));
      return `${[id, later, ...rest].join().replace(/org\/\w{5}/, `org/${id}`)}\n`;
    });
    appendFileSync(path, copies.join(''));
  }
  return path;
}

/** @returns {void} */
export function benchPuzzles() {
  if (!existsSync(REAL_ROWS)) return;
  const path = largeFile();
  process.env.XDG_CACHE_HOME = join(folder, 'puzzle-cache');
  console.log(`${ROWS} puzzles, ${Math.round(statSync(path).size / MEGABYTE)} MB`);
  const forks = ['find', path, '--tag', 'Themes=fork', '--tag', 'PuzzleRating=1200..1600'];
  for (const [name, ...options] of [
    ['50 forks as PGN, with no index', '--limit', '50', '--pgn'],
    ['count all the forks, with no index', '--count'],
    ['the same from the index', '--count'],
  ]) {
    const { milliseconds, megabytes } = timedWithMemory([
      process.execPath,
      'dist/scoresheet.js',
      ...forks,
      ...options,
    ]);
    row(name, `${(milliseconds / 1000).toFixed(1)} s`, `${megabytes.toFixed(0)} MB at the peak`);
  }
}
