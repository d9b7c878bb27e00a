// Times `scoresheet run` on worlds of dancing robots. Build first, then: node bench/droids.mjs
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import '../scripts/project.mjs';
import { interleaved, row, timed } from './tools.mjs';

const ROUNDS = 3;
/** Squares from one robot to the next. */
const SPACING = 4;
const TELL_OF_WORKERS = 'data:text/javascript,process.on("worker",()=>console.error("worker"))';

const folder = mkdtempSync(join(tmpdir(), 'scoresheet-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/**
 * @typedef {object} World
 * @property {number} robots
 * @property {number} ticks
 * @property {'random' | 'survival'} pilot Survival players leave trails. Random robots leave none, or they would soon be out.
 * @property {number} [side] By default, just enough for the robots.
 */

/**
 * @param {World} world
 * @returns {string}
 */
function textOf({ robots, ticks, pilot, side }) {
  const perRow = Math.ceil(Math.sqrt(robots));
  const largest = (side ?? perRow * SPACING) - 1;
  const lines = Array.from({ length: robots }, (_, i) => {
    const start = `${(i % perRow) * SPACING} ${Math.floor(i / perRow) * SPACING} ${'NESW'[i % 4]}`;
    return pilot === 'survival' ? `${start}\nAI` : start;
  });
  const trails = pilot === 'survival' ? 'on' : 'off';
  return [`// ticks: ${ticks}`, `// trails: ${trails}`, `${largest} ${largest}`, ...lines].join('\n');
}

/**
 * @param {World} world
 * @param {number} jobs
 * @param {string[]} nodeOptions
 * @returns {string[]}
 */
function command(world, jobs = 1, ...nodeOptions) {
  const path = join(folder, `${Object.values(world).join('-')}.droids`);
  writeFileSync(path, textOf(world));
  return [process.execPath, ...nodeOptions, 'dist/scoresheet.js', 'run', path, '--jobs', String(jobs)];
}

/**
 * @param {World['pilot']} pilot
 * @param {number} robotTicks
 * @returns {void}
 */
function benchTime(pilot, robotTicks) {
  console.log(`\nA robot-tick on one thread, over ${robotTicks}, less the same world at 0 ticks`);
  for (const robots of [1000, 10_000, 100_000]) {
    const [idle, half, whole] = [0, 0.5, 1].map((share) =>
      command({ robots, pilot, ticks: (share * robotTicks) / robots }),
    );
    const times = interleaved({ idle, half, whole }, ROUNDS);
    /** @type {(time: number, share: number) => string} */
    const each = (time, share) => `${(((time - times.idle) * 1e6) / (share * robotTicks)).toFixed(0)} ns`;
    row(`${robots} ${pilot}`, each(times.whole, 1), `${each(times.half, 0.5)} over half as many`);
  }
}

/** @returns {void} */
function benchMemory() {
  console.log('\nPeak memory over 10 ticks, on a grid that just holds the robots');
  for (const robots of [1000, 100_000]) {
    const [small, large] = [undefined, 10_000].map((side) => {
      const world = /** @type {const} */ ({ robots, pilot: 'survival', ticks: 10, side });
      const { stderr } = timed(command(world, 1, '--import', './bench/peakMemory.mjs'));
      return `${(Number(stderr) / 1024).toFixed(0)} MB`;
    });
    row(`${robots} survival`, small, `${large} on 10000 by 10000`);
  }
}

/**
 * @param {World[]} worlds
 * @returns {void}
 */
function benchThreads(worlds) {
  console.log('\nThe gain of --jobs 2 on the whole command');
  for (const world of worlds) {
    const { one, two } = interleaved({ one: command(world, 1), two: command(world, 2) }, ROUNDS);
    const hasWorker = timed(command(world, 2, '--import', TELL_OF_WORKERS)).stderr !== '';
    const remark = `${one.toFixed(0)} ms, then ${two.toFixed(0)} ms${hasWorker ? '' : ', with no thread started'}`;
    row(`${world.robots} ${world.pilot}, ${world.ticks} ticks`, `${(one / two).toFixed(2)} x`, remark);
  }
}

console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}, medians of ${ROUNDS}`,
);
benchTime('random', 6_000_000);
benchTime('survival', 600_000);
benchMemory();
benchThreads([
  { robots: 1000, ticks: 1000, pilot: 'survival' },
  { robots: 10_000, ticks: 80, pilot: 'survival' },
  { robots: 100_000, ticks: 10, pilot: 'survival' },
  { robots: 10_000, ticks: 500, pilot: 'random' },
]);
