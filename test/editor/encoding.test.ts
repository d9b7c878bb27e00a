import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';

const latin1 = (text) => Buffer.from(text, 'latin1');
/** VS Code guesses from the first 64 KB only. */
const PLAIN_GAMES = `[Event "Plain"]\n\n1. d4 {${'plain words\n'.repeat(60)}} d5 *\n\n`.repeat(100);
const game = (name, moves = '1. e4 *') => `[White "${name}"]\n\n${moves}\n`;
const MIXED = Buffer.concat([Buffer.from(game('Łasker')), latin1(game('Müller'))]);

describe.skipIf(lacksEditor())('an 8-bit file', () => {
  let editor, page, board;
  const onDisk = (name, encoding = 'utf8') => readFileSync(join(editor.folder, name), encoding);
  const toast = (text) => page.locator('.notification-toast', { hasText: text });
  const shows = (text) => expect.poll(() => editor.text()).toContain(text);
  const isDirty = async () => (await page.locator('.tab.dirty').count()) > 0;
  const settings = (values) =>
    writeFileSync(join(editor.folder, '.vscode/settings.json'), JSON.stringify(values));

  beforeAll(async () => {
    const folder = folderWith({
      '.vscode/settings.json': '{}',
      'small.pgn': latin1(game('Hübner', '1. e4 {Weiß steht besser} *')),
      'late.pgn': latin1(PLAIN_GAMES + game('Müller\x8f')),
      'mixed.pgn': MIXED,
      'typed.chess': latin1('// début\ne2-e4\n'),
      'lost.pgn': game('M\ufffdller'),
      'notes.txt': latin1(game('Müller')),
      'russian.pgn': latin1(game('\xd2\xe0\xeb\xfc')),
    });
    editor = await startEditor({ folder });
    page = editor.page;
    board = boardIn(editor.preview, page);
    await editor.open('small.pgn');
  });
  afterEach(async (context) => {
    await editor.screenshotIfFailed(context);
    await editor.clearNotifications();
  });
  afterAll(() => editor?.close());

  test('reads rightly from the start, and undo does not go back to the misreading', async () => {
    await shows('Weiß steht besser');
    await editor.keys('Control+End', 'Control+z', 'Control+z');
    await editor.openPreview();
    await shows('Weiß steht besser');
    expect(await isDirty()).toBe(false);
  });

  test('becomes UTF-8 when it is given a letter that it lacks, and keeps its undo', async () => {
    await editor.click('e4');
    await expect.poll(board.caption).toContain('1. e4');
    await editor.preview.locator('.caption').click();
    await editor.keys('c');
    await editor.preview.getByLabel('Write a comment').fill('→ Łasker');
    await shows('{→ Łasker}');
    await editor.keys('Enter', 'Control+s');
    await toast('small.pgn is now saved as UTF-8').waitFor();
    expect(onDisk('small.pgn')).toBe(`\ufeff${game('Hübner', '1. e4 {→ Łasker} *')}`);
    await editor.screenshot('saved-as-utf8');
    await editor.keys('Control+z');
    await shows('Weiß steht besser');
    await editor.keys('Control+s');
    await expect.poll(() => onDisk('small.pgn')).toContain('Weiß steht besser');
  });

  test('with a late accent keeps every byte through an edit on the board', async () => {
    await editor.open('late.pgn');
    await editor.keys('Control+End');
    await shows('Müller');
    await editor.click('e4');
    await expect.poll(board.caption).toContain('1. e4');
    await board.drag('e7', 'e5');
    await shows('e5');
    await editor.keys('Control+s');
    await expect
      .poll(() => onDisk('late.pgn', 'latin1'))
      .toBe(PLAIN_GAMES + game('Müller\x8f', '1. e4 e5 *'));
    await expect.poll(isDirty).toBe(false);
    writeFileSync(join(editor.folder, 'late.pgn'), PLAIN_GAMES + game('Łasker'));
    await shows('Łasker');
  });

  test('of mixed encodings is said to be, and converts line by line', async () => {
    await editor.open('mixed.pgn');
    await toast('mixes two encodings').getByRole('button', { name: 'Save as UTF-8' }).click();
    await shows('Łasker');
    expect(onDisk('mixed.pgn')).toBe(`\ufeff${game('Łasker')}${game('Müller')}`);
  });

  test('that was typed in before it was known for a game gets its letters back', async () => {
    await editor.open('notes.txt');
    await shows('M\ufffdller');
    await editor.keys('Control+End');
    await page.keyboard.insertText('; mine');
    await editor.runByKeys('Change Language Mode');
    await page.keyboard.type('PGN');
    await editor.pick('(pgn)');
    await shows('Müller');
    await editor.keys('Control+s');
    await expect.poll(() => onDisk('notes.txt')).toBe(`${game('Müller')}; mine\n`);
  });

  test('that lost a letter before is marked, and can be edited', async () => {
    await editor.open('lost.pgn');
    await page.locator('.squiggly-warning').waitFor();
    expect(await editor.hover('M\ufffdl')).toContain('lost earlier');
    await editor.click('e4');
    await expect.poll(board.caption).toContain('1. e4');
    await board.drag('e7', 'e5');
    await shows('e5');
  });

  test("loses no letter to auto-save, and is read in the user's own encoding", async () => {
    await editor.open('typed.chess');
    await shows('début');
    await editor.keys('Control+End');
    await page.keyboard.insertText('// → Łasker');
    settings({ 'files.autoSave': 'afterDelay', 'files.encoding': 'windows1251' });
    await expect.poll(() => onDisk('typed.chess')).toBe('\ufeff// début\ne2-e4\n// → Łasker\n');
    await editor.open('russian.pgn');
    await shows('Таль');
  });
});
