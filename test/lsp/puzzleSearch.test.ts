import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder';
import { at } from '../support/lsp';
import { BACK_RANK_ROW, FORK_ROW, mateRow, puzzleFile } from '../support/puzzles';
import { puzzleWorkspace } from '../support/puzzleWorkspace';

const FILES = {
  'puzzles.csv': puzzleFile(BACK_RANK_ROW, FORK_ROW),
  'games.pgn': '[White "Tal"]\n\n1. e4 e5 *\n',
};

test.each([
  ['', ['Puzzle aaaa1', 'Puzzle aaaa2']],
  ['fork 1200..1600', ['Puzzle aaaa2']],
  [
    'matein1|pin',
    expect.stringContaining("'pin' is no theme. The puzzles have these: backRankMate, endgame, fork,"),
  ],
  ['frok 1200..1600', "'frok' is no theme. The nearest: 'fork'."],
  ['back rank', "'back rank' is no theme. The nearest: 'backRankMate'."],
  ['mate in 1', ['Puzzle aaaa1']],
  ['Back Rank Mate 600..700', ['Puzzle aaaa1']],
  ['back-rank mate|fork', ['Puzzle aaaa1', 'Puzzle aaaa2']],
  ['-mate in 1', ['Puzzle aaaa2']],
  ['short fork', ['Puzzle aaaa2']],
  ['-fork', ['Puzzle aaaa1']],
  ['500-700', ['Puzzle aaaa1']],
  ['1450', ['Puzzle aaaa2']],
  ['tag:Themes=fork tag:PuzzleRating=1200..1600', ['Puzzle aaaa2']],
  ['fork ..1000', "No puzzle fits 'fork ..1000'."],
  ['1600..1200', "tag: the range '1600..1200' ends before it starts"],
])('Solve Puzzles takes the search %j', async (search, expected) => {
  expect(await (await puzzleWorkspace(FILES)).titles(search)).toEqual(expected);
});

test("the Games view's search keeps its own meaning, and a game is no puzzle", async () => {
  const { titles } = await puzzleWorkspace(FILES);
  expect(await titles('aaaa1', false)).toEqual(['Puzzle aaaa1']);
  expect(await titles('tal', false)).toBe("No puzzle fits 'tal'.");
});

test('the themes are shown only with the answer, and a solved puzzle is not new again', async () => {
  const { solve, ask, titles } = await puzzleWorkspace(FILES);
  const { session, view } = await solve('');
  expect(JSON.stringify(view)).not.toMatch(/mate/i);
  const turn = await ask('trainingTurn', { session, input: { kind: 'move', move: 'Re8' } });
  expect(turn.view.paragraphs).toEqual(['650 · backRankMate, mate, mateIn1']);
  await ask('trainingLogs', { logs: [{ name: 'log', text: turn.record }] });
  expect(await titles('')).toEqual(['Puzzle aaaa2']);
});

test('the open file is offered beside the search only if it has puzzles, and alone if there is no list', async () => {
  const puzzle = '[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]\n\n1. Ra8# *';
  const offered = async (files, text) => {
    const { ask, open } = await puzzleWorkspace(files);
    const { uri } = await open('pgn', text);
    const choices = await ask('trainingChoices', { job: 'solve', place: { uri, position: at(0, 0) } });
    return choices.map(({ subject }) => ('uri' in subject ? 'file' : 'search'));
  };
  expect(await offered(FILES, puzzle)).toEqual(['file', 'search']);
  expect(await offered(FILES, '1. e4 *')).toEqual(['search']);
  expect(await offered({}, puzzle)).toEqual(['file']);
});

test('a puzzle is listed with its themes, and opens alone', async () => {
  const { ask, solve } = await puzzleWorkspace(FILES);
  await solve('');
  const [row] = (await ask('games', { search: 'tag:Themes=fork', from: 0, count: 9 })).rows;
  expect(row).toMatchObject({ position: { rating: '1400', themes: 'endgame, fork, short' }, isPuzzle: true });
  const { uri } = await ask('locateGame', { search: '', address: row.address });
  expect(uri).toMatch(/^scoresheet-game:/);
  expect((await ask('gameText', { uri })).text).toContain('41. Nc7+ Kd7 42. Nxa8 *');
});

