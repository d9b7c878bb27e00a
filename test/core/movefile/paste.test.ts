import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { convertGame } from '../../../core/chess/convert/convert';
import { applyEdits } from '../../../core/text/edits';
import { annotatedGame, damagedPgn } from '../../support/games';
import { analyse } from '../../support/marked';
import { scaledRuns } from '../../support/runs';

const FULL = '// rules: full\n';
const edit = (text) => analyse('chess', text, { editing: true });
const lines = (list) => `${list.replaceAll('|', '\n')}\n`;
const asPgn = (text) => convertGame('chess', text, {}, 'pgn').text;
const movetext = (pgn) => pgn.split('\n\n')[1].trim();

describe.each([
  [
    'tags',
    '[White "A"]\n[Site "https://a.example"]\n\n1. e4 e5 *\n\n',
    '// [White "A"]|// [Site "https://a.example"]|e2-e4|e7-e5',
  ],
  ['a result on its own line', '1. e4 e5\n1-0', 'e2-e4|e7-e5|// 1-0'],
  ['signs', '1. e4 $2 e5!? +=\n', 'e2-e4|// $2|e7-e5|// !?|// $14'],
  ['e.p.', '1. e4 a6 2. e5 d5 3. exd6 e.p.\n', 'e2-e4|a7-a6|e4-e5|d7-d5|e5-d6'],
  ['a variation', '1. e4 (1. d4\nd5 (1... f5)) e5\n', 'e2-e4|// (1. d4 d5 (1... f5))|e7-e5'],
  ['a wrapped comment', '1. e4 {best\n\nby test} e5\n', 'e2-e4|// best by test|e7-e5'],
  ['comments that look like more', '{rules: basic} 1. e4 {1-0}\n', '// {rules: basic}|e2-e4|// {1-0}'],
  [
    'a title and a remark',
    'My game\n\n1. e4 e5 1-0\nWell played\n',
    '// My game|e2-e4|e7-e5|// 1-0|// Well played',
  ],
  ['French letters', '1. e4 e5 2. Cf3 Cc6\n', 'e2-e4|e7-e5|g1-f3|b8-c6'],
  [
    'moves around it',
    'e2-e4\n1... e5 // mine\n// too\n2. Nf3\nb8-c6\n',
    'e2-e4|e7-e5|// mine|// too|g1-f3|b8-c6',
  ],
  [
    'a set-up',
    '[SetUp "1"]\n[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"]\n1. a8=N\n',
    '// fen: 7k/P7/8/8/8/8/8/K7 w - - 0 1|a7-a8=N',
  ],
])('a pasted game with %s', (_, text, mended) => {
  test('is mended by the one fix of any of its problems, and by fix-all', () => {
    const { analysis, fixedAll } = edit(text);
    const results = analysis.problems
      .filter(({ dimmed }) => !dimmed)
      .map(({ fixes }) => applyEdits(text, fixes()[0].edits));
    expect([...new Set(results), fixedAll()]).toEqual([FULL + lines(mended), FULL + lines(mended)]);
    expect(analyse('chess', fixedAll()).problems).toEqual([]);
  });
});

test('a wrong move is marked alone. The fix keeps the rest as a comment, which fix-all never does', () => {
  const text = '1. e4 e5 2. Nf4 Nc6 1-0\n';
  const { problems, fixed, fixedAll } = edit(text);
  expect(problems).toEqual(['error invalid-move: Nf4']);
  expect(fixed()).toContain('1. e4 e5 2. Nf3 Nc6 1-0\n');
  expect([fixed().at(-1), fixedAll()]).toEqual([FULL + lines('e2-e4|e7-e5|// 2. Nf4 Nc6 1-0'), text]);
});

test.each([
  ['1. e4 -- 2. d4\n', `${FULL}e2-e4\n// -- 2. d4\n`],
  ['1. e4 1-0\n\n1. d4 0-1\n', `${FULL}e2-e4\n// 1-0\n// 1. d4 0-1\n`],
  ['e2-e4\ne7-e5\n1. d4 d5 2. c4\n', `${FULL}e2-e4\ne7-e5\n// 1. d4 d5 2. c4\n`],
])('what a move file cannot play stays as a comment: %j', (text, mended) => {
  expect([edit(text).fixed()[0], edit(text).fixedAll()]).toEqual([mended, text]);
});

test.each([
  ['// rules: basic\nNf3\n', '// rules: basic\ng1-f3\n'],
  ['a1-a3\nNf6\n', 'a1-a3\ng8-f6\n'],
  ['\ufeff1. e4 e5\r\n', '\ufeff// rules: full\r\ne2-e4\r\ne7-e5\r\n'],
  ['e2-e4\ne7-e9\ne5\n', 'e2-e4\ne7-e9\ne5\n'],
])('the rest of %j keeps its meaning', (text, mended) => expect(edit(text).fixedAll()).toBe(mended));

describe('back to PGN', () => {
  test('come the tags, signs, comments, variations and result', () => {
    const moves = '1. e4! $14 {1-0} (1. d4 {solid} 1... d5) 1... e5 $2 0-1';
    const pgn = asPgn(edit(`[White "A \\"B\\""]\n[ECO "C20"]\n\n${moves}\n`).fixedAll());
    expect(pgn).toContain('[White "A \\"B\\""]\n[Black "?"]\n[Result "0-1"]\n[ECO "C20"]\n');
    expect(movetext(pgn)).toBe(moves);
  });
  test("come a puzzle's open result, and Chess960's castling rights", () => {
    expect(movetext(asPgn(edit('1. f3 e5 2. g4 Qh4# *\n').fixedAll()))).toBe('1. f3 e5 2. g4 Qh4# *');
    const tag = '[FEN "nnrbkrbq/pppppppp/8/8/8/8/PPPPPPPP/NNRBKRBQ w FCfc - 0 1"]';
    expect(asPgn(edit(`[Variant "Chess960"]\n${tag}\n\n1. e4 *\n`).fixedAll())).toContain(tag);
  });
  test('a remark in brackets, and a result that moves follow, stay comments', () => {
    expect(movetext(asPgn(lines('e2-e4|// (my favourite)|// 1-0|e7-e5')))).toBe(
      '1. e4 {(my favourite)} {1-0} 1... e5 *',
    );
  });
  test('comes any main line, with its signs', () => {
    const mainLine = (text) => {
      const [{ start }] = analyse('pgn', text).analysis.games;
      const steps = Array.from({ length: start.lastIndex }, (_, index) => start.seek(index + 1));
      return steps.map((step) => [step.label(), step.notes.filter(({ kind }) => kind === 'sign').length]);
    };
    fc.assert(
      fc.property(annotatedGame, (pgn) => {
        expect(mainLine(asPgn(edit(pgn).fixedAll()))).toEqual(mainLine(pgn));
      }),
      scaledRuns(40),
    );
  });
});

test('the fix of a damaged paste leaves no error', () => {
  fc.assert(
    fc.property(damagedPgn, (pgn) => {
      const text = `[Round "1"]\n${pgn}\n1. a3 a6 *\n`;
      const mended = edit(text).fixed().at(-1);
      expect(analyse('chess', mended).problems.filter((each) => each.startsWith('error'))).toEqual([]);
    }),
    scaledRuns(40),
  );
});
