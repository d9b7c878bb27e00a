import { describe, expect, test } from 'vitest';
import { analyse } from '../../support/marked';
import { mainLines, pathTo } from '../../support/tree';

const read = (text) => analyse('pgn', text);
const errors = (text) => read(text).problems.filter((each) => each.startsWith('error'));
const PAWN_UP = '[FEN "8/4P2k/8/8/8/8/8/4K3 w - -"]\n';
const NEXT_GAME = '[Event "Next"]\n\n1. d4 d5 *\n';

describe('stray forms whose meaning is plain', () => {
  test.each([
    ['1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0–0 o-o', 'e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1 e8g8'],
    ...['e8Q', 'e8 = Q', 'e8', 'e8(Q)', 'e8/Q', 'e8=q', 'e7e8q', 'e8=♕', 'e8D'].map((move) => [
      `${PAWN_UP}1. ${move}`,
      'e7e8q',
    ]),
    ...['Ngf3', 'N1f3', 'Ng1-f3', 'g1f3', 'G1F3', 'nf3', 'Nxf3', 'Nf3+', 'Nf3 +', '♘f3', 'Sf3', 'Cf3'].map(
      (move) => [`1. ${move}`, 'g1f3'],
    ),
    ...['ed5', 'ed', 'e:d5', 'e×d5', 'e4d5', 'Pxd5'].map((move) => [`1. e4 d5 2. ${move}`, 'e2e4 d7d5 e4d5']),
    ...['exd6 e.p.', 'exd6e.p.', 'exd6ep', 'exd6 ep', 'exd6 (e.p.)'].map((move) => [
      `1. e4 h6 2. e5 d5 3. ${move} h5`,
      'e2e4 h7h6 e4e5 d7d5 e5d6 h6h5',
    ]),
    ...['--', 'Z0', '0000', '@@@@', '<>', '—', 'null'].map((move) => [
      `1. e4 ${move} 2. d4`,
      'e2e4 0000 d2d4',
    ]),
    ...[
      '1.e4 e5 2.Nf3',
      '1) e4 e5 2) Nf3',
      '1- e4 e5 2-Nf3',
      '1. e2 – e4 e7-e52.Ng1-f3',
      '1. e4 e5N 2. Nf3 (RR 2. d4)',
      '[Result "0-0"]\n1. e4 e5 2. Nf3 0-0\n',
      '1.e4 repertoire\nA1 Section\n1.1.2024 Club\n\n[Event "x"]\n1. e4 e5 2. Nf3',
      '1 e4 e5 2 Nf3',
      'e4 e5 Nf3',
      '1. e4 1… e5 2 . Nf3',
      '1.e4 1. ... e5 2..Nf3',
      '7. e4 e5 9. Nf3',
      '1.e4 e52.Nf3',
      '1. e4, e5, 2. Nf3.',
      '1.\u00a0e4\u2009e5\u200b 2. Nf3',
      '1. e4± e5+= 2. Nf3 +/− ½–½',
      '1. e4!!e5?!2.Nf3$1 1 - 0',
      '1. e4 e5 2. Nf3\n\x1a',
      'My games\n=====\n\n1. e4 e5 2. Nf3 *\n\0\0',
      '1. e4 e5 (1... c5 1-0) 2. Nf3 *',
      '[Event “A”]\n[Round 1]\n[Site "x"\n1. e4 e5 2. Nf3',
      '[Event "A"]\n\n\n[Site "C:\\"]\n1. e4\n\ne5 2. Nf3',
    ].map((text) => [text, 'e2e4 e7e5 g1f3']),
    ...['Standard', 'normal', 'From Position', 'Chess 960', 'fischerandom'].map((name) => [
      `[Variant "${name}"]\n1. e4`,
      'e2e4',
    ]),
  ])('%j', (text, moves) => {
    expect([errors(text), mainLines(read(text).analysis)]).toEqual([[], [moves]]);
  });

  test('another alphabet is said once, and R is then the king', () => {
    const { problems, fixed } = read('1. e4 e5 2. Re2 Cc6 3. Cf3 *');
    expect([problems, fixed()]).toEqual([['hint alphabet: Re2'], ['1. e4 e5 2. Ke2 Nc6 3. Nf3 *']]);
  });

  test('a first move number after an empty line starts a game', () => {
    expect(mainLines(read('1. e4\n\n1... e5\n\n1. d4 d5').analysis)).toEqual(['e2e4 e7e5', 'd2d4 d7d5']);
  });

  test('games are told apart with no tags, no results or no moves', () => {
    expect(
      mainLines(read('1. e4 1-0 1. d4 *\n[Event "A"]\n[Event "B"]\n1. c4\n[Event "C"]').analysis),
    ).toEqual(['e2e4', 'd2d4', '', 'c2c4', '']);
  });
});

