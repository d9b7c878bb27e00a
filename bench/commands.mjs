// The commands, as whole processes, beside their peers.
import { statSync } from 'node:fs';
import { MEGABYTE, findProgram, interleaved, row, timed } from './tools.mjs';

const node = process.execPath;
const SOUGHT = 'r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - -';

/** @type {(file: string, jobs: number) => string[]} */
const check = (file, jobs) => [node, 'dist/scoresheet.js', 'check', '--jobs', String(jobs), file];

/** @type {(file: string) => number} */
const pliesIn = (file) => Number(/(\d+) plies/.exec(timed(check(file, 1)).stdout)?.[1]);

/**
 * @param {string} file
 * @returns {string[] | undefined}
 */
export function pgnExtract(file) {
  const program = findProgram('pgn-extract');
  return program ? [program, '-s', '-r', file] : undefined;
}

/**
 * @param {string} file
 * @returns {void}
 */
export function benchCheck(file) {
  const plies = pliesIn(file);
  const peer = pgnExtract(file);
  const find = [node, 'dist/scoresheet.js', 'find', '--jobs', '1', '--fen', SOUGHT, file];
  const times = interleaved({ one: check(file, 1), two: check(file, 2), find, ...(peer && { peer }) }, 7);
  /** @type {(name: string, time: number, remark?: string) => void} */
  const rate = (name, time, remark = '') =>
    row(name, `${time.toFixed(0)} ms`, `${(plies / time / 1000).toFixed(2)} M plies/s${remark}`);
  console.log(`\n${(statSync(file).size / MEGABYTE).toFixed(0)} MB, ${plies} plies, median of 7`);
  if (peer) rate('pgn-extract -s -r', times.peer);
  rate(
    'check --jobs 1',
    times.one,
    peer ? `, ${(times.peer / times.one).toFixed(2)} x pgn-extract` : ' (pgn-extract is not installed)',
  );
  rate('check --jobs 2', times.two, `, ${(times.one / times.two).toFixed(2)} x one thread`);
  rate('find --jobs 1', times.find, `, ${(times.one / times.find).toFixed(2)} x check`);
}

/**
 * @param {string} file
 * @returns {void}
 */
export function benchLibraries(file) {
  const plies = pliesIn(file);
  const peers = ['kokopu', 'chessops', 'chess.js'].map((name) => [
    name,
    [node, 'bench/peer.mjs', name, file],
  ]);
  const times = interleaved({ ours: check(file, 1), ...Object.fromEntries(peers) }, 3);
  console.log(`\nJavaScript libraries, on the games as given: ${plies} plies, median of 3`);
  for (const [name, time] of Object.entries(times)) {
    const verdict = name === 'ours' ? '' : timed([node, 'bench/peer.mjs', name, file]).stdout;
    if (verdict.startsWith('rejected')) row(name, '', verdict.trim());
    else
      row(
        name === 'ours' ? 'check --jobs 1' : name,
        `${time.toFixed(0)} ms`,
        `${(time / times.ours).toFixed(1)} x our time`,
      );
  }
}

/**
 * @param {string[]} files
 * @returns {void}
 */
export function benchGrowth(files) {
  console.log('\nTime and peak memory as the file grows, one run each');
  for (const file of files) {
    for (const jobs of [1, 2]) {
      const { milliseconds, stderr } = timed([
        node,
        '--import',
        './bench/peakMemory.mjs',
        ...check(file, jobs).slice(1),
      ]);
      const name = `check --jobs ${jobs}, ${(statSync(file).size / MEGABYTE).toFixed(0)} MB`;
      row(name, `${milliseconds.toFixed(0)} ms`, `${(Number(stderr) / 1024).toFixed(0)} MB`);
    }
  }
}

/**
 * @param {{ short: string, long: string, longest: string }} games
 * @returns {void}
 */
export function benchChess({ short, long, longest }) {
  const start = interleaved({ bare: [node, '-e', '0'], chess: [node, 'dist/chess.js', short] }, 41);
  const growth = interleaved(
    { long: [node, 'dist/chess.js', long], longest: [node, 'dist/chess.js', longest] },
    3,
  );
  console.log('\nThe chess command');
  row(
    'a 40-move game, median of 41',
    `${start.chess.toFixed(0)} ms`,
    `${(start.chess / start.bare).toFixed(2)} x node -e 0`,
  );
  row('100,000 moves', `${growth.long.toFixed(0)} ms`);
  row('1,000,000 moves', `${growth.longest.toFixed(0)} ms`);
}
