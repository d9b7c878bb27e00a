// Timing, statistics and the printed table.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const MEGABYTE = 2 ** 20;
/** The end of a command's output holds its summary. */
const KEPT_BYTES = 1000;

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  return [...(process.env.PATH ?? '').split(delimiter), '/usr/games']
    .filter((folder) => !folder.includes('node_modules'))
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/**
 * @param {number[]} values
 * @param {number} share
 * @returns {number}
 */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

/**
 * Runs a whole process, and fails if it crashes.
 * @param {string[]} command
 * @param {number} keptBytes
 * @returns {{ milliseconds: number, stdout: string, stderr: string }}
 */
export function timed([program, ...args], keptBytes = KEPT_BYTES) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { maxBuffer: 2 ** 30 });
  const milliseconds = performance.now() - start;
  if (status !== 0 && status !== 1) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return { milliseconds, stdout: stdout.subarray(-keptBytes).toString(), stderr: stderr.toString() };
}

/**
 * @param {string[]} command for Node
 * @returns {{ milliseconds: number, megabytes: number }} with its peak resident memory
 */
export function timedWithMemory([node, ...args]) {
  const { milliseconds, stderr } = timed([node, '--import', './bench/peakMemory.mjs', ...args]);
  return { milliseconds, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

/**
 * The median time of each command. They take turns, so that a busy moment costs them all alike.
 * @param {Record<string, string[]>} commands
 * @param {number} rounds
 * @param {() => void} [prepare] called before each run
 * @returns {Record<string, number>}
 */
export function interleaved(commands, rounds, prepare) {
  const entries = Object.entries(commands);
  const times = Array.from({ length: rounds }, () =>
    entries.map(([, command]) => {
      prepare?.();
      return timed(command).milliseconds;
    }),
  );
  return Object.fromEntries(
    entries.map(([name], i) => [
      name,
      percentile(
        times.map((round) => round[i]),
        0.5,
      ),
    ]),
  );
}

/**
 * @param {string} name
 * @param {string} figure
 * @param {string} [remark]
 * @returns {void}
 */
export function row(name, figure, remark = '') {
  console.log(`  ${name.padEnd(44)}${figure.padStart(12)}   ${remark}`.trimEnd());
}
