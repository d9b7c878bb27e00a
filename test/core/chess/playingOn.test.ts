// What a turn against the engine writes, and a text that takes a game's place.
import { expect, test } from 'vitest';
import { analyse } from '../../support/marked';

test.each([
  ['pgn', '1. e4 e5‸ *', 'g1f3 b8c6', '1. e4 e5 2. Nf3 Nc6‸ *'],
  ['pgn', '1. e4‸ e5 2. Nf3 *', 'e7e5 d2d4', '1. e4 e5 2. Nf3 (2. d4‸) *'],
  ['pgn', '1. e4‸ e5 2. Nf3 *', 'e7e5 g1f3', '1. e4 e5 2. Nf3‸ *'],
  ['pgn', '1. e4 e5‸ 1-0', 'g1f3 b8c6', '1. e4 e5 (1... e5 2. Nf3 Nc6‸) 1-0'],
  ['chess', 'e2-e4‸\n', 'e7e5 g1f3', 'e2-e4\ne7-e5\ng1-f3‸\n'],
  ['chess', 'e2-e4‸\ne7-e5\n', 'e7e5 g1f3', 'e2-e4\ne7-e5\ng1-f3‸\n'],
])('in the %s text %j, %s gives %j', (language, text, moves, result) => {
  expect(analyse(language, text).act({ kind: 'moves', moves: moves.split(' ') })).toBe(result);
});

test("a move file takes the full rules for the engine's en passant", () => {
  const text = analyse('chess', 'e2-e4\na7-a6\ne4-e5‸\n').act({ kind: 'moves', moves: ['d7d5', 'e5d6'] });
  expect([text.endsWith('d7-d5\ne5-d6‸\n'), analyse('chess', text).problems]).toEqual([true, []]);
});

test('a rewritten game leaves its neighbours, and keeps the cursor on its move', () => {
  const rewrite = { kind: 'rewrite', text: '1. e4 {a} e5 (1... c5 {b} 2. Nf3) *\n' };
  expect(analyse('pgn', '1. d4 *\n\n1. e4 e5 (1... c5 2. Nf3‸) *\n\n1. c4 *').act(rewrite)).toBe(
    '1. d4 *\n\n1. e4 {a} e5 (1... c5 {b} 2. Nf3‸) *\n\n1. c4 *',
  );
});
