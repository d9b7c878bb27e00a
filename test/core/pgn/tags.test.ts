import { describe, expect, test } from 'vitest';
import { checkPgn } from '../../../core/chess/pgn/check';
import { withoutFixes } from '../../../core/language/problems';
import '../../support/twoReaders';
import { analyse } from '../../support/marked';

/** The editor reads in full and `check` by the kernel, so every case is put to both. */
function read(text) {
  const result = analyse('pgn', text);
  expect(checkPgn(text, {}).problems).toEqual(result.analysis.problems.map(withoutFixes));
  return result;
}

const tagLines = (tags) => Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
const game = (tags, moves = '1. e4 *') => `${tagLines(tags).join('')}\n${moves}`;

describe('a Repertoire tag', () => {
  test.each(['Sicilian', 'whites', 'my white', ''])('%j names no side', (name) =>
    expect(read(game({ Repertoire: name })).problems).toEqual([`warning repertoire-tag: ${name}`]),
  );

  test.each(['white', ' Black', 'white blitz'])('%j names one', (name) =>
    expect(read(game({ Repertoire: name })).problems).toEqual([]),
  );
});

describe('a value', () => {
  const under = (names, values) => names.flatMap((name) => values.map((value) => [name, value]));

  test.each([
    ...under(['Date', 'WhiteElo', 'ECO', 'Result'], ['', '?', '-', ' ', 'unknown']),
    ...under(
      ['Date'],
      ['????.??.??', '2026.??.??', '19??.??.??', '1997.??.31', '2024.02.29', '2000.02.29', '0000.00.00'],
    ),
    ...under(['WhiteElo'], ['0', '921', '3561', '1500?', '1399N', '2690:2222', 'unrated']),
    ...under(['ECO'], ['A00', 'E99', 'B90a', 'B90/01', '000']),
  ])('%s %j raises nothing', (name, value) => expect(read(game({ [name]: value })).problems).toEqual([]));

  test.each([
    ...under(['Date', 'EventDate'], ['2026.13.45', '2026.02.29', '1900.02.29', '2026.04.31', '31/13/2026']),
    ...under(['WhiteElo', 'BlackElo'], ['20000', '4001', '-1500', '27O0']),
    ...under(['ECO'], ['Z99', 'B9', 'B901']),
    ...under(['Result'], ['2-0', '1-1']),
  ])('%s %j cannot be', (name, value) =>
    expect(read(game({ [name]: value })).problems).toEqual([`warning impossible-value: ${value}`]),
  );

  test.each([
    ['Date', '31/01/2026', '2026.01.31', 'warning'],
    ['Date', '01/31/2026', '2026.01.31', 'warning'],
    ['Date', '2026-01-31', '2026.01.31', 'warning'],
    ['Date', '20260131', '2026.01.31', 'warning'],
    ['Date', '5.5.2026', '2026.05.05', 'warning'],
    ['Date', '1 March 2026', '2026.03.01', 'warning'],
    ['Date', 'Jan 2nd, 2026', '2026.01.02', 'warning'],
    ['Date', '2026.1.3', '2026.01.03', 'hint'],
    ['Date', '2026', '2026.??.??', 'hint'],
    ['Date', '2026.00.00', '2026.??.??', 'hint'],
    ['WhiteElo', '2,750', '2750', 'warning'],
    ['ECO', 'b90', 'B90', 'hint'],
  ])('%s %j is spelled %j', (name, value, standard, severity) => {
    const { problems, fixed, fixedAll } = read(game({ [name]: value }));
    expect(problems).toEqual([`${severity} value-spelling: ${value}`]);
    expect([...fixed(), fixedAll()]).toEqual(Array(2).fill(game({ [name]: standard })));
  });

  test('a result in another spelling is mended in the tag too', () =>
    expect(read(game({ Result: '½-½' }, '1. e4 ½-½')).fixedAll()).toBe(
      game({ Result: '1/2-1/2' }, '1. e4 1/2-1/2'),
    ));

  test.each([
    ['01/02/2026', /2026.02.01 or 2026.01.02/],
    ['01/02/26', /year.month.day/],
    ['last spring', /year.month.day/],
  ])('the date %j is not guessed', (date, message) => {
    const { messages, fixedAll, text } = read(game({ Date: date }));
    expect([messages, fixedAll()]).toEqual([[expect.stringMatching(message)], text]);
  });

  test('is found beside a wrong check sign, in text order', () =>
    expect(read(game({ ECO: 'Z99' }, '1. e4 f5 2. Qh5 g6 *')).problems).toEqual([
      'warning impossible-value: Z99',
      'hint wrong-check-sign: Qh5',
    ]));
});

