import { Chess } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { parseUci } from 'chessops/util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Position, mergeGames, openEngine, parsePgn, toSvg, writePgn } from '../../library/index';
import { scaledRuns } from '../support/runs';

const STARTS = [
  'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
  '1Q2Q3/P5k1/8/1Q2N1N1/8/8/2p2pqq/K6n w - - 0 1',
  'bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9',
];
const perft = (position, depth) =>
  depth === 0
    ? 1
    : position.legalMoves().reduce((sum, move) => sum + perft(position.play(move), depth - 1), 0);

test('it counts the published numbers of moves', () =>
  expect(STARTS.filter((_, at) => at !== 3).map((fen) => perft(Position.fromFen(fen), 3))).toEqual([
    8902, 97862, 2812, 12189,
  ]));

test('each move is spelt as chessops spells it, and either spelling plays it', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(...STARTS),
      fc.array(fc.nat(), { minLength: 30, maxLength: 60 }),
      (fen, choices) => {
        let position = Position.fromFen(fen);
        const theirs = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
        for (const choice of choices) {
          const moves = position.legalMoves();
          expect(moves).toEqual(moves.map(({ uci }) => ({ uci, san: makeSan(theirs, parseUci(uci)) })));
          expect([position.isCheck, moves.length === 0]).toEqual([theirs.isCheck(), !theirs.hasDests()]);
          if (moves.length === 0) break;
          const { san, uci } = moves[choice % moves.length];
          theirs.play(parseUci(uci));
          expect(position.play(san).fen).toBe(makeFen(theirs.toSetup()));
          position = position.play(uci);
        }
      },
    ),
    { numRuns: scaledRuns(0.3) },
  ));

test('playing leaves the position as it was', () => {
  const start = Position.start();
  const [first, second] = [start.play('e4'), start.play('d4').play('d5')];
  expect([start.fen, first.turn, first.pieceAt('e4'), second.pieceAt('e4'), JSON.stringify(start)]).toEqual([
    STARTS[0],
    'black',
    { colour: 'white', role: 'pawn' },
    undefined,
    `"${STARTS[0]}"`,
  ]);
});

test.each([
  ['7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', { result: '1/2-1/2', reason: 'stalemate' }],
  ['7k/6Q1/6K1/8/8/8/8/8 b - - 150 90', { result: '1-0', reason: 'checkmate', winner: 'white' }],
  ['7k/8/6K1/8/8/8/8/N7 b - - 0 1', { result: '1/2-1/2', reason: 'insufficient material' }],
  ['7k/8/6K1/8/8/8/8/R7 b - - 150 90', { result: '1/2-1/2', reason: 'seventy-five moves' }],
  ['7k/8/6K1/8/8/8/8/R7 b - - 149 90', undefined],
])('the outcome of %s', (fen, outcome) => expect(Position.fromFen(fen).outcome).toEqual(outcome));

test.each([
  [() => Position.fromFen('8/8/8/8/8/8/8/8 w - - 0 1'), /White needs exactly one king/],
  [() => Position.fromFen(undefined), /must be a string/],
  [() => Position.start().play('Ke2'), /Cannot play 'Ke2'/],
  [() => Position.start().play({ uci: 'e2e5' }), /Cannot play 'e2e5'/],
  [() => Position.fromFen('7k/P7/8/8/8/8/8/K7 w - - 0 1').play('a7a8k'), /Cannot play/],
  [() => Position.start().play(undefined), /A move is a string/],
  [() => Position.start().pieceAt('i9'), /is no square/],
  [() => toSvg('x'), /is no position/],
  [() => toSvg(Position.start(), { size: '"><script>' }), /number of pixels/],
])('a wrong call says what is wrong: %s', (call, words) => expect(call).toThrow(words));

test("a node's position is that after its move, in Chess960 too, and in a move that was added", () => {
  const [game] = parsePgn('[Variant "Chess960"]\n[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]\n\n1. O-O *');
  const [castling] = game.children;
  expect([game.position.isChess960, castling.uci]).toEqual([true, 'e1h1']);
  expect(game.position.play(castling).fen).toBe(castling.position.fen);
  expect(castling.add('Kd7').position.pieceAt('d7').role).toBe('king');
});

test('a diagram with no king has its pieces, and no moves', () => {
  const { position } = parsePgn('[FEN "8/8/8/8/8/8/8/R7 w - - 0 1"]\n\n*')[0];
  expect([position.pieceAt('a1').role, position.legalMoves(), position.outcome]).toEqual([
    'rook',
    [],
    undefined,
  ]);
  expect(() => position.play('Ra2')).toThrow(/exactly one king/);
});

test("a node's diagram has its move and arrows", () => {
  const [node] = parsePgn('1. e4 {[%cal Rg1f3]} *')[0].children;
  const counts = (svg) => ['#9bc700', '#882020'].map((colour) => svg.split(colour).length - 1);
  expect([toSvg(node), toSvg(node.position), toSvg(node.fen, { arrows: node.arrows })].map(counts)).toEqual([
    [2, 1],
    [0, 0],
    [0, 1],
  ]);
});

test('a node and a position take the same moves', () => {
  const [game] = parsePgn('[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 1"]\n\n*');
  const moves = [
    { from: 'a7', to: 'a8', promotion: 'r' },
    { from: 'a1', to: 'b1' },
    game.position.legalMoves()[0],
  ];
  expect(moves.map((move) => game.add(move).fen)).toEqual(moves.map((move) => game.position.play(move).fen));
  expect(game.children.slice(0, 2).map(({ san }) => san)).toEqual(['a8=R+', 'Kb1']);
});

test.each([
  [() => new Position(STARTS[0]), /Use Position.start\(\) or/],
  [() => Position.fromFen(STARTS[0], { variant: 'chess960' }), /has no option .variant.\. It has chess960/],
  [() => toSvg(STARTS[0], { orientation: 'black' }), /has no option .orientation.\. It has flipped/],
  [() => mergeGames('', '', '', { size: 9 }), /has no option .size./],
  [() => openEngine('/usr/bin/stockfish'), /options of openEngine are an object, with engine/],
  [() => writePgn({ children: [{ san: 'e4', comments: 'text' }] }), /are arrays/],
  [() => parsePgn('*')[0].add(12), /A move is a string/],
])('a wrong call says what is right: %s', (call, message) =>
  expect((async () => call())()).rejects.toThrow(message),
);
