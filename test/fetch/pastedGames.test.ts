// Games that came through another program, and have lost their addresses.
import { expect, test } from 'vitest';
import { board, chessComGame, lichessGame, lichessGames, pgnOf } from '../support/sites';
import { forgetListings, useSites } from './fetching';

const world = useSites();
const MOVES = '1.d2-d4! {Mine} Ngf6 (1...d5) 2.c4 g6 3.Nc3 d5';
const pasted = (Black, more = {}, moves = MOVES) =>
  `${pgnOf({ Site: '?', Date: '2024.01.01', White: 'ann_r,', Black, Result: '1/2-1/2', ...more }, moves)}\n\n`;

test('they are not added again from either site, and stay as they are', async () => {
  world.lichess.games = lichessGames(2);
  world.chessCom.games = [chessComGame(7, '2024-01-01'), chessComGame(8, '2024-01-01')];
  const mine = pasted('Rival1') + pasted('pal8');
  world.edit(() => mine);
  for (const source of ['lichess:ann_r', 'chess.com:ann_r']) {
    expect((await world.fetch(source)).added).toBe(1);
    forgetListings();
    expect((await world.fetch(source)).added).toBe(0);
  }
  expect([world.text().startsWith(mine), world.numbers()]).toEqual([true, [8, 2, 7]]);
});

test.each([
  ['opponent', pasted('rival2')],
  ['day', pasted('rival1', { Date: '2024.01.02' })],
  ['time', pasted('rival1', { UTCTime: '09:00:00' })],
  ['last move', pasted('rival1', {}, MOVES.replace(/d5$/, 'd6'))],
])('a game with another %s is another game', async (_, text) => {
  world.lichess.games = lichessGames(1);
  world.edit(() => text);
  expect((await world.fetch('lichess:ann_r')).added).toBe(1);
});

test('one of them stands for one game, though the same moves were played twice that day', async () => {
  world.lichess.games = [lichessGame(1), lichessGame(2, { Black: 'rival1' })];
  world.edit(() => pasted('rival1'));
  expect((await world.fetch('lichess:ann_r')).added).toBe(1);
  expect((await world.fetch('lichess:ann_r')).added).toBe(0);
});

test('they are not asked for again, until one is deleted', async () => {
  world.lichess.games = lichessGames(9);
  world.edit(() => world.lichess.games.map(({ tags }) => pasted(tags.Black)).join(''));
  await world.fetch('lichess:ann_r');
  await world.fetch('lichess:ann_r');
  expect(world.lichess.sent).toEqual(['game0009']);
  world.edit((old) => old.replace(pasted('rival3'), ''));
  expect((await world.fetch('lichess:ann_r')).added).toBe(1);
});

test('a finished game of a broadcast is known in the same way', async () => {
  world.lichess.rounds.round001 = [board('board001', '1. e4 e5', '1-0')];
  world.edit(() => pasted('Black', { White: 'White board001' }, '1. e4 e5'));
  expect((await world.fetch('lichess.org/broadcast/-/-/round001')).lines).toEqual([
    'Nothing new for games.pgn',
  ]);
});
