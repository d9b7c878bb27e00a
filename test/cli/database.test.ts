import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SCORESHEET, scoresheet } from '../support/cli';
import { folderWith } from '../support/folder';
import { DATA, lacksData } from '../support/machine';

const TAL =
  '[Event "Bled"]\r\n[Date "1961.09.??"]\r\n[White "Tal, Mihail"]\r\n[Black "Fischer"]\r\n\r\n1.e4  c5 {own  text} 0-1';
const FILES = {
  'a.pgn': `${TAL}\r\n\r\n[White "Réti\x1b"]\r\n\r\n1. Nf3 (1. e4 d5 2. exd5) d5`,
  'b.chess': 'e2-e4\nd7-d5\ne4-d5\n',
  'c.snake': '',
};
const on = (...args) => scoresheet([...args, '.'], { files: FILES });

describe('find', () => {
  test('lists games, or the move that matched', () => {
    expect(on('find').stdout).toBe(
      'a.pgn:1:1: Tal, Mihail – Fischer  0-1  1961.09  Bled\na.pgn:8:1: Réti\\u001b – ?\nb.chess:1:1: Game\n',
    );
    expect(on('find', '--pieces', 'Pe4', '--pieces', 'pd5').stdout).toBe(
      'a.pgn:10:12: 1. e4  (variation)  Réti\\u001b – ?\nb.chess:1:1: 1. e4\n',
    );
  });

  test('counts, 0 too, and suggests names', () => {
    expect(on('find', '--count', '--moves', 'e4')).toMatchObject({ stdout: '3\n', exit: 0 });
    expect(on('find', '--count', '--player', 'fisher')).toMatchObject({
      stdout: '0\n',
      stderr: "scoresheet: No game has 'fisher' as White or Black. The nearest: 'Fischer'.\n",
      exit: 1,
    });
    expect(on('find', '--count', '--player', 'fischer', '--since', '1990').stderr).toBe('');
  });

  test('prints JSON', () => {
    const expected = { path: 'a.pgn', line: 8, number: 2, tags: { White: 'Réti\x1b' } };
    expect(JSON.parse(on('find', '--json', '--white', 'reti').stdout)).toEqual(expected);
  });

  test("extracts the games' own text, which reads as the same games", () => {
    const { stdout: input } = on('find', '--pgn');
    expect(input.startsWith(`${TAL}\r\n\r\n`)).toBe(true);
    expect(scoresheet(['convert', '-', '--language', 'pgn', '--to', 'uci'], { input }).stdout).toBe(
      'e2e4 c7c5\ng1f3 d7d5\ne2e4 d7d5 e4d5\n',
    );
  });

  test('reads a pipe', () => {
    const found = scoresheet(['find', '--moves', 'Nf3', '--language', 'pgn', '-'], { input: FILES['a.pgn'] });
    expect(found.stdout).toBe('-:10:4: 1. Nf3  Réti\\u001b – ?\n');
  });

  test('counts a file once, however often it is named', () => {
    const cwd = folderWith(FILES);
    symlinkSync('a.pgn', join(cwd, 'link.pgn'));
    expect(scoresheet(['find', '--count', '.', 'a.pgn'], { cwd }).stdout).toBe('3\n');
  });

  test.each([[['--since', '15']], [['--count', '--pgn']]])('%j is a wrong call', (args) => {
    expect(on('find', ...args)).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(args[0]),
      exit: 64,
    });
  });
});

test('says whom a name has matched, and how many dates do not read', () => {
  const game = (white, date) => `[White "${white}"]\n[Date "${date}"]\n\n*\n\n`;
  const dated = ['Lin, Mei', 'Lin,M', 'Lin, Bo', 'Roy, Ann'].map((name) => game(name, '2021.03.27'));
  const others = [game('Lin, Bo', '27/03/21'), game('Lin, Bo', 'spring'), game('Roy, Ann', '27/03/21')];
  const files = { 'a.pgn': [...dated, ...others, game('Lin, Bo', '????.??.??')].join('') };
  expect(scoresheet(['find', '--count', '--white', 'lin', '--since', '2020', '.'], { files })).toMatchObject({
    stdout: '3\n',
    stderr: `scoresheet: 'lin' matches several people. Their games: 'Lin, Mei' (2), 'Lin, Bo' (1).
scoresheet: 2 games are left out, since their dates do not read, such as '27/03/21'.\n`,
  });
  expect(scoresheet(['find', '--count', '--white', 'mei lin', '.'], { files }).stderr).toBe('');
});