describe('one name on both sides', () => {
  test('cannot be', () =>
    expect(read(game({ White: 'Roy, Ann', Black: 'Roy, Ann' })).messages).toEqual([
      "'Roy, Ann' plays both sides",
    ]));

  test.each([
    ...['?', '', 'NN', 'N.N.', 'Anonymous', 'Stockfish 17'].map((name) => [name, {}]),
    ['Najdorf', { ChapterName: '6. Bg5' }],
    ['Wang, Li', { WhiteFideId: '1', BlackFideId: '2' }],
  ])('may be %j with %j', (name, tags) =>
    expect(read(game({ White: name, Black: name, ...tags })).problems).toEqual([]),
  );
});

describe("a tag's name", () => {
  test.each([
    ['Whtie', 'White', 'warning'],
    ['Blak', 'Black', 'warning'],
    ['Evennt', 'Event', 'warning'],
    ['Rezult', 'Result', 'warning'],
    ['Dtae', 'Date', 'warning'],
    ['WhiteELO', 'WhiteElo', 'hint'],
  ])('%s is meant as %s', (name, meant, severity) => {
    const { problems, fixed } = read(game({ [name]: '?' }));
    expect([problems, fixed()]).toEqual([[`${severity} misspelt-tag: ${name}`], [game({ [meant]: '?' })]]);
  });

  test.each(['Side', 'Data', 'Elo', 'Sound', 'White2', 'Time', 'WhiteType', 'Board'])(
    '%s is a name of its own',
    (name) => expect(read(game({ [name]: '?' })).problems).toEqual([]),
  );

  test('is no slip beside the standard one', () =>
    expect(read(game({ Round: '1', Rounds: '9' })).problems).toEqual([]));
});

describe('a win', () => {
  const ending = (men, result, tags = {}) =>
    game({ SetUp: '1', FEN: `8/k7/8/${men}/8/8/8/7K w - - 0 1`, ...tags }, `1. Kg1 ${result}`);

  test.each(['8', '3p4', '3N4', '3Nq3', '3Br3', '3B1b2', '3B1B2'])(
    'with %s on the fifth rank cannot be',
    (men) => expect(read(ending(men, '1-0')).problems).toEqual(['warning impossible-win: 1-0']),
  );

  test.each(['3P4', '3R4', '3NN3', '3Nr3', '3Bp3', '3Bn3', '3Bb3', '3BB3'])('with %s can', (men) =>
    expect(read(ending(men, '1-0')).problems).toEqual([]),
  );

  test('is judged for the winner', () =>
    expect(read(ending('3R4', '0-1')).messages).toEqual([expect.stringMatching(/^Black wins without/)]));

  test.each([
    ['abandoned', 0],
    ['Normal', 1],
    ['?', 1],
  ])('with the Termination %j has %i problems', (Termination, count) =>
    expect(read(ending('8', '1-0', { Termination })).problems).toHaveLength(count),
  );
});

describe('a fivefold repetition', () => {
  const FOUR_RETURNS = 'Nf3 Nf6 Ng1 Ng8 '.repeat(4);
  const found = (moves, tags = { Event: '?' }) => read(game(tags, `${moves} *`)).problems;

  test('is reported once, at the first move after it', () =>
    expect(found(`${FOUR_RETURNS} Nc3 Nc6 Nb1 Nb8 e4`)).toEqual(['warning fivefold-repetition: Nc3']));

  test('need not come in a row', () =>
    expect(found('e3 e6 Nf3 Nf6 Ng1 Ng8 Be2 Be7 Bd3 Bd6 Bf1 Bf8 Nc3 Nc6 Nb1 Nb8 Qe2 Qe7 Qd1 Qd8 d4')).toEqual(
      ['warning fivefold-repetition: d4'],
    ));

  test.each([
    ['ends the game', FOUR_RETURNS],
    ['stands in a variation', `e4 (${FOUR_RETURNS} d4) e5`],
    ['counts a position with other castling rights', `e3 e6 ${'Ke2 Ke7 Ke1 Ke8 '.repeat(4)} d4`],
  ])('is no fault if it %s', (_, moves) => expect(found(moves)).toEqual([]));

  test.each([
    ['2014.06.30', 0],
    ['2014.07.01', 1],
    ['????.??.??', 1],
  ])('on %s makes %i problems, as the rule came in 2014', (day, count) =>
    expect(found(`${FOUR_RETURNS} e4`, { Date: day })).toHaveLength(count),
  );
});
