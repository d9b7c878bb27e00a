// The small games, for a player who clicks twice, types fast, and covers or closes the board.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';
import { ROOT } from '../support/machine';

describe.skipIf(lacksEditor())('interrupted small games', () => {
  let editor, page, preview;
  const words = () => editor.words();
  const textOf = (selector) => () => preview.locator(selector).textContent();
  const button = (name) => preview.getByRole('button', { name, exact: true });
  /** In one go, so that no answer can come between them. */
  const pressAtOnce = (keys) =>
    preview.locator('.stage').evaluate((stage, keys) => {
      for (const key of keys) stage.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }, keys);

  async function openSnake(file) {
    await editor.openOnBoard(file);
    await editor.keys('Control+End');
    await expect.poll(textOf('.prompt')).toMatch(/to start|plays on/);
    await preview.locator('.snake-stage .scores').click();
  }

  beforeAll(async () => {
    const fruit = readFileSync(join(ROOT, 'examples/games/thirteen-fruit.snake'), 'utf8');
    const folder = folderWith({
      'game.tictactoe': '',
      'match.chifoumi': '// players: A, B\n',
      'auto.snake': fruit.replace(/q11\n$/, 'q1\n'),
      'paused.snake': fruit.slice(0, fruit.indexOf(' s9 q8')),
      'manual.snake': '// mode: manual\n// seed: 7\n',
    });
    editor = await startEditor({ folder });
    ({ page, preview } = editor);
    await editor.open('game.tictactoe');
    await editor.openPreview();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('tic-tac-toe keeps its seats and level, and takes a double click as one', async () => {
    await preview.getByLabel('Level').selectOption('perfect');
    await preview.getByLabel('Players').selectOption('1');
    await expect.poll(textOf('.prompt')).toBe('O to play');
    await editor.coverPreview();
    const choices = ['Players', 'Level'].map((label) => preview.getByLabel(label).inputValue());
    expect(await Promise.all(choices)).toEqual(['1', 'perfect']);
    await button('B3').dblclick();
    await expect.poll(textOf('.caption')).toMatch(/^3\. X/);
    await editor.keys('Home');
    await expect.poll(textOf('.caption')).not.toMatch(/^3\./);
    expect([await words(), await textOf('.notice')()]).toEqual([expect.stringMatching(/^\w\d B3 \w\d$/), '']);
  });

  test('chifoumi records each quick choice for the player who made it', async () => {
    await editor.openOnBoard('match.chifoumi');
    await editor.keys('Control+End');
    await expect.poll(textOf('.prompt')).toBe('A, your choice?');
    await pressAtOnce([...'123122']);
    const rounds = '// players: A, B CAILLOU-PAPIER CISEAUX-CAILLOU PAPIER-PAPIER';
    await expect.poll(words).toBe(rounds);
    await button('CISEAUX').dblclick();
    await expect.poll(textOf('.prompt')).toBe('B, your choice?');
    await editor.coverPreview();
    await button('PAPIER').click();
    await expect.poll(words).toBe(`${rounds} CISEAUX-PAPIER`);
  });

  test('a paused snake comes back from a reload at its last tick, and its score counts if it is given up', async () => {
    await openSnake('paused.snake');
    await pressAtOnce([' ', ' ']);
    await expect.poll(textOf('.splash')).toBe('Paused');
    // As when VS Code has stored an older cursor.
    await editor.click('s21');
    await expect.poll(textOf('.caption')).toMatch(/^33\. /);
    await editor.reload();
    await expect.poll(textOf('.splash'), { timeout: 60_000 }).toBe('Paused');
    await preview.locator('.snake-stage .scores').click();
    await editor.keys('Escape');
    await expect.poll(() => preview.locator('.high-scores td').allTextContents()).toEqual(['3']);
  });

  test('a late arrow does not rewind a crash, and a game that is undone and lost again has one score', async () => {
    await openSnake('auto.snake');
    const scores = () => preview.locator('.high-scores td').allTextContents();
    await editor.keys('Space');
    await expect.poll(textOf('.splash')).toBe('Game over');
    await expect.poll(words).toMatch(/q11$/);
    await expect.poll(scores).toEqual(['13']);
    const last = Number.parseInt(await textOf('.caption')());
    await editor.keys('ArrowUp', 'ArrowLeft', 'p');
    await expect.poll(textOf('.caption')).toMatch(new RegExp(`^${last - 1}\\. `));
    await editor.keys('Control+z');
    await expect.poll(words).toMatch(/q1?$/);
    await expect.poll(textOf('.prompt')).toBe('Space plays on from here');
    await preview.locator('.snake-stage .scores').click();
    await editor.keys('Space');
    await expect.poll(textOf('.splash')).toBe('Game over');
    await editor.coverPreview();
    await expect.poll(scores).toEqual(['13']);
  });

  test("a manual game's clock outlives the page, and closing the board loses no move", async () => {
    const steer = async (key, written) => {
      await editor.keys(key);
      await expect.poll(words).toMatch(written);
    };
    await openSnake('manual.snake');
    await steer('z', /z$/);
    await expect.poll(textOf('.extra')).toMatch(/Time: 5[0-8]/);
    await editor.coverPreview();
    await preview.locator('.snake-stage .scores').click();
    await editor.keys('Space');
    await expect.poll(textOf('.extra')).toMatch(/Time: ([1-4]\d|5[0-8])/);
    await steer('d', /z d$/);
    const head = () => preview.locator('.sprite.head').getAttribute('data-square');
    const before = await head();
    await editor.keys('d');
    await expect.poll(head).not.toBe(before);
    await page.locator('.tab', { hasText: 'Board:' }).click({ button: 'middle' });
    await page.locator('iframe.webview:visible').waitFor({ state: 'hidden' });
    await expect.poll(words).toMatch(/z d2$/);
  });
});