test('explore prints a table, from the side of the named player', () => {
  expect(on('explore', '--moves', 'e4', '--black', 'fischer').stdout).toBe(
    `B00 King's Pawn Game: 1 game, in which fischer scored 100%
move  games  score  won, drawn, lost      rating  last
c5        1   100%  ++++++++++++++++++++          1961
`,
  );
});

test('convert --to json gives the main line with its clocks and evaluations', () => {
  const text =
    '[White "A"]\n\n1. e4 {[%eval 0.3,20] [%clk 1:00:01.5]} (1. d4 {[%clk 0:00:09]}) e5 2. Nf3 {[%eval #-2]} 1-0\n\n1. d4 *';
  const { stdout } = scoresheet(['convert', 'a.pgn', '--to', 'json'], { files: { 'a.pgn': text } });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      tags: { White: 'A' },
      result: '1-0',
      san: ['e4', 'e5', 'Nf3'],
      uci: ['e2e4', 'e7e5', 'g1f3'],
      clocks: [3601.5, null, null],
      evaluations: [0.3, null, null],
      mates: [null, null, -2],
    },
    { fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', san: ['d4'], clocks: [] },
  ]);
});

describe('the cache', () => {
  /** Enough for three tables. */
  const GAMES = 5000;
  const many = (count = GAMES) =>
    Array.from({ length: count }, (_, at) => `[White "P${at}"]\n\n1. e4 {${'x'.repeat(1000)}} *\n\n`).join(
      '',
    );

  function withCache(files, more = {}) {
    const [cwd, home] = [folderWith(files), folderWith()];
    const env = { XDG_CACHE_HOME: home, ...more };
    const folder = join(home, 'scoresheet/index');
    const entries = () =>
      readdirSync(folder)
        .filter((name) => !name.endsWith('.flags'))
        .map((name) => join(folder, name));
    return { cwd, env, entries, run: (...args) => scoresheet(args, { cwd, env }) };
  }

  test('is outside the folder, and only a changed file is read again', () => {
    const { cwd, run, entries } = withCache({ 'a.pgn': many(20), 'b.pgn': `${many(20)}1. e5 *` });
    expect(run('index', '.').stdout).toMatch(/^2 files, 41 games, 40 plies\n1 game with an error/);
    const before = entries().map((path) => statSync(path).ino);
    writeFileSync(join(cwd, 'a.pgn'), many(20).replace('e4', 'd4'));
    expect(run('find', '--count', '--moves', 'd4', '.').stdout).toBe('1\n');
    expect(entries().filter((path) => before.includes(statSync(path).ino))).toHaveLength(1);
    expect(readdirSync(cwd)).toEqual(['a.pgn', 'b.pgn']);
  });

  test('when damaged anywhere, changes no answer, and is mended', () => {
    const { run, entries } = withCache({ 'a.pgn': many() });
    const answer = run('find', '--json', '--jobs', '2', '.');
    expect(JSON.parse(answer.stdout.trim().split('\n').at(-1))).toMatchObject({
      line: 4 * GAMES - 3,
      number: GAMES,
    });
    const sound = readFileSync(entries()[0]);
    const flipped = (at) => Buffer.from(sound).fill(sound[at] ^ 0x55, at, at + 1);
    const { length } = sound;
    const damages = [
      flipped(3),
      flipped(99),
      flipped(length >> 2),
      flipped(length - 99),
      sound.subarray(0, -8),
      sound.subarray(0, 99),
      Buffer.alloc(length),
    ];
    for (const damaged of damages) {
      writeFileSync(entries()[0], damaged);
      expect(run('find', '--json', '--jobs', '1', '.').stdout === answer.stdout).toBe(true);
      expect(entries().map((path) => [statSync(path).size, readFileSync(path).equals(damaged)])).toEqual([
        [length, false],
      ]);
    }
  });

  test('that cannot be written stops only index', () => {
    const { cwd } = withCache({ 'a.pgn': many(20), cache: '' });
    const options = { cwd, env: { XDG_CACHE_HOME: join(cwd, 'cache') } };
    expect(scoresheet(['find', '--count', '.'], options)).toMatchObject({
      stdout: '20\n',
      stderr: '',
      exit: 0,
    });
    expect(scoresheet(['index', '.'], options)).toMatchObject({
      stderr: expect.stringContaining('cannot keep'),
      exit: 73,
    });
  });

  test('is shared by commands that run at once', async () => {
    const { cwd, env, run, entries } = withCache({ 'a.pgn': many() });
    const start = () =>
      spawn(process.execPath, [SCORESHEET, 'index', '.'], { cwd, env: { ...process.env, ...env } });
    expect(
      await Promise.all([start(), start(), start()].map(async (child) => (await once(child, 'exit'))[0])),
    ).toEqual([0, 0, 0]);
    expect([run('find', '--count', '.').stdout, entries().length]).toEqual([`${GAMES}\n`, 1]);
  });

  test('drops what was least recently used, and drafts that were abandoned', () => {
    const text = '1. e4 *\n\n'.repeat(9000);
    const { run, entries } = withCache(
      { 'a.pgn': text, 'b.pgn': text, 'c.pgn': text },
      { SCORESHEET_CACHE_MEGABYTES: '1' },
    );
    run('index', 'a.pgn');
    const [a] = entries();
    run('index', 'b.pgn');
    const b = entries().find((path) => path !== a);
    writeFileSync(`${a}.draft`, '');
    utimesSync(`${a}.draft`, 1, 1);
    run('explore', 'a.pgn');
    run('index', 'c.pgn');
    expect([entries().length, entries().includes(a), entries().includes(b)]).toEqual([2, true, false]);
  });

  test('drops what has not been used for a month', () => {
    const { run, entries } = withCache({ 'a.pgn': many(20), 'b.pgn': many(20) });
    run('index', 'a.pgn');
    const [a] = entries();
    const lastUse = new Date(Date.now() - 31 * 24 * 60 * 60 * 1000);
    utimesSync(a, lastUse, lastUse);
    run('index', 'b.pgn');
    expect([entries().length, entries().includes(a)]).toEqual([1, false]);
  });

  test('serves more files than a program may have open', () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`${at}.pgn`, many(20)]));
    const { cwd, env } = withCache(files);
    const command = `ulimit -n 200 && "${process.execPath}" "${SCORESHEET}" explore --count-copies --json .`;
    const games = () => JSON.parse(execSync(command, { cwd, env: { ...process.env, ...env } })).games;
    expect([games(), games()]).toEqual([6000, 6000]);
  });

  test('keeps one reading of a file apart from another', () => {
    const { run } = withCache({
      'a.pgn': Buffer.from(`[White "\xd2\xe0\xeb\xfc"]\n\n*\n\n${many(20)}`, 'latin1'),
    });
    const count = (...args) => run('find', '--count', '--white', 'таль', ...args, '.').stdout;
    expect([count(), count('--encoding', 'windows-1251')]).toEqual(['0\n', '1\n']);
  });
});

