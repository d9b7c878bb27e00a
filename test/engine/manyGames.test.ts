import { describe, expect, test } from 'vitest';
import { parsePgn } from '../../library/index';
import { scoresheet } from '../support/cli';
import { watchedStockfish } from '../support/fakeEngine';
import { lacksProgram } from '../support/machine';

const clock = (seconds) => `{[%clk 0:00:${seconds}]}`;
const FILES = {
  'games/a.pgn': `[White "Other"]\n[Black "Me"]\n\n1. e4 e5 ${clock(59)} 2. Bc4 Nc6 ${clock(30)} 3. Qh5 Nf6 ${clock('09')} 4. Qxf7# 1-0\n`,
  // Black allows a mate in two, which White misses.
  'games/b.pgn':
    '[White "Me"]\n[Black "Other"]\n[FEN "r5k1/5ppp/8/8/8/7P/4RPP1/4R1K1 b - - 0 30"]\n\n30... Rb8 31. Kh2 *\n\n[White "Nobody"]\n\n1. f3 *\n',
  'games/c.snake': '',
};
const review = (...args) => scoresheet(['review', '--depth', '8', 'games', ...args], { files: FILES });

describe.skipIf(lacksProgram('stockfish'))('reviewing many games', () => {
  test("a folder's games come in order, and a player's alone are judged", () => {
    expect(parsePgn(review().stdout).map(({ tags }) => tags.White)).toEqual(['Other', 'Me', 'Nobody']);
    const verdicts = review('--player', 'me').stdout.match(/\d+\.+ \w+\?\?(?=\s+\{)/g);
    expect(verdicts).toEqual(['3... Nf6??', '31. Kh2??']);
    expect(review('--player', 'other').stdout).not.toMatch(/Nf6\?|Kh2\?/);
  });

  test('the summary goes by game, phase, motif, opening and clock', () => {
    const rows = review('--player', 'me', '--summary')
      .stdout.replace(/ +\d+% +\d+ +\d+/g, '')
      .replace(/ +/g, ' ');
    for (const row of [
      ' 1 3 1 Black in Other – Me games/a.pgn:1',
      ' 2 4 2 in all',
      " 1 3 1 Bishop's Opening, as Black",
      ' 1 3 1 opening',
      ' 1 1 1 endgame',
      ' 1 1 0 0 1 allowed: mate',
      ' 1 1 0 0 1 missed: back-rank mate',
      ' 1 1 1 a tenth to a quarter',
      ' 1 2 0 half or more',
    ])
      expect(rows.split('\n')).toContain(row);
    expect(rows).toMatch(/allowed: mate\n games\/a.pgn:4:62 3\.\.\. Nf6\?\? allows mate/);
  });

  test('a puzzle is made only where one move is clearly best, and is solved to its end', () => {
    const text = '[FEN "1r4k1/5ppp/8/8/8/2q4P/4RPP1/4R1K1 w - - 0 31"]\n[White "Me"]\n\n31. Kh2 *\n';
    const { stdout, stderr } = scoresheet(['review', '--depth', '8', '--puzzles', '--player', 'me', '.'], {
      files: { 'a.pgn': FILES['games/a.pgn'], 'private/b.pgn': text },
    });
    expect(stderr).toBe('scoresheet: 1 puzzle from 2 mistakes\n');
    expect(parsePgn(stdout)).toMatchObject([
      {
        tags: { White: 'Me', Source: 'b.pgn:1' },
        problems: [],
        children: [
          { san: 'Re8+', children: [{ children: [{ san: 'Rxe8#' }] }] },
          { san: 'Kh2', nags: [4] },
        ],
      },
    ]);
  });

  test("a game's line ends stay", () => {
    const files = { 'a.pgn': '[White "Me"]\r\n\r\n1. e4 *\r\n\r\n'.repeat(2) };
    const { stdout } = scoresheet(['review', '--depth', '1', 'a.pgn'], { files });
    expect(new Set(stdout.match(/\r?\n/g))).toEqual(new Set(['\r\n']));
  });

  test('a game ends at a fivefold repetition, and the move that allows it throws the win away', () => {
    const text = `[FEN "7k/8/8/8/8/8/1Q6/K7 b - - 0 1"]\n\n${'Kg8 Qb3+ Kh8 Qb2+ '.repeat(4)}Kg8 Qb7 *`;
    const { stdout, stderr } = scoresheet(['review', '--depth', '6', 'a.pgn'], { files: { 'a.pgn': text } });
    expect(stderr).toContain('drawn by rule with 9. Qb2+');
    expect(stdout.replace(/\s+/g, ' ')).toMatch(
      /9\. Qb2\+\?\? \{ \[%eval 0\.00\].* \[%reviewed.* Kg8 10\. Qb7 \*/,
    );
  });

  test('several engines share a game, and none is left running', async () => {
    const stockfish = watchedStockfish();
    const files = { 'a.pgn': `${'Nf3 Nf6 Nc3 Nc6 Ng1 Ng8 Nb1 Nb8 '}e4 e5 d4 d5 c4 c5 b4 b5 a4 a5 *` };
    const { stdout } = scoresheet(
      ['review', '--depth', '2', '--jobs', '2', '--engine', stockfish.path, 'a.pgn'],
      { files },
    );
    expect([stdout.match(/%eval/g).length, stockfish.started().length]).toEqual([18, 2]);
    await expect.poll(stockfish.alive).toEqual([]);
  });
});
