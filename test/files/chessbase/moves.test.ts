import { expect, test } from 'vitest';
import { ENCODINGS } from '../../../core/chess/chessbase/encodings';
import { game } from '../../support/chessbase/base';
import { BRANCH, END, hidden } from '../../support/chessbase/moves';
import { readBase } from '../../support/chessbase/read';

const from = (fen, moves, more) => game(`[FEN "${fen}"]\n\n${moves}`, more);
const from960 = (fen, moves, more) => game(`[Variant "Chess960"]\n[FEN "${fen}"]\n\n${moves}`, more);
/** Each number is a move's code, or a marker. */
function coded(...codes) {
  let count = 0;
  return game('*', { moveBytes: codes.flatMap((code) => hidden([code], code < 235 ? count++ : count)) });
}
const [E4, E5, C5, NF3, NG1, NF6, NG8] = [128, 128, 120, 105, 109, 108, 104];

test('every table is a permutation', () => {
  for (const { table } of Object.values(ENCODINGS)) expect(new Set(table).size).toBe(256);
});

test("the description's example of variations reads as it says", async () => {
  const [C6, D4, D6, NC6, BB5, E4E5] = [119, 124, 123, 101, 91, 127];
  const codes = [
    E4,
    BRANCH,
    C5,
    NF3,
    BRANCH,
    D6,
    D4,
    END,
    NC6,
    BB5,
    END,
    BRANCH,
    C6,
    D4,
    END,
    NF6,
    E4E5,
    END,
  ];
  expect((await readBase(coded(...codes))).moves).toEqual([
    '1. e4 c5 (1... c6 2. d4) (1... Nf6 2. e5) 2. Nf3 d6 (2... Nc6 3. Bb5) 3. d4 *',
  ]);
});

test.each([0, 4, 5])('encoding %i holds castling, en passant, promotions and null moves', async (mode) => {
  const moves =
    '1. e4 (1. d4 -- 2. c4) 1... Nf6 2. e5 d5 3. exd6 Nc6 4. dxe7 Be6 5. Nf3 Qd7 6. Be2 -- 7. O-O (7. exf8=N O-O-O 8. Nxe6) 7... -- 8. exf8=R+ *';
  expect((await readBase(game(moves, { mode }), game('*', { mode }))).moves).toEqual([moves, '*']);
});

test('when a piece is taken the later ones move up, but pawns keep their numbers', async () => {
  const [NC3, D5, NXD5, QXD5, FIRST_NF3, FIRST_QXA2, B3] = [96, 124, 96, 15, 97, 29, 115];
  const { moves } = await readBase(coded(NC3, D5, NXD5, QXD5, FIRST_NF3, FIRST_QXA2, B3, END));
  expect(moves).toEqual(['1. Nc3 d5 2. Nxd5 Qxd5 3. Nf3 Qxa2 4. b3 *']);
});

test('a fourth piece of a kind has no number, even after another is taken', async () => {
  const moves = '1. a8=N Rxb1 2. Nb6 Rxc1 3. Nd5 Kg8 4. N5e3 Rb1 5. Nc3 *';
  expect((await readBase(from('7k/P7/8/8/8/7K/8/rNNN4 w - - 0 1', moves))).moves).toEqual([moves]);
});

test('a set-up position keeps its side, move number, rights and en passant square', async () => {
  const fen = 'r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 23';
  const { tags, moves } = await readBase(from(fen, '23... dxe3 24. O-O O-O-O *'));
  expect([tags[0].SetUp, tags[0].FEN, ...moves]).toEqual(['1', fen, '23... dxe3 24. O-O O-O-O *']);
});

test('a game that castles with no stored right is given that right, and no other', async () => {
  const { tags, moves } = await readBase(
    from('r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1', '1. Ra2 O-O *', { rights: 0 }),
  );
  expect([tags[0].FEN, ...moves]).toEqual(['r3k2r/8/8/8/8/8/8/R3K2R w k - 0 1', '1. Ra2 O-O *']);
});

test('a diagram with no king is kept, but not with moves', async () => {
  const diagram = from('8/pp6/8/8/8/8/PP6/8 w - - 0 1', '*');
  const { tags, error } = await readBase(diagram, { ...diagram, root: game('1. a3 *').root, mode: 4 });
  expect(tags.map(({ FEN }) => FEN)).toEqual(['8/pp6/8/8/8/8/PP6/8 w - - 0 1']);
  expect(error).toContain(
    'game 2: no move can be played from its set-up position, as White needs exactly one king',
  );
});

test('Chess960 castles with the rook that is named, or else the outermost', async () => {
  const [inner, outer] = [
    '1r1k1r2/8/8/8/8/8/1P3P2/RR1K1R2 w Bk - 0 1',
    'rk4r1/1p6/8/8/8/8/8/1RK2R2 w Qq - 0 1',
  ];
  const { tags, moves } = await readBase(
    from960(inner, '1. f3 O-O 2. O-O-O *', { eco: 64576 + 17 }),
    from960(outer, '1. O-O-O *', { rookSquares: Array(6).fill(200) }),
  );
  expect(tags[0]).toMatchObject({ Variant: 'Chess960', FEN: inner });
  expect(tags[0].ECO).toBeUndefined();
  expect(moves).toEqual(['1. f3 O-O 2. O-O-O *', '1. O-O-O *']);
});

test('padding, an empty variation and spare bytes after the end are passed over', async () => {
  const { moves, error } = await readBase(
    coded(E4, 236, BRANCH, END, E5, END),
    game('1. d4 *', { spareBytes: [1, 2, 3] }),
  );
  expect([moves, error]).toEqual([['1. e4 e5 *', '1. d4 *'], undefined]);
});

test.each([
  ['move 2. is not legal', coded(E4, E5, 127, END)],
  ['move 1... in a variation is not legal', coded(BRANCH, E4, END, NF3, 39, END)],
  ['move 1... is not legal', coded(E4, 240, END)],
  ['move 2... is not legal', coded(E4, 131, 28, 0, END)],
  ['its moves break off', coded(E4, E5)],
  ['its moves break off', { ...coded(E4, END), spareBytes: [1, 2, 3, 4], plies: 6 }],
  ['its moves are in no encoding that ChessBase has', game('1. e4 *', { mode: 62 })],
])('a game is not given when %s', async (cause, damaged) => {
  const { moves, error } = await readBase(game('1. a3 *'), damaged, game('1. h3 *'));
  expect([moves, error]).toEqual([['1. a3 *', '1. h3 *'], `cannot read all of base.cbh: game 2: ${cause}`]);
});

test('a game past the limits of PGN is refused', async () => {
  const dance = [NF3, NF6, NG1, NG8];
  const nested = Array.from({ length: 1001 }, (_, at) => [BRANCH, 0, END, dance[at % 4]]).flat();
  const long = Array.from({ length: 500_001 }, (_, at) => hidden([dance[at % 4]], at)[0]);
  const { moves, error } = await readBase(
    coded(...nested, END),
    coded(...Array(5001).fill(BRANCH)),
    game('*', { moveBytes: long }),
    coded(...nested.slice(0, -4), END),
  );
  expect(moves).toHaveLength(1);
  expect(error).toContain(
    'game 1: its variations are nested over 1000 deep; game 2: a line branches over 5000 times; game 3: it has over 500000 half-moves',
  );
});
