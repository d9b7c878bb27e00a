// What the board's keys and the move's menu do to a game.
import { describe, expect, test } from 'vitest';
import { lineAsPgn } from '../../../core/chess/convert/oneLine';
import { navigate } from '../../../core/language/frame';
import { analyse } from '../../support/marked';

const TREE = '1. e4 e5 (1... c5 2. Nf3 d6 (2... Nc6 3. d4 cxd4) 3. Bb5+) 2. Bc4 Nf6 (2... Bc5) 3. d3 *';
const at = (move) => TREE.replace(move, `${move}‸`);

test.each([
  ['cxd4', 'mainLine', '1. e4'],
  ['Bc5', 'mainLine', '2. Bc4'],
  ['d3', 'mainLine', '3. d3'],
  ['cxd4', 'previousFork', '2. Nf3'],
  ['Nf3', 'previousFork', '1. e4'],
  ['e4', 'previousFork', 'Start'],
  ['e4', 'nextFork', '2. Bc4'],
  ['Nc6', 'nextFork', '3... cxd4'],
  ['Nc6', 'previous', '2. Nf3'],
])('from %s, %s is %s', (from, to, label) => {
  const { analysis, offset } = analyse('pgn', at(from));
  const cursor = navigate(analysis, { offset }, { to });
  expect(
    analysis
      .stepAt(cursor.offset)
      .seek(cursor.index ?? analysis.stepAt(cursor.offset).index)
      .label(),
  ).toBe(label);
});

test('a fork has the squares of each move, and a null move has none', () => {
  const forks = (text) => analyse('pgn', text).step.scene().forks;
  expect(forks('1. e4‸ e5 (1... --) (1... c5) *')).toEqual([['e7', 'e5'], [], ['c7', 'c5']]);
  expect(forks('1. e4‸ e5 *')).toEqual([]);
});

describe('make main line', () => {
  const act = (text) => analyse('pgn', text).act({ kind: 'makeMainLine' }).replace(/\s+/g, ' ');

  test('promotes at every fork, in one edit, and loses nothing', () => {
    expect(act(at('d4'))).toBe(
      '1. e4 c5 (1... e5 2. Bc4 Nf6 (2... Bc5) 3. d3) 2. Nf3 Nc6 (2... d6 3. Bb5+) 3. d4‸ cxd4 *',
    );
  });

  test('is refused on the main line and in a game with an error', () => {
    expect([act(at('Bc4')), act('1. e4 (1. d4‸) Ke7 *')]).toEqual([
      'The cursor is not in a variation',
      'This game has an error. Mend it first',
    ]);
  });
});

test.each([
  ['pgn', '1. e4 e5 2. Nf3‸ {gone} Nc6 (2... d6) 1-0', '1. e4 e5‸ 1-0'],
  ['pgn', '1. e4 e5‸ (1... c5 2. c3) (1... e6) 2. Nf3 *', '1. e4‸ c5 (1... e6) 2. c3 *'],
  ['pgn', '1. e4 e5 (1... c5‸ 2. c3) 2. Nf3 *', '1. e4‸ e5 2. Nf3 *'],
  ['pgn', '1. e4 e5 (1... c5 2. c3‸ d5) 2. Nf3 *', '1. e4 e5 (1... c5‸) 2. Nf3 *'],
  ['pgn', '[Event "A"]‸\n\n1. e4 *', 'Put the cursor on a move first'],
  ['pgn', '1. e4 e5 2. Ke3‸ *', 'This game has an error. Mend it first'],
  ['chess', '// kept\ne2-e4\n// kept too\ne7-e5‸\n// gone\ng1-f3\n', '// kept\ne2-e4‸\n// kept too\n'],
])('delete from here: %s %j', (language, text, expected) => {
  expect(analyse(language, text).act({ kind: 'deleteFromHere' })).toBe(expected);
});

test.each([
  ['e2-e4‸\ne7-e5\n', 'one\ntwo', 'e2-e4‸\n// one\n// two\ne7-e5\n'],
  ['e2-e4‸\r\n//one\r\n// two\r\ne7-e5\r\n', 'one', 'e2-e4‸\r\n//one\r\ne7-e5\r\n'],
  ['e2-e4‸\n// one\n', '', 'e2-e4‸\n'],
  ['e2-e4‸ // one\n', '', 'e2-e4‸\n'],
  ['// rules: full‸\ne2-e4\n', 'A title', '// rules: full\n// A title‸\ne2-e4\n'],
  ['‸', 'A title', '// A title‸\n'],
  ['e2-e4‸\ne7-e4\n// after the error\n', 'one', 'e2-e4‸\n// one\ne7-e4\n// after the error\n'],
  ['e2-e4‸\n', 'rules: full', 'That comment would be read as a directive'],
])("a move file's comment: %j to %j", (text, words, expected) => {
  expect(analyse('chess', text, { lenient: true }).act({ kind: 'comment', text: words })).toBe(expected);
});

test('a line is copied from the start to its end, with the tags that it needs', () => {
  const copy = (text, language = 'pgn') => lineAsPgn(analyse(language, text).step);
  expect(copy(at('Nc6')).text).toBe('1. e4 c5 2. Nf3 Nc6 3. d4 cxd4 *\n');
  const fen = '4k3/8/8/8/8/8/8/4K2R b - - 0 31';
  expect(copy(`[White "A"]\n[FEN "${fen}"]\n\nKd7‸ Rh7+ *`).text).toBe(
    `[SetUp "1"]\n[FEN "${fen}"]\n\n31... Kd7 32. Rh7+ *\n`,
  );
  expect(copy('e2-e4‸\nd2-d4\n', 'chess')).toHaveProperty('refusal');
});
