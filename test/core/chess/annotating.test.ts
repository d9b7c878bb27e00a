// A review is written into a game, read back from it, and replaced by a later one.
import { config } from '@vscode/l10n';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BLACK, WHITE } from '../../../core/chess/rules/piece';
import { accuracyOfSides } from '../../../core/chess/study/accuracy';
import { annotate, withoutReviews } from '../../../core/chess/study/annotate';
import { BOTH_SIDES, judge, judgeAllLines, mainLineScope } from '../../../core/chess/study/review';
import { savedReview } from '../../../core/chess/study/savedReview';
import { allLinesScope } from '../../../core/chess/study/scope';
import { verdictOn } from '../../../core/chess/study/verdict';
import french from '../../../l10n/bundle.l10n.fr.json';
import { reviewWith, startOf } from '../../support/review';

const flat = (text) => text.trim().replace(/\s+/g, ' ');
function annotated(...args) {
  const review = reviewWith(...args);
  return flat(annotate(review.start, review));
}
/** Without the reasons and the marks, which other tests are about. */
const brief = (text) => text.replace(/ was best\..*?\[%verdict.*?\]/g, ' was best.').replace(/v2,\w+,/g, '');
const allLines = (start) => allLinesScope(start, BOTH_SIDES, new Set());
const said = (review) => judge(review).flatMap((move) => (move.fault ? verdictOn(move, move.fault) : []));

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
const REVIEWED = annotated('1. e4 f6 *', BLUNDER);
const CLEARED = '1. e4 { [%eval 0.10] } 1... f6 { [%eval 0.15] } { [%reviewed wb =0.20 0.10 0.15] }';
/** As releases with a record of version 1 wrote it. */
const RELEASED = `1. e4 { [%eval 0.30] } 1... f6?? { [%eval 3.00] ${VERDICT} } { [%reviewed 0.30 3.00,e5,Nf3] } (1... e5 2. Nf3) *`;

