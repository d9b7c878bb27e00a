import { expect, onTestFinished, test, vi } from 'vitest';
import { GameTexts } from '../../node/database/texts';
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

test('a missed puzzle from the far end of a long list comes first, with no reading up to it', async () => {
  const rows = Array.from({ length: 64_000 }, (_, number) => mateRow(number));
  const { titles, miss } = await puzzleWorkspace({ 'long.csv': puzzleFile(...rows, FORK_ROW) });
  await miss('tag:Themes=fork');
  const textOf = vi.spyOn(GameTexts.prototype, 'textOf');
  onTestFinished(() => textOf.mockRestore());
  expect((await titles('')).slice(0, 2)).toEqual(['Puzzle aaaa2', 'Puzzle m0']);
  expect(await titles('mate')).not.toContain('Puzzle aaaa2');
  expect(new Set(textOf.mock.calls.map(([{ gamesBefore }]) => gamesBefore))).toEqual(new Set([0]));
});
