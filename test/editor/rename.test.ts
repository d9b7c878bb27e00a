import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';

const game = (white, black) => `[White "${white}"]\n[Black "${black}"]\n\n1. e4 *\n\n`;
const latin1 = (text) => Buffer.from(text, 'latin1');
/** VS Code guesses from the first 64 KB only. */
const LATE_ACCENT = `1. d4 {${'plain words\n'.repeat(6000)}} *\n\n${game('Roy, Ann', 'Müller')}`;
const MIXED = Buffer.concat([Buffer.from(game('Roy, Ann', 'Łasker')), latin1(game('Li', 'Müller'))]);

describe.skipIf(lacksEditor())('renaming players and files', () => {
  let editor;
  const onDisk = (name, encoding = 'utf8') => readFileSync(join(editor.folder, name), encoding);
  const toast = (text) => editor.page.locator('.notification-toast', { hasText: text }).waitFor();

  async function rename(name, newName) {
    await editor.click(name);
    await editor.keys('F2');
    const box = editor.page.locator('input.rename-input:visible');
    await expect.poll(() => box.inputValue()).toBe(name);
    await box.fill(newName);
    await editor.keys('Enter');
  }

  beforeAll(async () => {
    const folder = folderWith({
      'round1.pgn': game('Roy, Ann', 'Lee, Bo'),
      'round2.pgn': game('Roy,A', 'Li') + game('Li', 'Ann Roy'),
      'old.pgn': latin1(`${game('Lee, Bo', 'Roy, Ann')}1. e4 {Weiß steht besser, größer} *\n`),
      'late.pgn': latin1(LATE_ACCENT),
      'mixed.pgn': MIXED,
    });
    editor = await startEditor({ folder });
    await editor.open('round1.pgn');
    await editor.page.locator('.view-line', { hasText: 'B00' }).waitFor();
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('Escape in the list of spellings changes nothing', async () => {
    await rename('Roy, Ann', 'Nobody');
    await editor.page.getByText('Rename other spellings to Nobody too?').waitFor();
    await editor.keys('Escape');
    await editor.screenshot('rename-given-up');
    expect(await editor.text()).toContain('Roy, Ann');
    expect(await editor.page.locator('.notification-toast, .tab.dirty').count()).toBe(0);
  });

  test('changes the spellings that are ticked, and loses no letter of an 8-bit file', async () => {
    await rename('Roy, Ann', 'Roy, Anaïs');
    await editor.pick('Roy,A');
    await editor.screenshot('rename-spellings');
    await editor.keys('Enter');
    await toast('mixed.pgn (it mixes two encodings');
    await expect.poll(() => onDisk('round2.pgn')).toBe(game('Roy, Anaïs', 'Li') + game('Li', 'Ann Roy'));
    await expect.poll(() => onDisk('old.pgn', 'latin1')).toMatch(/Roy, Anaïs.*größer/s);
    await expect.poll(() => onDisk('late.pgn', 'latin1')).toBe(LATE_ACCENT.replace('Ann', 'Anaïs'));
    expect(onDisk('mixed.pgn', 'latin1')).toBe(MIXED.toString('latin1'));
  });

  test('a file whose encoding lacks a letter of the name becomes UTF-8', async () => {
    await editor.open('round1.pgn');
    await rename('Lee, Bo', 'Łee, Bo');
    await toast('old.pgn is now saved as UTF-8');
    await expect.poll(() => editor.text()).toContain('Łee, Bo');
    expect(onDisk('old.pgn')).toMatch(/Łee, Bo.*Roy, Anaïs.*größer/s);
  });

  test('a file that is renamed or deleted from outside counts no longer, unless its tab has changes', async () => {
    const path = (name) => join(editor.folder, name);
    const listed = () => editor.gamesView.locator('.rows .black').allInnerTexts();
    writeFileSync(path('first.pgn'), game('Tal', 'One'));
    await editor.open('first.pgn');
    await editor.run('Scoresheet: Search Games');
    await editor.gamesView.locator('.search').fill('white:Tal');
    await expect.poll(listed).toEqual(['One']);
    renameSync(path('first.pgn'), path('second.pgn'));
    writeFileSync(path('second.pgn'), game('Tal', 'Two'));
    await expect.poll(listed).toEqual(['Two']);
    await editor.screenshot('deleted-from-outside');
    rmSync(path('second.pgn'));
    await editor.click('Tal');
    await editor.keys('Control+End', 'Enter');
    await expect.poll(listed).toEqual(['One']);
  });

  test('the read-only tab of a game follows its file', async () => {
    const write = (text) => writeFileSync(join(editor.folder, 'packed.pgn.gz'), gzipSync(text));
    write(game('Keres', 'Three'));
    await editor.gamesView.locator('.search').fill('white:Keres');
    await editor.gamesView.locator('.rows .row', { hasText: 'Three' }).click();
    await expect.poll(() => editor.words()).toContain('"Three"] 1. e4 *');
    write(game('Li', 'Li') + game('Keres', 'Three').replace('e4', 'd4 d5'));
    await expect.poll(() => editor.words()).toContain('"Three"] 1. d4 d5 *');
    write(game('Li', 'Li'));
    await editor.page.locator('.tab.active .strikethrough', { hasText: 'Keres' }).waitFor();
  });
});