describe('mistakes', () => {
  test.each([
    ['1. Nf3 Nf6 2. Nc3 Cc6 *', 'error not-a-move: Cc6'],
    ['1. N f3 *', 'error not-a-move: N'],
    ['1. e4 good e5 *', 'error not-a-move: good'],
    ['1. e4 de\u0301ja\u0300 e5 *', 'error not-a-move: de\u0301ja\u0300'],
    ['1. e4 e5 2. Ke3 Nf6 *', 'error invalid-move: Ke3'],
    ['1. e4 e5\n[Diagram]\n2. Nf3 *', 'error broken-tag: [Diagram]'],
    ['1. e4 (0.35) e5 *', 'warning stray-number: 35'],
    ['1. e4 N c6 *', 'warning sign-spelling: N'],
    ['1. e4 ) e5 *', 'error unmatched-bracket: )'],
    ['1. e4 e5 1-0 2. Nf3 Nc6', 'error after-result: 2. Nf3 Nc6'],
    ['[FEN "8/8"]\n1. e4 *', 'error invalid-fen: [FEN "8/8"]'],
    ['\0\x01\x02PK[(1.e4', 'error not-text: \0'],
    ['[Result "1-0"]\n1. e4 0-1', 'warning wrong-result: 0-1'],
    ['1. f3 e5 2. g4 Qh4# 1-0', 'warning wrong-result: 1-0'],
    ['[Variant "Crazyhouse"]\n1. e4 P@e5 *', 'warning unsupported-variant: [Variant "Crazyhouse"]'],
    ['Game one: 1. e4 e5', 'warning stray-text: Game one: 1. e4 e5'],
  ])('%j', (text, problem) => expect(read(text).problems).toEqual([problem]));

  test('an error ends only its own line', () => {
    const text = `1. e4 (1. d5 d4) e5 (1... c5 2. Qh6) 2. Nf3 *\n\n${NEXT_GAME}`;
    expect(errors(text)).toEqual(['error invalid-move: d5', 'error invalid-move: Qh6']);
    expect(mainLines(read(text).analysis)).toEqual(['e2e4 e7e5 g1f3', 'd2d4 d7d5']);
  });

  test.each([
    ['1. e4 {open e5\n\n', 'unclosed-comment: {'],
    ['1. e4 {open e5 1-0\n', 'unclosed-comment: {'],
    ['1. e4 (1. d4 d5 *\n\n', 'unclosed-variation: ('],
  ])('%j does not swallow the next game', (text, problem) => {
    const whole = text + NEXT_GAME.replace('d5', 'd5 {closed}');
    expect([errors(whole), mainLines(read(whole).analysis)]).toEqual([
      [`error ${problem}`],
      ['e2e4', 'd2d4 d7d5'],
    ]);
  });

  test('variations go 1,000 deep, and no deeper', () => {
    const nested = (depth) => `1. e4 ${'(1. d4 '.repeat(depth)}${')'.repeat(depth)} *`;
    expect([errors(nested(1000)), errors(nested(1001))]).toEqual([[], ['error too-deep: (']]);
  });
});

describe('fixes', () => {
  test('each reading of an ambiguous move', () => {
    expect(
      read('1. d3 e6 2. Nf3 d5 3. Nd2 *')
        .fixed()
        .map((text) => text.split(' ').at(-2))
        .sort(),
    ).toEqual(['Nbd2', 'Nfd2']);
  });
  test('numbers, check signs, spellings and the result, at once', () => {
    expect(read('[Result "*"]\n\n1. f2f3+ e5 5. g4= Qh4').fixedAll()).toBe(
      '[Result "0-1"]\n\n1. f3 e5 2. g4 $10 Qh4# 0-1',
    );
  });
});

test.each([
  ['[Event "‸A"]\n\n1. e4 e5', ''],
  ['1. e4 e5 ‸2. Nf3', 'e2e4 e7e5 g1f3'],
  ['1. e4 e5 {a ‸note} 2. Nf3', 'e2e4 e7e5'],
  ['1. e4 e5 (1... c5 2. Nf3 (2. c3‸) d6)', 'e2e4 c7c5 c2c3'],
  ['1. e4 e5 (1... c5 2. Nf3 (2. c3)‸ d6)', 'e2e4 c7c5 g1f3'],
  ['1. e4 e5 ( ‸ 1... c5)', 'e2e4'],
  ['1. e4 e4 2. N‸f3', 'e2e4'],
])('the position in force in %j', (text, path) => expect(pathTo(read(text).step)).toBe(path));

test('the scene holds the players, clocks, signs, shapes and the words of the comment', () => {
  const text =
    '[White "A"]\n[WhiteElo "2000"]\n1. e4 {[%clk 0:04:58]} e5?! $14 {[%clk 1:00:00] [%eval 0.3,20]\nbold [%calGb1c3][%csl Rd5]}‸ 1-0';
  expect(read(text).storedScore()).toBe('+0.3');
  expect(read(text).step.scene()).toMatchObject({
    white: { name: 'A', rating: '2000', clock: '04:58' },
    black: { clock: '1:00:00' },
    annotations: {
      result: '1-0',
      comment: 'bold',
      signs: [{ symbol: '?!' }, { meaning: 'White is slightly better' }],
      shapes: [
        { from: 'b1', to: 'c3', colour: 'G' },
        { from: 'd5', to: 'd5', colour: 'R' },
      ],
    },
  });
});
