// The indented layout: what formatting and the board write, and which layout a game is taken to have.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { applyEdits } from '../../../core/text/edits';
import { DATA, lacksData } from '../../support/machine';
import { analyse } from '../../support/marked';

const format = (text, layout?) =>
  applyEdits(text, pgnLanguage.format(text, {}, { continues: false, layout }));
const lines = (...all) => `${all.join('\n')}\n`;
const move = (uci) => ({ kind: 'move', move: uci });
const comment = (text) => ({ kind: 'comment', text });
const SPANISH = '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7';

describe('formatting', () => {
  test.each([
    ['a game with no moves is packed', ['[Event "A"]', '', '{a} {b} *']],
    ['five moves fill a line', [SPANISH, '6. Re1 b5', '*']],
    [
      'variations are indented by depth',
      ['1. e4 e5', '  (1... c5 2. Nf3', '    (2. c3)', '  2... d6)', '  (1... e6)', '2. Nf3', '*'],
    ],
    [
      'a variation counts its own five moves',
      ['1. e4 e5 2. d4', '  (2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5', '  7. Bb3)', '*'],
    ],
    [
      'a comment ends its line',
      ['{Start}', '1. e4 {a} { [%clk 0:01:00] }', '1... e5 {b}', '{c}', '  ({Or} 1... c5 {d})', '*'],
    ],
  ])('%s', (_, wanted) => {
    expect(format(wanted.join(' '), 'indented')).toBe(lines(...wanted));
    expect(format(lines(...wanted))).toBe(lines(...wanted));
    expect(format(lines(...wanted), 'packed')).toBe(format(wanted.join(' ')));
  });

  test('a % line stays in the first column, a ; comment ends its line, and CRLF stays', () => {
    expect(format('1. e4 (1. d4\r\n%x\r\nd5 ;y\r\n) *', 'indented')).toBe(
      '1. e4\r\n  (1. d4\r\n%x\r\n  1... d5 ;y\r\n  )\r\n*\r\n',
    );
  });

  test('the indent stops growing at twenty levels', () => {
    const formatted = format(`1. e4 ${'(1. d4 '.repeat(900)}${')'.repeat(900)} *`, 'indented');
    expect(Math.max(...formatted.match(/^ */gm).map(({ length }) => length))).toBe(40);
  });

  test('each game of a file keeps its own layout', () => {
    expect(format('1.e4 (1.d4) *\n\n1.e4\n\t(1.d4) *')).toBe('1. e4 (1. d4) *\n\n1. e4\n  (1. d4)\n*\n');
  });

  test.each([
    ['packed', 'a bracket that happens to start a line', '1. e4\n(1. d4) e5 *'],
    ['packed', 'one space before it', '1. e4\n (1. d4) e5 *'],
    ['packed', 'a margin before every line', '    1. e4\n    (1. d4) e5 *'],
    ['packed', 'one indented variation of three', '1. e4\n  (1. d4) e5 (1... c5) (1... e6) *'],
    ['packed', 'a move to a line', '1. e4 e5\n2. Nf3 Nc6\n3. Bb5 a6\n*'],
    ['packed', 'lines that packing ends in the same places', `1. e4 {${'x'.repeat(71)}}\n*`],
    [
      'indented',
      'one variation typed into a line',
      '1. e4\n  (1. d4)\n1... e5 (1... c5 (1... c6) (1... e6)) *',
    ],
    ['indented', 'no variation, and a comment typed into a line', `${SPANISH}\n6. Re1 {typed} b5\n*`],
  ])('a game is %s with %s', (layout, _, text) => {
    const added = analyse('pgn', text.replace('e4', 'e4‸')).act({ kind: 'line', moves: ['h7h6'] });
    expect(format(text)).toBe(format(text, layout));
    expect(/^ +\([^()]*h6/m.test(added)).toBe(layout === 'indented');
  });
});

describe('the board', () => {
  const NESTED = ['1. e4 e5', '  (1... c5 2. Nf3', '    (2. c3)', '  2... d6)', '2. Nf3', '*'];
  const at = (word) => lines(...NESTED).replace(word, `${word}‸`);

  test.each([
    [
      'a first variation',
      lines('1. e4‸ e5 2. Nf3', '*'),
      move('c7c5'),
      ['1. e4 e5', '  (1... c5‸)', '2. Nf3', '*'],
    ],
    ['a sixth move', lines(`${SPANISH}‸`, '*'), move('f1e1'), [SPANISH, '6. Re1‸', '*']],
    ['a comment', at('c5'), comment('Sharp'), NESTED.toSpliced(1, 1, '  (1... c5‸ {Sharp}', '  2. Nf3')],
    ['a deletion', at('c3'), { kind: 'deleteVariation' }, NESTED.toSpliced(1, 3, '  (1... c5 2. Nf3‸ d6)')],
    [
      'a promotion',
      at('c5'),
      { kind: 'promoteVariation' },
      ['1. e4 c5‸', '  (1... e5 2. Nf3)', '2. Nf3', '  (2. c3)', '2... d6', '*'],
    ],
    [
      "a variation in Scid's style",
      lines('1.e4 e5 ', '    ( 1...c5‸ 2.Nf3 )', '2.Nf3 ', 'Nc6 *'),
      move('c2c3'),
      ['1.e4 e5 ', '    ( 1...c5 2.Nf3', '        (2. c3‸))', '2.Nf3 ', 'Nc6 *'],
    ],
    [
      "a sign in Scid's style",
      lines('1.e4 e5‸ ', '2.Nf3 ', '    {!}', '    ( 2.c3 )', '*'),
      { kind: 'sign', nag: 1 },
      ['1.e4 e5‸!', '2.Nf3 ', '    {!}', '    ( 2.c3 )', '*'],
    ],
  ])('writes %s', (_, text, action, wanted) => {
    expect(analyse('pgn', text).act(action)).toBe(lines(...wanted));
  });
});

describe('empty lines', () => {
  test("an author's paragraphs stay in their comment", () => {
    expect(format('1. e4 {a\n\nb}\n\ne5 *', 'indented')).toBe(lines('1. e4 {a', '', 'b}', '1... e5', '*'));
    expect(analyse('pgn', '1. e4‸ {a\n\nb} *').act(comment('a\nc'))).toBe('1. e4‸ {a\n\nc} *');
  });

  test.each(['\n', '\r\n'])('the board adds none for a new paragraph, with %j', (end) => {
    expect(analyse('pgn', `1. e4‸ {a${end}${end}b} *`).act(comment('a\nnew\nb'))).toBe(
      '1. e4‸ {a} {new} {b} *',
    );
  });

  test('nor by removing an arrow that had a line to itself', () => {
    const arrow = { kind: 'shape', from: 'g1', to: 'f3', colour: 'G' };
    expect(analyse('pgn', '1. e4‸ {a\n[%cal Gg1f3]\nb} *').act(arrow)).toBe('1. e4‸ {a} {b} *');
  });

  test('a command that holds one is not cut', () => {
    expect(analyse('pgn', '1. e4‸ {[%x 1\n\n2] a\n\nb} *').act(comment('a\nnew\nb'))).toBe(
      '1. e4‸ {[%x 1\n\n2] a} {new} {b} *',
    );
  });

  test.each(['packed', 'indented'])('%s formatting leaves none in a variation with no moves', (layout) => {
    expect(format('1. e4 (\n\n) e5 *', layout)).toMatch(/^1\. e4 \(\n\) 1\.\.\. e5/);
  });
});

test.skipIf(lacksData())(
  "of the real files, only Scid's and one with a commented move to a line are taken for indented",
  () => {
    const indented = readdirSync(join(DATA, 'pgn')).filter((name) => {
      const text = readFileSync(join(DATA, 'pgn', name), 'latin1');
      return name.endsWith('.pgn') && format(text) !== format(text, 'packed');
    });
    expect(indented).toEqual(['scid-style-indented.pgn', 'tcec-s22-grob.pgn']);
  },
);
