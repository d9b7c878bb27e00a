// FIDE's draws that need no claim, in the check, on the board and in a review.
import { describe, expect, test } from 'vitest';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { drawNotes } from '../../../core/chess/steps/outcome';
import { mainLineOf } from '../../../core/chess/study/visits';
import { analyse } from '../../support/marked';

/** By the fast reader, which must agree with the full one. */
function codesOf(text) {
  const codes = pgnLanguage.check(text, {}).problems.map(({ code }) => code);
  expect(analyse('pgn', text).analysis.problems.map(({ code }) => code)).toEqual(codes);
  return codes;
}
const startOf = (text) => analyse('pgn', text).analysis.games[0].start;
const quiet = (moves, date = '2024.01.01') =>
  `[Date "${date}"]\n[SetUp "1"]\n[FEN "6k1/8/6K1/8/8/8/8/R7 w - - 149 100"]\n\n${moves}`;
const RETURNS = 'Nf3 Nf6 Ng1 Ng8 '.repeat(4);
const SCATTERED = 'Nf3 Nf6 Nc3 Nc6 Ng1 Ng8 Nb1 Nb8 Nh3 Nh6 Ng1 Ng8 Na3 Na6 Nb1 Nb8 Nh3 Na6 Ng1 Nb8';
const dated = (date, moves) => `[Date "${date}"]\n\n${moves}`;

describe('the check', () => {
  test.each([
    [quiet('100. Ra2 Kh8 101. Ra8# 1-0'), ['seventy-five-moves']],
    [quiet('100. Ra2 1-0'), ['seventy-five-moves']],
    [quiet('100. Ra2 1/2-1/2'), []],
    [quiet('100. Ra8# 1-0'), []],
    [quiet('100. Ra2 Kh8 101. Ra8# 1-0', '2014.06.30'), []],
    [dated('2024.01.01', `${RETURNS}0-1`), ['fivefold-repetition']],
    [dated('2016.01.01', `${RETURNS}e4 *`), ['fivefold-repetition']],
    [dated('2017.06.30', `${SCATTERED} e4 *`), []],
    [dated('2017.07.01', `${SCATTERED} e4 *`), ['fivefold-repetition']],
  ])('%j', (text, codes) => expect(codesOf(text)).toEqual(codes));

  test.each([
    ['time forfeit', '0-1', ['impossible-win']],
    ['Ann won on time', '0-1', ['impossible-win']],
    ['time forfeit', '1-0', []],
    ['time_lord won by resignation', '0-1', []],
    ['rules infraction', '0-1', []],
  ])('a lone black king, %s, %s', (termination, result, codes) => {
    const tags = `[SetUp "1"]\n[FEN "8/8/8/4k3/8/8/4P3/4K3 w - - 0 60"]\n[Termination "${termination}"]`;
    expect(codesOf(`${tags}\n\n60. e3 Ke4 ${result}`)).toEqual(codes);
  });
});

test.each([
  ['2024.01.01', 1, 16, 1],
  ['1989.02.17', 3, 17, 0],
])(
  'on %s a review ends with the game, and the board says the same',
  (date, quietPlies, repeatedPlies, notes) => {
    const starts = [quiet('100. Ra2 Kh8 101. Ra8# 1-0', date), dated(date, `${RETURNS}e4 *`)].map(startOf);
    expect(starts.map((start) => mainLineOf(start).length - 1)).toEqual([quietPlies, repeatedPlies]);
    expect([drawNotes(starts[0].seek(1)).length, drawNotes(starts[1].seek(16)).length]).toEqual([
      notes,
      notes,
    ]);
  },
);
