import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';
import { trainingIn } from '../support/training';

const game = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n`;
const FORK = game(
  'Other',
  'Me',
  '1. e4 e5 2. Nc3 Qf6 3. Nd5 Qg6 4. Nxc7+ Kd8\n5. Nxa8 Qxe4+ 6. Be2 h5 7. Nf3 Qg6 8. h3 1-0',
);
const SCHOLAR = game('Third', 'Me', '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0');

describe.skipIf(lacksEditor())('the coach, with the built-in engine', () => {
  let editor, page, board;
  const tab = (name) => editor.preview.getByRole('tab', { name }).click();
  const saved = async (file) => {
    await editor.run('File: Save All');
    await page.locator('.tab.dirty').waitFor({ state: 'hidden' });
    return readFileSync(join(editor.folder, file), 'utf8');
  };

  beforeAll(async () => {
    const folder = folderWith({
      'games.pgn': `${FORK}\n${SCHOLAR}`,
      'play.pgn': '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 *\n',
      'book.pgn': '[Repertoire "Black"]\n\n1. d4 d5 2. Nf3 Bh3 *\n',
    });
    editor = await startEditor({
      folder,
      settings: { 'scoresheet.engine.reviewDepth': 8, 'scoresheet.player': 'Me' },
      machineSettings: { 'scoresheet.engine.path': 'built-in' },
    });
    page = editor.page;
    board = boardIn(editor.preview, page);
    await editor.open('games.pgn');
    await editor.openPreview();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('a review lists the faults, and a click shows one with its arrows', async () => {
    await board.press('Review the game');
    await editor.preview
      .locator('.verdict', { hasText: '3... Qg6?? allows a fork' })
      .click({ timeout: 60_000 });
    await expect.poll(board.caption).toContain('3... Qg6');
    expect(await board.marked('arrow.colour-R')).toEqual(['d5']);
    const borders = () =>
      page
        .locator('.view-overlays .cdr')
        .evaluateAll((all) => all.map((each) => getComputedStyle(each).borderTopStyle));
    await expect.poll(borders).toEqual(expect.arrayContaining(['solid', 'dotted']));
    await editor.screenshot('coach-review');
  });

  test('Save Review is one edit, and the review outlives a reload', async () => {
    await board.press('Save review');
    await expect.poll(() => editor.text()).toContain('[%eval');
    await expect.poll(board.caption).toContain('3... Qg6');
    await board.press('Undo');
    await expect.poll(() => editor.text()).not.toContain('[%eval');
    await board.press('Save review');
    await editor.preview.getByRole('button', { name: 'Save review' }).waitFor({ state: 'hidden' });
    expect(await saved('games.pgn')).toMatch(new RegExp(`allows a fork.*1-0\\n\\n\\[White "Third"`, 's'));
    await editor.reload();
    await editor.preview.locator('.verdict', { hasText: 'allows a fork' }).waitFor();
    await editor.setTheme('Dark Modern');
    await editor.screenshot('coach-saved');
  });

  test('Retry My Mistakes asks for a better move', async () => {
    await board.press('Next game');
    const training = trainingIn(editor);
    await editor.run('Scoresheet: Retry My Mistakes');
    await training.shows('The game went 3... Nf6??');
    await training.type('a6');
    await training.shows('3... a6?? allows mate');
    await editor.screenshot('coach-retry');
    await board.press('Go on');
    await training.shows('once more');
    await training.type('Qe7');
    await training.shows('Found');
    await editor.run('Scoresheet: Stop Training');
  });

  test('Review My Games leads from a motif to its position', async () => {
    await editor.run('Scoresheet: Review My Games');
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    const row = (name) => page.locator('.panel').getByRole('treeitem', { name });
    await row('By motif').click({ timeout: 60_000 });
    await row('allowed: fork').click();
    await row('3... Qg6').click();
    await expect.poll(board.caption).toContain('3... Qg6');
    await editor.screenshot('coach-my-games');
    await editor.run('View: Toggle Panel Visibility');
  });

  test('analysis shows the threat, and the position under the mouse', async () => {
    await board.press('Previous move');
    await expect.poll(board.caption).toContain('3. Nd5');
    await page.keyboard.press('x');
    await editor.preview.getByText(/Depth \d\d · Stockfish 19 Lite/).waitFor();
    expect(await board.marked('arrow.colour-R')).toEqual(['d5']);
    await editor.screenshot('coach-threat');
    await editor.preview.locator('.engine-move').first().hover();
    await expect.poll(board.pieces).toMatchObject({ f6: 'wn' });
    await page.mouse.move(5, 300);
    await expect.poll(board.pieces).toMatchObject({ f6: 'bq' });
    await board.press('Engine analysis');
  });

  test('Play from Here writes each pair, Undo takes one back, and a reload resumes', async () => {
    await editor.openOnBoard('play.pgn');
    await editor.click('Bc5');
    await editor.run('Scoresheet: Play from Here');
    await board.press('Play White');
    await board.drag('e1', 'g1');
    await expect.poll(() => editor.words()).toMatch(/Bc5 4\. O-O \S+ \*$/);
    await editor.screenshot('coach-play');
    await board.press('Undo');
    await expect.poll(() => editor.words()).toMatch(/Bc5 \*$/);
    await saved('play.pgn');
    await editor.reload();
    await editor.preview.getByText('Your move').first().waitFor();
    await board.drag('d2', 'd3');
    await page.locator('.tab', { hasText: 'games.pgn' }).first().click();
    await page.locator('.tab.dirty', { hasText: 'play.pgn' }).click();
    await expect.poll(board.caption).toMatch(/^4\.\.\. /);
    await expect.poll(() => editor.words()).toMatch(/Bc5 4\. d3 \S+ \*$/);
    await board.press('Stop playing');
    await tab('Moves');
  });

  test("a repertoire's faults are listed, though its file is closed", async () => {
    await editor.run('Scoresheet: Check Repertoire with the Engine');
    await page.getByRole('button', { name: 'List Them' }).click({ timeout: 60_000 });
    await editor.pick('Bh3??');
    await expect.poll(board.caption).toContain('2... Bh3');
    expect(await editor.hover('Bh3')).toMatch(/Blunder.*bishop/);
  });
});
