// Making a position on the board, by someone who undoes, clicks twice, looks away and types meanwhile.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';

const HOMEWORK = '[Event "The \\"A\\" team"]';
const KINGS = '4k3/8/8/8/8/8/8/4K3 w - - 0 1';
const pgn = (fen, moves = '*') => `[SetUp "1"]\n[FEN "${fen}"]\n\n${moves}\n`;

describe.skipIf(lacksEditor())('setting up a position', () => {
  let editor, page, preview, board;
  const words = () => editor.words();
  const fen = async () => /(?:FEN "|fen: )([^"\n]*)/.exec(await editor.text())?.[1];
  const button = (name) => preview.getByRole('button', { name, exact: true });
  const isSettingUp = () => button('Clear the board').isVisible();
  const field = () => preview.getByRole('textbox', { name: 'FEN' });
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const square = (name) => preview.locator(`rect.square[data-square="${name}"]`);

  async function carry(from, to, meanwhile = async () => {}) {
    await page.mouse.move(...(await centreOf(from)));
    await page.mouse.down();
    await page.mouse.move(...(await centreOf(to)), { steps: 4 });
    await meanwhile();
    await page.mouse.up();
  }

  async function editByLens(file) {
    await editor.open(file);
    await page.locator('.codelens-decoration a:visible', { hasText: 'Edit on the board' }).first().click();
    await page.locator('.tab', { hasText: `Board: ${file}` }).waitFor();
    await expect.poll(isSettingUp).toBe(true);
  }

  beforeAll(async () => {
    const folder = folderWith({
      'mouse.pgn': pgn(KINGS),
      'keys.chess': '// rules: full\n',
      'book.pgn.gz': gzipSync(`[White "Lucena"]\n${pgn(KINGS)}`),
      'sheet.pgn': `${HOMEWORK}\n${pgn(KINGS, '1. Kd2 *').trimEnd()}`,
      'busy.pgn': pgn(KINGS),
      'moves.pgn': '1. e4 e5 2. Nf3 *\n',
      'lesson.pgn': pgn('8/8/8/8/3N4/8/8/8 w - - 0 1', '{ [%cal Gd4f5] } *'),
    });
    editor = await startEditor({
      folder,
      settings: { 'editor.wordWrap': 'off', '[pgn]': { 'editor.wordWrap': 'off' } },
    });
    ({ page, preview } = editor);
    board = boardIn(preview, page);
    await editor.open('mouse.pgn');
    await editor.keys('Control+B');
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('the lens opens the board, where the mouse places, paints, moves and removes pieces', async () => {
    await editByLens('mouse.pgn');
    await carry(button('white rook'), square('h1'));
    await button('black pawn').dblclick();
    await board.drag('a7', 'c7');
    await page.mouse.dblclick(...(await centreOf(square('d5'))));
    await board.click('b7');
    await expect.poll(fen).toBe('4k3/p1p5/8/3p4/8/8/8/4K2R w - - 0 1');
    await carry(button('white pawn'), square('e5'));
    await button('White may castle kingside').dblclick();
    await preview.getByRole('combobox', { name: 'En passant' }).selectOption('d6');
    await expect.poll(fen).toBe('4k3/p1p5/8/3pP3/8/8/8/4K2R w K d6 0 1');
    await editor.screenshot('set-up-light');

    await button('Remove pieces').click();
    await board.drag('a7', 'd7');
    await button('Move pieces').click();
    await board.click('h1');
    await board.click('h2');
    await carry(square('e8'), preview.locator('.caption'));
    await expect.poll(fen).toBe('8/8/8/3pP3/8/8/7R/4K3 w - d6 0 1');
    await expect.poll(board.caption).toBe('Only a diagram · Black needs exactly one king');
    await editor.keys('Control+z');
    await expect.poll(board.pieces).toEqual({ e8: 'bk', d5: 'bp', e5: 'wp', h2: 'wr', e1: 'wk' });

    await button('Flip the board (F)').click();
    await expect
      .poll(async () => (await centreOf(square('h1')))[1] < (await centreOf(square('h8')))[1])
      .toBe(true);
    await carry(button('black queen'), square('a3'));
    await expect.poll(fen).toBe('4k3/8/8/3pP3/8/q7/7R/4K3 w - d6 0 1');
    await editor.keys('f');
    await button('Done (S)').dblclick();
    await expect.poll(board.caption).toBe('Start position, White to move');
    await board.drag('e5', 'd6');
    await expect.poll(words).toMatch(/q7\/7R.* 1\. exd6 \*$/);
  });

  test('keys alone make a position in a move file, however fast they come', async () => {
    await editor.openOnBoard('keys.chess');
    await editor.keys('Control+2');
    await expect.poll(() => preview.locator('body').evaluate(() => document.hasFocus())).toBe(true);
    await editor.keys('s');
    await expect.poll(isSettingUp).toBe(true);
    await button('Clear the board').press('Enter');
    await editor.keys('ArrowUp', ...'g1Ke8kb7BBa2Ph5Q', 'Delete', ...'a2', 'Enter', '4', 'Enter', 't');
    await expect.poll(fen).toBe('4k3/1b6/8/8/P7/8/8/6K1 b - - 0 1');
    expect(await preview.getByRole('gridcell', { name: 'b7, black bishop' }).count()).toBe(1);
    await editor.keys('Tab', 'ArrowRight', 'ArrowRight', 'Enter', 'Shift+Tab', ...'d1', 'Enter');
    await expect.poll(fen).toBe('4k3/1b6/8/8/P7/8/8/3Q2K1 b - - 0 1');
    await editor.keys('Escape', 'Escape');
    await expect.poll(board.caption).toBe('Start position, Black to move');
  });

  test('the board follows a FEN that is typed in the text, and takes one that is pasted or typed beside it', async () => {
    await editByLens('busy.pgn');
    await editor.click('4K3');
    await editor.keys('Backspace');
    await expect.poll(board.caption).toBe('The FEN does not read · rank 1 has 4 squares');
    await board.drag('e8', 'd8');
    await expect.poll(board.notice).toMatch(/Mend the FEN/);
    await expect.poll(board.pieces).toEqual({ e8: 'bk', a1: 'wk' });
    await editor.screenshot('set-up-faulty');

    await page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      '[FEN "k7/8/8/8/8/8/8/KQ6 b - - 0 9"]',
    );
    await editor.keys('Control+v');
    await expect.poll(fen).toBe('k7/8/8/8/8/8/8/KQ6 b - - 0 9');
    await field().fill('k7/8/8');
    await editor.keys('Enter');
    await expect.poll(board.notice).toMatch(/needs 8 ranks/);
    expect(await field().inputValue()).toBe('k7/8/8');
    await field().fill(KINGS);
    await board.click('a5');
    await expect.poll(fen).toBe(KINGS);
  });

  test('it outlives a covered page, another file and a reload, and a drag can be called off', async () => {
    await editor.coverPreview();
    await carry(square('e1'), square('c3'), () => editor.keys('Escape'));
    await carry(square('e8'), square('d8'));
    await expect.poll(fen).toBe('3k4/8/8/8/8/8/8/4K3 w - - 0 1');
    await editor.openOnBoard('moves.pgn');
    await expect.poll(isSettingUp).toBe(false);
    await editor.openOnBoard('busy.pgn');
    await expect.poll(isSettingUp).toBe(true);
    await editor.run('File: Save All');
    await editor.reload();
    await expect.poll(isSettingUp, { timeout: 60_000 }).toBe(true);
    await expect.poll(board.pieces).toEqual({ d8: 'bk', e1: 'wk' });
  });

  test("a game's moves stay, the board says when they no longer fit, and a click on one leaves", async () => {
    await editor.openOnBoard('moves.pgn');
    await editor.click('Nf3');
    await button('Set up the start position (S)').dblclick();
    await expect.poll(isSettingUp).toBe(true);
    await board.drag('g1', 'a3');
    await expect.poll(words).toMatch(/^\[SetUp "1"\] \[FEN ".*N7.*"\] 1\. e4 e5 2\. Nf3 \*$/);
    await expect.poll(() => preview.locator('.fault').textContent()).toMatch(/Nf3/);
    await button('Undo').click();
    await expect.poll(words).toBe('1. e4 e5 2. Nf3 *');
    await expect.poll(board.pieces).toHaveProperty('g1', 'wn');
    expect(await isSettingUp()).toBe(true);
    await editor.click('e5');
    await expect.poll(board.caption).toMatch(/^1\.\.\. e5/);
    await board.press('First move');
    await expect.poll(board.caption).toMatch(/^Start position/);
  });

  test('the menu and the key set and clear a diagram mark', async () => {
    await editor.keys('End', 'd');
    await expect.poll(words).toBe('1. e4 e5 2. Nf3 { [#] } *');
    await preview.locator('.move-list .diagram-mark').waitFor();
    await board.press('Annotate the move');
    const item = preview.getByRole('menuitemcheckbox', { name: 'Diagram here', checked: true });
    await item.waitFor();
    await editor.screenshot('diagram-mark');
    await item.dblclick();
    await expect.poll(words).toBe('1. e4 e5 2. Nf3 *');
    await editor.keys(...'dcOK', 'Enter');
    await expect.poll(words).toBe('1. e4 e5 2. Nf3 { [#] OK } *');
  });

  test('a lone knight is drawn with its arrows, takes more, and refuses a move', async () => {
    await editor.openOnBoard('lesson.pgn');
    await expect.poll(board.pieces).toEqual({ d4: 'wn' });
    expect(await board.marked('arrow')).toEqual(['d4']);
    await board.drag('d4', 'b5', 'right');
    await board.drag('d4', 'e6');
    await expect.poll(board.notice).toMatch(/needs exactly one king/);
    await editor.screenshot('lone-knight');
    await editor.keys('s');
    await expect.poll(isSettingUp).toBe(true);
    await board.drag('d4', 'c2', 'right');
    await expect.poll(words).toContain('[%cal Gd4f5,Gd4b5,Gd4c2]');
    expect(await page.locator('.squiggly-error').count()).toBe(0);
  });

  test('another position goes to the end of the file, where a click and a letter place a piece', async () => {
    await editor.openOnBoard('sheet.pgn');
    await editor.run('Scoresheet: New Game');
    await editor.pick('Another position in this file');
    await expect.poll(isSettingUp).toBe(true);
    await button('Clear the board').click();
    await expect.poll(board.pieces).toEqual({});
    await board.click('g1');
    await editor.keys(...'Kg8k');
    await expect
      .poll(words)
      .toBe(
        `${HOMEWORK} [SetUp "1"] [FEN "${KINGS}"] 1. Kd2 * ` +
          `${HOMEWORK} [Result "*"] [SetUp "1"] [FEN "6k1/8/8/8/8/8/8/6K1 w - - 0 1"] *`,
      );
    await button('Done (S)').click();
  });

  test('New Game starts from a position, which fits a narrow panel', async () => {
    await editor.setTheme('Dark Modern');
    await editor.run('Scoresheet: New Game');
    await editor.pick('From a position');
    await expect.poll(board.caption).toBe('Ready to play · White to move');
    await expect.poll(() => preview.locator('body').evaluate(() => document.hasFocus())).toBe(true);
    await editor.keys('t');
    await expect.poll(words).toContain('RNBQKBNR b KQkq');
    for (const [width, height] of [
      [1600, 700],
      [640, 760],
    ]) {
      await page.setViewportSize({ width, height });
      await editor.screenshot(`set-up-dark-${width}`);
      const overflows = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).length;
      expect(await preview.locator('.toolbar, .notes, .stage').evaluateAll(overflows)).toBe(0);
    }
  });

  test('it goes on in the file that a new game is saved as, and in the copy of a read-only game', async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await editor.keys('Control+s');
    const name = page.locator('.quick-input-box input');
    await expect.poll(() => name.inputValue()).toContain(editor.folder);
    await name.fill(join(editor.folder, 'saved.pgn'));
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await page.locator('.tab', { hasText: 'Board: saved.pgn' }).waitFor();
    await button('Clear the board').click();
    await expect.poll(fen).toBe('8/8/8/8/8/8/8/8 w - - 0 1');

    await editor.run('Scoresheet: Search Games');
    await editor.gamesView.locator('.rows .row', { hasText: 'Lucena' }).click();
    await page.locator('.tab', { hasText: /Board: .*Lucena/ }).waitFor();
    await button('Set up the start position (S)').click();
    await button('Black to move').click();
    await page
      .locator('.tab', { hasText: /Lucena.*\.pgn/ })
      .and(page.locator('.dirty'))
      .waitFor();
    await expect.poll(board.caption).toBe('Ready to play · Black to move');
  });
});
