import { expect, test } from 'vitest';
import { at } from '../support/lsp';
import { BACK_RANK_ROW, FORK_ROW, puzzleFile } from '../support/puzzles';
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
  expect(row).toMatchObject({ opening: '1400 · endgame, fork, short', isPuzzle: true });
  const { uri } = await ask('locateGame', { search: '', address: row.address });
  expect(uri).toMatch(/^scoresheet-game:/);
  expect((await ask('gameText', { uri })).text).toContain('41. Nc7+ Kd7 42. Nxa8 *');
});
