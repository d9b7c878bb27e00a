import iconv from 'iconv-lite';
import { expect, test, vi } from 'vitest';
import { parsePgn } from '../../../library/index';
import { bytesOf, comment, game, packedDate, writeBase } from '../../support/chessbase/base';
import { big, little } from '../../support/chessbase/moves';
import { readBase, readFiles } from '../../support/chessbase/read';

const annotated = (moves, ...annotations) => readBase(game(moves, { annotations }));
const movesWith = async (...args) => (await annotated(...args)).moves[0];
const shown = async (text) => /\{(.*)\}/.exec(await movesWith('1. e4 *', comment(0, text)))?.[1];
const counted = (text) => [bytesOf(text).length, ...bytesOf(text)];

test('annotations count the moves as they are stored, and text stands before or after its move', async () => {
  const before = (move, text) => comment(move, text, 0x82);
  const all = [
    comment(-1, 'Intro'),
    comment(1, 'Sharp'),
    comment(1, 'Scharf'),
    before(2, 'Now'),
    before(3, 'Or'),
    comment(4, 'Solid'),
  ];
  expect(await movesWith('1. e4 c5 (1... c6 2. d4) 2. Nf3 *', ...all)).toBe(
    '{Intro} 1. e4 c5 {Sharp Scharf} ({Or} 1... c6 2. d4 {Solid}) {Now} 2. Nf3 *',
  );
});

test("an annotation past the last move goes to the main line's end", async () => {
  expect(await movesWith('1. e4 (1. d4) e5 *', comment(9, 'Late'))).toBe('1. e4 (1. d4) 1... e5 {Late} *');
  expect(await movesWith('*', comment(0, 'Late'))).toBe('{Late} *');
});

test("signs are the usual NAGs, and one that serves both sides is the mover's", async () => {
  const signs = [
    [0, 3, [1, 40, 142]],
    [1, 3, [8, 40]],
    [2, 3, [22, 11]],
  ];
  expect(await movesWith('1. e4 e5 2. Nf3 *', ...signs)).toBe('1. e4! $40 $142 e5 $7 $41 2. Nf3 $23 $10 *');
});

test("a line's evaluation becomes a sign on its last move, unless that has one", async () => {
  const { moves } = await readBase(
    game('1. e4 (1. d4) *', { evaluation: 14 }),
    game('1. e4 $16 *', { evaluation: 14 }),
  );
  expect(moves).toEqual(['1. e4 $14 (1. d4) *', '1. e4 $16 *']);
});

test('arrows, squares, times, scores and medals become commands', async () => {
  const score = (...numbers) => numbers.flatMap((each) => little(each, 2));
  const profile = [0, 4, 0, 20, ...big(-35, 2), 255, 0, 0, 0, 1, 9, ...big(3, 2), 1, 9, ...big(-2, 2)];
  expect(
    await movesWith(
      '1. e4 e5 2. d4 *',
      [-1, 0x26, profile],
      comment(0, 'Words'),
      [0, 0x04, [2, 1, 4, 64]],
      [0, 0x05, [3, 34, 36, 7, 2, 9]],
      [1, 0x07, [1, 2, 3, 0]],
      [1, 0x21, score(-38, 0, 22)],
      [2, 0x21, score(-3, 1, 0)],
      [2, 0x22, big(8192, 4)],
      [2, 0x16, big(359_900, 4)],
    ),
  ).toBe(
    '{ [%evp 0,3,-35,32767,29997,-29998] } 1. e4 { [%csl Ga1,Rh8] [%cal Ye2e4,Ba2b1] Words } ' +
      '1... e5 { [%emt 1:02:03] [%eval -0.38,22] } 2. d4 { [%eval #-3] [%mdl 8192] [%clk 0:59:59] } *',
  );
});

test('the time control and the final clocks become tags', async () => {
  const stage = (seconds, increment, moves) => [
    ...big(100 * seconds, 4),
    ...big(100 * increment, 4),
    ...big(moves, 2),
    1,
  ];
  const control = [...stage(5400, 30, 40), ...stage(1800, 30, 1000), ...stage(0, 0, 1000)];
  const { tags } = await annotated(
    '1. e4 *',
    [-1, 0x24, control],
    [-1, 0x16, big(5400, 4)],
    [-1, 0x17, big(360_000, 4)],
  );
  expect(tags[0]).toMatchObject({
    TimeControl: '40/5400+30:1800+30',
    WhiteClock: '0:00:54',
    BlackClock: '1:00:00',
  });
});

