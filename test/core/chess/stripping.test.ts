import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPgn } from '../../../core/chess/pgn/check';
import { formatPgn } from '../../../core/chess/pgn/format';
import { NOTE_KINDS } from '../../../core/chess/pgn/write/stripping';
import { applyEdits } from '../../../core/text/edits';
import { parsePgn } from '../../../library/index';
import { annotatedGame } from '../../support/games';

const stripped = (text, kinds) => applyEdits(text, formatPgn(text, undefined, kinds).edits);
const inOneLine = (text) => text.replace(/\s+/g, ' ').trim();
const GAME =
  '1. e4! {[%eval 0.3] Best [%clk 0:01:00] by test [%cal Ge2e4]} (1. d4 $14 {[%emt 0:00:02]} (1. c4) d5) e5 *';

test.each([
  ['clocks', '1. e4! { [%eval 0.3] Best by test [%cal Ge2e4] } (1. d4 $14 (1. c4) 1... d5) 1... e5 *'],
  ['evaluations,arrows,variations', '1. e4! {Best [%clk 0:01:00] by test} 1... e5 *'],
  [
    'comments,signs,arrows',
    '1. e4 { [%eval 0.3] [%clk 0:01:00] } (1. d4 {[%emt 0:00:02]} (1. c4) 1... d5) 1... e5 *',
  ],
  [NOTE_KINDS.join(), '1. e4 e5 *'],
])('without %s', (kinds, expected) => {
  expect(inOneLine(stripped(GAME, kinds.split(',')))).toBe(expected);
});

test.each([
  ['(0.39 → -4.17) Blunder. c3 was best.', '1. e4 {Blunder. c3 was best.} *'],
  ['(Mate in 1 →\n-2.11) Lost it. [%eval -2.11]', '1. e4 {Lost it.} *'],
  ['(7.99 → Mate in\r\n12)', '1. e4 *'],
  ['(1 → 2) are the steps', '1. e4 {(1 → 2) are the steps} *'],
  ['(Nd2 → f1) is the plan', '1. e4 {(Nd2 → f1) is the plan} *'],
])('the scores before a verdict of lichess are evaluations: %j', (words, expected) => {
  expect(inOneLine(stripped(`1. e4 {${words}} *`, ['evaluations']))).toBe(expected);
  expect(stripped(`1. e4 {${words}} *`, ['clocks'])).toContain('→');
});

test('takes comments from among the tags, after a semicolon, and from a variation with no moves', () => {
  const text =
    '[Event "x"]\n{secret}\n[Site "y"]\n\n{secret} 1. e4 ; secret [%clk 0:01:00]\n({secret}) e5 *\n';
  expect(stripped(text, ['comments'])).toBe(
    '[Event "x"]\n[Site "y"]\n\n1. e4 { [%clk 0:01:00] } 1... e5 *\n',
  );
});

test('takes comments from before, between and after the games', () => {
  const game = '[Event "x"]\n\n1. e4 1-0';
  const text = `; secret\n{secret}\n\n${game} {Black loses on time}\n\n${game}\n{a [%clk 0:00:01]}\n`;
  expect(stripped(text, ['comments', 'clocks'])).toBe(`${game}\n\n${game}\n`);
  expect(stripped(text, ['clocks'])).toBe(text.replace(' [%clk 0:00:01]', ''));
});

test('leaves a game with an error as it is, and says which', () => {
  const text = '1. e4 {a} Ke7 *\n\n1. d4 {b} *\n';
  expect(stripped(text, ['comments'])).toBe('1. e4 {a} Ke7 *\n\n1. d4 *\n');
  expect(formatPgn(text, undefined, ['comments']).untouched.map(({ start }) => start)).toEqual([0]);
});

test('any mix takes out all of its kinds, and nothing else', () => {
  const marks = { clocks: /%clk/g, arrows: /%cal/g, comments: /a note|two|the end/g, signs: /!|\$14|\$18/g };
  const mainLine = (node) => (node ? [node.san, ...mainLine(node.children[0])] : []);
  fc.assert(
    fc.property(annotatedGame, fc.subarray([...NOTE_KINDS]), (text, kinds) => {
      const result = stripped(text, kinds);
      const rest = stripped(text, kinds.includes('variations') ? ['variations'] : []);
      for (const [kind, mark] of Object.entries(marks))
        expect(result.match(mark)).toEqual(kinds.includes(kind) ? null : rest.match(mark));
      expect(result.includes('(')).toBe(text.includes('(') && !kinds.includes('variations'));
      expect(mainLine(parsePgn(result)[0])).toEqual(mainLine(parsePgn(text)[0]));
      expect(checkPgn(result, {}).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(stripped(result, kinds)).toBe(result);
    }),
  );
});
