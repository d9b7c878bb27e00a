// With the index of positions, a search gives what it gives by going through every game.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { START_FEN } from '../../core/chess/rules/fen';
import { WHITE } from '../../core/chess/rules/piece';
import { Explorer } from '../../core/database/explorer';
import { readQuery, subjectOf } from '../../core/database/filters/query';
import { gamesWith } from '../../core/database/flags';
import { indexGames } from '../../core/database/indexing';
import { Notable } from '../../core/database/notable';
import { readFenPattern } from '../../core/database/patterns';
import { PositionBlock } from '../../core/database/positions/block';
import { buildBlock } from '../../core/database/positions/blockBuilder';
import { Selector } from '../../core/database/selector';
import { GameTable } from '../../core/database/table';
import { ReplyCounter } from '../../core/repertoire/commonReplies';
import { Repertoire } from '../../core/repertoire/repertoire';
import { chaptersIn } from '../../core/repertoire/tagged';
import { finished } from '../../core/work/work';
import { collectionOf } from '../support/collections';

/** The same games twice: as plain tables, and as tables with a block. */
function bothWays(games, perTable, perBlock = 2) {
  const data = [];
  for (let at = 0; at < games.length; at += perTable)
    data.push(
      finished(
        indexGames({ language: 'pgn', options: {}, texts: [games.slice(at, at + perTable).join('')] }),
      ),
    );
  const [plain, indexed] = [0, 1].map(() => data.map((each) => new GameTable(each)));
  for (let at = 0; at < indexed.length; at += perBlock) {
    const tables = indexed.slice(at, at + perBlock);
    new PositionBlock(tables, finished(buildBlock(tables)));
  }
  return { plain, indexed };
}

function explored(tables, fen, flags, { player, isByDate } = {}) {
  const notable = new Notable(isByDate);
  const subject = player && subjectOf(readQuery([{ name: 'player', text: player }]));
  const explorer = new Explorer(readFenPattern(fen), subject, notable);
  finished(explorer.count(tables.map((table, at) => ({ table, flags: flags[at] }))));
  return { ...explorer.result(), total: explorer.total(), copies: explorer.copies, notable: notable.games };
}

function found(tables, filters, purpose) {
  const selector = new Selector(readQuery(filters), purpose);
  return tables.map((table) => gamesWith(finished(selector.judge(table))));
}

const { games, fens } = collectionOf(1, 1500);
const { plain, indexed } = bothWays(games, 400);
const fenOf = fc
  .tuple(fc.oneof(fc.nat(12), fc.noBias(fc.nat(fens.length - 1))), fc.constantFrom(1, 2, 3, 6))
  .map(([at, fields]) => fens[at].split(' ').slice(0, fields).join(' '));

test('in the explorer, whichever games count', () => {
  const options = fc.record({
    player: fc.constantFrom(undefined, undefined, 'Player A'),
    isByDate: fc.boolean(),
  });
  let most = 0;
  fc.assert(
    fc.property(fenOf, fc.nat(20), options, (fen, step, asked) => {
      const flags = plain.map(({ count }) =>
        Uint8Array.from({ length: count }, (_, at) => (at % (step + 2) ? 1 : at % 3)),
      );
      const expected = explored(plain, fen, flags, asked);
      most = Math.max(most, expected.games);
      // The second time, long runs are summed from what the first has kept.
      expect([0, 1].map(() => explored(indexed, fen, flags, asked))).toEqual([expected, expected]);
    }),
  );
  expect(most).toBeGreaterThan(1000);
});

test('in a search, with variations or without, and beside other filters', () => {
  const others = fc.subarray([
    { name: 'since', text: '2010' },
    { name: 'moves', text: 'Nf3' },
    { name: 'moves', text: 'Nf3 Nf6', isNegated: true },
  ]);
  fc.assert(
    fc.property(fenOf, others, fc.constantFrom('listing', 'counting'), (text, more, purpose) => {
      const filters = [{ name: 'fen', text }, ...more];
      expect(found(indexed, filters, purpose)).toEqual(found(plain, filters, purpose));
    }),
  );
});

