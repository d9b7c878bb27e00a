import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeArchive } from '../support/chessbase/archive';
import { game, writeBase } from '../support/chessbase/base';
import { chess, scoresheet } from '../support/cli';
import { folderWith } from '../support/folder';

const by = (white, moves, more) => game(`[White "${white}"]\n[Black "B"]\n[Round "1"]\n\n${moves}`, more);
const GAMES = [
  by('Gone', '1. a3 *', { type: 0x81 }),
  by('Tal', '1. e4! {Best} e5 (1... c5) 1-0'),
  by('Fool', '1. f3 e5 2. g4 Qh4# 1-0'),
  by('Tal', '1. e4 e5 1-0'),
  by('Absent', '*', { result: 7 }),
];
const files = writeBase(GAMES);
const LEFT_OUT = 'scoresheet: not carried over from base.cbh: 1 deleted game\n';

test('convert is the way out, and every target is what the PGN gives', () => {
  const { stdout, stderr, exit } = scoresheet(['convert', 'base.cbh', '--to', 'pgn'], { files });
  expect([stderr, exit]).toEqual([LEFT_OUT, 0]);
  expect(stdout).toContain('\n\n1. e4! {Best} 1... e5 (1... c5) 1-0\n\n[Event "?"]');
  const cwd = folderWith({ ...files, 'a.pgn': stdout });
  for (const target of ['pgn', 'uci', 'fen', 'epd', 'json']) {
    const [base, pgn] = ['base.cbh', 'a.pgn'].map((name) =>
      scoresheet(['convert', name, '--to', target], { cwd }),
    );
    expect([base.stdout, base.stderr]).toEqual([pgn.stdout, pgn.stderr + LEFT_OUT]);
  }
  expect(scoresheet(['format', 'base.cbh'], { cwd }).stdout).toBe(stdout);
  expect(scoresheet(['find', 'base.cbh', '--pgn'], { cwd }).stdout.trim()).toBe(stdout.trim());
  expect(chess(['base.cbh', '--game', '2'], { cwd }).stdout).toBe(
    chess(['a.pgn', '--game', '2'], { cwd }).stdout,
  );
});

test('check names a game by the number that --game takes', () => {
  expect(scoresheet(['check', '.'], { files })).toMatchObject({
    stdout:
      'base.cbh:game 2: warning: The result is given as 1-0, but the final position makes it 0-1 [wrong-result]\n' +
      'base.cbh:game 3: warning: The file has this game already, at game 1 [duplicate-game]\n' +
      '1 file, 4 games, 8 plies: 0 errors, 2 warnings, 0 hints\n',
    stderr: LEFT_OUT,
    exit: 0,
  });
});

test('threads, and then the cache, find the same games and the same damage in a large archive', () => {
  const plain = by('Someone', '1. d4 *');
  const kinds = [{ ...plain, type: 0 }, GAMES[0], ...Array(998).fill(plain)];
  const many = Array.from({ length: 6000 }, (_, at) => kinds[at % 1000]);
  const archive = writeArchive({ ...writeBase(many, { name: 'one' }), ...writeBase(GAMES, { name: 'two' }) });
  const cwd = folderWith({ 'a.cbv': archive });
  const damage = [1, 1001, 2001, 3001, 4001]
    .map((number) => `game ${number}: its header is damaged; `)
    .join('');
  const stderr = `scoresheet: cannot read all of a.cbv: ${damage}and 1 more\nscoresheet: not carried over from a.cbv: 7 deleted games\n`;
  for (const jobs of ['2', '1']) {
    const found = scoresheet(['find', 'a.cbv', '--white', 'fool', '--pgn', '--jobs', jobs], { cwd });
    expect(found).toMatchObject({
      stdout: expect.stringMatching(/"Fool"[^]*Qh4# 1-0\n\n$/),
      stderr,
      exit: 66,
    });
    const checked = scoresheet(['check', 'a.cbv', '--jobs', jobs], { cwd });
    expect(checked).toMatchObject({
      stdout: expect.stringContaining('game 5990: warning: The result'),
      stderr,
      exit: 66,
    });
  }
  expect(readdirSync(cwd)).toEqual(['a.cbv']);
});

test('the index follows a change in a sister file alone', () => {
  const cwd = folderWith(files);
  const found = (name) => scoresheet(['find', 'base.cbh', '--white', name, '--count'], { cwd }).stdout;
  expect(found('fool')).toBe('1\n');
  writeFileSync(
    join(cwd, 'base.cbp'),
    files['base.cbp'].toString('latin1').replace('Fool', 'Sage'),
    'latin1',
  );
  expect([found('fool'), found('sage')]).toEqual(['0\n', '1\n']);
  rmSync(join(cwd, 'base.cbp'));
  expect(found('sage')).toBe('0\n');
});