test('a quoted game and a link become words', async () => {
  const quoted = (kind) => [
    ...[0, 0, 0, kind, 0, 0, ...counted('Roy,Ann'), 0, ...counted('Léko'), 0, ...big(2409, 2), 0, 0, 0, 0],
    ...[...counted('Paris op'), 0, ...counted('Paris'), 0, ...big(packedDate('2022.03.04'), 4)],
    ...[0, 0x44, 0, 49, 0, 0, 0, 9, 4, 8, 1, 0, 0],
  ];
  const link = [0, 0, ...counted('https://example.org/a'), 0];
  const { moves, leftOut } = await annotated(
    '1. e4 e5 *',
    [0, 0x13, quoted(2)],
    [1, 0x1c, link],
    [1, 0x13, quoted(1).slice(0, 30)],
  );
  expect(moves).toEqual([
    '1. e4 {1/2 Roy,A (2409)-Léko Paris op rapid 2022 (8.4)} 1... e5 {https://example.org/a} *',
  ]);
  expect(leftOut).toBe("1 quoted game's moves, 1 unknown annotation");
});

test('what PGN has no place for is counted', async () => {
  const all = [
    [0, 0x09, [1]],
    [0, 0x11, [49]],
    [0, 0x11, [50]],
    [0, 0x7e, []],
    [0, 0x04, [2, 65]],
    [-1, 3, [1]],
  ];
  const { moves, leftOut, error } = await annotated('1. e4 *', ...all);
  expect([moves, error]).toEqual([['1. e4 *'], undefined]);
  expect(leftOut).toBe('1 training question, 2 pictures, 2 unknown annotations, 1 sign with no move');
});

test('a game with damaged annotations keeps its moves and the notes before the damage', async () => {
  const { moves, error } = await annotated('1. e4 e5 *', comment(0, 'Kept'), [...comment(1, 'Lost'), 0]);
  expect(moves).toEqual(['1. e4 {Kept} 1... e5 *']);
  expect(error).toContain('game 1: some of its annotations are damaged');
});

test.each([
  ['Léko 3½–2½', 'Léko 3½–2½'],
  ['After ¤f3, £xd8+ or ¦1e2 the ¥ pair and §e4 count', 'After Nf3, Qxd8+ or R1e2 the ♗ pair and e4 count'],
  ['…¤g5‚ ¹¢h1² ÷', '∆Ng5→ ⌓Kh1⩲ ∞'],
  ['White is better ², with ƒ', 'White is better ⩲, with ↑'],
  ['ž', '[#]'],
  ['žWhite wins, živio', '[#]White wins, živio'],
  ['Diagram ž', 'Diagram [#]'],
  ['Džindžihašvili’s „£500“ prize… 1º, see § 5', 'Džindžihašvili’s „£500“ prize… 1º, see § 5'],
  [Buffer.from('Ход \ue028f3 и \ue027, 5 m² £a1 [#]'), 'Ход Nf3 и ♗, 5 m² £a1 [#]'],
])('the comment %s is shown as %s', async (stored, words) => {
  expect(await shown(stored)).toBe(words);
});

test('nothing in a comment or a name breaks the PGN', async () => {
  const words = 'a} {b\0\x1b 1-0\r\n\r\n[Event "x"]\r\n% c';
  const named = game('1. e4 e5 *', { white: ['O"Neil\\', '"] \n[x'], annotations: [comment(0, words)] });
  const games = parsePgn((await readBase(named, game('1. d4 *'))).text);
  expect(games.map(({ problems }) => problems)).toEqual([[], []]);
  expect(games[0].tags.White).toBe('O"Neil\\, "]  [x');
  expect(games[0].children[0].comments).toEqual(['a) (b   1-0 [Event "x"]\n % c']);
});

test('a Russian base is doubted, and reads right with its encoding', async () => {
  const russian = (text) => iconv.encode(text, 'windows-1251');
  const annotations = [comment(0, [...russian('Лучше, чем '), 0xa3, ...russian('d2')])];
  const files = writeBase([game('1. e4 *', { white: [russian('Таль')], annotations })]);
  const onGuess = vi.fn();
  const { whites, moves } = await readFiles(files, { encoding: 'windows-1251', onGuess });
  expect([whites, moves]).toEqual([['Таль'], ['1. e4 {Лучше, чем Qd2} *']]);
  await readFiles(writeBase([game('[White "Lékó"]\n\n*')]), { onGuess });
  expect(onGuess).not.toHaveBeenCalled();
  await readFiles(files, { onGuess });
  expect(onGuess).toHaveBeenCalled();
});
