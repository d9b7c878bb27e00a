import { describe, expect, test } from 'vitest';
import { finished, sortedIndexes } from '../../core/work/work';
import { openDatabase, writePgn } from '../../library/index';
import { folderWith } from '../support/folder';

const opened = (files, options) => openDatabase([folderWith(files)], options);
const withTag = (name, value, moves = '1. e4 *') => `[${name} "${value}"]\n\n${moves}\n`;
const matches = async (text, filters) => (await (await opened({ 'a.pgn': text })).count(filters)) === 1;

test.each([
  ['2015.??.??', { since: '2015-12-31' }, true],
  ['2015.??.??', { until: '2015.01.01' }, true],
  ['2015.03.??', { since: '2015.03.31', until: '2015-03' }, true],
  ['2015.03.??', { since: '2015-04' }, false],
  ['2015.03.07', { until: '2015.03.06' }, false],
  ['2015-3-7', { since: '2015.03.07', until: '2015.03.07' }, true],
  ['20150307', { since: '2015.03.08' }, false],
  ['07.03.2015', { since: '2015-12', until: 2015 }, true],
  ['31/01/2026', { since: '2026-02' }, false],
  ['15 March 2020', { until: '2020.03.14' }, false],
  ['15 March 2020', { since: '2020.03.15', until: '2020.03.15' }, true],
  ['????.03.07', { until: 3000 }, false],
  ['201?.??.??', { since: 1000 }, false],
])('the date %s with %j: %s', async (date, filters, expected) => {
  expect(await matches(withTag('Date', date), filters)).toBe(expected);
});

test.each([
  [withTag('UTCDate', '2020.01.01'), { since: 2020 }, true],
  [withTag('ECO', 'B90a'), { eco: 'b9' }, true],
  [withTag('ECO', 'B89'), { eco: 'B90-B99' }, false],
  [withTag('ECO', '?', '1. e4 c5 *'), { eco: 'B20' }, true],
  ['[WhiteElo "2700"]\n[BlackElo "2699?"]\n\n*', { minElo: 2699 }, true],
  ['[WhiteElo "2,400"]\n[BlackElo "(2400)"]\n\n*', { minElo: 2400 }, true],
  ['[WhiteElo "2700"]\n[BlackElo ""]\n\n*', { 'min-elo': 1 }, false],
  [withTag('Result', '1-0'), { result: '1-0' }, true],
  [withTag('Result', '1-0'), { result: '*' }, false],
  [withTag('Result', '1-0', '1. e4 0-1'), { result: '0-1' }, true],
  [withTag('Result', '*'), { tag: 'Result=*' }, true],
  [withTag('Result', '1-0'), { tag: 'Result=*' }, false],
  [withTag('White', 'rook_lift'), { tag: 'White=rook' }, false],
  [withTag('Event', 'Club blitz'), { not: 'event:blitz' }, false],
  [withTag('Event', 'Club open'), { not: ['event:blitz', 'white:tal'] }, true],
  [withTag('Event', 'Club open'), { not: { event: 'blitz', moves: 'e4' } }, false],
  ['1. d4 (1. e4) *', { not: 'moves:e4' }, false],
  [withTag('Event', '-blitz'), { event: '=-blitz' }, true],
  ['1. e4 ½-½', { result: '1/2-1/2' }, true],
  [withTag('Result', '0-0', '1. e4'), { result: '*' }, false],
  [withTag('White', 'Roy, Ann'), { player: 'ann_r | Roy, Ann' }, true],
  [withTag('White', 'Roy, Bob'), { player: 'ann_r|Roy, Ann' }, false],
  [withTag('White', 'Roy, Bob'), { player: 'ann_r|' }, false],
  [withTag('White', 'bob'), { player: '=ann|=bob' }, true],
  [withTag('White', 'bob'), { not: 'player:ann|bob' }, false],
  [withTag('Event', 'Open | Round 1'), { event: '=Open | Round 1' }, true],
  [withTag('Event', 'Open'), { event: '=Open | Round 1' }, false],
  [withTag('Themes', 'mateIn2 short'), { tag: 'Themes=mate' }, false],
  [withTag('PuzzleRating', '1600'), { tag: 'PuzzleRating=1200..1600' }, true],
  [withTag('PuzzleRating', '1200'), { tag: 'PuzzleRating=1200..' }, true],
  [withTag('PuzzleRating', '999'), { tag: 'PuzzleRating=1200..1600|2000..' }, false],
  [withTag('PuzzleRating', '1601'), { tag: 'PuzzleRating=..1600' }, false],
  [withTag('PuzzleRating', ''), { tag: 'PuzzleRating=..1600' }, false],
  [withTag('ce', '-0.5'), { tag: 'ce=-1..1' }, true],
  [withTag('annotator', 'Tal'), { tag: { Annotator: 'tal' } }, true],
  ['[Site "Riga"]\n[Site "Bled"]\n\n*', { site: 'riga' }, false],
  ['1. e4 e5 2. Nf3 Nc6 *', { moves: '1.Sf3 Sc6 2.e2-e4 e7e5' }, true],
  ['1. e4 e5 2. Nf3 Nc6 *', { moves: 'e4' }, true],
  ['1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 (3... d5) *', { moves: 'e4 e5 Nf3 Nf6 Ng1 Ng8 d4' }, false],
  ['1. e4 -- 2. d4 *', { moves: 'd4 -- e4' }, true],
  ['1. e4 e5 2. Ke3 (2. d4 d5) 2... Nc6 *', { moves: 'd4 d5 e4 e5' }, true],
  [withTag('FEN', '4k3/8/8/3pP3/8/8/8/4K3 w - d6', '1. exd6 *'), { material: 'KPvK' }, true],
  [withTag('Variant', 'Atomic'), { moves: 'e4' }, false],
  [withTag('FEN', '4k3/7P/8/8/8/8/8/4K3 w', '1. h8=N *'), { material: 'k v kn' }, true],
  [withTag('FEN', 'rk5r/3p4/8/8/8/8/8/RK5R w HAha', '1. O-O-O O-O *'), { pieces: 'Kc1,Rd1 kg8' }, true],
])('%j with %j: %s', async (text, filters, expected) => expect(await matches(text, filters)).toBe(expected));

