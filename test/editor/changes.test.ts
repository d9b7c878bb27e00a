// Show Changes, and a conflict's markers, in a real git repository.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { mergeGames } from '../../library';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor, type Editor } from '../support/editor';
import { folderWith } from '../support/folder';
import { lacksProgram } from '../support/machine';

let editor: Editor;
let folder: string;
const rows = () => editor.page.locator('.quick-input-widget .monaco-list-row');
const notified = (text) => editor.page.locator('.notification-toast', { hasText: text }).waitFor();
const chapter = (name, moves) => `[ChapterName "${name}"]\n\n1. e4 c6 2. d4 d5 ${moves} *\n\n`;
const eightBit = (text) => Buffer.from(text, 'latin1');

afterEach((context) => editor?.screenshotIfFailed(context));

describe.skipIf(lacksEditor() || lacksProgram('git'))('in a repository', () => {
  beforeAll(async () => {
    folder = folderWith({
      'caro.pgn': eightBit(
        chapter('Avance', '3. e5 {déjà vu} Bf5 4. Nf3 {solid} (4. h4 h6)') + chapter('Échange', '3. exd5'),
      ),
      'same.pgn': '1. e4 *\n',
      'old.pgn': '1. c4 *\n',
    });
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=Ann', '-c', 'user.email=ann@example.invalid', ...args], {
        cwd: folder,
        stdio: 'ignore',
      });
    git('init');
    git('add', '.');
    git('commit', '-m', 'Start');
    git('mv', 'old.pgn', 'renamed.pgn');
    writeFileSync(join(folder, 'renamed.pgn'), '1. c4 {English} *\n');
    const advance = '3. e5 {déjà vu} Bf5 4. Nf3 {the main line} (4. h4 h6 (4... h5 5. c4 e6))';
    writeFileSync(
      join(folder, 'caro.pgn'),
      eightBit(chapter('Avance', advance) + chapter('Fantasy', '3. f3')),
    );
    const [ours, base, theirs] = ['e5!', 'e5', 'e5?'].map((move) => chapter('Avance', `3. ${move} Bf5`));
    writeFileSync(join(folder, 'new.pgn'), mergeGames(ours, base, theirs).text);
    editor = await startEditor({
      folder,
      settings: { 'git.enabled': true, 'workbench.colorTheme': 'Light Modern' },
    });
    await editor.open('caro.pgn');
    await editor.openPreview();
  });
  afterAll(() => editor?.close());

  test('each change of an 8-bit file is listed, and leads to its move', async () => {
    const board = boardIn(editor.preview, editor.page);
    await editor.run('Scoresheet: Show Changes');
    await rows().filter({ hasText: 'Fantasy' }).waitFor();
    expect((await rows().allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim())).toEqual([
      'after 4. Nf3: "solid" is now "the main line" Avance (chapter 1)',
      '1. e4 c6 2. d4 d5 3. e5 Bf5 4. h4 (4... h5 5. c4 e6) Avance (chapter 1)',
      'The game is removed Échange (chapter 2)',
      'The game is added Fantasy (chapter 2)',
    ]);
    await expect.poll(board.caption).toMatch(/Nf3/);
    await editor.keys('ArrowDown');
    await expect.poll(board.caption).toMatch(/h5/);
    await editor.screenshot('changes-light');
    await editor.keys('Enter');
    await editor.setTheme('Dark Modern');
    expect(await board.caption()).toMatch(/h5/);
    await editor.run('Scoresheet: Show Changes');
    await rows().filter({ hasText: 'Fantasy' }).waitFor();
    await editor.screenshot('changes-dark');
    await expect.poll(board.caption).toMatch(/Nf3/);
    await editor.keys('Escape');
    await expect.poll(board.caption).toMatch(/h5/);
  });

  test('the list closes when the file changes from outside', async () => {
    await editor.run('Scoresheet: Show Changes');
    await rows().filter({ hasText: 'Fantasy' }).waitFor();
    writeFileSync(join(folder, 'caro.pgn'), chapter('Avance', '3. e5 c5'));
    await editor.page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
  });

  test('follows a file that git mv has renamed', async () => {
    await editor.openOnBoard('renamed.pgn');
    await editor.run('Scoresheet: Show Changes');
    await rows().filter({ hasText: 'English' }).waitFor();
    await editor.page.keyboard.press('Escape');
  });

  test('says when there is nothing to list', async () => {
    await editor.openOnBoard('same.pgn');
    await editor.run('Scoresheet: Show Changes');
    await notified('No game has changed');
    await editor.openOnBoard('new.pgn');
    await editor.run('Scoresheet: Show Changes');
    await notified('The last commit does not have this file');
  });

  test('a conflict is an error until a side is accepted', async () => {
    const errors = editor.page.locator('.squiggly-error');
    await errors.first().waitFor();
    await editor.screenshot('changes-conflict');
    // VS Code stops asking for lenses when the text loses the focus.
    await editor.click('Bf5');
    await editor.page.getByText('Accept Incoming Change').first().click();
    await expect.poll(() => errors.count()).toBe(0);
    expect(await editor.words()).toContain('2. d4 d5 3. e5? Bf5 *');
  });
});