test('games below one that is too large keep their places', () => {
  const text = `[White "A"]\n\n1. e4 {${'long words\n'.repeat(1_800_000)}} *\n\n[White "B"]\n\n1. d4 *\n`;
  expect(scoresheet(['find', '--moves', 'd4', '.'], { files: { 'a.pgn': text } }).stdout).toBe(
    'a.pgn:1800007:4: 1. d4  B – ?\n',
  );
});

describe.skipIf(lacksData())('on the master games', () => {
  test.each([
    [['--black', 'Hikaru Nakamura'], 488],
    [['--player', 'Hübner'], 196],
    [['--unique'], 117_514 - 4147],
  ])('%j finds %i', (args, games) => {
    const { stdout } = scoresheet(['find', '--count', ...args, join(DATA, 'database/masters.pgn.gz')]);
    expect(Number(stdout)).toBe(games);
  });

  test('every worked answer is given', () => {
    const cases = JSON.parse(readFileSync(join(DATA, '../cases/database.json'), 'utf8'));
    expect(cases.length).toBeGreaterThan(0);
    for (const { args, games, moves } of cases) {
      const { stdout } = scoresheet([
        ...args,
        ...(moves ? ['--json', '--count-copies'] : ['--count']),
        join(DATA, 'database/masters.pgn.gz'),
      ]);
      expect({ args, answer: JSON.parse(stdout) }).toMatchObject({
        answer: moves ? { games, moves } : games,
      });
    }
  });
});
