import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { lacksEditor, startEditor, type Editor } from '../support/editor';
import { folderWith } from '../support/folder';

const FILES = {
  'games.pgn':
    '[White "Roy"]\n\n1. e4 {[%clk 0:05:00] Sound} 1... c6 (1... e5) 2. d4 d5 *\n\n' +
    '[White "Lee"]\n\n1. d4! {[%clk 0:04:00]} 1... d5 *\n',
  'caro.pgn': '[Repertoire "black"]\n\n1. e4 c6 2. d4 d5 *\n',
};

describe.skipIf(lacksEditor())('sharing games', () => {
  let editor: Editor;
  const confirm = () =>
    editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();

  async function exportedAs(name) {
    await editor.run('Scoresheet: Export as SVG, PNG or Animated GIF');
    const input = editor.page.locator('.quick-input-box input');
    await expect.poll(() => input.inputValue()).toMatch(/games\.svg$/);
    const path = join(editor.folder, name);
    await input.fill(path);
    await confirm();
    await expect
      .poll(() => existsSync(path) && readFileSync(path).length, { timeout: 30_000 })
      .toBeGreaterThan(0);
    return readFileSync(path);
  }

  beforeAll(async () => {
    editor = await startEditor({ folder: folderWith(FILES) });
    await editor.open('games.pgn');
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor.close());

  test('Strip Annotations changes every game, in one step of undo', async () => {
    await editor.run('Scoresheet: Strip Annotations');
    await editor.pick('Clocks');
    await editor.pick('Variations');
    await editor.screenshot('strip-choices');
    await confirm();
    await expect
      .poll(() => editor.words())
      .toBe('[White "Roy"] 1. e4 {Sound} 1... c6 2. d4 d5 * [White "Lee"] 1. d4! d5 *');
    await editor.click('Sound');
    await editor.keys('Control+z');
    await expect.poll(() => editor.words()).toBe(FILES['games.pgn'].replace(/\s+/g, ' ').trim());
  });

  test('the name of an export chooses PNG or GIF', async () => {
    await editor.click('c6');
    expect((await exportedAs('a.png')).toString('latin1', 1, 4)).toBe('PNG');
    const frames = await editor.page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
        await decoder.tracks.ready;
        return decoder.tracks.selectedTrack.frameCount;
      },
      [...(await exportedAs('a.gif'))],
    );
    expect(frames).toBe(5);
  });

  test("the search box finds a repertoire's model games", async () => {
    await editor.run('Scoresheet: Search Games');
    await editor.gamesView.locator('.search').fill('in-repertoire:black');
    const rows = () =>
      editor.gamesView.locator('.row[aria-rowindex]:not([aria-rowindex="1"])').allInnerTexts();
    await expect.poll(rows).toEqual([expect.stringContaining('Roy')]);
    await editor.screenshot('model-games');
  });
});
