import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor } from '../support/editor';
import { watchedStockfish } from '../support/fakeEngine';
import { folderWith } from '../support/folder';
import { ROOT, lacksProgram } from '../support/machine';

describe.skipIf(lacksEditor() || lacksProgram('stockfish'))("the board's panel", () => {
  let editor, page, preview, board;
  const words = () => editor.words();
  const comment = () => preview.getByLabel('Write a comment');
  const selectedTab = () => preview.getByRole('tab', { selected: true }).textContent();
  /** Where the board, each of its buttons and each tab stands. */
  const layout = () =>
    preview
      .locator('.board-frame, .toolbar button, .tabs button')
      .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));

  beforeAll(async () => {
    const folder = folderWith({
      'annotated.pgn': readFileSync(join(ROOT, 'examples/annotated.pgn')),
      'notes.pgn': '1. e4 { [%clk 0:05:00] } 1... e5 ({Sharper is} 1... c5) 2. Nf3 *\n',
      'twice.pgn': '1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) 2. Nf3 Nc6 *\n',
      'pinned.pgn': '1. e4 e5 2. d4 Bb4+ 3. Nc3 d6 *\n',
      'quick.pgn': '',
      'hurried.pgn': '1. e4 {A} e5 {B} 2. Nf3 Nc6 *\n',
      'bad.droids': '// A field\nnine 7\n1 1 N\n',
    });
    editor = await startEditor({
      folder,
      settings: { 'scoresheet.engine.reviewDepth': 6 },
      machineSettings: { 'scoresheet.engine.path': watchedStockfish().path },
    });
    ({ page, preview } = editor);
    board = boardIn(preview, page);
    await editor.open('annotated.pgn');
    await editor.keys('Control+B');
    await editor.openPreview();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('the caption leads with the move as players number it, and the text marks that move', async () => {
    await editor.click('Bc4');
    await expect.poll(board.caption).toBe('6. Bc4 · white bishop moves from f1 to c4');
    const [x, y] = await editor.pointOf('Bc4');
    const marks = () =>
      page
        .locator('.view-overlays .cdr[class*="TextEditorDecorationType"]')
        .evaluateAll(
          (all, [x, y]) =>
            all
              .map((each) => each.getBoundingClientRect())
              .map((box) => box.width < 40 && box.left < x && x < box.right && box.top < y && y < box.bottom),
          [x, y],
        );
    await expect.poll(marks).toEqual([true]);
    await board.press('Next move');
    await expect.poll(marks).toEqual([false]);
  });

  test.for([280, 1000, 600])('at %i pixels, nothing moves when something is switched on', async (width) => {
    await editor.setBoardWidth(width);
    await editor.run('Scoresheet: Clear Review');
    await board.press('First move');
    await preview.getByRole('tab', { name: 'Moves' }).click();
    await expect.poll(board.caption).toContain('Start position');
    const before = await layout();
    await board.press('Engine analysis');
    await preview.locator('.engine-line strong:not(:empty)').first().waitFor();
    expect(await layout()).toEqual(before);
    await editor.screenshot(`panel-${width}-engine`);
    await board.press('Review the game');
    await preview.locator('.graph .ply[data-index="7"]').click();
    await expect.poll(board.caption).toContain('4. dxe5');
    expect(await layout()).toEqual(before);
    await editor.clearNotifications();
    await editor.screenshot(`panel-${width}-review`);
    await board.press('Engine analysis');
    await preview.getByRole('tab', { name: 'Moves' }).click();
    await editor.keys('ArrowLeft');
    await expect.poll(board.caption).toContain('3... Bg4');
    expect(await layout()).toEqual(before);
    await editor.screenshot(`panel-${width}-notes`);
    const overflow = (notes) => [
      notes.scrollWidth - notes.clientWidth,
      document.body.scrollWidth - innerWidth,
    ];
    expect(await preview.locator('.notes').evaluate(overflow)).toEqual([0, 0]);
  });

  test('the orientation, the tab and the engine outlive the page and the window', async () => {
    await editor.setTheme('Dark Modern');
    await preview.locator('.caption').click();
    await editor.keys('f', 'l');
    const isAsLeft = async () => {
      await preview.locator('.chess.flipped').waitFor();
      expect(await selectedTab()).toBe('Engine');
      await preview.locator('.engine-line strong:not(:empty)').first().waitFor();
      expect(await board.caption()).toContain('3... Bg4');
    };
    await isAsLeft();
    await editor.coverPreview();
    await isAsLeft();
    await editor.reload();
    await isAsLeft();
    await editor.screenshot('panel-dark-engine');
    await preview.locator('.caption').click();
    await editor.keys('f', 'l');
    expect(await selectedTab()).toBe('Moves');
  });

  test('a comment is written as it is typed, beside the clock, and one undo takes it back', async () => {
    const original = '1. e4 { [%clk 0:05:00] } 1... e5 ({Sharper is} 1... c5) 2. Nf3 *';
    await editor.openOnBoard('notes.pgn');
    await editor.click('e4');
    await expect.poll(board.caption).toContain('1. e4');
    await preview.locator('.caption').click();
    await editor.keys('c');
    await page.keyboard.type('Fine {for now}, plan f4');
    await expect.poll(words).toBe(original.replace('[%', 'Fine (for now), plan f4 [%'));
    await editor.screenshot('panel-dark-comment');
    await editor.keys('Enter', 'ArrowRight');
    await expect.poll(board.caption).toContain('1... e5');
    expect(await comment().count()).toBe(0);
    await editor.keys('Control+z');
    await expect.poll(words).toBe(original);
    await expect.poll(board.caption).toContain('1. e4');
  });

  test('words typed just before a click elsewhere stay with their move', async () => {
    await preview.getByText('Sharper is').click();
    const before = preview.getByLabel('Comment before the move');
    await expect.poll(() => before.inputValue()).toBe('Sharper is');
    await before.fill('Better is');
    const point = await editor.pointOf('e4');
    await page.keyboard.type('\ncthe Sicilian');
    await page.mouse.click(...point);
    await expect.poll(words).toContain('e5 ({Better is} 1... c5 {the Sicilian}) 2. Nf3');
    await expect.poll(board.caption).toContain('1. e4');
    await expect.poll(() => comment().count()).toBe(0);
  });

  test.each([0, 40, 120])(
    'comments typed ahead of the board, %i ms a key, join their own moves',
    async (delay) => {
      await editor.openOnBoard('hurried.pgn');
      await editor.run('File: Revert File');
      await expect.poll(words).toBe('1. e4 {A} e5 {B} 2. Nf3 Nc6 *');
      await editor.click('e4');
      await expect.poll(board.caption).toContain('1. e4');
      await preview.locator('.caption').click();
      for (const text of [' one', ' two', 'three']) {
        await page.keyboard.type(`c${text}\n`, { delay });
        await page.keyboard.press('ArrowRight', { delay });
      }
      await expect.poll(board.caption).toContain('2... Nc6');
      await board.drag('f1', 'b5');
      await page.keyboard.type('cthe Spanish game', { delay });
      const withoutBlackNumbers = async () => (await words()).replace(/\d\.\.\. /g, '');
      await expect
        .poll(withoutBlackNumbers)
        .toBe('1. e4 {A one} e5 {B two} 2. Nf3 {three} Nc6 3. Bb5 {the Spanish game} *');
      expect(await comment().inputValue()).toBe('the Spanish game');
    },
  );

  test('a double click counts once, however soon its first half is answered', async () => {
    const slowDoubleClick = async (target, isAnswered) => {
      await target.click();
      await isAnswered();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    };
    await editor.openOnBoard('twice.pgn');
    await editor.click('c3');
    await expect.poll(board.caption).toContain('2. c3');
    await board.press('Annotate the move');
    const remove = preview.getByRole('menuitem', { name: 'Delete variation' });
    await slowDoubleClick(remove, () => expect.poll(board.caption).toContain('2. Nf3'));
    await board.press('Annotate the move');
    await preview.getByRole('menuitemcheckbox', { name: 'good move' }).dblclick();
    await expect.poll(words).toMatch(/^1\. e4 e5 \(1\.\.\. c5 2\. Nf3! (2\.\.\. )?d6\) 2\. Nf3 Nc6 \*$/);

    await editor.keys('Home', 'End', 'l');
    await expect.poll(board.caption).toContain('2... Nc6');
    await preview
      .locator('.engine-line', { hasText: /\d3\. / })
      .first()
      .dblclick();
    await expect.poll(board.caption).toMatch(/^3\. /);
    await expect.poll(words).toMatch(/Nc6 \(2\.\.\. Nc6 3\. [^()]*\) \*$/);
    await editor.keys('l', 'Home');
    await expect.poll(board.caption).toContain('Start position');
    expect(await board.notice()).toBe('');
  });

  test('an illegal drag gives its reason, and the piece goes back', async () => {
    await editor.openOnBoard('pinned.pgn');
    await editor.click('d6');
    await expect.poll(board.caption).toContain('3... d6');
    await board.drag('c3', 'd5');
    await expect.poll(board.notice).toMatch(/king|pinned/);
    await editor.screenshot('panel-dark-refusal');
    await board.drag('a7', 'a6');
    await expect.poll(board.notice).toMatch(/white/i);
    await expect.poll(board.pieces).toMatchObject({ c3: 'wn', a7: 'bp' });
    expect(await words()).toBe('1. e4 e5 2. d4 Bb4+ 3. Nc3 d6 *');
  });

  test('moves made faster than they are answered are all written', async () => {
    await editor.openOnBoard('quick.pgn');
    await expect.poll(board.caption).toContain('Start position');
    // In one go, so that no answer can come between them.
    await preview.locator('.keyboard-grid').evaluate((grid) => {
      for (const square of 'e2 e4 e7 e5 g1 f3'.split(' '))
        grid.querySelector(`[data-cell="${square}"]`).click();
    });
    await expect.poll(words).toBe('1. e4 e5 2. Nf3 *');
  });

  test('a file with no game to draw says why', async () => {
    await editor.openOnBoard('bad.droids');
    await expect
      .poll(() => preview.locator('.empty').textContent())
      .toMatch(/^Line 2: .*largest x and largest y/);
  });
});
