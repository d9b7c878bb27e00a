import fc from 'fast-check';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scaledRuns } from '../support/runs';
import { lichessGame, lichessGames, numbersIn, trouble } from '../support/sites';
import { forgetListings, range, useSites } from './fetching';

const world = useSites();
const ANN = 'lichess:ann_r';
const sent = () => world.lichess.sent.map((id) => Number(id.slice(4)));
const without = (numbers) => (text) =>
  text
    .split(/(?=\[Event )/)
    .filter((game) => !numbers.includes(numbersIn(game)[0]))
    .join('');
const sorted = () => world.numbers().sort((a, b) => a - b);

test('the first fetch writes every game as it came, with clocks, evaluations and openings', async () => {
  world.lichess.games = lichessGames(3);
  expect(await world.fetch(ANN)).toMatchObject({ lines: ['Added 3 games to games.pgn'], failure: undefined });
  expect(world.text()).toBe(`${world.lichess.games.map(({ pgn }) => pgn).join('\n\n')}\n`);
  expect(world.lichess.requests.map(({ url }) => url.search)).toEqual([
    '?sort=dateAsc&ongoing=true&clocks=true&evals=true&opening=true',
  ]);
  expect(readdirSync(world.folder)).toEqual(['games.pgn']);
});

test('the second asks only from the last game on, and leaves notes and order alone', async () => {
  world.lichess.games = lichessGames(9);
  await world.fetch(ANN);
  world.edit((text) =>
    `${text}\n`
      .split(/(?=\[Event )/)
      .reverse()
      .join('')
      .replace('2. c4', '2. c4! { Mine }'),
  );
  const mine = world.text();
  expect((await world.fetch(ANN)).lines).toEqual(['Nothing new for games.pgn']);
  expect(world.text()).toBe(mine);
  world.lichess.games = lichessGames(11);
  await world.fetch('https://lichess.org/@/ANN_R');
  expect(sent()).toEqual([9, 10, 11]);
  expect(world.text()).toBe(`${mine}${lichessGame(10).pgn}\n\n${lichessGame(11).pgn}\n`);
});

test('a correspondence game that ends after later ones is not missed, and an aborted one is not waited for', async () => {
  world.lichess.games = lichessGames(20);
  world.lichess.games[2] = lichessGame(3, { Result: '*' });
  world.lichess.games[9] = lichessGame(10, { Result: '*' });
  expect((await world.fetch(ANN)).lines).toContain('Games still being played, left for later: 2');
  expect(world.numbers()).not.toContain(3);
  world.lichess.games[2] = lichessGame(3);
  world.lichess.games[9] = lichessGame(10, { Result: '*', Termination: 'Abandoned' });
  expect((await world.fetch(ANN)).lines).toEqual(['Added 1 game to games.pgn']);
  expect(sent()).toEqual([3, 4, 10, 11, 20]);
  await world.fetch(ANN);
  await world.fetch(ANN);
  expect(sent()).toEqual([20]);
  expect(sorted()).toEqual(range(1, 20).filter((number) => number !== 10));
});

test('deleted games come back, in few requests however scattered they are', async () => {
  world.lichess.games = lichessGames(400);
  await world.fetch(ANN);
  world.edit(without([1, 200, 201]));
  await world.fetch(ANN);
  expect(sent()).toEqual([1, 2, 200, 201, 202, 400]);
  world.edit(without(range(1, 100).map((number) => 4 * number)));
  await world.fetch(ANN);
  expect(world.lichess.requests).toHaveLength(40);
  expect(sorted()).toEqual(range(1, 400));
});

test('a pasted game hides no earlier one, and new games come before the check of the old', async () => {
  world.lichess.games = lichessGames(6);
  writeFileSync(
    world.path,
    lichessGame(4)
      .pgn.replace(/\[GameId.*\n/, '')
      .replace('game0004', 'game0004/black'),
  );
  await world.fetch(ANN);
  expect(world.numbers()).toEqual([4, 5, 6, 1, 2, 3]);
  expect(sent()).toEqual([4, 5, 6, 1, 2, 3, 4, 6]);
});

test('what --since and --until left out comes when they are dropped', async () => {
  world.lichess.games = range(0, 9).map((day) => lichessGame(day + 1, { start: Date.UTC(2024, 2, day + 1) }));
  await world.fetch(ANN, { since: '2024-03-02', until: '2024.03.03' });
  expect(world.numbers()).toEqual([2, 3]);
  await world.fetch(ANN, { since: '2024-03-07' });
  expect(sent()).toEqual([7, 8, 9, 10]);
  await world.fetch(ANN);
  expect(sent()).toEqual([1, 2, 3, 4, 5, 6, 7, 10]);
  expect(sorted()).toEqual(range(1, 10));
});

test('two accounts share a file, and a game between them is there once', async () => {
  world.lichess.games = [
    lichessGame(1, { White: 'bob' }),
    lichessGame(2),
    lichessGame(3, { White: 'rival2' }),
  ];
  await world.fetch('lichess:rival2');
  await world.fetch('lichess:bob');
  await world.fetch(ANN);
  expect(world.numbers()).toEqual([2, 3, 1]);
});

test('another file, and a listing that is damaged, get every game', async () => {
  world.lichess.games = lichessGames(5);
  await world.fetch(ANN);
  const path = join(world.folder, 'new/other.pgn');
  await world.fetch(ANN, { path });
  expect(readFileSync(path, 'utf8')).toBe(world.text());
  const listings = join(process.env.XDG_CACHE_HOME, 'scoresheet/fetch');
  const listing = join(listings, readdirSync(listings)[0]);
  writeFileSync(listing, readFileSync(listing, 'utf8').replace('game0002', 'game0003'));
  world.edit(without([2]));
  await world.fetch(ANN);
  expect(sorted()).toEqual(range(1, 5));
});

test('repeated games are written once', async () => {
  world.lichess.games = lichessGames(3);
  world.lichess.troubles.push(trouble.twice());
  await world.fetch(ANN);
  expect(world.numbers()).toEqual([1, 2, 3]);
});

test('a reply that comes newest first and breaks off hides nothing', async () => {
  const games = (world.lichess.games = lichessGames(5));
  const body = Buffer.from(`${games[4].pgn}\n\n${games[3].pgn}\n\n`);
  world.lichess.troubles.push((response, due) => trouble.cutAt(Infinity)(response, { ...due, body }));
  await world.fetch(ANN);
  await world.fetch(ANN);
  expect(world.numbers()).toEqual([5, 4, 1, 2, 3]);
});

test.each(['cutAt', 'endAt'])(
  'a reply that stops (%s) leaves whole games, and the next goes on',
  async (how) => {
    const games = (world.lichess.games = lichessGames(3));
    const whole = `${games.map(({ pgn }) => pgn).join('\n\n')}\n`;
    for (let length = 0; length < whole.length; length += 23) {
      rmSync(world.path, { force: true });
      forgetListings();
      world.lichess.troubles.push(trouble[how](length));
      const { failure } = await world.fetch(ANN);
      if (how === 'cutAt') expect(failure.message).toBe('lichess broke off its reply');
      const had = world.numbers().length;
      expect(world.text()).toBe(
        games
          .slice(0, had)
          .map(({ pgn }) => `${pgn}\n`)
          .join('\n'),
      );
      await world.fetch(ANN);
      expect([world.text(), sent()]).toEqual([whole, range(had || 1, 3)]);
    }
  },
);

test('after any history, one undisturbed fetch leaves each finished game once', async () => {
  const day = fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined, freq: 2 });
  const step = fc.record({
    born: fc.array(fc.record({ isOver: fc.boolean(), later: fc.constantFrom(0, 300, 1000, 40_000_000) }), {
      maxLength: 5,
    }),
    ends: fc.nat(12),
    deleted: fc.array(fc.nat(12), { maxLength: 3 }),
    stop: fc.option(fc.tuple(fc.constantFrom('cutAt', 'endAt'), fc.nat(1500), fc.nat(1)), { freq: 2 }),
    since: day,
    until: day,
    forgets: fc.nat(5),
  });
  const history = fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 5 }), async (steps) => {
    forgetListings();
    writeFileSync(world.path, '');
    let start = Date.UTC(2024, 0, 1);
    const games = (world.lichess.games = [lichessGame(0, { start })]);
    for (const { born, ends, deleted, stop, since, until, forgets } of steps) {
      for (const { isOver, later } of born)
        games.push(lichessGame(games.length, { start: (start += later), Result: isOver ? '1-0' : '*' }));
      if (games[ends]) games[ends] = lichessGame(ends, { start: games[ends].start });
      world.edit(without(deleted));
      if (forgets === 3) forgetListings();
      world.lichess.troubles = stop ? [...Array(stop[2]), trouble[stop[0]](stop[1])] : [];
      await world.fetch(ANN, {
        since: since && `2024-01-0${since}`,
        until: until >= (since ?? 0) && `2024-01-0${until}`,
      });
    }
    world.lichess.troubles = [];
    await world.fetch(ANN);
    expect(sorted()).toEqual(games.flatMap(({ tags }, number) => (tags.Result === '*' ? [] : number)));
  });
  await fc.assert(history, scaledRuns(40));
});
