import fc from 'fast-check';
import { expect, test } from 'vitest';
import { visitPgn } from '../../core/chess/pgn/read/reader';
import { symbolOf } from '../../core/chess/pgn/signs';
import { TreeBuilder } from '../../core/chess/tree/builder';
import { Merger } from '../../core/repertoire/merge';
import { seenByChessops, wrappedGame } from '../support/chessops';
import { scaledRuns } from '../support/runs';

function merged(texts, options) {
  const merger = new Merger(options);
  for (const text of texts)
    for (const { tree } of visitPgn(text, {}, () => new TreeBuilder())) merger.add(tree);
  return merger.text();
}

/** Each line, and each comment and sign with its line, as chessops reads them. */
function factsIn(text) {
  const factsOf = ({ comments, nags = [], startingComments = [], children }, line) => [
    line,
    ...[...startingComments, ...comments].map((comment) =>
      comment.includes('Also marked')
        ? `${line} ${comment.trim().split(' ').at(-1)}`
        : `${line} {${comment.trim().replace(/\s+/g, ' ')}}`,
    ),
    ...nags.map((nag) => `${line} ${symbolOf(nag)}`),
    ...children.flatMap((child) => factsOf(child, `${line} ${child.san}`)),
  ];
  return seenByChessops(text).flatMap((game) => factsOf(game, ''));
}

/** chessops drops a comment that follows a semicolon, which the writer puts in braces. */
const game = wrappedGame.map((text) => text.replaceAll('; to the end', '{to the end}'));
/** Renumbered comments make two games with the same moves differ in their notes. */
const games = fc
  .array(game, { minLength: 1, maxLength: 3 })
  .map((texts) => [...texts, texts[0].replaceAll('a note', 'another').replaceAll('$14', '$15')]);

test('the result has every line, comment and sign of its inputs once, and no other', () => {
  const property = fc.property(games, (texts) => {
    const text = merged(texts);
    expect(factsIn(text).sort()).toEqual([...new Set(texts.flatMap(factsIn))].sort());
    expect([merged([text]), merged([text, ...texts])]).toEqual([text, text]);
  });
  fc.assert(property, scaledRuns(75));
});

test.each([
  [
    'the first order wins',
    ['1. d4 (1. e4 e5) d5 *', '1. e4 c5 (1... e5 2. f4) *'],
    '1. d4 (1. e4 e5 (1... c5) 2. f4) 1... d5 *',
  ],
  [
    'agreed tags stay',
    ['[A "1"]\n[B "1"]\n\n1. e4 1-0', '[B "1"]\n[A "2"]\n\n1. e4 1-0'],
    '[B "1"] 1. e4 1-0',
  ],
  ['results that differ go', ['[Result "1-0"]\n\n1. e4 1-0', '[Result "0-1"]\n\n1. e4 0-1'], '1. e4 *'],
  ['a wrapped comment is the same', ['1. e4 {a b} *', '1. e4! {a\nb} {c} *'], '1. e4! {a b} {c} *'],
  [
    "a variation's result stays at its move",
    ['1. e4 (1. d4 1-0) *', '1. d4 d5 *'],
    '1. e4 (1. d4 {1-0} 1... d5) *',
  ],
  [
    'a sign that contradicts an earlier one becomes a comment',
    ['1. e4! $18 *', '1. e4? $19 $36 *', '1. e4? *'],
    '1. e4! $18 $36 {Also marked ?} {Also marked -+} *',
  ],
  [
    'a count of half-moves stays while it is true',
    ['[PlyCount "1"]\n\n1. e4 *', '[PlyCount "1"]\n\n1. d4 *'],
    '[PlyCount "1"] 1. e4 (1. d4) *',
  ],
  ['other text is not lost', ['1. e4 *', '1. e4 ({no move}) *'], '1. e4 ({no move}) *'],
  [
    'each start has its tree, whatever the counters',
    [
      '[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 5"]\n\n5. Ke2 *',
      '1. e4 *',
      '[FEN "4k3/8/8/8/8/8/8/4K3 w - - 3 9"]\n\n9. Kd2 *',
    ],
    '[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 5"] 5. Ke2 (5. Kd2) * 1. e4 *',
  ],
])('%s', (_name, texts, expected) => expect(merged(texts).replace(/\s+/g, ' ').trim()).toBe(expected));

test('lines are cut, and notes left out, when that is asked', () => {
  expect(merged(['1. e4! {x} e5 (1... c5 2. Nf3) 2. f4 *'], { plies: 2, isBare: true })).toBe(
    '1. e4 e5 (1... c5) *\n',
  );
});

test('a cut line loses the tags that tell where it ended', () => {
  const text = '[A "1"]\n[PlyCount "2"]\n[CurrentPosition "x"]\n\n1. e4 e5 *';
  expect(merged([text], { plies: 1 })).toBe('[A "1"]\n\n1. e4 *\n');
});

test('all lines end alike, inside comments too', () => {
  expect(merged(['1. e4 {two\r\nlines} *\r\n'])).toBe('1. e4 {two\nlines} *\n');
});

test.each([
  [['1. e4 e5 2. Nf3! (2. Ke2?? {never}) Nc6? *'], { isBare: true }, '1. e4 e5 2. Nf3 (2. Ke2??) 2... Nc6 *'],
  [['1. e4?! e5 2. Nf3 *', '1. e4 c5? *'], {}, '1. e4 {Also marked ?!} 1... e5 (1... c5?) 2. Nf3 *'],
  [['1. e4 *', '1. e4? *'], { isBare: true }, '1. e4 *'],
])('the chapters %j with %j still play and avoid the same moves', (lines, options, expected) => {
  const tag = '[Repertoire "white"]\n\n';
  expect(
    merged(
      lines.map((line) => tag + line),
      options,
    ),
  ).toBe(`${tag}${expected}\n`);
});
