import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith } from './folder';
import { ROOT } from './machine';

export const CHESS = join(ROOT, 'dist/chess.js');
export const SCORESHEET = join(ROOT, 'dist/scoresheet.js');

function runner(script) {
  /** Runs the built command with no terminal, in a new folder of `files` unless `cwd` is given. */
  return (args, { files = undefined, cwd = folderWith(files), input = '', env = {}, node = [] } = {}) => {
    const options = { cwd, input, env: { ...process.env, ...env }, maxBuffer: 2 ** 29, timeout: 100_000 };
    const { stdout, stderr, status } = spawnSync(process.execPath, [...node, script, ...args], options);
    return { stdout: stdout.toString(), bytes: stdout, stderr: stderr.toString(), exit: status, cwd };
  };
}

export const chess = runner(CHESS);
export const scoresheet = runner(SCORESHEET);
