import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor } from '../support/editor';
import { fakeEngine, watchedStockfish } from '../support/fakeEngine';
import { folderWith } from '../support/folder';
import { lacksProgram } from '../support/machine';

describe.skipIf(lacksEditor() || lacksProgram('stockfish'))('studying with the real Stockfish', () => {
  let editor, page, board, stockfish, planted;
  const bestLine = () => editor.preview.locator('.engine-line').first();

  beforeAll(async () => {
    [stockfish, planted] = [watchedStockfish(), fakeEngine()];
    const folder = folderWith({
      'game.pgn': '1. e4 e5 2. Bc4 Nc6\n3. Qh5 Nf6 4. Qxf7# 1-0\n',
      'other.chess': 'e2-e4\ne7-e5\na1-a3\n',
      '.vscode/settings.json': JSON.stringify({ 'scoresheet.engine.path': planted.path }),
    });
    editor = await startEditor({
      folder,
      settings: { 'scoresheet.engine.reviewDepth': 8 },
      machineSettings: { 'scoresheet.engine.path': stockfish.path },
    });
    page = editor.page;
    board = boardIn(editor.preview, page);
    await editor.open('game.pgn');
    await editor.openPreview();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('Review Game marks the blunder, and its graph leads there', async () => {
    expect(stockfish.started()).toEqual([]);
    await board.press('Review the game');
    await editor.preview.locator('.graph .ply[data-index="6"]').click();
    await expect.poll(board.caption).toContain('3... Nf6');
    expect(await editor.preview.locator('.review').textContent()).toMatch(
      /Accuracy: White \d+%, Black \d+%.*Nf6\?\? allows mate/s,
    );
    await expect.poll(() => page.locator('.squiggly-info').count()).toBeGreaterThan(0);
    expect(await editor.hover('Nf6')).toMatch(/Blunder .* was best/);
    expect([stockfish.started().length > 0, planted.started()]).toEqual([true, []]);
  });

  test('live analysis follows the cursor, and a click writes a line', async () => {
    await board.press('Engine analysis');
    await expect.poll(() => bestLine().textContent()).toBe('#14. Qxf7#');
    expect(await board.marked('colour-engine')).toEqual(['h5']);
    await board.press('Previous move');
    await expect.poll(() => bestLine().textContent()).toMatch(/^[-+]?0\.\d\d3\.\.\. \w+ 4\./);
    await editor.screenshot('analysis');
    await bestLine().click();
    await expect.poll(() => editor.text()).toMatch(/Nf6\s+\(3\.\.\. /);
  });

  test('a review that an edit has left partial says so, and draws only what it covers', async () => {
    await editor.click('Qh5');
    await page.keyboard.press('Home');
    await page.keyboard.press('Control+Shift+End');
    await page.keyboard.insertText('3. d3 d6 4. a3 a6 *');
    await editor.preview.getByRole('tab', { name: 'Review' }).click();
    await editor.preview.getByText('The review covers 4 of 8 half-moves').waitFor();
    const width = async (part) => (await editor.preview.locator(part).boundingBox()).width;
    expect((await width('.black-share')) / (await width('.graph'))).toBeCloseTo(0.5, 1);
    await editor.screenshot('review-partial');
  });

  test('Find All References lists the position in another file', async () => {
    await editor.click('e5');
    await page.keyboard.press('Shift+Alt+F12');
    await page.locator('.pane-body', { hasText: '2 results in 2 files' }).waitFor();
    // The list takes the focus last, which would close the next test's Command Palette.
    await page.locator('.pane-body .monaco-list:focus .monaco-list-row.selected').waitFor();
  });

  test('a position that only the basic rules reach is explained, and closing the panel ends the engine', async () => {
    await editor.open('other.chess');
    await editor.click('a1-a3');
    await editor.preview.getByRole('tab', { name: 'Engine' }).click();
    await editor.preview.getByText('Only the basic rules reach this position').waitFor();
    await editor.click('e7-e5');
    await expect.poll(() => bestLine().textContent()).toContain('2. ');
    expect(stockfish.alive()).toHaveLength(1);
    await page.locator('.tab', { hasText: 'Board:' }).click({ button: 'middle' });
    await expect.poll(stockfish.alive).toEqual([]);
  });
});
