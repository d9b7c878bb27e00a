// The commands, as whole processes, beside their peers.
import { statSync } from 'node:fs';
import { MEGABYTE, findProgram, interleaved, percentile, row, timed, timedWithMemory } from './tools.mjs';

const node = process.execPath;

/** @type {(...args: string[]) => string[]} */
const scoresheet = (...args) => [node, 'dist/scoresheet.js', ...args];

/** @type {(file: string, jobs: number) => string[]} */
const check = (file, jobs) => scoresheet('check', '--jobs', String(jobs), file);

/** @type {(file: string) => number} */
const pliesIn = (file) => Number(/(\d+) plies/.exec(timed(check(file, 1)).stdout)?.[1]);

/** @type {(file: string) => string} */
const sizeOf = (file) => `${(statSync(file).size / MEGABYTE).toFixed(0)} MB`;

/**
 * @param {...string} args
 * @returns {string[] | undefined}
 */
export function pgnExtract(...args) {
  const program = findProgram('pgn-extract');
  return program ? [program, '-s', ...args] : undefined;
}

/**
 * Times commands in turn with pgn-extract, and prints each one's rate against it.
 * @param {string[]} peerArgs
 * @param {Record<string, string[]>} commands
 * @param {number} rounds
 * @returns {void}
 */
function besidePeer(peerArgs, commands, rounds) {
  const peer = pgnExtract(...peerArgs);
  const { peer: peerTime, ...times } = interleaved({ ...commands, ...(peer && { peer }) }, rounds);
  const peerName = ['pgn-extract -s', ...peerArgs.slice(0, -1)].join(' ');
  row(peerName, peer ? `${peerTime.toFixed(0)} ms` : 'not installed');
  for (const [name, time] of Object.entries(times))
    row(name, `${time.toFixed(0)} ms`, peer ? `${(peerTime / time).toFixed(2)} x pgn-extract` : '');
}

/**
 * @param {string} title
 * @param {string} file
 * @returns {void}
 */
export function benchCheck(title, file) {
  console.log(`\n${title}: ${sizeOf(file)}, ${pliesIn(file)} plies, median of 7`);
  const commands = {
    'check --jobs 1': check(file, 1),
    'check --jobs 2': check(file, 2),
  };
  besidePeer(['-r', file], commands, 7);
}

/**
 * @param {string} file
 * @returns {void}
 */
export function benchWriting(file) {
  console.log('\nWriting them, median of 3');
  besidePeer([file], { format: scoresheet('format', file) }, 3);
  besidePeer(['-Wuci', file], { 'convert --to uci': scoresheet('convert', '--to', 'uci', file) }, 3);
}

/**
 * @param {string} name
 * @param {string[]} command
 * @returns {void}
 */
function timeAndMemory(name, command) {
  const { milliseconds, megabytes } = timedWithMemory(command);
  row(name, `${milliseconds.toFixed(0)} ms`, `${megabytes.toFixed(0)} MB`);
}

/**
 * @param {string} small
 * @param {string} large
 * @returns {void}
 */
export function benchLibraries(small, large) {
  /** @type {(name: string, file: string) => string[]} */
  const library = (name, file) => [node, 'bench/peer.mjs', name, file];
  /** @type {[string, string[]][]} The slower ones would take minutes over the large file. */
  const races = [
    [large, ['chessops']],
    [small, ['kokopu', 'chess.js']],
  ];
  for (const [file, peers] of races) {
    const names = ['readGames', ...peers];
    const times = interleaved(Object.fromEntries(names.map((name) => [name, library(name, file)])), 3);
    console.log(`\nLibraries, reading ${sizeOf(file)} and going through every move, median of 3`);
    for (const [name, time] of Object.entries(times)) {
      const verdict = timed(library(name, file)).stdout;
      if (verdict.startsWith('rejected')) row(name, '', verdict.trim());
      else row(name, `${time.toFixed(0)} ms`, `${(time / times.readGames).toFixed(1)} x our time`);
    }
    timeAndMemory('analyze, one run', library('analyze', file));
  }
}

/** @returns {void} */
export function benchPositions() {
  console.log('\nPerft through the public calls, median of 3');
  for (const [mode, title] of [
    ['all', 'every move played'],
    ['bulk', 'the last moves only counted'],
  ]) {
    const rounds = Array.from({ length: 3 }, () =>
      ['ours', 'chessops'].map((name) => JSON.parse(timed([node, 'bench/perft.mjs', name, mode]).stdout)),
    );
    const [ours, theirs] = [0, 1].map((at) =>
      percentile(
        rounds.map((round) => round[at].milliseconds),
        0.5,
      ),
    );
    const [{ leaves }, other] = rounds[0];
    if (leaves !== other.leaves) throw new Error(`chessops counts ${other.leaves} leaves, and we ${leaves}`);
    row(
      `${leaves} leaves, ${title}`,
      `${ours.toFixed(0)} ms`,
      `chessops ${(theirs / ours).toFixed(2)} x our time`,
    );
  }
  const { bare, library } = interleaved(
    { bare: [node, '-e', '0'], library: [node, '-r', './dist/library.js', '-e', '0'] },
    21,
  );
  row(
    'loading the library',
    `${(library - bare).toFixed(0)} ms`,
    `beyond the ${bare.toFixed(0)} ms of node -e 0`,
  );
}

/**
 * @param {string[]} files
 * @returns {void}
 */
export function benchGrowth(files) {
  console.log('\nTime and peak memory as the file grows, one run each');
  for (const args of ['check --jobs 1', 'check --jobs 2', 'format', 'convert --to uci'])
    for (const file of files) timeAndMemory(`${args}, ${sizeOf(file)}`, scoresheet(...args.split(' '), file));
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
