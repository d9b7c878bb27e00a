// A report from the Games view, on real games.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { lacksEditor, startEditor, type Editor } from '../support/editor';
import { folderWith } from '../support/folder';
import { DATA, lacksData } from '../support/machine';

describe.skipIf(lacksEditor() || lacksData())('a report', () => {
  let editor: Editor;
  const count = () => editor.gamesView.locator('.count').innerText();
  const title = () => editor.preview.locator('h1').innerText();

  async function reportOn(search) {
    await editor.gamesView.locator('.search').fill(search);
    await editor.gamesView.getByRole('button', { name: 'Report' }).dblclick();
  }

  beforeAll(async () => {
    const folder = folderWith({
      'carlsen.pgn': readFileSync(join(DATA, 'games/carlsen.pgn')),
      'twic.pgn': readFileSync(join(DATA, 'games/twic1599.pgn')),
      'mine.pgn': '[Repertoire "black"]\n\n1. e4 (1. d4 d5 2. c4 c6) 1... c6 2. d4 d5 3. e5 Bf5 *\n',
      'notes.txt': 'No chess file is open.',
    });
    editor = await startEditor({ folder, settings: { 'workbench.colorTheme': 'Dark Modern' } });
    await editor.open('notes.txt');
    await editor.run('Scoresheet: Search Games');
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('asks which of several people is meant, and opens once on a double click', async () => {
    await reportOn('carlsen');
    await editor.preview.getByRole('button', { name: 'Carlsen,M' }).click();
    await expect.poll(title).toBe('Carlsen,M');
    await editor.preview.getByText('You have no answer to', { exact: false }).first().waitFor();
    expect(await editor.page.locator('.tab', { hasText: 'Report' }).allInnerTexts()).toEqual([
      'Report: Carlsen,M',
    ]);
    await editor.screenshot('report-dark');
  });

  test('leads from a line to its games, and stays as it is', async () => {
    const row = editor.preview.locator('tr', { hasText: 'Sicilian Defense' }).first();
    const games = await row.locator('td').nth(2).innerText();
    await row.getByRole('link').click();
    await expect.poll(count).toBe(`${games} games`);
    expect(await title()).toBe('Carlsen,M');
    await editor.preview.locator('h1').scrollIntoViewIfNeeded();
    await editor.screenshot('report-line');
  });

  test('is at the same place after another tab and a reload', async () => {
    const top = () => editor.preview.locator('.sheet').evaluate(({ scrollTop }) => scrollTop);
    await editor.preview.getByText('By speed').scrollIntoViewIfNeeded();
    const before = await top();
    expect(before).toBeGreaterThan(0);
    await editor.page.locator('.tab', { hasText: 'notes.txt' }).click();
    // VS Code stores a page's state a moment after it changes.
    await editor.page.waitForTimeout(2000);
    await editor.reload();
    await editor.page.locator('.tab', { hasText: 'Report' }).click();
    await expect.poll(title, { timeout: 60_000 }).toBe('Carlsen,M');
    await expect.poll(top).toBe(before);
  });

  test('comes back when the page is loaded again while it is in view', async () => {
    await editor.page.waitForTimeout(2000);
    await editor.page.reload();
    await expect.poll(title, { timeout: 60_000 }).toBe('Carlsen,M');
  });

  test('gives the table of an event, and saves it as a page', async () => {
    await editor.setTheme('Light Modern');
    await editor.run('Scoresheet: Search Games');
    await reportOn('shamakhi');
    await expect.poll(title).toBe('Shamakhi Open 2025');
    await editor.screenshot('report-event');
    await editor.preview.getByRole('button', { name: 'Save…' }).click();
    await expect
      .poll(() => editor.page.locator('.quick-input-box input').inputValue())
      .toMatch(/Shamakhi-Open-2025\.html$/);
    await editor.keys('Enter');
    const saved = join(editor.folder, 'Shamakhi-Open-2025.html');
    await expect.poll(() => existsSync(saved) && readFileSync(saved, 'utf8')).toContain('Buchholz');
  });
});
