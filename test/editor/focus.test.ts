import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';

describe.skipIf(lacksEditor())('the keyboard and the tabs, around the board', () => {
  let editor, page, preview, board;
  const words = () => editor.words();
  const tab = (name) => page.locator('.tab', { hasText: new RegExp(`^${name}`) });
  const hasFocus = () => preview.locator('body').evaluate(() => document.hasFocus());
  const tabsByGroup = () =>
    page
      .locator('.editor-group-container')
      .evaluateAll((groups) =>
        groups.map((group) => [...group.querySelectorAll('.tab')].map((each) => each.textContent)),
      );

  beforeAll(async () => {
    const folder = folderWith({
      'drag.pgn': '1. e4 *\n',
      'replace.chess': '// rules: full\ne2-e4\ne7-e5\n',
      'promote.pgn': '1. e4 e5 (1... c5 2. Nf3 d6 3. d4) 2. Bc4 Nc6 3. Qh5 Nf6 *\n',
      'undo.pgn': '1. e4 e5 2. Nf3 {old note} Nc6 *\n',
      'outside.pgn': '1. e4 {base} *\n',
      'hidden.chess': 'd2-d4\nd7-d5\nc2-c4\ne7-e6\n',
      'notes.txt': 'Nothing about chess\n',
    });
    editor = await startEditor({ folder, settings: { 'workbench.editor.enablePreview': false } });
    ({ page, preview } = editor);
    board = boardIn(preview, page);
    await editor.open('drag.pgn');
    await editor.openPreview();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('after a drag the keys go to the board', async () => {
    await editor.click('e4');
    await expect.poll(board.caption).toContain('1. e4');
    await board.drag('c7', 'c5');
    await expect.poll(words).toBe('1. e4 c5 *');
    await editor.keys('f');
    await preview.locator('.chess.flipped').waitFor();
    await editor.keys('f', 'ArrowLeft');
    await expect.poll(board.caption).toContain('1. e4');
    expect(await words()).toBe('1. e4 c5 *');
  });

  test('a file opened from the board goes beside it, with the text', async () => {
    await page.locator('.explorer-item', { hasText: 'replace.chess' }).click();
    await expect.poll(tabsByGroup).toEqual([['drag.pgn', 'replace.chess'], ['Board: replace.chess']]);
  });

  test.for(['Cancel', 'Replace'])("after %s in the dialog, the board's keys work", async (answer) => {
    await editor.click('e2-e4');
    await expect.poll(board.caption).toContain('1. white');
    await board.drag('c7', 'c5');
    await page.getByRole('button', { name: answer }).click();
    await expect.poll(board.pieces).toHaveProperty(answer === 'Cancel' ? 'c7' : 'c5');
    await expect.poll(hasFocus).toBe(true);
    await editor.keys('Home');
    await expect.poll(board.caption).toContain('Start position');
  });

  test('after an undo on a square, the keys are still on that square', async () => {
    await editor.keys('End');
    await expect.poll(board.caption).toContain('c7 to c5');
    await preview.getByRole('gridcell', { name: 'e2', exact: true }).focus();
    await editor.keys('g', '1', 'Enter', 'f', '3', 'Enter');
    await expect.poll(words).toContain('g1-f3');
    await editor.keys('Control+z');
    await expect.poll(board.caption).toContain('c7 to c5');
    await expect.poll(hasFocus).toBe(true);
    await editor.keys('ArrowDown', 'Enter', 'ArrowUp', 'Enter');
    await expect.poll(words).toBe('// rules: full e2-e4 c7-c5 f2-f3');
  });

  test('the palette converts the game while the board has the focus', async () => {
    await editor.runByKeys('Scoresheet: Convert Game to PGN');
    await expect.poll(words).toContain('1. e4 c5 2. f3');
  });

  test('Ctrl+S on the board saves a new game, and play goes on in the saved file', async () => {
    await expect.poll(() => tab('Board').textContent()).toMatch(/\.pgn$/);
    await board.press('Last move');
    await expect.poll(board.caption).toContain('2. f3');
    await editor.keys('Control+s');
    const path = join(editor.folder, 'saved.pgn');
    const name = page.locator('.quick-input-box input');
    await expect.poll(() => name.inputValue()).toContain(editor.folder);
    await name.fill(path);
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    const saved = () => existsSync(path) && readFileSync(path, 'utf8');
    await expect.poll(saved).toContain('2. f3 *');
    await tab('Board: saved.pgn').waitFor();
    await expect.poll(board.caption).toContain('2. f3');
    await board.drag('d7', 'd5');
    await editor.keys('Control+s');
    await expect.poll(saved).toContain('2. f3 d5 *');
  });

  test('undo and redo of Promote stay on the move, from the board and from the text', async () => {
    await editor.openOnBoard('promote.pgn');
    await editor.click('d6');
    await expect.poll(board.caption).toContain('2... d6');
    await board.press('Annotate the move');
    await preview.getByRole('menuitem', { name: 'Promote variation' }).click();
    const isOnMove = async (text) => {
      await expect.poll(words).toContain(text);
      await board.press('Next move');
      await expect.poll(board.caption).toContain('3. d4');
    };
    await isOnMove('1. e4 c5 (');
    await board.press('Undo');
    await expect.poll(board.caption).toContain('2... d6');
    await isOnMove('1. e4 e5 (');
    await editor.click('e4');
    await editor.keys('Control+y');
    await expect.poll(board.caption).toContain('2... d6');
    await isOnMove('1. e4 c5 (');
  });

  test('quick presses of undo and redo all count, and none reaches the comment box', async () => {
    await editor.openOnBoard('undo.pgn');
    await editor.click('e5');
    await expect.poll(board.caption).toContain('1... e5');
    for (const [from, to] of ['f1 c4', 'g8 f6', 'd2 d3', 'f8 c5'].map((move) => move.split(' '))) {
      await board.drag(from, to);
      await expect.poll(board.caption).toContain(`${from} to ${to}`);
    }
    await page.keyboard.type('cmy note\n');
    const withLine = (line) => `1. e4 e5 2. Nf3 {old note} (2. Bc4${line}) 2... Nc6 *`;
    const whole = withLine(' Nf6 3. d3 Bc5 {my note}');
    await expect.poll(words).toBe(whole);
    for (const delay of [0, 30, 150]) {
      for (let count = 0; count < 4; count++) await page.keyboard.press('Control+z', { delay });
      await expect.poll(words).toBe(withLine(''));
      for (let count = 0; count < 4; count++) await page.keyboard.press('Control+y', { delay });
      await expect.poll(words).toBe(whole);
    }
    await expect.poll(board.caption).toContain('Bc5');
    // This is how Edit > Undo reaches a page.
    await preview.locator('body').evaluate(() => document.execCommand('undo'));
    await expect.poll(words).toBe(withLine(' Nf6 3. d3 Bc5'));
  });

  test('after a blue arrow the keys stay on the board', async () => {
    await editor.openOnBoard('undo.pgn');
    await editor.click('e4');
    await expect.poll(board.caption).toContain('1. e4');
    await preview.locator('.caption').click();
    await page.keyboard.down('Alt');
    await board.drag('g1', 'f3', 'right');
    await page.keyboard.up('Alt');
    await expect.poll(words).toContain('[%cal Bg1f3]');
    await page.keyboard.type('cblue\n');
    await expect.poll(words).toContain('blue');
  });

  test('a comment that is being typed follows a change from outside, and goes to no other move', async () => {
    const path = join(editor.folder, 'outside.pgn');
    const box = preview.getByLabel('Write a comment');
    const saveAndReplace = async (saved, text) => {
      await expect.poll(words).toContain(saved);
      await editor.keys('Control+s');
      await expect.poll(() => readFileSync(path, 'utf8')).toContain(saved);
      await expect.poll(() => page.locator('.tab.dirty', { hasText: 'outside.pgn' }).count()).toBe(0);
      writeFileSync(path, text);
    };
    await editor.openOnBoard('outside.pgn');
    await editor.click('e4');
    await expect.poll(board.caption).toContain('1. e4');
    await preview.locator('.caption').click();
    await page.keyboard.type('c pre');
    await saveAndReplace('pre', '1. e4 {theirs base pre} *\n');
    await expect.poll(() => box.inputValue()).toBe('theirs base pre');
    await page.keyboard.type(' post');
    await saveAndReplace('{theirs base pre post}', '1. d4 d5 *\n');
    await preview.getByText('the board is at another move').waitFor();
    await page.keyboard.type('stray\ncmeant\n');
    await expect.poll(words).toMatch(/^1\. d4 (\{meant\} 1\.\.\. d5|d5 \{meant\}) \*$/);
  });

  test("steps made while the text's tab is hidden are kept when it comes back", async () => {
    await editor.openOnBoard('hidden.chess');
    await editor.click('d2-d4');
    await expect.poll(board.caption).toContain('1. white');
    await editor.open('notes.txt');
    await board.press('Next move');
    await board.press('Next move');
    await expect.poll(board.caption).toContain('3. white');
    await tab('hidden.chess').click();
    await page.locator('.statusbar', { hasText: 'Ln 3, Col 6' }).waitFor();
    expect(await board.caption()).toContain('3. white');
  });

  test('the board lets go of a file that is closed', async () => {
    await editor.open('notes.txt');
    await tab('hidden.chess').click({ button: 'middle' });
    await preview.getByText('Open a game file').waitFor();
    expect(await tab('Board').textContent()).toBe('Board');
  });
});
