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
  'my.epd': '6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#; id "Mine";\ngarbage\n',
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
    await page.locator('.quick-input-message', { hasText: "The nearest: 'fork'" }).waitFor();
    await editor.screenshot('puzzle-misspelt');
    await input().fill('fork 1200..1600');
    await editor.keys('Enter');
    await training.shows('Puzzle aaaa2');
    await training.drag('d5', 'c7');
    await training.shows('is right');
    await Promise.all([page.waitForEvent('load'), editor.run('Developer: Reload Window')]);
    await training.shows('Puzzle aaaa2');
    await training.drag('c7', 'a8');
    await training.shows('1400 · endgame, fork, short');
    await training.shows('Kd7 42. Nxa8');
    await editor.screenshot('puzzle-solved');
    expect(training.logged()).toEqual(['d5c7 true']);
    await editor.run('Scoresheet: Stop Training');
  });

  test('is listed in the Games view, which opens a puzzle read-only and solves its search', async () => {
    await editor.run('Scoresheet: Search Games');
    const { gamesView } = editor;
    await gamesView.locator('.count', { hasText: '3 games' }).waitFor();
    await editor.screenshot('puzzle-rows');
    await gamesView.locator('.search').fill('mate in 1 ..1000');
    await gamesView.locator('.count', { hasText: '1 game' }).waitFor();
    await gamesView.getByText('backRankMate, mate').click();
    await expect.poll(() => editor.words()).toContain('[PuzzleId "aaaa1"]');
    await editor.preview.locator('.caption').waitFor();
    await editor.screenshot('puzzle-listed');
    await gamesView.getByRole('button', { name: 'Solve' }).dblclick();
    await training.shows('Puzzle aaaa1');
    await editor.run('Scoresheet: Stop Training');
    await editor.run('View: Close All Editors');
  });

  test('an open EPD file is offered first', async () => {
    await editor.setTheme('Dark Modern');
    await editor.open('my.epd');
    await editor.run('Scoresheet: Solve Puzzles');
    await editor.pick(/my\.epd.*the open file/);
    await training.shows('Mine');
    await training.shows('cannot read all of my.epd: line 2');
    await editor.screenshot('puzzle-own-file');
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
