// The kernel and the full reader tell a visitor the same, problems included.
import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bulkLocator } from '../../../core/chess/pgn/read/bulkLocator';
import { visitPgn } from '../../../core/chess/pgn/read/reader';
import { locator } from '../../../core/text/lines';
import { wrappedGame } from '../../support/chessops';
import { PGN_FRAGMENTS, choices, movesIn, spliced, splices } from '../../support/games';
import { scaledRuns } from '../../support/runs';
import { bareRecorder, fastReader, readInFull, recorder } from '../../support/twoReaders';

/** Says whether the kernel took the first game. */
function expectAgreement(text, editing) {
  for (const visitor of [recorder, bareRecorder])
    expect([...visitPgn(text, { editing }, visitor)]).toEqual([...readInFull(text, { editing }, visitor)]);
  return fastReader(text, editing).read(0, recorder()) !== undefined;
}

/** How many games in a row the kernel takes. */
function gamesTaken(text) {
  const reader = fastReader(text);
  let count = 0;
  for (let end = reader.read(0, {}); end; end = reader.read(end.end, {})) count++;
  return count;
}

const MATE = '1. f3 e5 2. g4 Qh4';
const STALEMATE = '[SetUp "1"]\n[FEN "7k/8/8/8/8/8/8/K5Q1 w - - 0 1"]\n\n1. Qg6';

test.each([
  [`${MATE}# 0-1`, true],
  [`${MATE}# 1-0`, false],
  [`${MATE}# 1/2-1/2`, false],
  [`${MATE}# *`, false],
  [`${MATE}+ 0-1`, true],
  [`${MATE} 0-1`, true],
  [`${MATE}+ (2... d5) 0-1`, true],
  ['1. f3 e5 2. g4 d5 (2... Qh4#) *', true],
  ['1. f3 e5 2. g4 d5 (2... Qh4+) *', true],
  ['1. f3 e5 2. g4 d5 (2... Qh4+ {mate} (2... d6)) *', true],
  ['1. e4 f5 2. Qh5+ *', true],
  ['1. e4 f5 2. Qh5# *', false],
  ['1. e4+ *', false],
  ['1. e4 f5 2. Qh5 g6 *', true],
  ['1. e4 f5 2. Qh5 + g6 *', false],
  [`${MATE}+ 3. a3 0-1`, false],
  [`${MATE}+ N 0-1`, false],
  ['1. Nf3x *', false],
  ['1. e4e5 *', false],
  ['1. e4 {é ♞ 😀} e5 {\ud83d} 2. Nf3 *', true],
  [`${STALEMATE} 1/2-1/2`, true],
  [`${STALEMATE} 1-0`, false],
  ['[Result "1-0"]\n\n1. e4 1-0', true],
  ['[Result "1-0"]\n\n1. e4 0-1', false],
  ['[A "1"]\n[B "2"]\n[B "3"]\n\n1. e4 *', false],
  ['1. e4 e5 3. Nf3 *', false],
  ['1. e4 e5 2... Nf3 *', false],
  ['1. e4! $1 {a [%clk 1]\n[%eval 2]} 1... e5?! *', true],
  ['1. e4 $256 *', false],
  ['1. e4 {a {b} *', false],
  ['1. e4 {a\n\n[Event "B"]\n} *', false],
  ['1. Ngf3 *', false],
  ['1. Nxf3 *', false],
  ['1. e4 1-0x', false],
  ['1. e4 (1. d4 *', false],
  ['1. e4 () e5 *', false],
  ['1. e4 ((1. d4) 1. c4) *', false],
  ['[result "1-0"]\n\n1. e4 0-1', false],
  [`${STALEMATE.replace('FEN', 'fen')} 1/2-1/2`, true],
  ['[Variant "Atomic"]\n\n1. e4 *', false],
  ['[Variant "Standard"]\n[SetUp "0"]\n\n1. e4 *', true],
  ['[SetUp "1"]\n\n1. e4 *', false],
  ['[White "Roy"]\n[Black "roy "]\n[Date "1.2.2020"]\n[Evnet "A"]\n\n1. e4 *', true],
  ['[White "Roy"]\n[Black "roy "]\n\n1. e4 *', true],
  ['[White "A"]\n[white "B"]\n\n1. e4 *', false],
  ['[White "A \\"B\\""]\n\n1. e4 *', false],
  ['1. e4 (1. e4) *', false],
  ['1. e4 (1. d4) (1. c4 (1. d4)) *', false],
  ['1. e4 (1. d4) e5 (1... d5 2. exd5 (2. e5 f5 3. exf6)) 2. d4 (2. Ke2) *', true],
  ['1. e4 {a\0} *', false],
  [`${'Nf3 Nf6 Ng1 Ng8 '.repeat(4).replace(/^/, '1. ')}e4 *`, false],
  [`[Date "1990.01.01"]\n\n${'Nf3 Nf6 Ng1 Ng8 '.repeat(4)}e4 *`, true],
  ['[SetUp "1"]\n[FEN "7k/8/8/8/8/8/8/K5R1 w - - 149 90"]\n\n90. Rg2 Kh7 *', false],
  ['[SetUp "1"]\n[FEN "7k/8/8/8/8/8/8/K5N1 w - - 0 1"]\n\n1. Nf3 1-0', false],
  ['[SetUp "1"]\n[FEN "7k/8/8/8/8/8/8/K4BN1 w - - 0 1"]\n\n1. Nf3 1-0', true],
])('the kernel takes %j: %s', (text, isTaken) => expect(expectAgreement(text, true)).toBe(isTaken));

