// What this machine has. A test that needs something absent says so and is skipped, except in CI.
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const DATA = resolve(ROOT, '../shared/data');

export function findProgram(...names) {
  const folders = [
    // npm adds our own packages' commands, among which is a `stockfish` that is not native.
    ...process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules')),
    '/usr/games',
    join(homedir(), '.cache/scoresheet/editor/bin'),
  ];
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  return found && realpathSync(found);
}

/** For `describe.skipIf`. */
export function lacks(what, found, isRequired = process.env.CI === 'true') {
  if (found) return false;
  if (isRequired) throw new Error(`${what} is missing, and CI may not skip the tests that need it`);
  process.stderr.write(`Skipping the tests that need ${what}: it was not found.\n`);
  return true;
}

export const lacksProgram = (name) => lacks(name, findProgram(name));
export const lacksData = () => lacks('../shared/data', existsSync(DATA), process.env.REQUIRE_DATA === 'true');
