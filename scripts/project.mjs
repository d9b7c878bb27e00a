// What every script needs: the project's root, and a way to run its tools.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/**
 * Runs a program to its end, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {void}
 */
export function run(program, args) {
  // On Windows npm is a batch file, which only a shell starts.
  const shell = process.platform === 'win32' && program === 'npm';
  const { status, error } = spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'], shell });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} script
 * @param {string[]} args
 * @returns {void}
 */
export function runNode(script, ...args) {
  run(process.execPath, [script, ...args]);
}
