import { expect, test } from 'vitest';
import { FORK_ROW, mateRow, puzzleFile } from '../support/puzzles';
import { puzzleWorkspace } from '../support/puzzleWorkspace';

test('only the start of a long list is held, and Solve Puzzles reads on', async () => {
  const rows = Array.from({ length: 64_000 }, (_, number) => mateRow(number));
  const { ask, titles } = await puzzleWorkspace({ 'long.csv': puzzleFile(...rows, FORK_ROW) });
  expect(await titles('tag:Themes=fork')).toEqual(['Puzzle aaaa2']);
  const { total, coverage } = await ask('games', { search: '', from: 0, count: 1 });
  expect(total).toBeLessThan(rows.length);
  expect(coverage.remarks).toEqual([
    `Only the first ${total} positions of long.csv are listed. Solve Puzzles searches them all.`,
  ]);
});
