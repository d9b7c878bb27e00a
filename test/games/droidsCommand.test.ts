import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SCORESHEET, scoresheet } from '../support/cli';
import { folderWith } from '../support/folder';
import { DATA, lacks, lacksData } from '../support/machine';
import { crowd, run } from './support';

const pinned = (name) => readFileSync(join(import.meta.dirname, 'pinned', name), 'utf8');

describe('scoresheet run on a world', () => {
  test('prints the field, the robots, both grids, the mishaps and the endings', () => {
    expect(run('a.droids', '// trails: on\n3 1\n1 0 E\nFFF\n0 0 E\n.F\n0 1 #\n')).toMatchObject({
      exit: 0,
      stderr: '',
      stdout: `Field 3 1: 4 by 2 squares
Robot ID0 starts at 1 0 E with orders FFF
Robot ID1 starts at 0 0 E with orders .F

Tick 0
1 #  .  .  .
0 ➡  ➡  .  .
  0  1  2  3

Robot ID1 is put out by a trail at (1, 0)
Robot ID0 Collision en (4, 0)

Tick 3
1 #  .  .  .
0 ▒▒ 🤖 ▒▒ ➡
  0  1  2  3

Robot ID0 3 0 E
Robot ID1 1 0 E out
`,
    });
  });

  test.skipIf(lacksData()).each(['two_robots.txt', 'two_robots_commentaires.txt'])('runs %s', (name) => {
    const { stdout, exit } = scoresheet(['run', join(DATA, 'droids', name), '--language', 'droids']);
    expect([exit, stdout.split('\n').slice(-3)]).toEqual([0, ['Robot ID0 0 1 W', 'Robot ID1 3 0 W', '']]);
  });

  test.each([
    ['5 5\n9 9 N\n', 1, 'a.droids:2:1: error: (9, 9) is outside the grid'],
    ['5 5\n9 9 N\n1 1 N\nF\x1b\n', 2, "a.droids:4:2: error: scan error unexpected character : '\\u001b'"],
    ['5 5\nFF\n1 1 ?\n', 3, 'a.droids:2:1: error: parse error'],
    ['10000 5\n', 65, 'at most 10000 squares'],
  ])('%j exits %i', (text, exit, message) => {
    expect(run('a.droids', text)).toMatchObject({
      exit,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test('a wide grid is left out, and says so', () => {
    expect(run('a.droids', '9999 9999\n9999 9999 S\nF').stdout).toMatch(
      /too wide to read[^]*ID0 9999 9998 S\n$/,
    );
  });

  test('with no terminal, --step prints every tick', () => {
    expect(run('a.droids', '1 1\n0 0 N\nFR', '--step').stdout.match(/^Tick \d/gm)).toEqual([
      'Tick 0',
      'Tick 1',
      'Tick 2',
    ]);
  });

  test('new --run runs the world that new prints', () => {
    const { stdout: world } = scoresheet(['new', 'droids', '--seed', '9']);
    expect(world).toMatch(/^\d+ \d+ #$/m);
    expect(scoresheet(['new', 'droids', '--seed', '9', '--run']).stdout).toBe(run('a.droids', world).stdout);
    expect(scoresheet(['new', 'chess']).exit).toBe(64);
  });
});

describe('threads', () => {
  function runOn(text, jobs) {
    const options = { files: { 'a.droids': text }, env: { NODE_DEBUG: 'worker' } };
    const { stdout, stderr, exit } = scoresheet(['run', 'a.droids', '--jobs', String(jobs)], options);
    expect(exit).toBe(0);
    return { stdout, hasWorker: stderr.includes('droidsWorker') };
  }

  test.skipIf(lacks('two cores', availableParallelism() > 1, false)).each([1, 2])(
    'any --jobs gives the same output, on seed %i',
    (seed) => {
      const text = crowd(seed, { side: 220, robots: 12_000, ticks: 55, pilots: ['AI', '', 'AI'] });
      const { stdout, hasWorker } = runOn(text, 1);
      expect(hasWorker).toBe(false);
      for (const jobs of [2, 7]) expect(runOn(text, jobs)).toEqual({ stdout, hasWorker: true });
    },
  );

  test('none is started for a small world, or for robots that do not think', () => {
    expect(runOn(crowd(1), 2).hasWorker).toBe(false);
    expect(runOn(crowd(1, { side: 220, robots: 12_000, ticks: 55, pilots: [''] }), 2).hasWorker).toBe(false);
  });
});

describe.skipIf(process.platform === 'win32')('Ctrl-C', () => {
  test('saves beside the world, and the two outputs make up an unbroken run', async () => {
    const text = crowd(4, { side: 70, robots: 900, ticks: 1500, trails: false });
    const cwd = folderWith({ 'a.droids': text });
    const child = spawn(process.execPath, [SCORESHEET, 'run', 'a.droids'], { cwd });
    let [before, said] = ['', ''];
    child.stderr.on('data', (data) => (said += data));
    // The output is far more than a pipe holds, so the run cannot end before this has sent the signal.
    child.stdout.setEncoding('utf8').on('data', (data) => {
      if (!child.killed) child.kill('SIGINT');
      before += data;
    });
    expect(await once(child, 'close')).toEqual([130, null]);
    expect(said).toMatch(/Saved at tick \d+ of 1500[^]*scoresheet run a.droids --resume a.droids.save.json/);
    const after = scoresheet(['run', 'a.droids', '--resume', 'a.droids.save.json'], { cwd });
    expect(before + after.stdout).toBe(run('a.droids', text).stdout);
  });
});

describe('a bad save', () => {
  const [world, save] = [pinned('dance.droids'), pinned('dance.save.json')];

  test.each([
    ['cut off', world, save.slice(0, -40), 'it is cut off'],
    ['empty', world, '', 'it is cut off'],
    ['altered', world, save.replace(/"tick": ?(\d+)/, '"tick":1$1'), 'it has been altered'],
    ['newer', world, save.replace(/"version": ?1/, '"version":2'), 'it is from a newer Scoresheet'],
    ['something else', world, 'null', 'it is not a saved run'],
    ['of another world', `${world}0 0 #\n`, save, 'it is a run of another world'],
  ])('that is %s is refused, and left untouched', (_, text, bad, cause) => {
    const files = { 'a.droids': text, 'save.json': bad };
    const { cwd, ...result } = scoresheet(['run', 'a.droids', '--resume', 'save.json'], { files });
    expect(result).toMatchObject({
      exit: 65,
      stdout: '',
      stderr: expect.stringContaining(`save.json: ${cause}`),
    });
    expect(readFileSync(join(cwd, 'save.json'), 'utf8')).toBe(bad);
  });

  test.each(['a.droids', '.', 'nowhere/save.json'])('--save %s is refused before the run', (path) => {
    expect(run('a.droids', world, '--save', path)).toMatchObject({ exit: 73, stdout: '' });
  });
});
