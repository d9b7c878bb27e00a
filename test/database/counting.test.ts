import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDatabase } from '../../library/index';
import { FileLister } from '../../node/database/files';
import { indexFiles } from '../../node/database/indexer';
import { Source } from '../../node/files/source';
import { folderWith } from '../support/folder';
import { LONG, LONGER, SHORT, played } from '../support/rounds';

const WIN = `${LONGER} 1-0`;
const CLOCKED = `${LONGER} {[%clk 0:01:00]} 1-0`;
const NOTED = `${LONGER} {[%clk 0:01:00] mine} 1-0`;

async function keptOf(texts, filters = {}) {
  const files = Object.fromEntries(texts.map((text, at) => [`${at}.pgn`, text]));
  const kept = [];
  for await (const { path } of (await openDatabase([folderWith(files)])).find({ ...filters, unique: true }))
    kept.push(Number(path.at(-5)));
  return kept;
}

test.each([
  ['the first of equals', [WIN, WIN, WIN], [0]],
  ['the one with words', [WIN, NOTED, CLOCKED], [1]],
  ['the one with clocks', [WIN, CLOCKED], [1]],
  ['the one with a variation', [CLOCKED, `${LONGER} (4... d6) 1-0`], [1]],
  ['the whole one', [`${SHORT} *`, WIN, `${SHORT} 1-0`], [1]],
  ['the one with a result', [`${LONGER} *`, WIN], [1]],
  ['both, where the cut one has the notes', [`${SHORT} {mine} *`, WIN], [0, 1]],
])('of several copies, unique keeps %s', async (_, games, expected) =>
  expect(await keptOf(games.map((moves) => played(moves)))).toEqual(expected),
);

test('a forfeit is told by its day and round', async () => {
  const [known, vague] = [played('1-0'), played('1-0', { Round: '?' })];
  expect(await keptOf([known, known, vague, vague])).toEqual([0, 2, 3]);
});

test('a game counts if any of its copies passes the filters', async () => {
  const rated = played(WIN, { WhiteElo: '2000', BlackElo: '2000' });
  expect(await keptOf([played(NOTED), rated], { minElo: 2000 })).toEqual([1]);
});

test("a puzzle is no game of its players', and the explorer counts each game once", async () => {
  const setUp = { FEN: '6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 30' };
  const database = await openDatabase([
    folderWith({
      'a.pgn': played(`${LONG} 1-0`) + played(`${LONG} 1-0`, { Event: 'Other source', White: 'Ann Roy' }),
      'puzzles.pgn': played('30. Ra8# *', { ...setUp, Source: 'a.pgn:1' }),
      'study.pgn': played('30. Ra7 *', { ...setUp, Source: 'A book' }),
    }),
  ]);
  const games = async (filters) => (await database.explore(filters)).games;
  expect([await games({}), await games({ countCopies: true })]).toEqual([1, 2]);
  expect([await games({ fen: setUp.FEN }), await games({ fen: setUp.FEN, countCopies: true })]).toEqual([
    1, 2,
  ]);
  expect([
    await database.count({ player: 'roy' }),
    await database.count({ unique: true }),
    await database.count({ player: 'roy', unique: true }),
  ]).toEqual([4, 3, 2]);
});

test('a file that is rewritten while it is indexed ends in an error', async () => {
  const folder = folderWith({ 'a.pgn': played(WIN) });
  const open = async ({ path }) => {
    appendFileSync(path, played('1. d4 *'));
    return new Source(path);
  };
  const errors = [];
  for await (const { error } of indexFiles(await new FileLister().list([folder], expect.fail), {
    options: {},
    open,
  }))
    errors.push(error?.message);
  expect(errors.at(-1)).toContain('it changed while it was being read');
});
