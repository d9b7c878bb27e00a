import { expect, test } from 'vitest';
import { scoresheet } from '../support/cli';

const convert = (text, ...args) =>
  scoresheet(['convert', 'a.pgn', '--to', ...args], { files: { 'a.pgn': text } });
const pieces = (svg) => svg.match(/<use href="#\w\w" x="\d+" y="\d+"/g);
const PUZZLE = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra8# 1-0\n\n';

test('Markdown is checked when it is named, and not in a folder', () => {
  const files = { 'notes.md': '# Notes\n\n```pgn\n1. e4 Ke7\n```\n', 'a.pgn': '1. e4 *' };
  expect(scoresheet(['check', 'notes.md', 'a.pgn'], { files })).toMatchObject({
    stdout: expect.stringMatching(/^notes.md:4:7: error: Invalid move Ke7.*\n2 files, 2 games/),
    exit: 1,
  });
  expect(scoresheet(['check', '.'], { files })).toMatchObject({
    stdout: expect.stringMatching(/^1 file,/),
    exit: 0,
  });
  expect(scoresheet(['check', 'gone.md']).exit).toBe(66);
});

test('a diagram is of the ply that is asked for, from the side that is asked for', () => {
  const pawn = (...args) =>
    pieces(convert('[FEN "k7/8/8/8/8/8/7P/K7 w - - 0 1"] 1. h4 *', 'svg', ...args).stdout).find((each) =>
      each.includes('#wp'),
    );
  expect([pawn(), pawn('--ply', '0'), pawn('--ply', '0', '--flip')]).toEqual([
    '<use href="#wp" x="280" y="160"',
    '<use href="#wp" x="280" y="240"',
    '<use href="#wp" x="0" y="40"',
  ]);
});

test.each([
  ['1. e4 *', ['svg', '--ply', '2'], 64, 'there is no ply 2'],
  ['1. e4 Ke7 *', ['svg'], 1, 'a.pgn:1:7: error'],
  ['1. e4 *', ['html', '--worksheet'], 1, 'no game here has a FEN'],
  ['1. e4 *', ['uci', '--worksheet'], 64, '--worksheet'],
  ['', ['html'], 1, 'no chess game'],
  ['[Event "a"] 1. e4 *\n'.repeat(10_001), ['html'], 65, 'at most 10000 games'],
])('nothing is drawn, and the cause is named (%#)', (text, args, exit, cause) =>
  expect(convert(text, ...args)).toMatchObject({ stdout: '', exit, stderr: expect.stringContaining(cause) }),
);

test('a page says where a game stops, and a worksheet what it leaves out', () => {
  expect(convert('1. e4 Ke7 2. d4 *', 'html')).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining('<p class="error">The game has an error. Invalid move Ke7'),
  });
  expect(convert(`${PUZZLE}[Event "a"]\n\n1. e4 *`, 'html', '--worksheet')).toMatchObject({
    exit: 0,
    stderr: 'scoresheet: Games left out for having no set-up position: 1.\n',
  });
});

test('a worksheet names the puzzles whose question went to the answers', () =>
  expect(
    convert(PUZZLE + PUZZLE.replace('1. Ra8', '{Why not h6?} 1. Ra8'), 'html', '--worksheet').stderr,
  ).toMatch(/printed with the answer\. See puzzle 2\.\n$/));

test('a diagram faces the side that its game names', () =>
  expect(pieces(convert('[Orientation "black"] 1. e4 *', 'svg').stdout)).toEqual(
    pieces(convert('1. e4 *', 'svg', '--flip').stdout),
  ));

test('Markdown is not converted, and is told so', () =>
  expect(scoresheet(['convert', 'a.md', '--to', 'html'], { files: { 'a.md': '' } })).toMatchObject({
    exit: 64,
    stderr: expect.stringContaining('only check reads'),
  }));

test.each([['--to', 'html'], ['--worksheet'], ['--to', 'svg'], ['--to', 'json']])(
  'convert %s passes no escape code on, even into a pipe',
  (...args) => {
    const code = '\x1b[2J\x9b1m\x07';
    const text = `[White "A${code}"]\n[Event "${code}"]\n[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n\n{${code}} 1. Ra7 {${code}} *`;
    const { stdout, exit } = scoresheet(['convert', 'a.pgn', ...args], { files: { 'a.pgn': text } });
    expect([stdout.match(/(?![\t\n])\p{Cc}/gu), exit]).toEqual([null, 0]);
  },
);
