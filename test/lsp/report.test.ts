// A report from the Games view's search.
import { expect, test } from 'vitest';
import { collectionOf } from '../support/collections';
import { puzzleWorkspace } from '../support/puzzleWorkspace';
import { played } from '../support/rounds';

const textOf = (markup) => (typeof markup === 'string' ? markup : markup.children.map(textOf).join(''));
const elementsIn = (markup, holds) =>
  typeof markup === 'string'
    ? []
    : [...(holds(markup) ? [markup] : []), ...markup.children.flatMap((each) => elementsIn(each, holds))];

const CUP = [
  played('1. e4 e5 1-0', { Event: 'Roy Cup', White: 'Roy, \\"Ann\\"' }),
  played('1. d4 d5 1-0', { Event: 'Roy Cup', Round: '2', White: 'Lee, Bo', Black: 'Kim, Cy' }),
  played('1. c4 c5 1-0', { Event: 'Roy Cup', Round: '3', White: 'Kim, Di', Black: 'Kim, Cy' }),
].join('');

test('each row of the tables leads to as many games as it counts', async () => {
  const games = collectionOf(5, 200)
    .games.filter((game) => !game.includes('FEN'))
    .map((game) => game.replace(/\(.*\)/, '').replace(/Player A/, 'Ann'));
  const { ask } = await puzzleWorkspace({ 'a.pgn': games.join(''), 'copy.pgn': games.slice(0, 50).join('') });
  const { page } = await ask('report', { search: 'min-elo:2100 an' });
  const rows = elementsIn(page, ({ tag }) => tag === 'table').flatMap((table) => {
    const [head, ...body] = elementsIn(table, ({ tag }) => tag === 'tr');
    const column = head.children.findIndex((each) => textOf(each) === 'Games');
    return body.flatMap((row) => {
      const [first] = elementsIn(row.children[0], ({ link }) => link);
      return first && column > 0 ? { ...first.link, games: Number(textOf(row.children[column])) } : [];
    });
  });
  expect(rows.length).toBeGreaterThan(20);
  for (const { search, position, games: count } of rows) {
    const { total } = await ask('games', { search, fen: position?.fen, from: 0, count: 1 });
    expect([search, position?.label, total]).toEqual([search, position?.label, count]);
  }
});

test('a bare word is the player or the event, whichever has more games', async () => {
  const { ask } = await puzzleWorkspace({ 'a.pgn': CUP });
  const titles = [];
  for (const search of ['roy', 'lee', 'lee cup', 'roy cup', 'player:roy'])
    titles.push((await ask('report', { search })).title);
  expect(titles).toEqual(['Roy Cup', 'Lee, Bo', 'Lee, Bo', 'Roy Cup', 'Roy, "Ann"']);
});

test("each player in an event's table leads to that player's games there", async () => {
  const { ask } = await puzzleWorkspace({ 'a.pgn': CUP + played('1. f4 1-0') });
  const { page } = await ask('report', { search: 'event:cup' });
  const totals = {};
  for (const name of elementsIn(page, (each) => each.link && textOf(each).includes(',')))
    totals[textOf(name)] = (await ask('games', { search: name.link.search, from: 0, count: 1 })).total;
  expect(totals).toEqual({ 'Roy, "Ann"': 1, 'Lee, Bo': 2, 'Kim, Cy': 2, 'Kim, Di': 1 });
});

test('a name that fits several offers a search for each, and no name asks for one', async () => {
  const { ask } = await puzzleWorkspace({ 'a.pgn': CUP });
  const { candidates } = await ask('report', { search: 'player:kim since:2020' });
  expect(candidates.map(({ search }) => search)).toEqual([
    'player:"Kim, Cy" since:2020 ',
    'player:"Kim, Di" since:2020 ',
  ]);
  expect((await ask('report', { search: 'since:2020' })).refusal).toMatch(/^Search for a player or an event/);
  expect((await ask('report', { search: 'leee ' })).refusal).toContain("The nearest: 'Lee, Bo'");
});

test("the workspace's repertoire is set against the player, unless it is turned off", async () => {
  const { ask } = await puzzleWorkspace({ 'a.pgn': CUP, 'mine.pgn': '[Repertoire "black"]\n\n1. e4 c6 *\n' });
  const textFor = async (repertoire?) =>
    (await ask('reportText', { search: 'lee', repertoire, format: 'markdown' })).text;
  expect(await textFor()).toContain('You have no answer to 1. d4');
  expect(await textFor('')).not.toContain('repertoire');
});

test("the Games view's position narrows a report on a player, but never an event's table", async () => {
  const { ask } = await puzzleWorkspace({ 'a.pgn': CUP });
  const position = {
    fen: 'rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1',
    label: 'After 1. d4',
  };
  const gamesIn = async (search) =>
    JSON.parse((await ask('reportText', { search, position, format: 'json' })).text).games;
  expect([await gamesIn('player:lee'), await gamesIn('event:cup')]).toEqual([1, 3]);
});
