import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { scoresheet } from '../support/cli';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';
import { ROOT } from '../support/machine';

const example = (name) => readFileSync(join(ROOT, 'examples/games', name), 'utf8');

describe.skipIf(lacksEditor())('the small games in a real editor', () => {
  let editor, page, preview;
  const textOf = (selector) => () => preview.locator(selector).textContent();
  const caption = textOf('.caption');
  const press = (name) => preview.getByRole('button', { name, exact: true }).click();
  const squaresOf = (shape) =>
    preview
      .locator(`.grid-picture .sprite.${shape}`)
      .evaluateAll((all) => all.map((each) => Number(each.dataset.square)));
  const keys = (...names) => editor.keys(...names);

  async function newGame(label) {
    await editor.run('Scoresheet: New Game');
    await editor.pick(label);
  }

  async function openSnake(file) {
    await editor.openOnBoard(file);
    await keys('Control+End');
    await preview.locator('.snake-stage .scores').click();
  }

  beforeAll(async () => {
    const folder = folderWith({
      'trails.droids': example('trails.droids'),
      'large.droids': '// ticks: 1000000\n9999 9999\n5000 5000 N\nAI\n5010 5003 E\n',
      // Cut before the crash, so it can be played on.
      'auto.snake': example('thirteen-fruit.snake').replace(/q11\n$/, 'q1\n'),
      'turns.snake': '// mode: crosswall\n// seed: 7\n',
      'manual.snake': '// mode: manual\n// seed: 7\n',
      'versus.snake': '// mode: versus\n// level: 3\n// seed: 7\n',
    });
    editor = await startEditor({ folder });
    ({ page, preview } = editor);
    await editor.open('trails.droids');
    await editor.openPreview();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('robots have a warning, a hover and hints, and the picture follows the cursor', async () => {
    await expect.poll(() => page.locator('.squiggly-warning').count()).toBeGreaterThan(0);
    await expect.poll(() => editor.text(true)).toContain('Robot ID1 ends at 3 4 N out');
    expect(await editor.hover('..FFF')).toContain('Tick 3: Robot ID1 steps to (3, 2)');
    await editor.click('..FFF');
    await keys('End');
    await expect.poll(caption).toBe('Tick 5: Robot ID1 is put out by a trail at (3, 4)');
    expect(await squaresOf('wreck')).toContain(5 * 12 + 3);
    expect((await squaresOf('trail')).length).toBeGreaterThan(5);
    await editor.screenshot('robots-light');
  });

  test('the dance plays, pauses, steps and speeds up', async () => {
    const tick = async () => Number(/\d+/.exec(await caption())[0]);
    await press('Play or pause');
    await expect.poll(tick).toBeGreaterThan(8);
    await press('Play or pause');
    await expect.poll(() => preview.getByLabel('Play or pause').getAttribute('aria-pressed')).toBe('false');
    await keys('Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    await expect.poll(caption).toMatch(/^Tick 2:/);
    await preview.getByLabel('Speed').selectOption('64');
    await press('Play or pause');
    await expect.poll(tick).toBe(200);
    await expect.poll(() => preview.getByLabel('Play or pause').getAttribute('aria-pressed')).toBe('false');
  });

  test('a large world is shown in part and replayed in part, and says so', async () => {
    await editor.open('large.droids');
    await expect.poll(textOf('.notes')).toMatch(/replays \d+ of the 1000000 ticks.*Showing 48 by 48/);
    await editor.screenshot('robots-large');
  });

  test('tic-tac-toe against the computer writes the record, and one undo takes back a turn', async () => {
    await newGame('Tic-tac-toe');
    await press('A1');
    await expect.poll(() => editor.text()).toBe('A1\nB2\n');
    await press('C3');
    await expect.poll(caption).toBe('4. O plays A3');
    await press('Undo');
    await expect.poll(caption).toBe('2. O plays B2');
    for (const [square, reply] of [
      ['C3', '4. O plays A3'],
      ['C1', '6. O plays A2'],
      ['C2', '7. X plays C2. X wins'],
    ]) {
      await press(square);
      await expect.poll(caption).toBe(reply);
    }
    await editor.screenshot('tictactoe-light');
    await preview.getByLabel('Players').selectOption('1');
    await press('New game');
    await page.getByRole('button', { name: 'Replace' }).click();
    await expect.poll(() => editor.text()).toBe('B2\n');
  });

  test('chifoumi asks each player by name, and hides the first choice', async () => {
    await newGame('Chifoumi');
    await preview.getByLabel('First player', { exact: true }).fill('<b>Toto');
    await preview.getByLabel('Target').fill('2');
    await press('New match');
    await expect.poll(textOf('.prompt')).toBe('<b>Toto, your choice?');
    await press('CAILLOU');
    await expect.poll(textOf('.prompt')).toBe('B, your choice?');
    expect(await squaresOf('unknown')).toEqual([0, 1]);
    expect(await editor.text()).not.toContain('CAILLOU');
    await keys('3');
    await expect.poll(caption).toBe('1. <b>Toto plays CAILLOU, B plays CISEAUX. <b>Toto scores');
    await editor.screenshot('chifoumi-light');
    await keys('2', '1');
    await expect.poll(textOf('.prompt')).toBe('<b>Toto wins');
    expect(await editor.text()).toBe(
      '// players: <b>Toto, B\n// target: 2\nCAILLOU-CISEAUX\nPAPIER-CAILLOU\n',
    );
  });

  test('snake opens on its menu, and the perfect game can be skipped to its end', async () => {
    await newGame('Snake');
    await preview.locator('.snake-menu').waitFor();
    await editor.screenshot('snake-menu');
    await press('Perfect');
    await expect.poll(caption).toMatch(/^\d+\. /);
    await keys('+', '+', '+', '+', '+');
    await expect.poll(async () => parseInt(await caption())).toBeGreaterThan(2000);
    await editor.screenshot('snake-perfect');
    await keys('End');
    await expect.poll(textOf('.scores .score')).toBe('Score: 749');
  });

  test('two quick turns are both kept, and losing the focus pauses and writes', async () => {
    await openSnake('turns.snake');
    await keys('ArrowRight');
    await expect.poll(async () => (await squaresOf('head'))[0]).toBeGreaterThan(12 * 30 + 16);
    // In one go, so that no tick can come between them however slow the machine is.
    await preview.locator('.snake-stage').evaluate((stage) => {
      for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowLeft'])
        stage.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    });
    await expect.poll(async () => (await squaresOf('head'))[0]).toBeLessThan(11 * 30 + 15);
    await editor.click('seed');
    await expect.poll(() => editor.text()).toMatch(/\nd\d+ z q\d+\n$/);
    await keys('Control+End');
    await expect.poll(textOf('.splash')).toBe('Paused');
  });

  test('a manual game takes one step for each key, against the clock', async () => {
    await openSnake('manual.snake');
    await keys('z', 'z');
    await expect.poll(() => editor.text()).toMatch(/\nz2\n$/);
    await keys('s', 'd');
    await expect.poll(() => editor.text()).toMatch(/\nz2 d\n$/);
    await expect.poll(textOf('.extra')).toMatch(/Time: [1-5]\d/);
    await keys('Space');
    await expect.poll(textOf('.splash')).toBe('Paused');
  });

  test('a game that ends replays to its score, which the terminal then lists', async () => {
    await editor.setTheme('Dark Modern');
    await openSnake('auto.snake');
    await expect.poll(textOf('.prompt')).toBe('Space plays on from here');
    await keys('Space');
    await expect.poll(textOf('.splash')).toBe('Game over');
    await expect.poll(textOf('.high-scores .new')).toBe('13');
    await expect.poll(() => editor.text(true)).toContain('score 13. Game over');
    await editor.screenshot('snake-dark');
    const env = { XDG_DATA_HOME: join(editor.home, 'share') };
    expect(scoresheet(['play', 'snake', '--mode', 'auto'], { env }).stdout).toMatch(/1\. +13 /);
    const replayed = scoresheet(['run', '-', '--language', 'snake'], { input: await editor.text() });
    expect(replayed.stdout).toMatch(/Game over\nScore: 13\n$/);

    await keys('Enter', 'Enter');
    await page.getByRole('button', { name: 'Replace' }).click();
    await expect.poll(textOf('.prompt')).toContain('to start');
    await keys('ArrowUp');
    await expect.poll(() => editor.text()).toMatch(/^\/\/ Thirteen fruit[^]*\nz\d*\n$/);
  });

  test('the rival plays too', async () => {
    await openSnake('versus.snake');
    await keys('ArrowRight');
    await expect.poll(textOf('.splash')).toMatch(/wins|draw/);
    expect(await squaresOf('rivalHead')).not.toEqual([12 * 30 + 14]);
    await editor.screenshot('snake-versus');
    await editor.open('trails.droids');
    await editor.click('FLFRFF');
    await expect.poll(caption).toContain('Robot ID0');
    await editor.screenshot('robots-dark');
  });
});
