// The skim and the full reader tell a visitor the same, problems included.
import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playGame } from '../../../core/chess/pgn/game';
import { problemsOf } from '../../../core/chess/pgn/problems/problems';
import { visitPgn } from '../../../core/chess/pgn/read/reader';
import { Skimmer } from '../../../core/chess/pgn/read/skim';
import { visitGame } from '../../../core/chess/pgn/read/visitGame';
import { gameTexts } from '../../../core/chess/pgn/syntax/games';
import { writeFen } from '../../../core/chess/rules/fen';
import { wrappedGame } from '../../support/chessops';
import { PGN_FRAGMENTS, choices, movesIn, spliced, splices } from '../../support/games';
import { scaledRuns } from '../../support/runs';

function recorder() {
  const calls = [];
  const record =
    (name) =>
    (...args) =>
      void calls.push([name, ...args]);
  return {
    tag: (name, value) => calls.push(['tag', name, value]),
    start: ({ position, offset }) => calls.push(['start', position && writeFen(position), offset]),
    move: ({ move, san, after, start, end }) => calls.push(['move', move, san, writeFen(after), start, end]),
    ...Object.fromEntries(['unplayed', 'note', 'enter', 'leave'].map((name) => [name, record(name)])),
    end: (end) => [
      ...calls,
      { ...end, problems: end.problems.map((each) => ({ ...each, fixes: undefined })) },
    ],
  };
}

/** Says whether the skim took the first game. */
function expectAgreement(text, editing) {
  const inFull = [...gameTexts(text)].map((source) => {
    const game = playGame(text, source);
    return visitGame(game, problemsOf(game, { editing }), recorder());
  });
  expect([...visitPgn(text, { editing }, recorder)]).toEqual(inFull);
  return new Skimmer(text, editing).skim(0, recorder()) !== undefined;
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
])('%j is skimmed: %s', (text, isSkimmed) => expect(expectAgreement(text, true)).toBe(isSkimmed));

test('variations are skimmed as deep as they are read, and no deeper', () => {
  // Each variation branches from the one around it, since two with the same move are not skimmed.
  const SHUFFLE = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];
  const numbered = (ply, san) => `${(ply >> 1) + 1}${ply % 2 ? '...' : '.'} ${san}`;
  const opened = (ply) => `(${numbered(ply, SHUFFLE[ply % 4])} ${numbered(ply + 1, ply % 2 ? 'a3' : 'a6')} `;
  const nested = (depth) =>
    `1. a3 ${Array.from({ length: depth }, (_, ply) => opened(ply)).join('')}${')'.repeat(depth)} *`;
  expect([1000, 1001].map((depth) => expectAgreement(nested(depth), true))).toEqual([true, false]);
});

test("a game's Result tag has no bearing on the skim of the next", () => {
  const skimmer = new Skimmer('[Result "1-0"]\n\n1. e4 1-0\n\n1. d4 0-1', true);
  const { end } = skimmer.skim(0, recorder());
  expect(skimmer.skim(end, recorder())?.result).toBe('0-1');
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
])('they agree on %s, some of which are skimmed', (_, texts) => {
  let skimmed = 0;
  fc.assert(
    fc.property(
      texts,
      fc.boolean(),
      (text, editing) => void (skimmed += Number(expectAgreement(text, editing))),
    ),
  );
  expect(skimmed).toBeGreaterThan(scaledRuns(5).numRuns);
});