test.each([
  ['puzzleRating', false, ['Puzzle aaaa1', 'Puzzle aaaa2', '']],
  ['puzzleRating', true, ['Puzzle aaaa2', 'Puzzle aaaa1', '']],
  ['themes', true, ['Puzzle aaaa2', 'Puzzle aaaa1', '']],
])('the list sorts by %s, with the games last', async (key, isDescending, events) => {
  const { ask, solve } = await puzzleWorkspace(FILES);
  await solve('');
  const { rows } = await ask('games', { search: '', from: 0, count: 9, order: { key, isDescending } });
  expect(rows.map(({ event }) => event)).toEqual(events);
});

const MANY = Array.from({ length: 80 }, (_, number) => mateRow(number));
const EPD = 'r3k3/8/8/3N4/8/8/8/4K3 w - - bm Nc7+; id "Mine";\ngarbage\n';

test('a missed puzzle comes first under any search that it fits, however late it is in the file', async () => {
  const { solve, titles, miss } = await puzzleWorkspace({ 'many.csv': puzzleFile(...MANY, FORK_ROW) });
  await miss('fork');
  expect((await titles('')).slice(0, 2)).toEqual(['Puzzle aaaa2', 'Puzzle m0']);
  expect((await solve('')).view.counts).toBe('1 due · 50+ new');
  expect((await solve('mate')).view.counts).toBe('0 due · 50+ new');
  expect((await solve('..649')).view.counts).toBe('0 due · 50 new');
});

test("so does one that starts with the opponent's move", async () => {
  const study =
    '[Event "Late"]\n[Orientation "white"]\n[FEN "6k1/p4ppp/8/8/8/8/8/R3R1K1 b - - 0 30"]\n\n30... a6 31. Re8# *';
  const { titles, miss } = await puzzleWorkspace({ 'many.csv': puzzleFile(...MANY), 'study.pgn': study });
  await miss('event:late');
  expect((await titles(''))[0]).toBe('Late');
});

test("a solved puzzle's line ends with its last move", async () => {
  const { solve, ask } = await puzzleWorkspace(FILES);
  let turn = await solve('fork');
  for (const move of ['Nc7', 'Nxa8'])
    turn = await ask('trainingTurn', { session: turn.session, input: { kind: 'move', move } });
  expect(turn.view.line).toBe('41. Nc7+ Kd7 42. Nxa8');
});

test("a file's bad line is told only with that file's puzzles, and by its name", async () => {
  const { solve, titles } = await puzzleWorkspace({ ...FILES, 'my.epd': EPD });
  expect((await solve('fork')).view.notes).toEqual([]);
  expect(await titles('fork ..1000')).toBe("No puzzle fits 'fork ..1000'.");
  expect((await solve('')).view.notes).toEqual([
    expect.stringMatching(/^cannot read all of my\.epd: line 2/),
  ]);
});

test('an open list of positions is offered, in the workspace or not, and another table is not', async () => {
  const { ask, uriOf, titles } = await puzzleWorkspace({ ...FILES, 'my.epd': EPD, 'members.csv': 'Name\n' });
  const offered = (uri, isInWorkspace = true) =>
    ask('trainingChoices', { job: 'solve', list: { uri, isInWorkspace } });
  const titlesOfFirst = async ([{ subject }]) =>
    (await ask('startTraining', { subject, notes: [] })).session.queue.map(({ task }) => task.title);
  expect((await offered(uriOf('my.epd'))).map(({ label }) => label)).toEqual([
    'my.epd',
    'Search all puzzles…',
  ]);
  expect(await titlesOfFirst(await offered(uriOf('my.epd')))).toEqual(['Mine']);
  expect(await offered(uriOf('members.csv'))).toHaveLength(1);
  const outside = `${pathToFileURL(folderWith({ 'far.csv': puzzleFile(MANY[0]) }))}/far.csv`;
  expect(await titlesOfFirst(await offered(outside, false))).toEqual(['Puzzle m0']);
  expect(await titles('')).not.toContain('Puzzle m0');
});

test.each([
  ['fork 1200..1600', ['Puzzle aaaa2']],
  ['..1000', ['Puzzle aaaa1']],
  ['mate in 1', ['Puzzle aaaa1']],
  ['short', ['Linares']],
  ['short fork', ['Puzzle aaaa2']],
  ['1400', []],
  ['frok 1200..1600', "'frok' is no theme. The nearest: 'fork'."],
])('the Games view takes %j for puzzles, unless it finds a player or an event', async (search, expected) => {
  const { ask, solve } = await puzzleWorkspace({
    ...FILES,
    'n.pgn': '[Event "Linares"]\n[White "Short, N"]\n\n1. e4 *',
  });
  await solve('');
  const { refusal, rows } = await ask('games', { search, from: 0, count: 9 });
  expect(refusal ?? rows.map(({ event }) => event)).toEqual(expected);
});
