import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chess, scoresheet } from '../support/cli';
import { BACK_RANK_ROW, FORK_ROW, mateRow, puzzleFile } from '../support/puzzles';

const EPD = 'r3k3/8/8/3N4/8/8/8/4K3 w - - bm Nc7+; id "Fork";\n';
const files = { 'a.epd': EPD, 'p.csv': puzzleFile(BACK_RANK_ROW, FORK_ROW), 'members.csv': 'Name\nAnn\n' };

test('every command reads a list of positions', () => {
  expect(scoresheet(['check', '.'], { files }).stdout).toBe(
    '2 files, 3 games, 5 plies: 0 errors, 0 warnings, 0 hints\n',
  );
  expect(chess(['a.epd'], { files })).toMatchObject({ stdout: expect.stringContaining('d5 to c7'), exit: 0 });
  expect(scoresheet(['convert', 'p.csv', '--to', 'uci'], { files }).stdout).toBe('e1e8\nd5c7 e8d7 c7a8\n');
  // The file has no line that the PGN's would lead to.
  expect(scoresheet(['find', '.', '--tag', 'Themes=fork'], { files }).stdout).toBe(
    'p.csv:game 2: Puzzle aaaa2\n',
  );
});

test('format prints one as PGN', () => {
  expect(scoresheet(['format', 'a.epd'], { files })).toMatchObject({
    stdout: scoresheet(['convert', 'a.epd', '--to', 'pgn'], { files }).stdout,
    exit: 0,
  });
});

test('nothing rewrites one as PGN', () => {
  for (const command of ['format', 'repair']) {
    const named = scoresheet([command, '--write', 'a.epd'], { files });
    expect(named).toMatchObject({
      stderr: expect.stringContaining('cannot replace a.epd, which is not PGN'),
      exit: 64,
    });
    const { cwd, exit } = scoresheet([command, '--write', '.'], { files });
    expect([exit, readFileSync(join(cwd, 'a.epd'), 'utf8')]).toEqual([0, EPD]);
  }
  expect(scoresheet(['convert', 'p.csv', '--to', 'epd', '--out', 'a.epd'], { files }).exit).toBe(73);
});

test('--to epd writes each last position, and reads back alike', () => {
  const game = '[White "Ann \\"A;\\""]\n[Black "Bob"]\n\n1. e4 Nf6 2. e5 d5 *\n\n1. Nf3 *\n';
  const { cwd } = scoresheet(['convert', 'g.pgn', '--to', 'epd', '--out', 'g.epd'], {
    files: { 'g.pgn': game },
  });
  expect(readFileSync(join(cwd, 'g.epd'), 'utf8').split('\n')).toEqual([
    `rnbqkb1r/ppp1pppp/5n2/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 hmvc 0; fmvn 3; id "Ann 'A,' – Bob";`,
    'rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - hmvc 1; fmvn 1;',
    '',
  ]);
  const fens = (name) => scoresheet(['convert', name, '--to', 'fen'], { cwd }).stdout;
  expect(fens('g.epd')).toBe(fens('g.pgn'));
});

test('find --limit reads no further than it must', () => {
  const rows = Array.from({ length: 30_000 }, (_, number) => mateRow(number));
  const options = { files: { 'p.csv': puzzleFile(...rows, 'damaged') } };
  const { stdout, stderr, exit, cwd } = scoresheet(
    ['find', 'p.csv', '--limit', '50', '--pgn', '--jobs', '1'],
    options,
  );
  expect([stdout.match(/PuzzleId/g).length, stderr, exit]).toEqual([50, '', 0]);
  expect(scoresheet(['find', 'p.csv', '--limit', '50', '--count'], { cwd })).toMatchObject({
    stdout: '50\n',
    exit: 0,
  });
});

test.each([
  ['a.2cbh', /\.2cbh.*in ChessBase, copy its games/],
  ['a.cbz', /password.*in ChessBase/],
  ['a.si4', /Scid.*export/],
  ['A.SI5', /Scid.*export/],
])('%s is refused with the way out, and fails no search of its folder', (name, message) => {
  const options = { files: { [name]: '\0\x01', 'a.pgn': '1. e4 *' } };
  for (const run of [
    scoresheet(['check', name], options),
    scoresheet(['find', name], options),
    chess([name], options),
  ])
    expect(run).toMatchObject({ stderr: expect.stringMatching(message), exit: 66 });
  expect(scoresheet(['check', '.'], options)).toMatchObject({
    stderr: expect.stringMatching(message),
    exit: 0,
  });
  expect(scoresheet(['check', 'missing.pgn', '.'], options).exit).toBe(66);
});

test('a name that fits nobody is told, beside one that does', () => {
  const options = {
    files: { 'a.pgn': '[White "ann_r"]\n\n*\n\n[Black "Roy, Ann"]\n\n*\n\n[White "Bob"]\n\n*\n' },
  };
  expect(scoresheet(['find', '.', '--count', '--player', 'ann_r|Roy, Ann'], options)).toMatchObject({
    stdout: '2\n',
    stderr: '',
  });
  expect(scoresheet(['find', '.', '--count', '--player', 'ann_r|Rey'], options)).toMatchObject({
    stdout: '1\n',
    stderr: "scoresheet: No game has 'Rey' as White or Black. The nearest: 'Roy, Ann'.\n",
  });
});

test('check sums up the sound games of a damaged file, in words and as JSON', () => {
  const damaged = { files: { 'a.epd': `${EPD}garbage\n` } };
  expect(scoresheet(['check', 'a.epd'], damaged)).toMatchObject({
    stdout: '1 file (1 read in part), 1 game, 1 ply: 0 errors, 0 warnings, 0 hints\n',
    exit: 66,
  });
  expect(JSON.parse(scoresheet(['check', 'a.epd', '--json'], damaged).stdout)).toEqual({
    path: 'a.epd',
    games: 1,
    plies: 1,
    problems: [],
    failure: expect.stringContaining('cannot read all of a.epd: line 2'),
  });
});

test('puzzles may be in a .tsv file', () => {
  const tabbed = { 'p.tsv': files['p.csv'].replaceAll(',', '\t'), 'members.tsv': 'Name\tRating\n' };
  expect(scoresheet(['check', '.'], { files: tabbed }).stdout).toMatch(/^1 file, 2 games/);
});

test('for a misspelt theme, find suggests the word', () => {
  const { stderr } = scoresheet(['find', 'p.csv', '--tag', 'Themes=frok'], { files });
  expect(stderr).toContain("The nearest: 'fork'.");
});