test.each([
  [{ since: '2015-13' }, 'calendar'],
  [{ until: '2015.02.29' }, 'calendar'],
  [{ since: 'last year' }, 'is no date'],
  [{ since: 2016, until: 2015 }, 'is before'],
  [{ eco: 'B99-B90' }, 'is no opening code'],
  [{ eco: 'Sicilian' }, 'is no opening code'],
  [{ result: 'draw' }, 'is no result'],
  [{ minElo: -1 }, 'is no rating'],
  [{ white: '?' }, 'no letter or digit'],
  [{ event: '-blitz' }, '--not event:blitz'],
  [{ tag: 'Event=-blitz' }, '--not tag:Event=blitz'],
  [{ not: 'blitz' }, 'is not FILTER:VALUE'],
  [{ not: 'since:soon' }, 'is no date'],
  [{ not: 'unique:' }, 'cannot be negated'],
  [{ tag: 'WhiteElo>=2000' }, 'only compared with ='],
  [{ tag: 'Tal' }, 'NAME=TEXT'],
  [{ fen: '8/8' }, '8 ranks'],
  [{ moves: 'e4 e4' }, 'moves do not read'],
  [{ moves: 'hello' }, 'moves do not read'],
  [{ pieces: 'e4' }, 'is no piece on a square'],
  [{ pieces: 'Pe4 pe4' }, 'two pieces'],
  [{ material: 'RPvR' }, 'with their kings'],
  [{ colour: 'white' }, 'There is no filter'],
  [{ white: null }, 'must be a string'],
])('%j is refused, and says why', async (filters, reason) => {
  await expect((await opened({})).count(filters)).rejects.toThrow(reason);
});

