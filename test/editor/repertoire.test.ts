// Keeping a repertoire, on a real workbook, the master games and a club player's games.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor, type Editor } from '../support/editor';
import { folderWith } from '../support/folder';
import { DATA, lacksData, lacksProgram } from '../support/machine';
import { trainingIn } from '../support/training';

let editor: Editor;
const list = () => editor.page.locator('.quick-input-widget');
const rows = () => list().locator('.monaco-list-row');
const titled = (title) =>
  list().locator('.quick-input-title', { hasText: title }).waitFor({ timeout: 120_000 });
const prompted = (text) =>
  list().locator('.quick-input-message', { hasText: text }).waitFor({ timeout: 120_000 });
const problems = (text) => editor.page.locator('.markers-panel .monaco-list-row', { hasText: text });
const notified = (text) =>
  editor.page.locator('.notification-toast', { hasText: text }).waitFor({ timeout: 110_000 });
const filterProblems = (text) => editor.page.locator('.viewpane-filter input:visible').first().fill(text);
const ok = () => list().getByRole('button', { name: 'OK' }).click();

afterEach((context) => editor?.screenshotIfFailed(context));

describe.skipIf(lacksEditor())('with two small chapters', () => {
  beforeAll(async () => {
    const folder = folderWith({
      'english.pgn': '[Repertoire "black"]\n\n1. c4 e6 2. d4 Nf6 *\n',
      'nimzo.pgn': '[Repertoire "black"]\n\n1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 *\n',
      'other.pgn': '[Event "$(bug) One"]\n\n1. d4 d5 *\n\n[Event "Two"]\n\n1. e4 e5 1-0\n',
    });
    editor = await startEditor({ folder, settings: { 'workbench.colorTheme': 'Light Modern' } });
    await editor.open('english.pgn');
    await editor.openPreview();
  });
  afterAll(() => editor?.close());

  test('the board steps through a transposition into another file', async () => {
    const board = boardIn(editor.preview, editor.page);
    await editor.click('Nf6');
    await editor.preview.getByRole('button', { name: '↪ 3. Nc3' }).waitFor();
    await editor.screenshot('repertoire-transposition');
    await board.press('Next move (');
    await expect.poll(board.caption).toMatch(/Nc3/);
    await editor.keys('ArrowRight');
    await expect.poll(board.caption).toMatch(/Bb4/);
    expect(await editor.words()).toContain('3. Nc3 Bb4');
  });

  test('marking raises a conflict, its fix ends it, and each is one undo', async () => {
    await editor.openOnBoard('other.pgn');
    await editor.run('Scoresheet: Mark as Repertoire');
    await editor.pick('I play these lines as Black');
    await titled('Chapters of the repertoire black');
    expect(await rows().first().innerText()).toContain('$(bug) One');
    await ok();
    await notified('This file now has 1 chapter');
    await editor.page.locator('.squiggly-warning').first().waitFor();
    await editor.click('d5');
    await editor.keys('Control+.');
    await editor.page.locator('.action-widget', { hasText: 'Keep both: add 1... Nf6 here' }).waitFor();
    await editor.keys('Enter');
    await expect.poll(() => editor.words()).toContain('1. d4 d5 (1... Nf6) *');
    await expect.poll(() => editor.page.locator('.squiggly-warning').count()).toBe(0);
    await editor.keys('Control+z', 'Control+z');
    await expect.poll(() => editor.words()).toMatch(/^\[Event "\$\(bug\) One"\] 1\. d4 d5 \*/);
  });

  test('files that are selected in the Explorer are merged', async () => {
    const file = (name) => editor.page.locator('.explorer-folders-view .monaco-list-row', { hasText: name });
    await file('english.pgn').click();
    await file('nimzo.pgn').click({ modifiers: ['Control'] });
    await file('nimzo.pgn').click({ button: 'right' });
    await editor.page.getByRole('menuitem', { name: 'Merge Games' }).click({ delay: 300 });
    await editor.pick('Whole games');
    await expect.poll(() => editor.words()).toContain('1. c4 (1. d4 Nf6 2. c4 e6 3. Nc3 Bb4) 1... e6');
  });
});