test("in a repertoire's common replies, as its chapter grows", () => {
  const selections = [plain, indexed].map((tables) =>
    tables.map((table) => ({
      table,
      flags: Uint8Array.from({ length: table.count }, (_, at) => Number(at % 7 > 0)),
    })),
  );
  const counters = selections.map(() => new ReplyCounter(WHITE));
  const sizes = [
    '1. Nf3 d6',
    '1. Nf3 d6 2. Ng1 d5 (2... e6) (1... Nf6)',
    '1. d3 (1. Nf3 d5 2. d3 e6) 1... d6',
  ].map((moves) => {
    const [{ name, chapter }] = chaptersIn(pgnLanguage.analyze(`[Repertoire "white"]\n\n${moves} *`, {}));
    const [expected, actual] = selections.map((tables, at) => {
      const common = finished(counters[at].commonReplies(new Repertoire(name, [chapter]), tables));
      return new Set([...common.values()].flat());
    });
    expect(actual).toEqual(expected);
    return actual.size;
  });
  expect(Math.min(...sizes)).toBeGreaterThan(0);
});

test('every position of every line is found', () => {
  const few = collectionOf(2, 150, { mostPlies: 20 });
  const tables = bothWays(few.games, 150).indexed;
  const lost = few.fens.filter((text) => found(tables, [{ name: 'fen', text }], 'listing')[0].length === 0);
  expect(lost).toEqual([]);
});

test('games that are alike beyond what rows can share, and null moves', () => {
  const shuffle = 'Nf3 Nf6 Ng1 Ng8 '.repeat(63);
  const lines = [
    'Nf3 Nf6 e4',
    'Nf3 Nf6 d4',
    'Nf3 Nf6 e4 e5',
    'Nf3 Nf6 e4 e5',
    'Nc3 Nc6 a3 a6',
    'Nc3 Nc6 a4',
    'Nc3 Nc6',
  ];
  const texts = [
    ...lines.map((line) => `1. ${shuffle}${line} *\n\n`),
    '1. e4 -- 2. d4 *\n\n',
    '[Variant "Atomic"]\n\n1. e4 *\n\n',
  ];
  const both = bothWays(texts, 3);
  const flags = both.plain.map(({ count }) => new Uint8Array(count).fill(1));
  const counts = [
    START_FEN,
    'rnbqkb1r/pppppppp/5n2/8/4P3/5N2/PPPP1PPP/RNBQKB1R b',
    'rnbqkb1r/pppp1ppp/5n2/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w',
    'r1bqkbnr/pppppppp/2n5/8/8/2N5/PPPPPPPP/R1BQKBNR w',
    'rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b',
  ].map((fen) => {
    expect(explored(both.indexed, fen, flags)).toEqual(explored(both.plain, fen, flags));
    return explored(both.indexed, fen, flags).games;
  });
  expect(counts).toEqual([8, 3, 2, 3, 1]);
});

test('a search follows one game for each order of moves, however many games and blocks there are', () => {
  const lines = ['1. e4 e6 2. d4 d5 *', '1. d4 e6 2. e4 c5 *', '1. c4 e5 *'].reverse();
  const many = bothWays(
    Array.from({ length: 3000 }, (_, at) => `${lines[at % 3]}\n\n`),
    1000,
  );
  let followed = 0;
  for (const table of many.indexed) {
    const { peekMoves } = GameTable.prototype;
    table.peekMoves = (game) => (followed++, peekMoves.call(table, game));
  }
  const flags = many.plain.map(({ count }) => new Uint8Array(count).fill(1));
  const { games } = explored(many.indexed, 'rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR b', flags);
  expect([games, followed]).toEqual([2000, 2]);
});
