import { readFileSync, readdirSync, statSync, symlinkSync, chmodSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import cases from '../cases/pgn.json';
import { chess, scoresheet } from '../support/cli';
import { folderWith } from '../support/folder';
import { analyse } from '../support/marked';
import { allSteps, pathTo } from '../support/tree';

const on = (text, ...args) => scoresheet([...args, 'a.pgn'], { files: { 'a.pgn': text } });
const GAME = '[Event "A"]\n\n1. e4 e5 2. Nf3 Nc6 *\n\n';

test.each(cases)('$name', ({ input, encoding, mainLines, variations, tags, errorAt }) => {
  const bytes = Buffer.from(input, encoding);
  if (errorAt)
    return expect(on(bytes, 'check')).toMatchObject({
      stdout: expect.stringContaining(`a.pgn:1:${input.indexOf(errorAt) + 1}: error`),
      exit: 1,
    });
  expect(on(bytes, 'convert', '--to', 'uci')).toMatchObject({
    stdout: mainLines.map((line) => `${line}\n`).join(''),
    exit: 0,
  });
  const { games } = analyse('pgn', on(bytes, 'convert', '--to', 'pgn').stdout).analysis;
  if (tags)
    expect(
      games.map(({ start }) => Object.fromEntries(start.game.tags.map(({ name, value }) => [name, value]))),
    ).toMatchObject(tags);
  if (variations) expect(allSteps(games[0].start).map(pathTo)).toEqual(expect.arrayContaining(variations));
});

describe('check', () => {
  const files = { 'a.pgn': `${GAME}1. e4 e4 *`, 'in/b.chess': 'a1-a3\n', 'in/notes.txt': '?' };

  test('searches folders, in lines that the problem matcher reads', () => {
    const { stdout, exit } = scoresheet(['check', '.'], { files });
    const lines = stdout.trimEnd().split('\n');
    const matcher = new RegExp(manifest.contributes.problemMatchers[0].pattern.regexp);
    expect(matcher.exec(lines[0]).slice(1)).toEqual([
      'a.pgn',
      '5',
      '7',
      'error',
      expect.stringContaining('Invalid move'),
      'invalid-move',
    ]);
    expect([lines.at(-1), exit]).toEqual(['2 files, 3 games, 6 plies: 1 error, 0 warnings, 1 hint', 1]);
  });

  test('--json gives one object for each file', () => {
    const { stdout } = scoresheet(['check', '--json', '--rules', 'in', '-', '--language', 'chess'], {
      files,
      input: 'e2-e4\n',
    });
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      {
        path: 'in/b.chess',
        games: 1,
        plies: 0,
        problems: [
          { line: 1, column: 1, severity: 'error', code: 'invalid-move', message: expect.any(String) },
        ],
      },
      { path: '-', games: 1, plies: 1, problems: [] },
    ]);
  });

  test('goes on past an unreadable file', () => {
    expect(scoresheet(['check', 'gone.pgn', 'in'], { files })).toMatchObject({
      stdout: expect.stringContaining('1 file,'),
      stderr: expect.stringContaining('gone.pgn'),
      exit: 66,
    });
  });

  test.each([
    ['with tags', `${GAME}[Event "é"]\r\n1. e4 Kf8 *\r\n`],
    ['with none', '1. e4 e5 {a note that makes the game longer} *\n1. e4 Kf8 *\n'],
    ['on one line', '1. e4 e5 {a note that makes the game longer} * 1. e4 Kf8 * '],
  ])('a large file %s gives the same places on any number of threads', (_, pair) => {
    const text = pair.repeat(15_000);
    const [one, three] = ['1', '3'].map((jobs) => on(text, 'check', '--jobs', jobs).stdout);
    const before = text.slice(0, text.lastIndexOf('Kf8')).split('\n');
    expect(three === one).toBe(true);
    expect(one.slice(-300)).toContain(`a.pgn:${before.length}:${before.at(-1).length + 1}: error`);
    expect(one.slice(-100)).toContain('30000 games, ');
  });

  test.each([
    ['100,000 nested variations', () => `1. e4 ${'('.repeat(100_000)}`, 'too-deep'],
    ['an unclosed comment in 30 MB', () => `1. e4 { ${'e5 Nf3 Nc6\n'.repeat(2_800_000)}`, 'unclosed-comment'],
    ['a 20 MB tag', () => `[Event "${'x'.repeat(20_000_000)}"]\n\n1. e4 *`, 'game-too-large'],
  ])('%s is one error under a 512 MB heap, and the next game is read', (_, make, code) => {
    const { stdout, exit } = scoresheet(['check', 'a.pgn'], {
      files: { 'a.pgn': `${make()}\n\n${GAME}` },
      node: ['--max-old-space-size=512'],
    });
    expect([stdout.split('\n'), exit]).toEqual([
      [expect.stringMatching(`^a.pgn:1:.{20,120} \\[${code}\\]$`), expect.stringContaining('2 games'), ''],
      1,
    ]);
  });

  test('text from a file is never a control sequence', () => {
    for (const flags of [[], ['--json']]) {
      expect(
        on('[Variant "\x1b[2J\x9b1m"]\n*', 'check', ...flags)
          .stdout.trim()
          .replaceAll('\n', ''),
      ).toMatch(/^\P{Cc}*2J\P{Cc}*$/u);
    }
  });
});

