import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, linkSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { crowd, privateHome } from '../games/support';
import { IS_ROOT, SCORESHEET, USER_ID, scoresheet, scoresheetAsUser } from '../support/cli';
import { folderWith } from '../support/folder';
import { lacksProgram } from '../support/machine';

const [LOOSE, CLEAN] = ['1.e4   e5 *', '1. e4 e5 *\n'];
const WRITE = ['format', '--write', 'a.pgn'];
const contents = (cwd) =>
  Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')]));
const refusal = (cause) => ({
  exit: 73,
  stderr: expect.stringMatching(`^scoresheet: cannot write .*${cause}.*\n$`),
});

function start(args, cwd) {
  const child = spawn(process.execPath, [SCORESHEET, ...args], {
    cwd,
    env: { ...process.env, ...privateHome() },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  async function end() {
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data)).resume();
    child.stdout.resume();
    const [exit, signal] = await once(child, 'close');
    return { exit, signal, stderr };
  }
  return { child, end };
}

describe.skipIf(process.platform === 'win32')('format --write', () => {
  /** Its errors are more than a pipe holds, so the command waits, half done, until they are read. */
  async function halfDone() {
    const text = `${LOOSE}\n\n${'[Event "A"]\n\n1. e5 *\n\n'.repeat(20_000)}`;
    const cwd = folderWith({ 'a.pgn': text });
    const run = start(WRITE, cwd);
    await expect.poll(() => readdirSync(cwd)).toHaveLength(2);
    return { ...run, cwd, text };
  }

  test('keeps a save that is made while it runs', async () => {
    const { cwd, end } = await halfDone();
    writeFileSync(join(cwd, 'a.pgn'), '1. d4 *\n');
    const { exit, stderr } = await end();
    expect([exit, stderr.split('\n').at(-2)]).toEqual([
      73,
      expect.stringContaining('another program has changed it'),
    ]);
    expect(contents(cwd)).toEqual({ 'a.pgn': '1. d4 *\n' });
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('leaves nothing behind on %s', async (signal) => {
    const { child, cwd, text } = await halfDone();
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(readdirSync(cwd)).toEqual(['a.pgn']);
    expect(contents(cwd)['a.pgn'] === text).toBe(true);
  });

  test.each([
    ['read-only', (path) => chmodSync(path, 0o444)],
    ['hard links', (path) => linkSync(path, `${path}.twin`)],
  ])('refuses a file for this cause: %s', (cause, prepare) => {
    const cwd = folderWith({ 'a.pgn': LOOSE });
    prepare(join(cwd, 'a.pgn'));
    const before = contents(cwd);
    expect(scoresheet(WRITE, { cwd })).toMatchObject(refusal(cause));
    expect(contents(cwd)).toEqual(before);
  });

  test('in a read-only folder, passes a clean file and refuses another', () => {
    const cwd = folderWith({ 'a.pgn': CLEAN, 'b.pgn': LOOSE });
    chmodSync(join(cwd, 'b.pgn'), 0o666);
    chmodSync(cwd, 0o555);
    onTestFinished(() => chmodSync(cwd, 0o755));
    expect(scoresheetAsUser(WRITE, { cwd })).toMatchObject({ exit: 0, stderr: '' });
    expect(scoresheetAsUser(['format', '--write', 'b.pgn'], { cwd })).toMatchObject(
      refusal('permission denied'),
    );
  });

  describe.skipIf(process.platform !== 'linux' || lacksProgram('setfacl'))('and access lists', () => {
    const accessTo = (cwd) => spawnSync('getfacl', ['-n', 'a.pgn'], { cwd, encoding: 'utf8' }).stdout;

    test.each([
      ['keeps that of the file', ['-m', `u:${USER_ID}:rw,g::-,o::-`, 'a.pgn']],
      ['takes none from the folder', ['-d', '-m', `u:${USER_ID}:rw`, '.']],
    ])('%s', (_, list) => {
      const cwd = folderWith({ 'a.pgn': LOOSE });
      expect(spawnSync('setfacl', list, { cwd }).status).toBe(0);
      const before = accessTo(cwd);
      scoresheet(WRITE, { cwd });
      expect([contents(cwd), accessTo(cwd)]).toEqual([{ 'a.pgn': CLEAN }, before]);
    });

    test('gives the group no more than others where the list cannot be copied', () => {
      const cwd = folderWith({ 'a.pgn': LOOSE });
      chmodSync(join(cwd, 'a.pgn'), 0o664);
      scoresheet(WRITE, { cwd, env: { PATH: cwd } });
      expect([contents(cwd), statSync(join(cwd, 'a.pgn')).mode & 0o777]).toEqual([{ 'a.pgn': CLEAN }, 0o644]);
    });
  });

  test('keeps the owner and the group', () => {
    const cwd = folderWith({ 'a.pgn': LOOSE });
    const path = join(cwd, 'a.pgn');
    // An ordinary user can give a file away only to another group of theirs.
    const [uid, gid] = IS_ROOT ? [USER_ID, USER_ID] : [process.getuid(), process.getgroups().at(-1)];
    chownSync(path, uid, gid);
    scoresheet(WRITE, { cwd });
    expect([contents(cwd), statSync(path)]).toMatchObject([{ 'a.pgn': CLEAN }, { uid, gid }]);
  });

  // Only root can make a file that belongs to someone else.
  test.runIf(IS_ROOT).each([
    [0o666, 'another user'],
    [0o644, 'permission denied'],
  ])("refuses another user's file of mode %d", (mode, cause) => {
    const cwd = folderWith({ 'a.pgn': LOOSE });
    chmodSync(cwd, 0o777);
    chmodSync(join(cwd, 'a.pgn'), mode);
    expect(scoresheetAsUser(WRITE, { cwd })).toMatchObject(refusal(cause));
    expect(contents(cwd)).toEqual({ 'a.pgn': LOOSE });
  });

  test('keeps all that stands above a late first change, in a file with a very long name', () => {
    const [name, above] = [
      `${'a'.repeat(250)}.pgn`,
      `\ufeff${`[Event "${'é'.repeat(99)}"]\n\n${CLEAN}\n`.repeat(3000)}`,
    ];
    const { cwd } = scoresheet(['format', '--write', name], { files: { [name]: above + LOOSE } });
    expect(contents(cwd)[name] === above + CLEAN).toBe(true);
  });
});

describe('play --out', () => {
  const GAMES = { tictactoe: 'a1\n', chifoumi: '1\n2\n', snake: 'z\n' };
  const play = (game, name, options) =>
    scoresheet(['play', game, '--out', name], { input: GAMES[game], env: privateHome(), ...options });

  test.each([
    ['tictactoe', 'mine.pgn', '1. e4 *\n'],
    ['snake', 'mine.pgn', 'd4\n'],
    ['tictactoe', 'notes', '// only a note\n'],
    ['chifoumi', 'a.chifoumi', 'Dear diary\n'],
  ])('%s refuses %s', (game, name, text) => {
    const { cwd, ...result } = play(game, name, { files: { [name]: text } });
    expect(result).toMatchObject({ ...refusal(`not a record of ${game}`), stdout: '' });
    expect(contents(cwd)).toEqual({ [name]: text });
  });

  test.each(Object.keys(GAMES))('%s fills an empty file, and only it replaces its record', (game) => {
    const { cwd } = play(game, 'a', { files: { a: '' } });
    for (const next of Object.keys(GAMES)) expect(play(next, 'a', { cwd }).exit).toBe(next === game ? 0 : 73);
  });

  test('keeps a save that is made between two moves', async () => {
    const cwd = folderWith();
    const { child, end } = start(['play', 'tictactoe', '--computer', 'none', '--out', 'a'], cwd);
    child.stdin.write('a1\n');
    await expect.poll(() => contents(cwd)).toEqual({ a: 'A1\n' });
    writeFileSync(join(cwd, 'a'), 'A1 // my plan\n');
    child.stdin.end('b2\n');
    expect(await end()).toMatchObject(refusal('another program has changed it'));
    expect(contents(cwd)).toEqual({ a: 'A1 // my plan\n' });
  });

  test.skipIf(process.platform === 'win32')('refuses a named pipe, and a link to a missing file', () => {
    const cwd = folderWith();
    spawnSync('mkfifo', ['pipe'], { cwd });
    symlinkSync('gone', join(cwd, 'link'));
    expect(play('snake', 'pipe', { cwd })).toMatchObject(refusal('not a plain file'));
    expect(play('snake', 'link', { cwd })).toMatchObject(refusal('missing file'));
  });
});

describe.skipIf(process.platform === 'win32')("the robots' saves", () => {
  const world = (seed) => crowd(seed, { side: 70, robots: 900, ticks: 100_000, trails: false });
  const tickIn = (cwd, name) => JSON.parse(contents(cwd)[name]).state.tick;

  /** Ctrl-C comes once that much has been printed. */
  async function interrupt(cwd, args, bytes = 1) {
    const { child, end } = start(['run', 'a.droids', ...args], cwd);
    child.stdout.on('data', (data) => (bytes -= data.length) <= 0 && !child.killed && child.kill('SIGINT'));
    const { exit, stderr } = await end();
    expect(exit).toBe(130);
    return stderr;
  }

  test.each([
    ['a.droids.save.json', [], 'a.droids.save-2.json'],
    ['s.json', ['--save', 's.json'], 'a.droids.save.json'],
  ])('a run replaces an earlier %s, but saves beside a later one', async (name, args, beside) => {
    const cwd = folderWith({ 'a.droids': world(4) });
    await interrupt(cwd, args);
    const early = tickIn(cwd, name);
    await interrupt(cwd, args, 1_500_000);
    const late = tickIn(cwd, name);
    expect(late).toBeGreaterThan(early);
    expect(await interrupt(cwd, args)).toMatch(
      new RegExp(`later save of this world, at tick ${late}\n[^]*--resume ${beside}`),
    );
    expect([tickIn(cwd, name), tickIn(cwd, beside) < late]).toEqual([late, true]);
  });

  test("another world's save is kept, whether it is named or has the usual name", async () => {
    const save = readFileSync(join(import.meta.dirname, '../games/pinned/dance.save.json'), 'utf8');
    const cwd = folderWith({
      'a.droids': world(5),
      'b.droids': '1 1\n0 0 N\nF\n',
      'a.droids.save.json': save,
    });
    expect(scoresheet(['run', 'b.droids', '--save', 'a.droids.save.json'], { cwd })).toMatchObject({
      ...refusal('another world'),
      stdout: '',
    });
    expect(await interrupt(cwd, [])).toContain('--resume a.droids.save-2.json');
    expect(contents(cwd)['a.droids.save.json']).toBe(save);
  });
});
