import { expect, test } from 'vitest';
import { readFen } from '../../../core/chess/rules/fen';
import { BLACK, WHITE } from '../../../core/chess/rules/piece';
import { finalEvaluation, showScore, writeScore } from '../../../core/chess/engine/score';

test.each([
  [{ centipawns: 35 }, '0.35', '+0.35'],
  [{ centipawns: 0 }, '0.00', '0.00'],
  [{ centipawns: -120 }, '-1.20', '-1.20'],
  [{ mateIn: 3, winner: WHITE }, '#3', '#3'],
  [{ mateIn: 2, winner: BLACK }, '#-2', '#-2'],
])('%j is written %s and shown as %s', (score, written, shown) => {
  expect([writeScore(score), showScore(score)]).toEqual([written, shown]);
});

test('a mate on the board is shown as the result', () => {
  expect([WHITE, BLACK].map((winner) => showScore({ mateIn: 0, winner }))).toEqual(['1-0', '0-1']);
});

test.each([
  ['mate', '7k/6Q1/6K1/8/8/8/8/8 b', { mateIn: 0, winner: WHITE }],
  ['stalemate', '7k/8/6Q1/8/8/8/8/K7 b', { centipawns: 0 }],
  ['a mere check', '7k/8/7Q/8/8/8/8/K7 b', undefined],
])('the score of %s without an engine', (_, fen, score) => {
  expect(finalEvaluation(readFen(fen))?.score).toEqual(score);
});
