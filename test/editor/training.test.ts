import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';
import { LOG, trainingIn } from '../support/training';

const FILES = {
  'caro.pgn': `[Event "Classical"]
[Repertoire "black"]

1. e4 c6 2. d4 d5 {Strike <b>now</b>} 3. Nc3 dxe4 *

[Event "Slav"]
[Repertoire "black"]

1. d4 d5 2. c4 c6 *
`,
  'puzzles.pgn': `[Event "Back rank"]
[FEN "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1"]

1. Ra8# *

[Event "Promotion"]
[FEN "8/8/8/8/8/7k/2p1K1Q1/8 b - - 0 1"]

1... Kxg2 2. Kd3 c1=N+ *
`,
  'game.pgn': '[White "Ann"]\n[Black "Bob"]\n\n1. e4 e5 2. Nf3 Nc6 *\n',
};

describe.skipIf(lacksEditor())('training', () => {
  let editor, page, preview, training;
  const tab = (name) => page.locator('.tab', { hasText: name });

  beforeAll(async () => {
    editor = await startEditor({ folder: folderWith(FILES) });
    ({ page, preview } = editor);
    training = trainingIn(editor);
    await editor.open('caro.pgn');
    await editor.openPreview();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('a drill hides the text and the board, and takes a drag, a typed move and the keys', async () => {
    await expect.poll(training.due).toContain('0 due');
    await training.start('Drill Repertoire', /This chapter: Classical.*0 due · 3 new/);
    expect(await page.locator('.view-line:visible').count()).toBe(0);
    expect(await tab('Board').count()).toBe(0);
    expect(await preview.locator('.panel').innerText()).not.toMatch(/c6|d5/);

    await training.type('Ke7');
    await preview.locator('.notice:not(:empty)').waitFor();
    await training.drag('c7', 'c6');
    await training.shows('1... c6 is right.');
    await training.type('e5');
    await training.shows('Not 2... e5. The move is 2... d5.');
    await training.shows('Strike <b>now</b>');
    await editor.screenshot('training-miss');

    await preview.locator('[role=gridcell][tabindex="0"]').focus();
    await editor.keys('d', '7', 'Enter', '5', 'Enter');
    await training.shows('3. Nc3');
    expect(training.logged()).toEqual(['c7c6 true', 'd7d5 false']);
    await expect.poll(training.due).toContain('1 due');
  });

  test('the session outlives a covered page, an edit and a reload', async () => {
    await tab('caro.pgn').click();
    await expect.poll(() => editor.words()).toContain('1. e4 c6');
    await editor.keys('Control+Home', 'Enter', 'Control+S');
    await page.locator('.tab.dirty').waitFor({ state: 'hidden' });
    await tab('Training').click();
    await training.shows('3. Nc3');
    await Promise.all([page.waitForEvent('load'), editor.run('Developer: Reload Window')]);
    await preview.locator('.training').waitFor({ timeout: 90_000 });
    await training.shows('1 due · 1 new');
    await training.click('d5');
    await training.click('e4');
    await training.shows('Black to play, once more');
  });

  test('what was missed and not put right is due afterwards, and the board comes back', async () => {
    await editor.run('Scoresheet: Stop Training');
    await tab('Board').waitFor();
    await editor.reload();
    await expect.poll(training.due).toContain('1 due');
    await training.start('Drill Repertoire', /The whole repertoire: black.*1 due · 2 new/);
    await training.shows('2. d4');
    // The second and third come before their questions are shown. Only one that follows on in the line counts.
    await training.type('d5');
    await training.shows('1. d4');
    await page.keyboard.type('d5\nc6\n');
    await training.shows('Finished: 3 of 3');
    await expect.poll(training.due).toContain('0 due');
    await training.press('Close');
    expect(readFileSync(join(editor.folder, 'caro.pgn'), 'utf8')).toBe(`\n${FILES['caro.pgn']}`);
  });

  test('puzzles take any mate and a promotion, and a double click counts once', async () => {
    await editor.open('puzzles.pgn');
    await training.start('Solve Puzzles');
    await training.type('Re8');
    await training.shows('1. Re8# solves it.');
    await preview.getByRole('button', { name: 'Go on' }).dblclick({ delay: 80 });
    await training.shows('Black to play');
    await training.drag('h3', 'g2');
    await training.shows('2. Kd3');
    await training.drag('c2', 'c1');
    await training.press('black knight');
    await training.shows('2... c1=N+ solves it.');
    await editor.keys('Enter');
    await training.shows('Finished: 2 of 2');
    await training.press('Close');
  });

  test('Train More goes on in the file that new puzzles were saved to', async () => {
    await editor.run('Scoresheet: Open an Example');
    await editor.pick('Puzzles, to solve');
    await tab(/Board: puzzles(-2)?\.pgn/).waitFor();
    await editor.preview.getByText('Game 1 of 12').waitFor();
    await training.start('Solve Puzzles');
    await training.press('Finish');
    await training.shows('Train more');
    await editor.page.locator('.tab.dirty', { hasText: 'puzzles' }).click();
    await editor.keys('Control+s');
    const path = page.locator('.quick-input-box input');
    await expect.poll(() => path.inputValue()).toContain(editor.folder);
    await path.fill(join(editor.folder, 'mine.pgn'));
    await editor.keys('Enter');
    await tab('mine.pgn').waitFor();
    await tab('Training').click();
    await training.press('Train more');
    await training.shows('White to play');
    await editor.run('Scoresheet: Stop Training');
  });

  test('a text beside the training tab is blank, until it is given the keyboard', async () => {
    await editor.open('game.pgn');
    await editor.run('View: Split Editor Right');
    await training.start('Guess the Moves', 'Black · Bob');
    const isInk = () =>
      page
        .locator('.view-line:visible span > span', { hasText: 'Nc6' })
        .evaluate((word) => getComputedStyle(word).opacity !== '0');
    await expect.poll(isInk).toBe(false);
    await editor.screenshot('training-hidden-text');
    await editor.click('Nc6');
    await expect.poll(isInk).toBe(true);
    await training.drag('c7', 'c5');
    await training.shows('You chose 1... c5. The game went 1... e5.');
    await expect.poll(isInk).toBe(false);
    await editor.keys('Enter');
    await training.type('Nc6');
    await training.shows('Finished: 1 of 2 guessed');
    await expect.poll(isInk).toBe(true);
    await training.press('Close');
  });

  test('a log that cannot be written is reported, and its records follow once it can', async () => {
    rmSync(join(editor.folder, LOG));
    mkdirSync(join(editor.folder, LOG));
    await training.start('Drill Repertoire', 'Slav');
    await training.type('d5');
    await training.shows(`Progress could not be saved in ${LOG}`);
    rmSync(join(editor.folder, LOG), { recursive: true });
    await training.type('c6');
    await training.shows('Finished');
    expect(training.logged()).toEqual(['d7d5 true', 'c7c6 true']);
    expect(readFileSync(join(editor.folder, '.scoresheet/.gitattributes'), 'utf8')).toContain('merge=union');
  });
});

describe.skipIf(lacksEditor())('training in a web-worker extension host', () => {
  test('adds to a torn log, and sees what another window adds', async () => {
    const torn = '{"v":2,"later":true}\r\n{"v":1,"time":"20';
    const editor = await startEditor({
      folder: folderWith({ ...FILES, [LOG]: torn }),
      settings: { 'remote.extensionKind': { 'scoresheet.scoresheet': ['web'] } },
    });
    onTestFinished(editor.close);
    const training = trainingIn(editor);
    await editor.open('game.pgn');
    await editor.page.locator('.editor-actions [aria-label^="Open Board Preview"]').waitFor();
    await training.start('Drill Repertoire', 'Slav');
    await training.shows('line 2: not a whole record');
    await training.type('?');
    await training.shows('The move is 1... d5.');
    await expect.poll(training.due).toContain('1 due');
    const path = join(editor.folder, LOG);
    const text = readFileSync(path, 'utf8');
    expect(text.startsWith(`${torn}\n{"v":1,`)).toBe(true);
    const putRight = { ...JSON.parse(text.split('\n')[2]), time: '2999-01-01T00:00:00Z', right: true };
    writeFileSync(path, `${text}${JSON.stringify(putRight)}\n`);
    await expect.poll(training.due).toContain('0 due');
  });
});
