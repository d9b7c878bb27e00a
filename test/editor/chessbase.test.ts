import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { writeArchive } from '../support/chessbase/archive';
import { game, writeBase } from '../support/chessbase/base';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';

const annotated = game('[White "Hübner, Robert"]\n\n1. e4! {Best by test} c5 (1... e5) 1-0', {
  annotations: [[0, 0x05, [2, 49, 43]]],
});
/** Enough games for a worker to index them. */
const FILES = {
  ...writeBase([game('*', { type: 3 }), annotated], { name: 'Old' }),
  'week.cbv': writeArchive(writeBase(Array(3000).fill(game('1. d4 d5 *')))),
  'notes.txt': 'No chess file is open.',
};

describe.skipIf(lacksEditor())('ChessBase files in the workspace', () => {
  let editor;

  beforeAll(async () => {
    editor = await startEditor({ folder: folderWith(FILES) });
    await editor.open('notes.txt');
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  const clickInExplorer = (name) => editor.page.locator('.explorer-item', { hasText: name }).click();

  test('a click on one lists its games, of which one opens and leaves the list its tab', async () => {
    const { page, preview: tab } = editor;
    // In the first seconds of a new profile, VS Code knows of no extension's editor and opens any file as text.
    await expect
      .poll(
        async () => {
          await editor.run('View: Close All Editors');
          await clickInExplorer('week.cbv');
          await page.locator('iframe.webview:visible, .monaco-editor-pane-placeholder').first().waitFor();
          return page.locator('iframe.webview:visible').count();
        },
        { timeout: 60_000 },
      )
      .toBe(1);
    await tab.locator('.count', { hasText: '3,000 games' }).waitFor();
    await editor.screenshot('chessbase-tab');
    await clickInExplorer('Old.cbh');
    await page.locator('.tab', { hasText: 'week.cbv' }).waitFor({ state: 'hidden' });
    await expect.poll(() => page.locator('iframe.webview:visible').count()).toBe(1);
    await tab.getByText('Hübner').click();
    await expect.poll(() => editor.words()).toContain('Best by test');
    await page.locator('.tab', { hasText: 'Board:' }).waitFor();
    await page.locator('.tab[data-resource-name="Old.cbh"]').click();
    const isListed = (frame) =>
      frame
        .locator('.rows', { hasText: 'Hübner' })
        .isVisible()
        .catch(() => false);
    await expect.poll(() => Promise.all(page.frames().map(isListed))).toContain(true);
    await editor.screenshot('chessbase-tab-and-board');
    await editor.run('View: Close All Editors');
  });

  test('its tab saves the games as PGN', async () => {
    const { page, preview: tab, folder } = editor;
    await editor.setTheme('Dark Modern');
    await clickInExplorer('Old.cbh');
    await tab.locator('.count', { hasText: /^1 game/ }).waitFor();
    await tab.getByRole('button', { name: 'Save as PGN' }).click();
    await expect
      .poll(() => page.locator('.quick-input-box input').inputValue())
      .toBe(join(folder, 'Old.pgn'));
    await page.locator('.quick-input-list .monaco-list-row', { hasText: '..' }).waitFor();
    await page.locator('.quick-input-action a', { hasText: 'OK' }).click();
    await page.locator('.notification-toast', { hasText: 'Saved 1 game' }).waitFor();
    await editor.screenshot('chessbase-saved');
    expect(readFileSync(join(folder, 'Old.pgn'), 'utf8')).toContain('Best by test');
    rmSync(join(folder, 'Old.pgn'));
    await editor.clearNotifications();
    await editor.run('View: Close All Editors');
  });

  test('are listed in the Games view, which says what is left out and opens a game with its notes', async () => {
    await editor.run('Scoresheet: Search Games');
    const { gamesView } = editor;
    await gamesView.locator('.count', { hasText: '3,001 games' }).waitFor();
    await gamesView.getByText(/Old\.cbh: 1 guiding text/).waitFor();
    await gamesView.locator('.search').fill('hubner');
    await gamesView.locator('.count', { hasText: /^1 game/ }).waitFor();
    await gamesView.getByText('Hübner').click();
    await expect.poll(() => editor.words()).toContain('[%cal Gg1f3] Best by test');
    await editor.preview.locator('.caption').waitFor();
    await editor.screenshot('chessbase-game');
  });
});