describe('run', () => {
  test('prints what `chess` prints', () => {
    const expected = { stdout: '1. white pawn moves from e2 to e4\n2. Invalid move\n', stderr: '', exit: 1 };
    expect(on('1. e4 e4 *', 'run')).toMatchObject(expected);
    expect(chess(['a.pgn'], { files: { 'a.pgn': '1. e4 e4 *' } })).toMatchObject(expected);
  });
  test('needs --game when there are several', () => {
    expect([on(GAME + GAME, 'run').exit, on(GAME + GAME, 'run', '--game', '3').exit]).toEqual([64, 64]);
    expect(on(`${GAME}1. d4 *`, 'run', '--game', '2').stdout).toBe('1. white pawn moves from d2 to d4\n');
  });
});

describe('convert', () => {
  test('to a move file says what is left out', () => {
    expect(
      on('[FEN "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"]\n1. a8=N {why} (1. Kd1) *', 'convert', '--to', 'chess'),
    ).toMatchObject({
      stdout: '// rules: full\n// fen: 4k3/P7/8/8/8/8/8/4K3 w - - 0 1\na7-a8=N\n',
      stderr: expect.stringContaining('comments, variations'),
      exit: 0,
    });
  });
  test('to PGN keeps the comments', () => {
    const { stdout } = scoresheet(['convert', '-', '--language', 'chess', '--to', 'pgn'], {
      input: 'f2-f3\n// weak }\ne7-e5\n// open\ng2-g4\nd8-h4\n',
    });
    expect(stdout).toContain('[Result "0-1"]\n\n1. f3 ; weak }\n1... e5 {open} 2. g4 Qh4# 0-1\n');
  });
  test('to FEN gives what could be played', () => {
    expect(on('1. e4 Ke7 *', 'convert', '--to', 'fen')).toMatchObject({
      stdout: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n',
      exit: 1,
    });
  });
  test.each([
    ['a.pgn', '1. e4 -- *', 'chess', 'null move'],
    [
      'a.pgn',
      '[FEN "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1"]\n1. O-O *',
      'chess',
      'Chess960 castling',
    ],
    ['a.chess', 'a1-a3\n', 'pgn', 'move 1 is not legal'],
  ])('refuses %s %j', (name, text, target, cause) => {
    expect(scoresheet(['convert', name, '--to', target], { files: { [name]: text } })).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(cause),
      exit: 1,
    });
  });
});

describe('format', () => {
  test.each([
    ['Windows-1252', (text) => Buffer.from(text.replace('€', '\x80'), 'latin1')],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-8 with a stray byte', (text) => Buffer.concat([Buffer.from(`\ufeff${text}`), Buffer.of(0xff)])],
  ])('keeps %s', (_, encode) => {
    expect(on(encode('1.e4 {é€} *\r\n'), 'format').bytes).toEqual(encode('1. e4 {é€} *\r\n'));
  });

  test('--check only tests, and --write replaces the file behind a link, keeping its mode', () => {
    const cwd = folderWith({ 'a.chess': 'E2E4\n\n' });
    symlinkSync('a.chess', join(cwd, 'link.chess'));
    chmodSync(join(cwd, 'a.chess'), 0o640);
    expect(
      ['--check', '--write', '--check'].map(
        (flag) => scoresheet(['format', flag, 'link.chess'], { cwd }).exit,
      ),
    ).toEqual([1, 0, 0]);
    expect([readFileSync(join(cwd, 'a.chess'), 'utf8'), statSync(join(cwd, 'a.chess')).mode & 0o777]).toEqual(
      ['e2-e4\n', 0o640],
    );
    expect([lstatSync(join(cwd, 'link.chess')).isSymbolicLink(), readdirSync(cwd).length]).toEqual([true, 2]);
  });

  test('a large file comes out as its games would one by one', () => {
    expect(
      on('[Event "A"]\n1.e4 e5 2.Nf3 Nc6 *\n'.repeat(20_000), 'format').stdout ===
        GAME.repeat(20_000).slice(0, -1),
    ).toBe(true);
  });
});

test('find lists transpositions and variations, in either notation', () => {
  const files = {
    'a.pgn': `${GAME}1. d4 (1. Nf3 Nc6 2. e4 e5) *`,
    'b.chess': 'e2-e4\ne7-e5\ng1-f3\nb8-c6\n',
  };
  const find = (fen) => scoresheet(['find', '--fen', fen, '.'], { files });
  const placement = 'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R';
  expect(find(`${placement} w KQkq - 9 9`).stdout).toBe(
    'a.pgn:3:17: 2... Nc6  A\na.pgn:5:25: 2... e5  (variation)\nb.chess:4:1: 2... Nc6\n',
  );
  expect([find(placement).exit, find(`${placement} b KQkq -`).exit, find('8/8').exit]).toEqual([0, 1, 64]);
});

test.each([
  [[]],
  [['wat']],
  [['check']],
  [['check', '-']],
  [['check', '--jobs', '0', '.']],
  [['convert', 'a.pgn']],
])('%j is a wrong call', (args) => {
  expect(scoresheet(args)).toMatchObject({
    stderr: expect.stringMatching(/^scoresheet: .*--help\)\n$/),
    exit: 64,
  });
});
