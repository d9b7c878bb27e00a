import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';

const GAME =
  '[Event "Mine"]\r\n\r\n1.e4  e5 (1...c5 2.Nf3 (2.c3 d5) d6) {Old words}\r\n2.Nf3 Nc6 3.Bb5 1-0\r\n';
const numbered = (count, each) => Array.from({ length: count }, (_, at) => each(at)).join('\n');
const LONG = `${numbered(2500, (at) => `Nf3 Nf6 {Note ${at}} (Nh6 Ne5 Ng8 (Ng4)) Ng1 Ng8`)} *\n`;
const wordyGame = (white) => `[White "${white}"]\n[Black "Wordy"]\n\n1. d4 {${'Words. '.repeat(500)}} d5 *\n`;

describe.skipIf(lacksEditor())('reading a game', () => {
  let editor, page, preview, board, list;
  const marked = () => list.locator('[aria-current=true]').textContent();
  const boardWidth = () => preview.locator('.board-frame').evaluate(({ offsetWidth }) => offsetWidth);
  const pageWidth = () => preview.locator('body').evaluate(() => innerWidth);
  const partsInView = () =>
    Promise.all(['sidebar', 'panel'].map((part) => page.locator(`.part.${part}`).isVisible()));
  /** The first comment in view, and how far down the pane it is. */
  const view = () =>
    list.evaluate((list) => {
      const { top } = list.getBoundingClientRect();
      const first = [...list.querySelectorAll('.comment')].find(
        (each) => each.getBoundingClientRect().top >= top,
      );
      return first && [first.textContent, Math.round(first.getBoundingClientRect().top - top)];
    });
  const isMarkInView = () =>
    list.evaluate((list) => {
      const [mark, { top, bottom }] = [
        list.querySelector('[aria-current=true]'),
        list.getBoundingClientRect(),
      ];
      return mark?.getBoundingClientRect().top >= top && mark.getBoundingClientRect().bottom <= bottom;
    });

  async function onFirstMove(file) {
    await editor.openOnBoard(file);
    await expect
      .poll(() => list.locator('.start').textContent())
      .toBe(file === 'long.pgn' ? 'Start' : 'Mine');
    await list.locator('.move').first().click();
    await expect.poll(board.caption).toMatch(/^1\. /);
  }

  beforeAll(async () => {
    const files = {
      'mine.pgn': GAME,
      'shared.pgn': GAME,
      'whole.pgn': GAME,
      'wordy.pgn': `[Event "Mine"]\n\n{${'Before. '.repeat(150)}} 1. e4 e5 {${'After. '.repeat(600)}} *\n`,
      'two.pgn': `${wordyGame('Abel')}\n${wordyGame('Baker')}`,
      'long.pgn': LONG,
      'broken.pgn': '1. e4 e5 2. Ke3 Nc6 *\n',
    };
    editor = await startEditor({ folder: folderWith(files) });
    ({ page, preview } = editor);
    board = boardIn(preview, page);
    list = preview.locator('.move-list');
    await editor.open('mine.pgn');
    await editor.openPreview();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('a game is annotated without the text, and as many undos give its old bytes', async () => {
    const saved = () => readFileSync(join(editor.folder, 'mine.pgn'), 'utf8');
    await onFirstMove('mine.pgn');
    await page.keyboard.type('1cBest by test\nd');
    await editor.keys(
      'ArrowDown',
      'ArrowRight',
      'ArrowDown',
      'ArrowRight',
      'Shift+U',
      'ArrowRight',
      'Delete',
    );
    await list.locator('.move', { hasText: 'Bb5' }).click({ button: 'right' });
    await preview.getByRole('menuitemcheckbox', { name: 'White is clearly better' }).click();
    await editor.keys('y', 'Control+s');
    const tidied = () =>
      saved()
        .replace(/\s+/g, ' ')
        .replace(/\d\.+ ?/g, '');
    await expect
      .poll(tidied)
      .toBe('[Event "Mine"] e4! {[#] Best by test} c5 (e5 {Old words} Nf3 Nc6 Bb5 $16) c3 (Nf3 d6) 1-0 ');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('1. e4 e5 2. Nf3 Nc6 3. Bb5 *\n');
    await editor.keys(...Array(5).fill('Control+z'), 'Control+s');
    await expect.poll(saved).toBe(GAME.replace('e4', 'e4!'));
    await editor.keys('Control+z', 'Control+s');
    await expect.poll(saved).toBe(GAME);
  });

  test('a comment box stays on its move when another program changes that line', async () => {
    const path = join(editor.folder, 'shared.pgn');
    await onFirstMove('shared.pgn');
    await list.getByText('Old words').click();
    const box = preview.getByRole('textbox', { name: 'Write a comment' });
    await expect.poll(() => box.inputValue()).toBe('Old words');
    writeFileSync(path, GAME.replace('Old', 'Their'));
    await expect.poll(() => box.inputValue()).toBe('Their words');
    await editor.keys('End', '!', 'Enter', 'Control+s');
    await expect.poll(() => readFileSync(path, 'utf8')).toBe(GAME.replace('Old words', 'Their words!'));
  });

  test('an error leads to its place in the text', async () => {
    await editor.openOnBoard('broken.pgn');
    await list.getByRole('button', { name: /Ke3/ }).click();
    await page.locator('.statusbar', { hasText: 'Ln 1, Col 13' }).waitFor();
    await page.locator('.monaco-editor.focused').waitFor();
    await editor.keys('Delete', 'Delete', 'Delete', 'N', 'f', '3');
    await expect.poll(() => list.locator('.main').textContent()).toBe('1. e4 e5 2. Nf3 Nc6');
  });

  test('a long chapter scrolls to any part, holds still under an edit, and comes back to the mark', async () => {
    await onFirstMove('long.pgn');
    await list.evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
    await expect.poll(view).toEqual([expect.stringMatching(/^Note 1[123]\d\d$/), expect.anything()]);
    expect(await list.locator('.move').count()).toBeLessThan(2000);
    await editor.stillPicture();
    const before = await view();
    await editor.keys('1');
    await expect.poll(() => editor.words()).toMatch(/^Nf3!/);
    await editor.stillPicture();
    expect(await view()).toEqual(before);
    await editor.keys('End');
    await expect.poll(board.caption).toMatch(/^5000\.\.\. Ng8/);
    await expect.poll(isMarkInView).toBe(true);
    await editor.keys('Control+z', 'Home');
    await expect.poll(marked).toBe('Start');
    await expect.poll(isMarkInView).toBe(true);
  });

  test('the move stays in view, in the list and in the text, when their lines wrap anew', async () => {
    await onFirstMove('wordy.pgn');
    await editor.setBoardWidth(300);
    await editor.keys('ArrowRight');
    await expect.poll(marked).toBe('e5');
    await editor.keys('w');
    await expect.poll(pageWidth).toBeGreaterThan(1200);
    await editor.stillPicture();
    expect(await isMarkInView()).toBe(true);
    await editor.keys('w');
    await expect.poll(pageWidth).toBeLessThan(400);
    await editor.setBoardWidth(700);
    await expect.poll(() => editor.words()).toContain('e5');
    await editor.setBoardWidth(466);
  });

  test('the board takes the whole window, where undo works, and gives all of it back', async () => {
    await onFirstMove('whole.pgn');
    await editor.run('View: Toggle Problems');
    await expect.poll(partsInView).toEqual([true, true]);
    const width = await pageWidth();
    await board.press('Take the whole window');
    await expect.poll(partsInView).toEqual([false, false]);
    await expect.poll(boardWidth).toBeGreaterThan(600);
    await preview.getByRole('tab', { name: 'Explorer' }).click();
    await preview.locator('.explored-move', { hasText: 'e5' }).waitFor();
    expect(await list.isVisible()).toBe(true);
    await editor.keys('1', '2', '3', 'Control+z', 'Control+z');
    await expect.poll(marked).toBe('1. e4!');
    await editor.screenshot('reading-whole-window');
    await editor.keys('Control+z', 'ArrowRight');
    await expect.poll(marked).toBe('e5');
    expect(await pageWidth()).toBeGreaterThan(1200);
    await preview.locator('.notable-game', { hasText: 'broken' }).click();
    await page.locator('.tab', { hasText: 'Board: broken.pgn' }).waitFor();
    await editor.stillPicture();
    expect(await pageWidth()).toBeGreaterThan(1200);
    await editor.keys('e', 'w');
    await expect.poll(partsInView).toEqual([true, true]);
    await expect.poll(pageWidth).toBe(width);
  });

  test('a game from the Games view stays in view in the text, when its board opens and takes the room', async () => {
    await editor.run('File: Save All');
    await editor.run('View: Close All Editors');
    await editor.run('Scoresheet: Search Games');
    await editor.gamesView.locator('.search').fill('Baker');
    await expect.poll(() => editor.gamesView.locator('.count').innerText()).toBe('1 game');
    await editor.gamesView.locator('.rows .row').click();
    await list.locator('.start', { hasText: 'Baker' }).waitFor();
    await editor.stillPicture();
    await expect.poll(() => editor.words()).toContain('Baker');
    await editor.run('View: Show Explorer');
    await onFirstMove('whole.pgn');
  });

  test('in a window of 800 by 650 the board has 240 px, whatever else is open', async () => {
    await page.setViewportSize({ width: 800, height: 650 });
    await expect.poll(pageWidth).toBeLessThan(300);
    await expect.poll(boardWidth).toBeGreaterThanOrEqual(240);
    await editor.run('View: Toggle Problems');
    await editor.click('e4');
    await editor.screenshot('reading-small');
    expect(await boardWidth()).toBeGreaterThanOrEqual(240);
  });
});
