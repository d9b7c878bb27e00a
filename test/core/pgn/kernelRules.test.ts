// The kernel has rules of its own. Of all that could be written as a move, it takes just the legal ones in their
// standard spelling.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { START_FEN, readFen } from '../../../core/chess/rules/fen';
import { legalMoves } from '../../../core/chess/rules/fullRules';
import { writeSan } from '../../../core/chess/rules/san';
import { SQUARES, squareName } from '../../../core/chess/rules/square';
import { choices } from '../../support/games';
import { scaledRuns } from '../../support/runs';
import { fastReader } from '../../support/twoReaders';

const FILES = [...'abcdefgh'];

/** Every spelling that names a square on which one of the pieces stands, or none. */
function spellingsIn({ board, turn }) {
  const starts = new Set(['', ...FILES.map((file) => `${file}x`), 'x']);
  for (const square of SQUARES.filter((each) => (board[each] & 8) === turn && (board[each] & 7) > 1)) {
    const name = squareName(square);
    for (const origin of ['', name[0], name[1], name])
      for (const capture of ['', 'x']) starts.add('  NBRQK'[board[square] & 7] + origin + capture);
  }
  const moves = [...starts].flatMap((start) => SQUARES.map((to) => start + squareName(to)));
  const promotions = moves.filter((move) => /^[a-h].*[178]$|^[a-h][178]$/.test(move));
  return [
    ...moves,
    'O-O',
    'O-O-O',
    ...promotions.flatMap((move) => [...'QNKa'].map((role) => `${move}=${role}`)),
  ];
}

/** The moves that the kernel takes after a line, each with the check sign that it finds. */
function takenAfter(fen, line, position) {
  const tags = `${position.chess960 ? '[Variant "Chess960"]\n' : ''}[SetUp "1"]\n[FEN "${fen}"]\n\n`;
  return spellingsIn(position).flatMap((spelling) => {
    let last;
    const visitor = { move: ({ move, san }) => (last = `${san} ${move}`) };
    return fastReader(`${tags}${line} ${spelling} *`).read(0, visitor) ? last : [];
  });
}

function expectRules(fen, picks = []) {
  const position = readFen(fen);
  let line = '';
  for (const pick of picks) {
    const moves = legalMoves(position);
    if (moves.length === 0) break;
    line += ` ${writeSan(position, moves[pick % moves.length])}`;
    position.play(moves[pick % moves.length]);
  }
  const legal = legalMoves(position).map((move) => `${writeSan(position, move)} ${move}`);
  expect(takenAfter(fen, line, position).sort()).toEqual(legal.filter((move) => !/=[RB]/.test(move)).sort());
}

const FENS = [
  ['the start', START_FEN],
  ['castling on both sides', 'r3k2r/pppq1ppp/2n2n2/2bpp1B1/2BPP1b1/2N2N2/PPPQ1PPP/R3K2R w KQkq - 0 1'],
  ['castling through an attack', 'r3k2r/8/8/8/2b5/8/1r6/R3K2R w KQkq - 0 1'],
  ['a rook with no right', 'r3k2r/8/8/8/8/8/8/R3K2R b Kq - 0 1'],
  ['Chess960, with a rook that shields the king', '4k3/8/8/8/8/8/8/rRK4R w HB - 0 1'],
  ['Chess960, with crowded home ranks', '1rkr4/pppppppp/8/8/8/8/PPPPPPPP/1RKR4 b DBdb - 0 1'],
  ['en passant', '4k3/8/8/2PpP3/8/8/8/4K3 w - d6 0 1'],
  ['no en passant a move later', '4k3/8/8/2PpP3/8/8/8/4K3 w - - 0 1'],
  ['en passant that bares the king', '8/8/8/K1Pp3r/8/8/8/4k3 w - d6 0 1'],
  ['en passant out of check', '8/8/8/3k4/3pP3/8/8/4K3 b - e3 0 1'],
  ['a mate that only a double step prevents', '1r6/8/8/7r/K7/7r/2P5/4q1k1 b - - 0 1'],
  ['a mate that only en passant prevents', '8/8/p7/k1K5/p7/8/1P6/8 w - - 0 1'],
  ['promotions', 'n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1'],
  ['three queens', '1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1'],
  ['a pinned knight beside a free one', '4k3/8/8/b7/8/2N3N1/8/4K3 w - - 0 1'],
  ['a double check', '4k3/4r3/8/8/8/5n2/3Q2P1/4K3 w - - 0 1'],
  ['doubled pawns', '4k3/p7/p7/8/8/4P3/3PP3/4K3 w - - 0 1'],
];

test.each(FENS)('%s', (_, fen) => expectRules(fen));

test('after any moves from those positions', () => {
  const fens = fc.constantFrom(...FENS.map(([, fen]) => fen));
  fc.assert(fc.property(fens, choices(12), expectRules), scaledRuns(60));
});