describe('explore', () => {
  test("gives the movers' rating, the last year, and the named player's own results", async () => {
    const game = (white, black, result, more) =>
      `[White "${white}"]\n[Black "${black}"]\n${more}\n\n1. e4 c5 ${result}\n\n`;
    const text =
      game('Tal', 'Fischer', '1-0', '[BlackElo "2600"]\n[Date "1959"]') +
      game('Fischer', 'Tal', '0-1', '[Date "1960"]\n[BlackElo "2701"]\n[WhiteElo "9"]') +
      game('Fischer', 'Tal', '*', '[Date "1961.09.04"]');
    expect(await (await opened({ 'a.pgn': text })).explore({ moves: 'e4', player: 'tal' })).toEqual({
      fen: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
      games: 3,
      moves: [
        {
          san: 'c5',
          uci: 'c7c5',
          games: 3,
          white: 1,
          draws: 0,
          black: 1,
          wins: 2,
          losses: 0,
          rating: 2651,
          lastYear: 1961,
        },
      ],
    });
  });

  test('offers no null move, and none that only the basic rules allow', async () => {
    const database = await opened({ 'a.pgn': '1. -- e5 *', 'b.chess': 'a1-a3\n', 'c.chess': 'e2-e4\n' });
    expect(await database.explore()).toMatchObject({ games: 3, moves: [{ san: 'e4', games: 1 }] });
  });

  test('tells apart positions that have the same squares occupied', async () => {
    const database = await opened({ 'a.pgn': '1. Nf3 Nf6 2. Ng1 *\n\n1. -- Nf6 *\n\n'.repeat(2) });
    expect((await database.explore({ moves: '-- Nf6' })).games).toBe(2);
  });

  test('applies a filter on the board to main lines only', async () => {
    const database = await opened({ 'a.pgn': '1. e4 (1. d4) *' });
    expect([
      await database.count({ pieces: 'Pd4' }),
      (await database.explore({ pieces: 'Pd4' })).games,
    ]).toEqual([1, 0]);
  });

  test('takes a board alone with either side to move', async () => {
    const ratings = '[WhiteElo "2000"]\n[BlackElo "1000"]\n';
    const fen = '4k3/8/8/8/8/8/8/R3K3';
    const from = (turn, move) => `${ratings}[FEN "${fen} ${turn} - - 0 1"]\n\n${move} *\n\n`;
    const database = await opened({ 'a.pgn': from('w', '1. Ra8+') + from('b', '1... Kd7').repeat(2) });
    expect(await database.explore({ fen })).toMatchObject({
      fen: `${fen} b - - 0 1`,
      games: 3,
      moves: [
        { san: 'Kd7', side: 'black', games: 2, rating: 1000 },
        { san: 'Ra8+', side: 'white', games: 1, rating: 2000 },
      ],
    });
    expect((await database.explore({ fen: `${fen} w` })).games).toBe(1);
  });

  test('scores a game for the player whom the name fits better', async () => {
    const database = await opened({ 'a.pgn': '[White "Wang,Y"]\n[Black "Wang Yue"]\n\n1. e4 0-1' });
    expect((await database.explore({ player: 'Wang Yue' })).moves).toMatchObject([{ wins: 1, losses: 0 }]);
  });

  test('takes one position', async () => {
    await expect((await opened({})).explore({ moves: 'e4', fen: '4k3/8/8/8/8/8/8/4K3' })).rejects.toThrow(
      'only one',
    );
  });
});

test('find gives trees with their places, of move files too', async () => {
  const database = await opened({
    'a.pgn': '1. d4 *\n\n[White "X"]\n\n1. e4 e4 *',
    'b.chess': 'e2-e4\na8-a3\n',
  });
  const games = [];
  for await (const game of database.find({ moves: 'e4' })) games.push(game);
  expect(games).toMatchObject([
    { line: 3, number: 2, tags: { White: 'X' }, problems: [{ line: 5, column: 7, start: 28 }] },
    { line: 1, number: 1, problems: [] },
  ]);
  expect(writePgn(games[1])).toMatch(/^1\. e4\s\{The rest is left out\./);
  await database.close();
  await expect(database.count()).rejects.toThrow('closed');
});

test('the sort that can pause is stable', () => {
  const keys = Array.from({ length: 1001 }, (_, at) => (at * 7919) % 13);
  expect([...finished(sortedIndexes(keys, (a, b) => a < b))]).toEqual(
    [...keys.keys()].sort((a, b) => keys[a] - keys[b]),
  );
});
