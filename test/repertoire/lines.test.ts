import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linesAsGames } from '../../core/chess/convert/lines';
import { treesOf } from '../../core/chess/convert/trees';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { Merger } from '../../core/repertoire/merge';
import { annotatedGame } from '../support/games';

const trees = (text) => [...treesOf(pgnLanguage, text, {})].map(({ tree }) => tree);
const linesOf = (text) => [...linesAsGames(trees(text)[0])];

function merged(text) {
  const merger = new Merger();
  for (const tree of trees(text)) merger.add(tree);
  return merger.text();
}

test('each line keeps the notes on its way, and only the main line has the result', () => {
  const text =
    '[White "A"]\n[Result "1-0"]\n[PlyCount "3"]\n\n{Intro} 1. e4! {Best} e5 ({Or} 1... c5 $14 2. c3 (2. b3)) 2. f4 1-0';
  expect(linesOf(text)).toEqual([
    '[White "A"]\n[Result "1-0"]\n[PlyCount "3"]\n\n{Intro} 1. e4! {Best} 1... e5 2. f4 1-0',
    '[White "A"]\n[Result "*"]\n\n{Intro} 1. e4! {Best} 1... c5 $14 {Or} 2. c3 *',
    '[White "A"]\n[Result "*"]\n\n{Intro} 1. e4! {Best} 1... c5 $14 {Or} 2. b3 *',
  ]);
});

test('a set-up position stays, and a game with no moves is one line', () => {
  const tags = '[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/4K2R b K - 0 7"]\n\n';
  expect(linesOf(`${tags}7... Kd7 (7... Ke7) *`)).toEqual([`${tags}7... Kd7 *`, `${tags}7... Ke7 *`]);
  expect(linesOf(`${tags}{Look} *`)).toEqual([`${tags}{Look} *`]);
});

test('merging the lines gives the tree back, with its comments, signs, tags and result', () => {
  const leaves = ({ children }) =>
    children.length === 0 ? 1 : children.reduce((sum, each) => sum + leaves(each), 0);
  fc.assert(
    fc.property(annotatedGame, fc.constantFrom('*', '1/2-1/2'), (game, result) => {
      // A random game may give one move twice at a branch, which merging joins.
      const tree = merged(`[Site "Here"]\n[Result "${result}"]\n${game.replace(/\*\n$/, result)}`);
      const lines = linesOf(tree);
      expect(lines).toHaveLength(leaves(trees(tree)[0]));
      expect(lines.join()).not.toContain('(');
      expect(merged(lines.join('\n\n'))).toBe(tree);
    }),
  );
});

describe('what would have followed a resignation', () => {
  const game = (moves) => `[White "A"]\n[Result "1-0"]\n[PlyCount "4"]\n\n1. e4 e5 2. Qh5 ${moves} 1-0\n`;
  const resigned = game('Ke7 {Resigned.} (2... Ke7 {For} 3. Qxe5#) (2... g6)');

  test('stays a variation, also by way of its lines and beside a copy of the game', () => {
    expect(merged(resigned)).toBe(resigned);
    expect(merged(linesOf(resigned).join('\n\n'))).toBe(resigned);
    expect(merged(`${game('Ke7')}\n${resigned}`)).toBe(resigned);
  });

  test('is one more line among other games', () =>
    expect(merged(`${resigned}\n1. d4 *`)).toBe(
      '1. e4 (1. d4) 1... e5 2. Qh5 Ke7 {Resigned.} {For} (2... g6) 3. Qxe5# *\n',
    ));
});
