// Puts the built-in engine in dist/engine. It is a GPL program of its own, so it is copied as it is and never bundled.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

const PACKAGE = 'node_modules/stockfish';
const FILES = ['bin/stockfish-19-lite-single.js', 'bin/stockfish-19-lite-single.wasm', 'Copying.txt'];

/**
 * @param {string} version
 * @returns {string}
 */
function sourceNote(version) {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return `Stockfish.js ${version}, the "lite single" build

This folder holds a chess engine that is no part of Scoresheet. It is a separate
program, which Scoresheet starts and speaks UCI to.

It is by Nathan Rugg and Chess.com, after Stockfish by the Stockfish developers,
with a network by Chris Bao. Its licence is the GNU General Public License,
version 3: see Copying.txt. It comes with no warranty.

The files are unmodified, from version ${version} of the npm package stockfish:
${packages[PACKAGE].integrity}

Its source, with the scripts that build it:
https://github.com/nmrugg/stockfish.js/tree/v${version}
Its network:
https://tests.stockfishchess.org/nns?network_name=nn-61e7af4bb97d
`;
}

/** @returns {void} */
export function copyEngine() {
  const { version } = JSON.parse(readFileSync(`${PACKAGE}/package.json`, 'utf8'));
  mkdirSync('dist/engine', { recursive: true });
  for (const file of FILES) copyFileSync(`${PACKAGE}/${file}`, `dist/engine/${basename(file)}`);
  writeFileSync('dist/engine/SOURCE.txt', sourceNote(version));
}