describe.skipIf(lacksEditor() || lacksData())('with a workbook, the masters and my games', () => {
  beforeAll(async () => {
    const names = ['database/masters.pgn.gz', 'repertoire/caro-kann-black.pgn', 'repertoire/own-games.pgn'];
    const folder = folderWith(
      Object.fromEntries(names.map((name) => [name.split('/')[1], readFileSync(join(DATA, name))])),
    );
    const settings = { 'workbench.colorTheme': 'Dark Modern', 'scoresheet.engine.reviewDepth': 8 };
    editor = await startEditor({ folder, settings });
    await editor.open('caro-kann-black.pgn');
    await editor.openPreview();
  });
  afterAll(() => editor?.close());

  test('the prepared chapters are offered for marking, and their conflicts and gaps show', async () => {
    await editor.run('Scoresheet: Mark as Repertoire');
    await editor.pick('I play these lines as Black');
    await titled('Chapters of the repertoire black');
    await editor.screenshot('repertoire-mark');
    await ok();
    await notified('This file now has 21 chapters');
    await editor.run('View: Focus Problems');
    await problems('The repertoire plays 3... dxe4 here, but 3... g6 elsewhere').waitFor();
    await editor.screenshot('repertoire-conflicts');
    // A filter that matches nothing yet goes on showing nothing.
    await editor.page.locator('.statusbar-item .codicon-info').waitFor({ timeout: 110_000 });
    await filterProblems('no answer');
    await problems('1. d4 (').waitFor();
    await editor.screenshot('repertoire-gaps');
  });

  test('a gap is filled by its fix', async () => {
    await problems('1. d4 (').dblclick();
    await editor.page
      .locator('.monaco-editor.focused .lightBulbWidget, .monaco-editor.focused .codicon-gutter-lightbulb')
      .first()
      .waitFor();
    await editor.keys('Control+.');
    await editor.page.locator('.action-widget', { hasText: 'Add 1. d4' }).waitFor();
    await editor.keys('Enter');
    await expect.poll(() => problems('1. d4 (').count()).toBe(0);
    await expect.poll(boardIn(editor.preview, editor.page).caption).toMatch(/^1\. d4/);
    await editor.keys('Control+j');
  });

  test('marking the same chapters again changes nothing, and is no failure', async () => {
    await editor.clearNotifications();
    await editor.run('Scoresheet: Mark as Repertoire');
    await editor.pick('I play these lines as Black');
    await titled('Chapters of the repertoire black');
    await ok();
    await notified('This file now has 21 chapters');
  });

  test('the list of gaps adds a reply', async () => {
    await editor.run('Scoresheet: Show Repertoire Gaps');
    await prompted('Against which games?');
    await editor.keys('Enter');
    await titled('The repertoire black covers');
    await editor.screenshot('repertoire-gap-list');
    const row = rows().filter({ hasText: /^1\. Nf3/ });
    await row.hover();
    await row.getByLabel('Add 1. Nf3').click();
    await expect.poll(boardIn(editor.preview, editor.page).caption).toMatch(/^1\. Nf3/);
  });

  test('a chapter is drilled, and after a reload only what was missed is due', async () => {
    const training = trainingIn(editor);
    await training.start('Drill Repertoire', /chapter: /i);
    await training.type('c6');
    await training.shows('1... c6 is right.');
    await training.type('a5');
    await training.shows('Not 2... a5.');
    await editor.screenshot('repertoire-drill');
    await editor.run('Scoresheet: Stop Training');
    await editor.run('File: Save All Files');
    await editor.reload();
    await expect.poll(training.due, { timeout: 90_000 }).toContain('1 due');
    await training.start('Drill Repertoire', /The whole repertoire: black.*1 due/);
    await training.shows('1. e4 c6 2.');
    await editor.run('Scoresheet: Stop Training');
  });

  test('the openings of my first games become a second repertoire', async () => {
    await editor.openOnBoard('own-games.pgn');
    await editor.keys('Control+Home', ...Array(12).fill('Shift+PageDown'));
    await editor.runByKeys('Scoresheet: Merge Games');
    await titled('Merge Games');
    await ok();
    await rows().filter({ hasText: 'Openings of student as White' }).waitFor();
    await editor.screenshot('repertoire-merge');
    await editor.pick('Openings of student as White');
    await prompted('How many half-moves');
    await editor.keys('Enter');
    await editor.page.locator('.tab.active', { hasText: 'merged.pgn' }).first().waitFor();
    await editor.run('Scoresheet: Mark as Repertoire');
    await editor.pick('I play these lines as White');
    await expect.poll(() => editor.words()).toMatch(/\[White "student"\].*\[Repertoire "white"\] 1\. e3/);
  });

  test('my later games show where they left it', async () => {
    await editor.openOnBoard('own-games.pgn');
    await editor.run('Scoresheet: Compare Games with Repertoire');
    await editor.pick(/^white/);
    await prompted('Your name');
    expect(await list().locator('input').last().inputValue()).toBe('student');
    await editor.keys('Enter');
    await prompted('Which games of student?');
    await editor.keys('Enter');
    await titled('against the repertoire white');
    await editor.screenshot('repertoire-compare');
    await rows().first().click();
    await editor.page.locator('.squiggly-info').first().waitFor();
    await editor.screenshot('repertoire-departure');
  });

  test.skipIf(lacksProgram('stockfish'))('ten of them become puzzles', async () => {
    await editor.open('own-games.pgn');
    await editor.keys('Control+End', 'ArrowUp');
    await editor.runByKeys('Scoresheet: Make Puzzles from My Games');
    await titled('Make Puzzles');
    for (let game = 0; game < 9; game++) await rows().nth(game).click();
    await ok();
    await notified(/Reviewed 10 games\. Mistakes: \d+\. Puzzles, where the right move stands out: [1-9]/);
    const training = trainingIn(editor);
    await training.shows(/ to play/);
    await editor.run('Scoresheet: Stop Training');
    await expect.poll(() => editor.words()).toContain('[FEN "');
    await editor.screenshot('repertoire-puzzles');
    const [, solution] = /\] (?:\{.*?\} )?\d+\.+ (\S+)/.exec(await editor.words());
    await training.start('Solve Puzzles');
    await training.type(solution.replace(/[!?]/g, ''));
    await training.shows(/ is right\.| solves it\./);
    await editor.screenshot('repertoire-solved');
  });
});
