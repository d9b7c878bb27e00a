// Times `scoresheet run` on worlds of dancing robots. Build first, then: node bench/droids.mjs
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMAND = join(import.meta.dirname, '../dist/scoresheet.js');
const REPEATS = 5;
/** Squares from one robot to the next. */
const SPACING = 4;

const folder = mkdtempSync(join(tmpdir(), 'scoresheet-bench-'));
const probe = join(folder, 'probe.cjs');
writeFileSync(
  probe,
  `if (require('node:worker_threads').isMainThread) {
    let threads = 1;
    process.on('worker', () => threads++);
    process.on('exit', () => console.error(JSON.stringify({ threads, kilobytes: process.resourceUsage().maxRSS })));
  }`,
);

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
 * The median run, with its output thrown away.
 * @param {World} world
 * @param {number} jobs
 * @returns {{ seconds: number, megabytes: number, threads: number }}
 */
function measure(world, jobs = 1) {
  const path = join(folder, 'world.droids');
  writeFileSync(path, textOf(world));
  const runs = Array.from({ length: REPEATS }, () => {
    const args = ['--require', probe, COMMAND, 'run', path, '--jobs', String(jobs)];
    const started = performance.now();
    const { status, stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    const seconds = (performance.now() - started) / 1000;
    if (status !== 0) throw new Error(`scoresheet run exited with ${status}: ${stderr}`);
    const { threads, kilobytes } = JSON.parse(String(stderr));
    return { seconds, megabytes: Math.round(kilobytes / 1024), threads };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[Math.floor(REPEATS / 2)];
}

/** @returns {void} */
function timeByRobots() {
  console.log('\nTime on one thread, less that of the same world at 0 ticks');
  for (const [pilot, robotTicks] of /** @type {const} */ ([
    ['random', 1e7],
    ['survival', 1e6],
  ])) {
    for (const robots of [1000, 10_000, 100_000]) {
      const world = { robots, pilot, ticks: robotTicks / robots };
      const [fixed, once, twice] = [0, 1, 2].map(
        (times) => measure({ ...world, ticks: times * world.ticks }).seconds,
      );
      const [first, second] = [once - fixed, (twice - fixed) / 2].map((seconds) =>
        Math.round((seconds * 1e9) / robotTicks),
      );
      console.log(
        `  ${robots} ${pilot}: ${first} ns a robot-tick over ${robotTicks}, ${second} ns over twice as many`,
      );
    }
  }
}

/** @returns {void} */
function memoryByArea() {
  console.log('\nPeak memory, survival players with trails, 10 ticks');
  for (const robots of [1000, 100_000]) {
    const [small, large] = [undefined, 10_000].map((side) =>
      measure({ robots, pilot: 'survival', ticks: 10, side }),
    );
    console.log(
      `  ${robots}: ${small.megabytes} MB on a grid that just holds them, ${large.megabytes} MB on 10000 by 10000`,
    );
  }
}

/** @returns {void} */
function gainOfThreads() {
  console.log('\n--jobs 2 against --jobs 1, whole command');
  /** @type {World[]} */
  const worlds = [
    { robots: 100, ticks: 5000, pilot: 'survival' },
    { robots: 256, ticks: 1600, pilot: 'survival' },
    { robots: 1000, ticks: 2000, pilot: 'survival' },
    { robots: 10_000, ticks: 200, pilot: 'survival' },
    { robots: 100_000, ticks: 4, pilot: 'survival' },
    { robots: 100_000, ticks: 30, pilot: 'survival' },
    { robots: 10_000, ticks: 1000, pilot: 'random' },
  ];
  for (const world of worlds) {
    const [one, two] = [1, 2].map((jobs) => measure(world, jobs));
    const times = `${one.seconds.toFixed(2)} s, then ${two.seconds.toFixed(2)} s on ${two.threads}`;
    console.log(
      `  ${world.robots} ${world.pilot}, ${world.ticks} ticks: ${times}, gain ${(one.seconds / two.seconds).toFixed(2)}`,
    );
  }
}

try {
  console.log(
    `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}, medians of ${REPEATS}`,
  );
  timeByRobots();
  memoryByArea();
  gainOfThreads();
} finally {
  rmSync(folder, { recursive: true });
}