test('the kernel takes variations as deep as they are read, and no deeper', () => {
  // Each variation branches from the one around it, since two with the same move are left to the full reader.
  const SHUFFLE = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];
  const numbered = (ply, san) => `${(ply >> 1) + 1}${ply % 2 ? '...' : '.'} ${san}`;
  const opened = (ply) => `(${numbered(ply, SHUFFLE[ply % 4])} ${numbered(ply + 1, ply % 2 ? 'a3' : 'a6')} `;
  const nested = (depth) =>
    `1. a3 ${Array.from({ length: depth }, (_, ply) => opened(ply)).join('')}${')'.repeat(depth)} *`;
  expect([1000, 1001].map((depth) => expectAgreement(nested(depth), true))).toEqual([true, false]);
});

test("a game's Result tag has no bearing on the next", () => {
  expect(gamesTaken('[Result "1-0"]\n\n1. e4 1-0\n\n1. d4 0-1')).toBe(2);
});

test('a game is read alike wherever the end of the text in the kernel falls in it', () => {
  const game = '[White "Å"]\r\n[Result "1/2-1/2"]\r\n\r\n1. e4! {😀} (1. d4 $1) 1... f5 2. Qh5+ 1/2-1/2\r\n';
  for (let before = 0; before <= game.length; before++) {
    const text = `1. e4 {${'.'.repeat(128 * 1024 - before - 12)}} *\n\n${game}\n${game}`;
    expect([gamesTaken(text), [...visitPgn(text, {}, recorder)].slice(1)]).toEqual([
      3,
      [...readInFull(text, {}, recorder)].slice(1),
    ]);
  }
});

test.each([
  [900_000, true],
  [1_100_000, false],
])('a game of %i characters is taken: %s', (length, isTaken) => {
  expect(expectAgreement(`1. e4 {${'é'.repeat(length)}} e5 *\n\n1. d4 *`, true)).toBe(isTaken);
});

test('two texts can be read in turns', () => {
  const texts = ['[White "A"]\n\n1. e4 *\n\n', '[White "B"]\n\n1. d4 *\n\n'].map((game) => game.repeat(3));
  const readers = texts.map((text) => visitPgn(text, {}, recorder));
  const turns = [0, 1, 2].map(() => readers.map((reader) => reader.next().value));
  for (const [at, text] of texts.entries())
    expect(turns.map((turn) => turn[at])).toEqual([...readInFull(text, {}, recorder)]);
});

test.each([
  ['values', 70_000, (at) => `[Site "${at}"]`],
  ['long values', 12_000, (at) => `[Site "${String(at).padEnd(190, '.')}"]`],
  ['names', 2000, (at) => `[Name${at} "a"]`],
  ['letters beyond ASCII', 100, (at) => `[White "M${String.fromCharCode(200 + at)}ller"]`],
])('tags stay apart among more %s than the kernel remembers', (_, count, tagOf) => {
  const tags = Array.from({ length: count }, (_, at) => `[Event "E"]${tagOf(at)}`);
  const text = tags.map((each) => `${each.replaceAll(']', ']\n')}\n*\n\n`).join('');
  const byNumber = new Map();
  let clashes = 0;
  const newVisitor = (written = '') => ({
    tag(name, value, _, number) {
      written += `[${name} "${value}"]`;
      if ((byNumber.get(number) ?? value) !== value) clashes++;
      byNumber.set(number, value);
    },
    end: () => written,
  });
  expect([[...visitPgn(text, {}, newVisitor)].join(), clashes]).toEqual([tags.join(), 0]);
});

test('the kernel counts lines as they are counted everywhere', () => {
  const texts = fc.string({
    unit: fc.constantFrom('\n', '\r', '\r\n', 'a', 'é', '😀'),
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 40 }), (text, step) => {
      const offsets = Array.from({ length: text.length + 1 }, (_, at) => at).filter((at) => at % step === 0);
      expect(offsets.map(bulkLocator(text))).toEqual(offsets.map(locator(text)));
    }),
  );
});

/** Mates are found by preferring checks, and each ending is then given every sign and every result. */
const withEndings = fc
  .tuple(
    choices(60),
    fc.constantFrom('', '+', '#'),
    fc.constantFrom('1-0', '0-1', '1/2-1/2', '*'),
    fc.boolean(),
  )
  .map(([list, sign, result, isInVariation]) => {
    const chess = new Chess('4k3/8/8/8/8/8/8/QQ2K3 w - - 0 1');
    for (const choice of [0, ...list]) {
      const moves = movesIn(chess);
      if (moves.length > 0)
        chess.move(moves.find((san) => san.endsWith('#')) ?? moves[choice % moves.length]);
    }
    const moves = chess
      .history()
      .join(' ')
      .replace(/[+#]?$/, sign);
    return `[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/QQ2K3 w - - 0 1"]\n\n${isInVariation ? `Kd1 (${moves})` : moves} ${result}`;
  });

const standard = wrappedGame.map((text) =>
  text.replace(/; to the end|% escaped|^\[Event/gm, (found) => (found[0] === '[' ? found : '')),
);

test.each([
  ['games in the standard form', standard],
  [
    'the same, damaged',
    fc.tuple(standard, splices(PGN_FRAGMENTS, 1)).map(([text, damage]) => spliced(text, damage)),
  ],
  ['endings', withEndings],
])('they agree on %s, some of which the kernel takes', (_, texts) => {
  let taken = 0;
  fc.assert(
    fc.property(
      texts,
      fc.boolean(),
      (text, editing) => void (taken += Number(expectAgreement(text, editing))),
    ),
  );
  expect(taken).toBeGreaterThan(scaledRuns(5).numRuns);
});
