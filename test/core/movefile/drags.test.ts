import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomGame } from '../../support/games';
import { analyse } from '../../support/marked';
import { scaledRuns } from '../../support/runs';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const inPgn = (fen) => analyse('pgn', `[FEN "${fen}"]\n\n‸*\n`);
const inMoveFile = (rules) => (fen) => analyse('chess', `${rules && `// rules: ${rules}\n`}// fen: ${fen}\n`);
const drag = (game, move) => game.act({ kind: 'move', move });

const ALWAYS = [
  ['4k3/8/8/8/8/8/8/4K3 w - - 0 1', 'e1g1', 'castling needs the rook on h1'],
  ['4k3/8/8/8/8/8/8/4K2R w K - 0 1', 'e1h1', 'to castle, move the king to g1'],
  ['4k3/8/8/8/4K3/8/8/7R w - - 0 1', 'e4g4', 'a king moves one square at a time'],
  ['k3r3/8/8/8/8/8/8/4K2R w K - 0 1', 'e1g1', 'the king cannot castle out of check'],
  [
    'n3k3/P7/8/8/8/8/8/4K3 w - - 0 1',
    'a7a8',
    'the knight on a8 is in the way, and a pawn does not take straight ahead',
  ],
  ['4k3/P7/8/8/8/8/8/4K3 w - - 0 1', 'a7b8q', 'a pawn moves diagonally only to take, and b8 is empty'],
];
const FULL_ONLY = [
  [START, 'e7e5', "it is White's turn"],
  ['k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1', 'e2c3', 'the knight is pinned by the rook on e8'],
  ['k3r3/8/8/8/8/8/P7/4K3 w - - 0 1', 'a2a3', 'the king is in check from the rook on e8'],
  ['k3r3/8/8/8/8/5n2/4B3/4K3 w - - 0 1', 'e2f3', 'the bishop is pinned by the rook on e8'],
  ['k4r2/8/8/8/8/8/8/4K2R w K - 0 1', 'e1g1', 'the king cannot castle through f1, which is attacked'],
  ['7k/KP5r/8/8/8/8/8/8 w - - 0 1', 'b7b8', 'the pawn is pinned by the rook on h7'],
  ['7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', 'h8h7', 'the game has ended in stalemate'],
];

describe.each([
  ['PGN', inPgn, [...ALWAYS, ...FULL_ONLY]],
  ['the full rules', inMoveFile('full'), [...ALWAYS, ...FULL_ONLY]],
  [
    'the basic rules',
    inMoveFile('basic'),
    [
      ...ALWAYS,
      ['4k3/P7/8/8/8/8/8/4K3 w - - 0 1', 'a7a8q', 'promotion needs the full rules'],
      ['4k3/8/8/8/8/8/p7/4K3 w - - 0 1', 'a2a1q', 'promotion needs the full rules'],
    ],
  ],
  [
    'rules that are still open',
    inMoveFile(''),
    [['k3r3/8/8/3pP3/8/8/8/4K3 w - d6 0 1', 'e5d6', 'the pawn is pinned by the rook on e8']],
  ],
])('an illegal drag under %s', (_, open, cases) => {
  test.each(cases)('in %s, %s is refused: %s', (fen, move, reason) =>
    expect(drag(open(fen), move)).toBe(reason),
  );
});

test('a drag is written exactly if it is legal, and a refusal names only pieces that are there', () => {
  const squares = [...'abcdefgh'].flatMap((file) => [...'12345678'].map((rank) => file + rank));
  const letters = { pawn: 'p', knight: 'n', bishop: 'b', rook: 'r', queen: 'q', king: 'k' };
  fc.assert(
    fc.property(randomGame(60), fc.nat(), fc.boolean(), (chess, choice, isPgn) => {
      const { analysis, step } = (isPgn ? inPgn : inMoveFile('full'))(chess.fen());
      const pieces = squares.filter((square) => chess.get(square)?.color === chess.turn());
      const from = pieces[choice % pieces.length];
      const legal = chess.moves({ square: from, verbose: true }).map(({ to }) => to);
      for (const to of squares) {
        const change = analysis.act(step, { kind: 'move', move: from + to });
        expect('edits' in change).toBe(legal.includes(to));
        const named = /the (\w+) on (\w\d)/.exec(change.refusal?.replace(/^castling needs.*/, '') ?? '');
        if (named) expect(chess.get(named[2])?.type).toBe(letters[named[1]]);
      }
    }),
    scaledRuns(40),
  );
});