describe('a first review', () => {
  test('scores every move, and gives a fault its sign, verdict, reason and better line', () => {
    expect(REVIEWED).toContain(`${VERDICT} 1... f6?? turns an equal position into a lost one. [%verdict 4,`);
    expect(brief(REVIEWED)).toBe(
      `1. e4 { [%eval 0.30] } 1... f6?? { [%eval 3.00] ${VERDICT} } { [%reviewed wb =0.20 0.30,e5,Nf3 3.00+,d4] } (1... e5 2. Nf3) *`,
    );
  });

  test("leaves the author's scores, comments and signs", () => {
    expect(brief(annotated('1. e4 {[%eval 9.99]} f6! {mine} *', BLUNDER))).toBe(
      `1. e4 {[%eval 9.99]} 1... f6! {[%eval 3.00] ${VERDICT} mine} { [%reviewed wb =0.20 =0.30,e5,Nf3 3.00+,d4] } (1... e5 2. Nf3) *`,
    );
  });

  test('scores a mate to come, but not the one on the board', () => {
    const mate = (mateIn, winner) => ({ mateIn, winner });
    const opinions = [[0, 'f3'], [-50, 'e5'], [-60, 'g4'], [mate(1, BLACK), 'Qh4'], [mate(0, BLACK)]];
    expect(annotated('1. f3 e5 2. g4 Qh4# 0-1', opinions)).toContain(
      '2. g4 { [%eval #-1] } 2... Qh4# { [%reviewed',
    );
    expect(annotated('1. e4 *', [[0, 'e4'], [mate(9, WHITE)]])).toContain('1. e4 { [%eval #9] }');
  });

  test('cuts a better line to eight half-moves', () => {
    const opinions = [[0, 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7'], [-300]];
    expect(annotated('1. f3 *', opinions)).toContain('(1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6) *');
  });

  test('of a chapter adds no sign and no move, since those would change the repertoire', () => {
    expect(
      brief(annotated('[Repertoire "Black"]\n\n1. e4 f6 *', BLUNDER)).replace(/ \{ \[%reviewed.*?\}/, ''),
    ).toBe(`[Repertoire "Black"] 1. e4 { [%eval 0.30] } 1... f6 { [%eval 3.00] ${VERDICT} } *`);
  });
});

describe.each([
  ['this release', REVIEWED],
  ['a record of version 1', RELEASED],
])('a review after one with %s', (_, reviewed) => {
  test('replaces the scores, sign, verdict and line', () => {
    expect(annotated(reviewed, BLUNDER)).toBe(REVIEWED);
    expect(annotated(reviewed, MISTAKE)).toBe(annotated('1. e4 f6 *', MISTAKE));
    expect(brief(annotated(reviewed, NO_FAULT))).toBe(`${CLEARED} *`);
  });

  test('finds a verdict that another program has wrapped', () => {
    const wrapped = reviewed.replace(' to ', '\nto\n').replace('e5 was', 'e5\nwas').replaceAll(',', ',\n');
    expect(brief(annotated(wrapped, NO_FAULT))).toBe(`${CLEARED} *`);
  });

  test.each([
    '(1... e5 {solid} 2. Nf3)',
    '(1... e5 2. Nf3 (2. f4))',
    '(1... e5 2. Nf3 Nc6)',
    '(1... e5 2. f4)',
  ])('leaves a better line that the author has made into %s', (line) =>
    expect(brief(annotated(reviewed.replace('(1... e5 2. Nf3)', line), NO_FAULT))).toBe(
      `${CLEARED} ${line} *`,
    ),
  );

  test.each(['[%eval 9.99]', '[%eval 9.99] [%eval 0.30]'])("leaves the author's %s", (score) => {
    const text = annotated(reviewed.replace('[%eval 0.30]', score), MISTAKE);
    expect(text.match(/%eval [^\]]+/g)).toEqual(['%eval 9.99', '%eval 1.50']);
  });

  test('deletes no score and no line once the record is gone', () => {
    const text = annotated(reviewed.replace(/\{ \[%reviewed.*?\} /, ''), NO_FAULT);
    expect(text.replace(/\{ \[%reviewed.*?\} /, '')).toBe(
      '1. e4 { [%eval 0.30] } 1... f6 { [%eval 3.00] } (1... e5 2. Nf3) *',
    );
  });

  test('is not needed to show its faults', () => {
    expect(said(savedReview(startOf(reviewed)))).toEqual([expect.stringContaining(VERDICT)]);
  });
});

describe('a later review', () => {
  test('leaves a score, a sign and a line that were there before the first', () => {
    const first = annotated('1. e4 {[%eval 0.30]} f6?? (1... e5 2. Nf3) *', BLUNDER);
    expect(flat(withoutReviews(startOf(first)))).toBe('1. e4 {[%eval 0.30]} 1... f6?? (1... e5 2. Nf3) *');
    const released = RELEASED.replace('best.', 'best. [%kept sign]');
    expect(flat(withoutReviews(startOf(released)))).toMatch(/^1\. e4 (1\.\.\. )?f6\?\? \*$/);
  });

  test.each([
    ['added to', ['{ [%eval 3.00] ', '{ [%eval 3.00] I was tired. '], 'I was tired.'],
    ['written into', ['was best.', 'was best. So says my coach.'], 'So says my coach.'],
    ['reworded', ['a lost one', 'a mess'], '1... f6?? turns an equal position into a mess.'],
  ])('keeps the words of a comment that the author has %s', (_, [old, changed], kept) => {
    expect(withoutReviews(startOf(REVIEWED.replace(old, changed))).match(/\{.*\}/gs)).toEqual([
      `{ ${kept} }`,
    ]);
  });

  test('finds a verdict that was written in another language', () => {
    onTestFinished(() => config({ contents: {} }));
    config({ contents: french });
    const first = annotated('1. e4 f6 *', BLUNDER);
    config({ contents: {} });
    expect([first.includes('Gaffe'), annotated(first, BLUNDER)]).toEqual([true, REVIEWED]);
  });

  test("leaves a later version's record alone", () => {
    expect(annotated('1. e4 f6 {[%reviewed v3,x 1 2]} *', NO_FAULT)).toContain('[%reviewed v3,x 1 2]');
  });
});

describe('a saved review', () => {
  const GAME = '1. e4 e5 2. Nf3 Qg5 3. Nc3 Qd8 *';
  const OPINIONS = [
    [20, 'e4'],
    [30, 'e5'],
    [30, 'Nf3'],
    [30, 'Nc6 Bb5'],
    [950, 'Nxg5 Be7 Nf3'],
    [90, 'Qd8 d4'],
    [95, 'd4'],
  ];
  const review = reviewWith(GAME, OPINIONS);
  const text = annotate(review.start, review);

  test('says what the engine said, reasons and accuracy included', () => {
    const saved = savedReview(startOf(text));
    expect(said(review)).toEqual([
      expect.stringContaining('the queen'),
      expect.stringContaining('the queen'),
    ]);
    expect([said(saved), accuracyOfSides(judge(saved))]).toEqual([
      said(review),
      accuracyOfSides(judge(review)),
    ]);
  });

  test('of one side is still of that side', () => {
    const saved = savedReview(startOf(annotated(GAME, OPINIONS, (start) => mainLineScope(start, [BLACK]))));
    expect([said(saved).length, accuracyOfSides(judge(saved)).white]).toEqual([1, undefined]);
  });

  test('outlives more moves, but not a change of an earlier one', () => {
    expect(said(savedReview(startOf(text.replace('*', '4. d4 *'))))).toEqual(said(review));
    expect(savedReview(startOf(text.replace('1. e4', '1. e3')))).toBeUndefined();
  });

  test.each(['v2', 'v2,,', 'v2,a,wb ,,, x,y +=', `v2,a,wb ${'1.00 '.repeat(500)}`])(
    'is not made of the record %s',
    (value) => {
      expect(savedReview(startOf(`1. e4 e5 {[%reviewed ${value}]} *`))).toBeUndefined();
    },
  );

  test("may be lichess's", () => {
    const lichess =
      '1. e4 { [%eval 0.3] } 1... f6?? { (0.30 → 3.00) Blunder. e5 was best. } { [%eval 3.0] } (1... e5 2. Nf3) *';
    expect(said(savedReview(startOf(lichess)))).toEqual([expect.stringContaining(VERDICT)]);
    expect(savedReview(startOf('1. e4 { [%eval 0.3] } 1... f6 { [%eval 3.0] } *'))).toBeUndefined();
  });
});

describe('a review of every line', () => {
  const GAME = '1. e4 e5 (1... c5 2. Ke2 (2. Nf3)) *';
  const OPINIONS = [
    [20, 'e4'],
    [30, 'e5'],
    [30, 'Nf3'],
    [30, 'Nc3 d6'],
    [-300, 'd5'],
    [30, 'd6'],
  ];
  const judgedIn = (text, seen) => {
    const review = reviewWith(text, Array(20).fill([0]), (start) => allLinesScope(start, BOTH_SIDES, seen));
    return judgeAllLines(review).flatMap(({ isJudged, step }) => (isJudged ? step.label() : []));
  };

  test('marks a fault in a variation, and can be taken out again', () => {
    const text = annotated(GAME, OPINIONS, allLines);
    expect(brief(text)).toMatch(
      /2\. Ke2\?\? \{ \[%eval -3.00\] Blunder.*\(2\. Nf3 \{ \[%eval 0\.30\].*\(2\. Nc3 d6\)\) \*$/,
    );
    expect(flat(withoutReviews(startOf(text))).replace(/\d\.\.\. (?=e5)/, '')).toBe(GAME);
  });

  test('in a repertoire is of the own moves, each once, and not of the warnings', () => {
    const seen = new Set();
    const chapter = (moves) => `[Repertoire "White"]\n\n${moves} *`;
    expect(
      judgedIn(chapter('1. d4 (1. f3? e5 2. g4) d5 (1... e6 2. c4 d5 3. Nc3) 2. c4 e6 3. Nc3'), seen),
    ).toEqual(['1. d4', '2. c4', '3. Nc3', '2. c4']);
    expect(judgedIn(chapter('1. d4 f5 2. g3'), seen)).toEqual(['2. g3']);
  });
});
