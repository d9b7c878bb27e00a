import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';
import { BACK_RANK_ROW, FORK_ROW, mateRow, puzzleFile } from '../support/puzzles';
import { trainingIn } from '../support/training';

const FILES = {
  'puzzles.csv': puzzleFile(BACK_RANK_ROW, FORK_ROW),
  'members.csv': 'Name,Rating\nAnn,1500\n',
};

describe.skipIf(lacksEditor())('a puzzle file in the workspace', () => {
  let editor, page, training;
  const input = () => page.locator('.quick-input-box input');
  const notice = (text) => page.locator('.notification-list-item', { hasText: text });
  async function search(text) {
    await editor.run('Scoresheet: Solve Puzzles');
    await page.locator('.quick-input-message', { hasText: 'Themes, a range of ratings' }).waitFor();
    await input().fill(text);
    await editor.keys('Enter');
  }

  beforeAll(async () => {
    editor = await startEditor({ folder: folderWith(FILES) });
    ({ page } = editor);
    training = trainingIn(editor);
    await editor.open('members.csv');
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('is searched by theme and rating with no game open, and solved across a reload', async () => {
    await search('frok');
    await notice("'frok' is no theme. The puzzles have these: backRankMate").waitFor();
    await search('fork 1200..1600');
    await training.shows('Puzzle aaaa2');
    await training.drag('d5', 'c7');
    await training.shows('is right');
    await Promise.all([page.waitForEvent('load'), editor.run('Developer: Reload Window')]);
    await training.shows('Puzzle aaaa2');
    await training.drag('c7', 'a8');
    await training.shows('1400 · endgame, fork, short');
    await editor.screenshot('puzzle-solved');
    expect(training.logged()).toEqual(['d5c7 true']);
    await editor.run('Scoresheet: Stop Training');
  });

  test('is listed in the Games view, which opens a puzzle read-only and solves its search', async () => {
    await editor.run('Scoresheet: Search Games');
    const { gamesView } = editor;
    await gamesView.locator('.search').fill('tag:PuzzleRating=..1000');
    await gamesView.locator('.count', { hasText: '1 game' }).waitFor();
    await gamesView.getByText('650 · backRankMate').click();
    await expect.poll(() => editor.words()).toContain('[PuzzleId "aaaa1"]');
    await editor.preview.locator('.caption').waitFor();
    await editor.screenshot('puzzle-listed');
    await gamesView.getByRole('button', { name: 'Solve' }).dblclick();
    await training.shows('Puzzle aaaa1');
    await editor.run('Scoresheet: Stop Training');
    await editor.run('View: Close All Editors');
  });

  test('a long search can be cancelled, and another started', async () => {
    const path = join(editor.folder, 'long.csv');
    writeFileSync(path, puzzleFile() + `${mateRow(1)}\n`.repeat(1_000_000));
    await search('tag:Themes=zugzwang');
    await notice('Looking for puzzles').getByRole('button', { name: 'Cancel' }).click();
    await notice('Looking for puzzles').waitFor({ state: 'hidden' });
    rmSync(path);
    await search('mate');
    await training.shows('Puzzle aaaa1');
  });
});
