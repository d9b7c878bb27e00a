import { expect, test } from 'vitest';
import { positionKey } from '../../../core/chess/rules/key';
import { BLACK, WHITE } from '../../../core/chess/rules/piece';
import { accuracyOfSides } from '../../../core/chess/study/accuracy';
import { judge, mainLineScope } from '../../../core/chess/study/review';
import { reviewWith } from '../../support/review';
import { analyse } from '../../support/marked';

/** A number is the mover's lead in centipawns, and `#3` a mate by the mover. */
function judged(mover, before, after, isBest = false) {
  const { step } = analyse('pgn', mover === WHITE ? '1. a3 h6 2. h3' : '1. a3 h6 2. h3 a6');
  const other = analyse('pgn', mover === WHITE ? '1. d4' : '1. e4 d5').step.move;
  const opponent = mover === WHITE ? BLACK : WHITE;
  const scoreOf = (value) =>
    typeof value === 'number'
      ? { centipawns: mover === WHITE ? value : -value }
      : { mateIn: Number(value.at(-1)), winner: value.includes('-') ? opponent : mover };
  const evaluations = new Map([
    [positionKey(step.previous().position()), { score: scoreOf(before), line: [isBest ? step.move : other] }],
    [positionKey(step.position()), { score: scoreOf(after), line: [] }],
  ]);
  return judge({ ...mainLineScope(step.seek(0)), evaluations })[0];
}

test.each([
  ['#1', 700, 'blunder'],
  ['#1', 701, 'mistake'],
  ['#1', 999, 'mistake'],
  ['#1', 1000, 'inaccuracy'],
  ['#1', 5000, 'inaccuracy'],
  ['#1', '#-1', 'blunder'],
  ['#1', '#9', undefined],
  [-700, '#-3', 'blunder'],
  [-701, '#-3', 'mistake'],
  [-1000, '#-3', 'inaccuracy'],
  ['#-9', '#-1', undefined],
  ['#-9', -300, undefined],
  [300, '#4', undefined],
  [0, -54, undefined],
  [0, -55, 'inaccuracy'],
  [0, -111, 'mistake'],
  [0, -169, 'blunder'],
])("by lichess's rules, %s to %s is %s", (before, after, fault) => {
  expect([WHITE, BLACK].map((mover) => judged(mover, before, after).fault)).toEqual([fault, fault]);
});

test("the engine's own choice is no fault, whatever the score after it", () => {
  expect(judged(WHITE, 0, -500, true).fault).toBeUndefined();
});

test.each([
  ['1. e4 e5 2. Bc4', -40, undefined],
  ['1. e4 e5 2. Bc4', -90, 'mistake'],
  ['1. e4 e5 2. a4 a5 3. Bc4', -40, 'inaccuracy'],
])('after %s, a fall from 30 to %i is %s: a named move must be a mistake at least', (text, after, fault) => {
  const opinions = Array(text.split(' ').filter((word) => !word.endsWith('.')).length - 1).fill([30]);
  expect(judge(reviewWith(text, [...opinions, [30, 'Nf3'], [after]])).at(-1).fault).toBe(fault);
});

test.each([0, 1])('a rough score at position %i is no ground for a fault', (rough) => {
  const review = reviewWith('1. f3', [[20, 'e4'], [-900]]);
  expect(judge(review)[0].fault).toBe('blunder');
  [...review.evaluations.values()][rough].isRough = true;
  expect(judge(review)[0].fault).toBeUndefined();
});

const SHUFFLE =
  'a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5 f4 f5 g4 g5'.split(' ');
const accuracies = (scores, header = '', first = 999) =>
  accuracyOfSides(
    judge(
      reviewWith(
        header + SHUFFLE.slice(0, scores.length).join(' '),
        [first, ...scores].map((score) => [score]),
      ),
    ),
  );

// The figures were worked out apart from our code, from lichess's formula.
test.each([
  [[15, 15], { white: 100, black: 100 }],
  [[-900, -900], { white: 11, black: 100 }],
  [[20, 10, -300, -280, -290, 400, 380, 390], { white: 51, black: 21 }],
  [SHUFFLE.map((_, at) => ((at * 137) % 500) - 250), { white: 62, black: 66 }],
])("accuracy is lichess's, from its own score for the start: %j", (scores, expected) => {
  expect(accuracies(scores)).toEqual(expected);
});

test('a set-up position is judged from its own start', () => {
  const header = '[FEN "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1"]\n';
  expect(accuracies([-900, -900], header, -900)).toEqual({ white: 100, black: 100 });
});

test('a mating move is no loss', () => {
  const mate = (mateIn) => ({ mateIn, winner: BLACK });
  const review = reviewWith('1. f3 e5 2. g4 Qh4#', [[15], [-50], [-50], [mate(1)], [mate(0)]]);
  expect(accuracyOfSides(judge(review)).black).toBe(100);
});

test('for accuracy, a lead counts as ten pawns at most, and a mate as ten', () => {
  expect([judged(WHITE, 3000, 1000).loss, judged(BLACK, '#2', 1000).loss]).toEqual([0, 0]);
  expect(judged(WHITE, '#2', 0).loss).toBeCloseTo(47.54, 2);
});
