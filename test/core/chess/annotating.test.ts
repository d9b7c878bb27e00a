// A review is written into a game, and a later one replaces only what it wrote.
import { describe, expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../core/chess/rules/piece';
import { readMove } from '../../../core/chess/rules/readMove';
import { annotate } from '../../../core/chess/study/annotate';
import { reviewableSteps } from '../../../core/chess/study/review';
import { visitsOf } from '../../../core/chess/study/visits';
import { analyse } from '../../support/marked';

function movesOf(position, line) {
  return line.split(' ').map((san) => {
    const move = readMove(position, san);
    position = position.after(move);
    return move;
  });
}

/** `opinions` has a score and the best line for each position of the main line. The result is on one line. */
function annotated(text, opinions) {
  const start = analyse('pgn', text).analysis.games[0].start;
  const evaluations = visitsOf(reviewableSteps(start)).map(({ step, key }, index) => {
    const [score, line] = opinions[index];
    return [
      key,
      {
        score: typeof score === 'number' ? { centipawns: score } : score,
        line: line ? movesOf(step.position(), line) : [],
      },
    ];
  });
  return annotate(start, new Map(evaluations)).trim().replaceAll('\n', ' ');
}

const BLUNDER = [
  [20, 'e4'],
  [30, 'e5 Nf3'],
  [300, 'd4'],
];
const MISTAKE = [
  [20, 'e4'],
  [25, 'c5'],
  [150, 'd4'],
];
const NO_FAULT = [
  [20, 'e4'],
  [10, 'e5'],
  [15, 'd4'],
];
const VERDICT = 'Blunder (+0.30 to +3.00). 1... e5 was best.';
const REVIEWED = `1. e4 { [%eval 0.30] } 1... f6?? { [%eval 3.00] ${VERDICT} } { [%reviewed 0.30 3.00,e5,Nf3] } (1... e5 2. Nf3) *`;
const CLEARED = '1. e4 { [%eval 0.10] } 1... f6 { [%eval 0.15] } { [%reviewed 0.10 0.15] }';

describe('a first review', () => {
  test('scores every move, and gives a fault its sign, verdict and better line', () => {
    expect(annotated('1.e4 f6', BLUNDER)).toBe(REVIEWED);
  });

  test("leaves the author's scores, comments and signs", () => {
    expect(annotated('1. e4 {[%eval 9.99]} f6! {mine} *', BLUNDER)).toBe(
      `1. e4 {[%eval 9.99]} 1... f6! {[%eval 3.00] ${VERDICT} [%kept sign] mine} { [%reviewed - 3.00,e5,Nf3] } (1... e5 2. Nf3) *`,
    );
  });

  test('scores a mate to come, but not the one on the board', () => {
    const mate = (mateIn, winner) => ({ mateIn, winner });
    const opinions = [[0, 'f3'], [-50, 'e5'], [-60, 'g4'], [mate(1, BLACK), 'Qh4'], [mate(0, BLACK)]];
    expect(annotated('1. f3 e5 2. g4 Qh4# 0-1', opinions)).toBe(
      '1. f3 { [%eval -0.50] } 1... e5 { [%eval -0.60] } 2. g4 { [%eval #-1] } 2... Qh4# { [%reviewed -0.50 -0.60 #-1] } 0-1',
    );
    expect(annotated('1. e4 *', [[0, 'e4'], [mate(9, WHITE)]])).toBe(
      '1. e4 { [%eval #9] } { [%reviewed #9] } *',
    );
  });

  test('cuts a better line to eight half-moves', () => {
    const opinions = [[0, 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7'], [-300]];
    expect(annotated('1. f3 *', opinions)).toContain('(1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6) *');
  });
});

describe('a later review', () => {
  test('changes nothing if it agrees', () => expect(annotated(REVIEWED, BLUNDER)).toBe(REVIEWED));

  test('replaces the scores, sign, verdict and line', () => {
    expect(annotated(REVIEWED, MISTAKE)).toBe(annotated('1. e4 f6 *', MISTAKE));
    expect(annotated(REVIEWED, NO_FAULT)).toBe(`${CLEARED} *`);
  });

  test('finds a verdict that another program has wrapped', () => {
    expect(annotated(REVIEWED.replace(' to ', '\nto\n').replace('e5 was', 'e5\nwas'), NO_FAULT)).toBe(
      `${CLEARED} *`,
    );
  });

  test.each([
    '(1... e5 {solid} 2. Nf3)',
    '(1... e5 2. Nf3 (2. f4))',
    '(1... e5 2. Nf3 Nc6)',
    '(1... e5 2. f4)',
  ])('leaves a better line that the author has made into %s', (line) =>
    expect(annotated(REVIEWED.replace('(1... e5 2. Nf3)', line), NO_FAULT)).toBe(`${CLEARED} ${line} *`),
  );

  test.each([
    ['before the first', annotated('1. e4 {[%eval 9.99]} f6 *', BLUNDER)],
    ['since the first', REVIEWED.replace('[%eval 0.30]', '[%eval 9.99]')],
    ["beside the first's", REVIEWED.replace('[%eval 0.30]', '[%eval 9.99] [%eval 0.30]')],
  ])('leaves a score that the author wrote %s', (_, text) =>
    expect(annotated(text, MISTAKE).match(/%eval [^\]]+/g)).toEqual(['%eval 9.99', '%eval 1.50']),
  );

  test('replaces the scores of a review that found no fault', () =>
    expect(annotated(annotated('1. e4 f6 *', NO_FAULT), BLUNDER)).toBe(REVIEWED));

  test('deletes no score and no line of a game that has no record', () => {
    const text = annotated(REVIEWED.replace(/\{ \[%reviewed.*?\} /, ''), NO_FAULT);
    expect(text).toBe('1. e4 { [%eval 0.30] } 1... f6 { [%eval 3.00] } (1... e5 2. Nf3) *');
  });

  test('leaves a sign and a line that were there before the first', () => {
    const first = annotated('1. e4 f6?? (1... e5) *', BLUNDER);
    expect(first).toContain(`${VERDICT} [%kept sign] } { [%reviewed 0.30 3.00] } (1... e5) *`);
    expect(annotated(first, NO_FAULT)).toBe(`${CLEARED.replace('f6', 'f6??')} (1... e5) *`);
  });
});
