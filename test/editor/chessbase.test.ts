import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { writeArchive } from '../support/chessbase/archive';
import { game, writeBase } from '../support/chessbase/base';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';

const annotated = game('[White "Hübner, Robert"]\n\n1. e4! {Best by test} c5 (1... e5) 1-0', {
  annotations: [[0, 0x05, [2, 49, 43]]],
});
/** Enough games for a worker to index them. */
const FILES = {
  ...writeBase([game('*', { type: 3 }), annotated], { name: 'Old' }),
  'week.cbv': writeArchive(writeBase(Array(3000).fill(game('1. d4 d5 *')))),
  'notes.txt': 'No chess file is open.',
};

describe.skipIf(lacksEditor())('ChessBase files in the workspace', () => {
  let editor;

  beforeAll(async () => {
    editor = await startEditor({ folder: folderWith(FILES) });
    await editor.open('notes.txt');
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => editor?.close());

  test('are listed in the Games view, which says what is left out and opens a game with its notes', async () => {
    await editor.run('Scoresheet: Search Games');
    const { gamesView } = editor;
    await gamesView.locator('.count', { hasText: '3,001 games' }).waitFor();
    await gamesView.getByText(/Old\.cbh: 1 guiding text/).waitFor();
    await gamesView.locator('.search').fill('hubner');
    await gamesView.locator('.count', { hasText: /^1 game/ }).waitFor();
    await gamesView.getByText('Hübner').click();
    await expect.poll(() => editor.words()).toContain('[%cal Gg1f3] Best by test');
    await editor.preview.locator('.caption').waitFor();
    await editor.screenshot('chessbase-game');
  });
});
