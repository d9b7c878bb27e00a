import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';
import { ROOT } from '../support/machine';

/** En passant, castling and an under-promotion. */
const GAME = 'e2e4 b8c6 e4e5 d7d5 e5d6 c8e6 d6c7 d8d7 g1f3 g8f6 f1e2 a8b8 e1g1 g7g6 c7b8'.split(' ');
const MARKUP = '<img src=x onerror=alert(1)> [link](https://example.invalid)';

describe.skipIf(lacksEditor())('writing and reading games on the board', () => {
  let editor, page, board;
  const words = () => editor.words();

  /** By dragging and by two clicks in turn. */
  async function playGame() {
    await expect.poll(board.caption).toContain('Start position');
    for (const [index, move] of GAME.entries()) {
      const [from, to] = [move.slice(0, 2), move.slice(2)];
      if (index % 2) {
        await board.click(from);
        await expect.poll(() => board.marked('target')).toContain(to);
        await board.click(to);
      } else {
        await board.drag(from, to);
      }
      if (move === 'c7b8') await editor.screenshot('promotion').then(() => board.press('white knight'));
      await expect.poll(board.caption).toMatch(new RegExp(`${from}.*${to}|castling`));
    }
    await expect.poll(board.pieces).toMatchObject({ b8: 'wn', g1: 'wk', f1: 'wr' });
  }

  async function undo(times) {
    for (let count = 0; count < times; count++) {
      const before = await editor.text();
      await board.press('Undo');
      await expect.poll(() => editor.text()).not.toBe(before);
    }
  }

  beforeAll(async () => {
    const folder = folderWith({
      'empty.chess': '',
      'empty.pgn': '',
      'keys.chess': '// rules: full\n',
      'typed.pgn': '',
      'knight.chess': 'g1-f3\ne7-e6\nf3-d4\ne6-e5\nd4-b3\na7-a6\n',
      'annotated.pgn': readFileSync(join(ROOT, 'examples/annotated.pgn')),
      'markup.pgn': `[White "${MARKUP}"]\n\n1. e4 {${MARKUP} </script>} *\n`,
    });
    editor = await startEditor({
      folder,
      settings: { 'editor.fontSize': 11 },
    });
    page = editor.page;
    board = boardIn(editor.preview, page);
    await editor.open('empty.chess');
    await page.keyboard.press('Control+B');
    await editor.openPreview();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('with the mouse alone, into an empty .chess file and back', async () => {
    await playGame();
    expect(await words()).toBe(
      `// rules: full ${GAME.map((move) => move.replace(/(..)(..)/, '$1-$2')).join(' ')}=N`,
    );
    await board.press('Previous move');
    await expect.poll(board.caption).toMatch(/^14\./);
    await board.drag('h2', 'h3');
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect.poll(board.pieces).toMatchObject({ h2: 'wp' });
    await undo(GAME.length);
    expect(await words()).toBe('');
  });

  test('with the mouse alone, into an empty .pgn file, with a variation and an arrow, and back', async () => {
    await editor.open('empty.pgn');
    await playGame();
    await board.press('Previous move');
    await expect.poll(board.caption).toContain('7... g6');
    await board.drag('d2', 'd4');
    await expect.poll(words).toContain('(8. d4)');
    await expect.poll(board.caption).toContain('d2 to d4');
    await board.drag('d4', 'd5', 'right');
    await expect.poll(() => board.marked('arrow')).toEqual(['d4']);
    expect(await words()).toBe(
      '1. e4 Nc6 2. e5 d5 3. exd6 Be6 4. dxc7 Qd7 5. Nf3 Nf6 6. Be2 Rb8 7. O-O g6 8. cxb8=N (8. d4 { [%cal Gd4d5] }) *',
    );
    await undo(GAME.length + 2);
    expect(await words()).toBe('');
  });

  test('with the keyboard alone, on a board whose squares have names', async () => {
    await editor.open('keys.chess');
    await expect.poll(board.caption).toContain('Start position');
    await editor.preview.getByRole('gridcell', { name: 'e2, white pawn' }).focus();
    for (const key of ['g', '1', 'Enter']) await page.keyboard.press(key);
    await editor.preview.getByRole('gridcell', { name: 'f3, possible move' }).waitFor({ state: 'attached' });
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    await expect.poll(words).toBe('// rules: full g1-f3');
  });

  test('by typing: Nf3 completes, and Enter after a whole move starts a new line', async () => {
    await editor.click('g1-f3');
    await page.keyboard.press('Control+End');
    await page.keyboard.type('e7-e5', { delay: 150 });
    await page.locator('.suggest-widget.visible').waitFor({ state: 'hidden' });
    await page.keyboard.type('\nNc3', { delay: 150 });
    await page.locator('.suggest-widget.visible .monaco-list-row.focused', { hasText: 'b1-c3' }).waitFor();
    await editor.screenshot('completion');
    await page.keyboard.press('Enter');
    await expect.poll(() => editor.text()).toBe('// rules: full\ng1-f3\ne7-e5\nb1-c3');
  });

  test('a quick fix mends an ambiguous move', async () => {
    await editor.open('typed.pgn');
    await page.keyboard.type('1. d3 e6 2. Nf3 d5 3. Nd2', { delay: 30 });
    await page.locator('.squiggly-error').waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+.');
    await page.locator('.action-widget', { hasText: 'Change 3. Nd2 to Nbd2' }).waitFor();
    await page.keyboard.press('Enter');
    await expect.poll(words).toBe('1. d3 e6 2. Nf3 d5 3. Nfd2');
  });

  test('a click in a nested variation shows its board, and the preview walks branches and games', async () => {
    await editor.open('annotated.pgn');
    await editor.click('Qxd4');
    await expect.poll(board.pieces).toMatchObject({ d4: 'wq', f3: 'wn', c8: 'bb' });
    await page.locator('.breadcrumbs-control', { hasText: 'Morphy, Paul' }).first().waitFor();
    await board.press('Previous move');
    await editor.preview.getByRole('group', { name: 'Next moves' }).getByText('4. Nxd4').click();
    await expect.poll(board.pieces).toMatchObject({ d4: 'wn', d1: 'wq' });
    await editor.click('Bc4');
    await expect.poll(() => board.marked('arrow')).toEqual(['c4', 'f3']);
    await editor.hover('Bg4');
    await page.locator('.monaco-hover:visible img').waitFor();
    await editor.screenshot('pgn');
    await board.press('Next game');
    await editor.preview.locator('.player-bar').getByText('Réti, Richard').waitFor();
  });

  test("a piece's moves are highlighted, and follow steps taken on the board", async () => {
    const highlights = () => page.locator('.wordHighlight, .wordHighlightStrong').count();
    await editor.open('knight.chess');
    await editor.click('g1-f3');
    await expect.poll(highlights).toBe(3);
    await board.press('Next move');
    await expect.poll(highlights).toBe(2);
    await board.press('Last move');
    await expect.poll(highlights).toBe(1);
  });

  test('markup in a tag or a comment stays text, in the preview and in the exported page', async () => {
    await editor.open('markup.pgn');
    await editor.click('e4');
    const { preview } = editor;
    await expect.poll(() => preview.locator('.comment').textContent()).toBe(`${MARKUP} </script>`);
    expect(await preview.locator('.white .name').textContent()).toBe(MARKUP);
    expect(await preview.locator('img, a').count()).toBe(0);
    await editor.run('Export as Web Page');
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    const path = join(editor.folder, 'markup.html');
    await expect.poll(() => existsSync(path) && readFileSync(path, 'utf8')).toContain('</html>');
    const tab = await page.context().browser().newPage();
    await tab.goto(pathToFileURL(path).href);
    await tab.keyboard.press('ArrowRight');
    expect(await tab.locator('h2').textContent()).toContain(MARKUP);
    expect(await tab.locator('.prose').textContent()).toContain(`${MARKUP} </script>`);
    expect(await tab.locator('main img, a').count()).toBe(0);
    expect(await tab.locator('aside img').getAttribute('alt')).toContain('/4P3/');
  });
});
