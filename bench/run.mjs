// npm run bench -- [--only check,libraries,growth,server,chess] [FILE.pgn…]
import {
  appendFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import '../scripts/project.mjs';
import { benchCheck, benchChess, benchGrowth, benchLibraries, pgnExtract } from './commands.mjs';
import { benchServer } from './server.mjs';
import { MEGABYTE, interleaved, row } from './tools.mjs';

const DEFAULT_FOLDER = '../shared/data/games';
const SHUFFLE = 'g1-f3\ng8-f6\nf3-g1\nf6-g8\n';

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
const defaults = existsSync(DEFAULT_FOLDER)
  ? readdirSync(DEFAULT_FOLDER).map((name) => join(DEFAULT_FOLDER, name))
  : [];
const sources =
  positionals.length > 0 ? positionals.map((path) => resolve(process.env.INIT_CWD ?? '', path)) : defaults;
if (sources.length === 0) {
  console.error('Name the games to measure on: npm run bench -- games.pgn');
  process.exit(64);
}

const games = sources.map((path) => `${readFileSync(path, 'utf8').trim()}\n\n`).join('');
const folder = mkdtempSync(join(tmpdir(), 'scoresheet-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/**
 * @param {string} name
 * @param {string} text
 * @param {number} copies
 * @returns {string}
 */
function fileOf(name, text, copies = 1) {
  const path = join(folder, name);
  if (!existsSync(path)) for (let copy = 0; copy < copies; copy++) appendFileSync(path, text);
  return path;
}

/** @type {(megabytes: number) => string} The games, over and over. */
const database = (megabytes) =>
  fileOf(`${megabytes}.pgn`, games, Math.max(1, Math.round((megabytes * MEGABYTE) / games.length)));

/** @type {Record<string, () => void | Promise<void>>} */
const PARTS = {
  check: () => benchCheck(database(25)),
  libraries: () => benchLibraries(database(0)),
  growth: () => benchGrowth([database(25), database(250)]),
  async server() {
    const peer = pgnExtract(database(10));
    const peerPass = peer && interleaved({ peer }, 5).peer;
    const title = `a 10 MB PGN${peerPass ? `, which pgn-extract reads in ${peerPass.toFixed(0)} ms` : ''}`;
    await benchServer(title, 'pgn', readFileSync(database(10), 'utf8'), { edits: 10_000, peerPass });
    await benchServer('a 100,000-move .chess file', 'chess', SHUFFLE.repeat(25_000), { edits: 0, peerPass });
  },
  chess() {
    const [short, long, longest] = [20, 25_000, 250_000].map((count) =>
      fileOf(`${count}.chess`, SHUFFLE.repeat(count)),
    );
    benchChess({ short, long, longest });
    row('scoresheet.vsix', `${(statSync('scoresheet.vsix').size / 1024).toFixed(0)} KB`);
  },
};

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of values.only?.split(',') ?? Object.keys(PARTS)) await PARTS[name]();
