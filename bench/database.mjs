// The index and the explorer, beside Scid.
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileOf } from './inputs.mjs';
import { MEGABYTE, findProgram, interleaved, percentile, row, timed } from './tools.mjs';

const SCID_SCRIPT = '../shared/peers/scid.tcl';
const POSITIONS = 305;
const DEEPEST_PLY = 60;
const ROUNDS = 5;
const GAMES_ADDED = 100;
const SMALL_FILES = 20_000;

const node = process.execPath;

/** @type {(...args: string[]) => string[]} */
const scoresheet = (...args) => [node, 'dist/scoresheet.js', ...args];

/** @type {() => typeof import('../library/index')} */
const library = () => createRequire(import.meta.url)(resolve('dist/library.js'));

/**
 * From games spread over the file, at half-moves 0 to 60 in turn.
 * @param {string} games
 * @returns {string[]}
 */
export function positionsIn(games) {
  const texts = games.split(/(?=\[Event )/);
  return Array.from({ length: POSITIONS }, (_, index) => {
    /** @type {import('../library/index').TreeNode} */
    let last = library().parsePgn(texts[Math.floor((index * texts.length) / POSITIONS)])[0];
    for (let ply = 0; ply < index % (DEEPEST_PLY + 1); ply++) last = last.children[0] ?? last;
    return last.fen;
  });
}

/** @type {(cache: string) => number} */
export function cacheSize(cache) {
  const entries = join(cache, 'scoresheet/index');
  return readdirSync(entries).reduce((sum, name) => sum + statSync(join(entries, name)).size, 0);
}

/** @type {(folder: string) => void} */
function emptyFolder(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}

/**
 * @param {string} file
 * @param {string[]} fens
 * @returns {{ importMs: number, searches: { ms: number, games: number }[] } | undefined}
 */
function runScid(file, fens) {
  const scid = findProgram('tkscid');
  if (!scid || !statSync(SCID_SCRIPT, { throwIfNoEntry: false })) return undefined;
  const scratch = join(dirname(file), 'scid');
  emptyFolder(scratch);
  return JSON.parse(
    timed([scid, SCID_SCRIPT, file, fileOf('fens.txt', fens.join('\n')), scratch], Infinity).stdout,
  );
}

/**
 * @param {string} file
 * @param {string[]} fens
 * @param {boolean} countCopies as Scid does
 * @returns {Promise<{ ms: number, games: number }[]>}
 */
async function exploreEach(file, fens, countCopies) {
  const database = await library().openDatabase([file]);
  const searches = [];
  for (const fen of fens) {
    const start = performance.now();
    const { games } = await database.explore({ fen, countCopies });
    searches.push({ ms: performance.now() - start, games });
  }
  await database.close();
  return searches;
}

/**
 * @param {string} name
 * @param {number} ours
 * @param {number | undefined} scid
 * @returns {void}
 */
function besideScid(name, ours, scid) {
  const remark = scid
    ? `Scid ${scid.toFixed(1)} ms, ${(scid / ours).toFixed(2)} x ours`
    : 'Scid is not installed';
  row(name, `${ours.toFixed(1)} ms`, remark);
}

/**
 * @param {string} games
 * @returns {Promise<void>}
 */
export async function benchDatabase(games) {
  const [file, fens] = [fileOf('all.pgn', games), positionsIn(games)];
  const cache = (process.env.XDG_CACHE_HOME = join(dirname(file), 'cache'));
  const rounds = Array.from({ length: ROUNDS }, () => {
    emptyFolder(cache);
    return { build: timed(scoresheet('index', file)).milliseconds, scid: runScid(file, fens) };
  });
  const scidRuns = rounds.flatMap(({ scid }) => scid ?? []);
  const build = percentile(
    rounds.map((round) => round.build),
    0.5,
  );
  console.log(`\nThe database: ${(statSync(file).size / MEGABYTE).toFixed(0)} MB, median of ${ROUNDS}`);
  besideScid(
    'building the index',
    build,
    percentile(
      scidRuns.map(({ importMs }) => importMs),
      0.5,
    ),
  );

  const ours = await exploreEach(file, fens, false);
  /** @type {(searches: { ms: number }[], share: number) => number} */
  const timeAt = (searches, share) =>
    percentile(
      searches.map(({ ms }) => ms),
      share,
    );
  for (const share of [0.5, 0.95]) {
    const scid = percentile(
      scidRuns.map(({ searches }) => timeAt(searches, share)),
      0.5,
    );
    besideScid(`explore, ${100 * share}th percentile of ${POSITIONS}`, timeAt(ours, share), scid);
  }
  const withCopies = await exploreEach(file, fens, true);
  const same = scidRuns.at(0)?.searches.filter((search, at) => search.games === withCopies[at].games);
  if (same) row('positions with the count that Scid has', `${same.length} of ${POSITIONS}`);

  const { bare, ...commands } = interleaved(
    {
      bare: [node, '-e', '0'],
      'the explore command': scoresheet('explore', file),
      'the same, with a player and a date': scoresheet(
        ...'explore --moves e4 --black leko --since 2000'.split(' '),
        file,
      ),
      'report on a player with 2,680 games': scoresheet('report', '--player', 'Leko', file),
      'the same as a page': scoresheet('report', '--html', '--player', 'Leko', file),
      'find --count --material KRPvKR': scoresheet('find', '--count', '--material', 'KRPvKR', file),
    },
    21,
  );
  for (const [name, time] of Object.entries(commands))
    row(name, `${time.toFixed(0)} ms`, `${(time / bare).toFixed(2)} x node -e 0`);

  const size = cacheSize(cache);
  row(
    'the cache',
    `${(size / MEGABYTE).toFixed(1)} MB`,
    `${((100 * size) / statSync(file).size).toFixed(1)}% of the PGN`,
  );

  benchAdding(games, file, build);
  benchSmallFiles(games, cache);
}

/**
 * @param {string} games
 * @param {string} file which has them
 * @param {number} build how long its index takes
 * @returns {void}
 */
function benchAdding(games, file, build) {
  const growing = `${file}.growing.pgn`;
  const more = games.split(/(?=\[Event )/, GAMES_ADDED).join('');
  copyFileSync(file, growing);
  timed(scoresheet('index', growing));
  const add = () => {
    appendFileSync(growing, more);
    // A file is not read in the clock tick of its last change.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
  };
  const { index } = interleaved({ index: scoresheet('index', growing) }, ROUNDS, add);
  const { bare } = interleaved({ bare: [node, '-e', '0'] }, ROUNDS);
  const remark = `${((100 * index) / build).toFixed(0)}% of building it; node -e 0 takes ${bare.toFixed(0)} ms`;
  row(`index, after ${GAMES_ADDED} games are added`, `${index.toFixed(0)} ms`, remark);
}

/**
 * @param {string} games
 * @param {string} cache
 * @returns {void}
 */
function benchSmallFiles(games, cache) {
  const texts = games.split(/(?=\[Event )/, SMALL_FILES);
  const one = fileOf('joined.pgn', texts.join(''));
  const many = join(dirname(one), 'small');
  emptyFolder(many);
  for (const [at, text] of texts.entries()) writeFileSync(join(many, `${at}.pgn`), text);
  const search = (/** @type {string} */ path) => scoresheet('find', '--count', '--moves', 'e4 c5', path);
  for (const [name, prepare] of /** @type {const} */ ([
    ['cold', () => emptyFolder(cache)],
    ['again', undefined],
  ])) {
    const times = interleaved({ many: search(many), one: search(one) }, ROUNDS, prepare);
    const remark = `${(times.many / times.one).toFixed(1)} x the ${times.one.toFixed(0)} ms of one file`;
    row(`find in ${texts.length} one-game files, ${name}`, `${times.many.toFixed(0)} ms`, remark);
  }
}
