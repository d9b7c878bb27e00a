// Preparing for an opponent, on 117,514 games in an archive.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { scoresheet } from '../support/cli';
import { lacksEditor, startEditor, type Editor } from '../support/editor';
import { folderWith } from '../support/folder';
import { DATA, lacksData } from '../support/machine';

describe.skipIf(lacksEditor() || lacksData())('with the master games in the workspace', () => {
  let editor: Editor;
  const count = () => editor.gamesView.locator('.count').innerText();
  const column = (name) => editor.gamesView.locator(`.rows .${name}`).allInnerTexts();
  const replies = async () =>
    (await editor.preview.locator('button.explored-move').allInnerTexts()).map((row) =>
      row.split('\n').slice(0, 3).join(' '),
    );

  beforeAll(async () => {
    const folder = folderWith({
      'masters.pgn.gz': readFileSync(join(DATA, 'database/masters.pgn.gz')),
      'notes.txt': 'No chess file is open.',
    });
    editor = await startEditor({ folder, settings: { 'workbench.colorTheme': 'Dark Modern' } });
    await editor.open('notes.txt');
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('answers are marked as partial until all are indexed, which can be stopped and resumed', async () => {
    await editor.run('Scoresheet: Search Games');
    await editor.gamesView.getByRole('button', { name: 'Stop' }).click();
    await editor.gamesView.getByText(/Partial: indexing stopped at \d+%/).waitFor();
    await editor.screenshot('database-stopped');
    await editor.gamesView.getByRole('button', { name: 'Resume' }).click();
    await expect.poll(count, { timeout: 90_000 }).toBe('117,514 games');
    await editor.gamesView.locator('.indexing').waitFor({ state: 'hidden' });
  });

  test('the table goes to its last row, and sorts', async () => {
    await editor.gamesView.locator('.search').press('ArrowDown');
    await editor.keys('End');
    const last = editor.gamesView.locator('.row[aria-rowindex="117515"][aria-selected="true"]');
    await expect.poll(() => last.innerText()).toMatch(/\d{4}/);
    await editor.gamesView.getByRole('button', { name: "White's rating" }).click();
    await expect.poll(async () => Number((await column('whiteRating'))[0])).toBeGreaterThan(2870);
    await editor.gamesView.getByRole('button', { name: 'Date' }).click();
  });

  test("a search and 1. e4 give the player's replies, scored from his side", async () => {
    await editor.runByKeys('Scoresheet: Search Games');
    await editor.gamesView.locator('.search:focus').waitFor();
    await editor.page.keyboard.type('black:leko since:2000');
    await editor.gamesView.getByRole('button', { name: 'Explore' }).click();
    await editor.preview.locator('button.explored-move').first().waitFor();
    await boardIn(editor.preview, editor.page).drag('e2', 'e4');
    await expect.poll(replies).toEqual(['e5 228 49%', 'c5 107 49%', 'c6 31 48%']);
    expect(await editor.preview.locator('.explorer-summary').innerText()).toBe(
      '366 games · leko scores 49% · 29 copies left out',
    );
    await editor.screenshot('database-dark');
  });

  test('a double click plays one move, and its games are listed and saved', async () => {
    await editor.preview.locator('button.explored-move', { hasText: 'c6' }).dblclick();
    await expect.poll(() => editor.words()).toMatch(/^1\. e4 c6( \*)?$/);
    await editor.preview.getByText('31 games').waitFor();
    await editor.preview.getByRole('button', { name: 'List all' }).click();
    await expect.poll(count).toBe('32 games');
    await editor.gamesView.getByRole('button', { name: 'Save as PGN…' }).dblclick();
    await expect.poll(() => editor.page.locator('.quick-input-box input').inputValue()).toMatch(/2000\.pgn$/);
    await editor.page.getByRole('button', { name: 'OK' }).click();
    const saved = join(editor.folder, 'black-leko-since-2000.pgn');
    await editor.page.getByText('Saved 32 games').first().waitFor();
    expect(existsSync(saved) && scoresheet(['check', '-q', saved]).stdout).toMatch(/32 games.*0 errors/);
    await expect.poll(count).toBe('64 games');
    await editor.preview.getByText('31 games · leko scores 48% · 33 copies left out').waitFor();
    await editor.clearNotifications();
  });

  test('a row opens its game alone at that move, read-only, and a reload brings all back', async () => {
    await editor.gamesView.locator('.rows .row').first().click();
    await editor.page.locator('.tab', { hasText: 'Board: black-leko' }).waitFor();
    await editor.preview.locator('.empty').evaluate((empty) => {
      new MutationObserver(() => (document.body.dataset.wasBlank = '')).observe(empty, { childList: true });
    });
    await editor.keys('ArrowDown', 'Enter');
    await editor.page.locator('.tab', { hasText: /Board: .*Leko/ }).waitFor();
    const caption = () => editor.preview.locator('.caption strong').innerText();
    await expect.poll(caption).toBe('1... c6');
    expect(await editor.preview.locator('body').getAttribute('data-was-blank')).toBeNull();
    await editor.click('Event');
    await editor.page.keyboard.type('x');
    await editor.page.getByText('This game is read-only').first().waitFor();
    await editor.click('c6');
    await editor.setTheme('Light Modern');
    await editor.screenshot('database-light');

    await editor.reload();
    await expect.poll(count, { timeout: 60_000 }).toBe('64 games');
    await expect.poll(caption).toBe('1... c6');
    await editor.page.setViewportSize({ width: 700, height: 800 });
    await editor.preview.locator('button.explored-move').first().waitFor();
    await editor.screenshot('database-narrow');

    await editor.page.setViewportSize({ width: 1280, height: 800 });
    await editor.stillPicture();
    await boardIn(editor.preview, editor.page).drag('h2', 'h4');
    await expect.poll(caption).toBe('2. h4');
    await editor.page.locator('.tab.dirty', { hasText: /-Leko-P\.pgn/ }).waitFor();
    expect(await editor.words()).toContain('(2. h4)');
  });

  test('neither the copy nor the text for exploring is counted, and the explorer outlasts its board', async () => {
    await editor.gamesView.locator('.search').fill('');
    await editor.gamesView.locator('.chip').click();
    await expect.poll(count).toBe('117,546 games');
    await editor.crashServer();
    await editor.gamesView.locator('.search').fill('leko');
    await expect.poll(count, { timeout: 60_000 }).toMatch(/^[\d,]{3,5} games$/);
    await editor.gamesView.locator('.search').fill('');
    await expect.poll(count, { timeout: 60_000 }).toMatch(/^117,\d+ games$/);
    expect(await count()).toBe('117,546 games');
    await editor.page.locator('.tab', { hasText: 'Board:' }).click({ button: 'middle' });
    await editor.gamesView.locator('.rows .row').first().click();
    await editor.preview.getByRole('button', { name: 'List all' }).waitFor();
  });

  test('Explore starts at the position that the list is narrowed to', async () => {
    await editor.preview.locator('button.explored-move', { hasText: 'b3' }).click();
    await editor.preview.getByText('537 games').waitFor();
    await editor.preview.getByRole('button', { name: 'List all' }).click();
    await expect.poll(count).toBe('547 games');
    await editor.gamesView.getByRole('button', { name: 'Explore' }).click();
    await expect.poll(() => editor.words()).toMatch(/^\[SetUp "1"\] \[FEN/);
    await expect.poll(() => editor.preview.locator('.caption').innerText()).not.toContain('b3');
    await editor.preview.getByText('537 games').waitFor();
  });
});
