import { beforeEach, expect, test } from 'vitest';
import { chessComGame, lichessGames, trouble } from '../support/sites';
import { useSites } from './fetching';

const world = useSites();
const ANN = 'chess.com:Ann_R';
const asked = () => world.chessCom.requests.map(({ path }) => path.replace('/pub/player/ann_r/games/', ''));

beforeEach(() => {
  const ends = ['2024-01-05', '2024-01-31', '2024-02-10', '2024-04-01'];
  world.chessCom.games = ends.map((end, at) => chessComGame(at + 1, end));
});

test('the second fetch asks only for the last month, and for those that lack a game', async () => {
  await world.fetch(ANN);
  expect(asked()).toEqual(['archives', '2024/01', '2024/02', '2024/04']);
  world.chessCom.games.push(chessComGame(5, '2024-04-20'), chessComGame(1, '2024-05-02', 'daily'));
  expect((await world.fetch(ANN)).lines).toEqual(['Added 2 games to games.pgn']);
  expect(asked()).toEqual(['archives', '2024/04', '2024/05']);
  world.edit((text) => text.replace(world.chessCom.games[2].pgn, ''));
  await world.fetch(ANN);
  expect(asked()).toEqual(['archives', '2024/02', '2024/05']);
  expect(world.numbers()).toEqual([1, 2, 4, 5, 1, 3]);
});

test('a month that has only just ended is asked for again', async () => {
  const now = new Date();
  const inMonths = (months) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + months, 2)).toISOString();
  world.chessCom.games = [chessComGame(1, inMonths(0)), chessComGame(2, inMonths(1))];
  await world.fetch(ANN);
  world.chessCom.games.push(chessComGame(3, inMonths(0)));
  await world.fetch(ANN);
  expect(world.numbers()).toEqual([1, 2, 3]);
});

test('dates narrow the months and the games, and the rest comes later, beside those of lichess', async () => {
  await world.fetch(ANN, { since: '2024-01-31', until: '2024-02' });
  expect([asked(), world.numbers()]).toEqual([
    ['archives', '2024/01', '2024/02'],
    [2, 3],
  ]);
  world.lichess.games = lichessGames(1, 9);
  await world.fetch('lichess:ann_r');
  await world.fetch(ANN);
  expect([asked(), world.numbers()]).toEqual([
    ['archives', '2024/01', '2024/04'],
    [2, 3, 9, 1, 4],
  ]);
});

test('a game with no PGN is counted, one with no Link gets it, and a repeated one is written once', async () => {
  const { games } = world.chessCom;
  games[0] = { ...games[0], pgn: undefined, rules: 'bughouse' };
  games[3].pgn = games[3].pgn.replace(/\[Link.*\n/, '');
  games.push(games[1], { ...games[1], end_time: games[3].end_time });
  expect((await world.fetch(ANN)).lines).toEqual([
    'Added 3 games to games.pgn',
    'Games with no PGN, such as bughouse, passed over: 1',
  ]);
  expect(world.text()).toContain('[Link "https://www.chess.com/game/live/4"]\n\n1. d4');
  await world.fetch(ANN);
  expect(world.numbers()).toEqual([2, 3, 4]);
});

test('the addresses in the list of months are not followed', async () => {
  world.chessCom.listedAt = world.database.address;
  await world.fetch(ANN);
  expect([world.database.requests, world.numbers()]).toEqual([[], [1, 2, 3, 4]]);
});

test('a month that came empty is asked for again', async () => {
  world.chessCom.troubles = [undefined, trouble.status(200, {}, '{"games": []}')];
  await world.fetch(ANN);
  await world.fetch(ANN);
  expect(world.numbers()).toEqual([3, 4, 1, 2]);
});

test('a month that fails is named, keeps back no other, and comes next time', async () => {
  world.chessCom.troubles = [undefined, trouble.status(500)];
  const { failure } = await world.fetch(ANN);
  expect(failure.message).toBe('chess.com lists these months, but did not send them: 2024/01');
  await world.fetch(ANN);
  expect(world.numbers()).toEqual([3, 4, 1, 2]);
});

test.each(['cutAt', 'endAt'])('a month that stops (%s) keeps those before it', async (how) => {
  world.chessCom.troubles = [undefined, undefined, trouble[how](90)];
  expect(await world.fetch(ANN)).toMatchObject({
    lines: ['Added 2 games to games.pgn', 'Fetch again to go on'],
    failure: { message: 'chess.com broke off its reply' },
  });
  await world.fetch(ANN);
  expect([asked(), world.numbers()]).toEqual([
    ['archives', '2024/02', '2024/04'],
    [1, 2, 3, 4],
  ]);
});

test('a first fetch that finds no games says so', async () => {
  const { lines } = await world.fetch(ANN, { since: '2030' });
  expect(lines).toEqual(['No games were found, so games.pgn was not written']);
});
