import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';

describe.skipIf(lacksEditor())('the walkthrough', () => {
  let editor, page;
  const offeredName = async () =>
    (await page.locator('.quick-input-box input').inputValue()).split('/').at(-1);

  /** Opens the walkthrough, and waits until just these steps are ticked. */
  async function expectTicked(steps) {
    await editor.run('View: Focus First Editor Group');
    await editor.run('Welcome: Open Walkthrough');
    await editor.pick('Get Started with Scoresheet');
    await page.locator('[data-step-id$="#review"]').first().waitFor();
    const ticked = () =>
      page
        .locator('.complete[data-done-step-id]')
        .evaluateAll((all) => all.map(({ dataset }) => dataset.doneStepId.split('#').at(-1)));
    await expect.poll(ticked).toEqual(steps);
  }

  async function take(step, button, clickCount = 1) {
    const pressed = page.getByRole('button', { name: button, exact: true });
    if (!(await pressed.isVisible())) await page.locator(`[data-step-id$="#${step}"]`).first().click();
    // The step takes the keyboard once it has unfolded, which would close a list.
    await editor.stillPicture();
    await pressed.click({ clickCount });
  }

  beforeAll(async () => {
    const folder = folderWith({ 'game.pgn': '1. e4 e5 *\n' });
    editor = await startEditor({ folder, machineSettings: { 'scoresheet.engine.path': 'built-in' } });
    page = editor.page;
    await editor.open('game.pgn');
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('no step is ticked by a game that is open, and no title is cut off', async () => {
    await expectTicked([]);
    const cut = await page
      .locator('.step-title')
      .evaluateAll((all) => all.map((title) => title.scrollWidth > title.clientWidth && title.textContent));
    expect(cut).toEqual(Array(9).fill(false));
    await editor.screenshot('walkthrough');
  });

  test('its first three steps open a game, review it and retry a mistake', async () => {
    await take('read', 'Open a Game');
    await page.locator('.tab', { hasText: 'Board: annotated.pgn' }).waitFor();
    await expectTicked(['read']);
    await take('review', 'Review Game');
    await editor.preview.getByText(/^Accuracy: White/).waitFor({ timeout: 90_000 });
    await expectTicked(['read', 'review']);
    await editor.screenshot('walkthrough-review');
    await take('retry', 'Retry My Mistakes');
    await page.locator('.tab', { hasText: 'Training' }).waitFor({ timeout: 90_000 });
    await editor.screenshot('walkthrough-retry');
    await editor.run('Scoresheet: Stop Training');
    await expectTicked(['read', 'review', 'retry']);
  });

  test('a step opens its example beside the board, once however often it is clicked', async () => {
    for (let times = 0; times < 2; times++) {
      await take('mend', 'Open a Scoresheet', 2);
      await page.locator('.squiggly-error').first().waitFor();
      await expectTicked(['read', 'review', 'retry', 'mend']);
    }
    expect(await page.locator('.tab.dirty', { hasText: 'scoresheet' }).count()).toBe(1);
  });

  test("the engine's link shows its path in a remote window", async () => {
    await page.locator('[data-step-id$="#review"]').first().click();
    await page.getByText('can be changed').click();
    const path = page.locator('.setting-item-contents[data-key="scoresheet.engine.path"] input');
    await expect.poll(() => path.inputValue()).toBe('built-in');
    const settings = page.locator('.monaco-modal-editor-block');
    await settings.getByRole('button', { name: /^Close/ }).click();
    await settings.waitFor({ state: 'detached' });
  });

  test('a new game is offered a name that no file has, to save and to export', async () => {
    await expectTicked(['read', 'review', 'retry', 'mend']);
    await take('play', 'New Game');
    await page.locator('.tab', { hasText: 'Board: game-2.pgn' }).waitFor();
    await boardIn(editor.preview, page).drag('e2', 'e4');
    await expect.poll(() => editor.words()).toContain('1. e4');
    // A held Ctrl+Z stops at the text as it opened, and the move can be redone.
    await page.locator('.tab', { hasText: /^game-2/ }).click();
    for (let times = 0; times < 10; times++) await editor.keys('Control+z');
    await editor.stillPicture();
    await expect.poll(() => editor.words()).toMatch(/\[Result "\*"\]\s*\*/);
    await editor.keys('Control+y');
    await expect.poll(() => editor.words()).toContain('1. e4');
    // VS Code backs an unsaved text up a moment after it changes.
    await page.waitForTimeout(3000);
    await editor.reload();
    for (const [command, name] of [
      ['Scoresheet: Export as Web Page', 'game-2.html'],
      ['File: Save', 'game-2.pgn'],
    ]) {
      await page.locator('.tab', { hasText: /^game-2/ }).click();
      await (command === 'File: Save' ? editor.keys('Control+s') : editor.runByKeys(command));
      await expect.poll(offeredName).toBe(name);
      await editor.keys('Escape');
    }
  });
});
