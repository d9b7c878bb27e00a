import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { lacksEditor, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';
import {
  chapter,
  chessComGame,
  lichessGame,
  lichessGames,
  monthFile,
  numbersIn,
  packed,
  startSites,
  trouble,
} from '../support/sites';

describe.skipIf(lacksEditor())('Fetch Games', () => {
  const OWN = 'lichess-ann_r.pgn';
  let editor, page, sites, lichess, home;
  const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
  const file = (name) => textOf(join(editor.folder, name));
  const toast = (text) => page.locator('.notification-toast', { hasText: text });
  const press = (text, name) => toast(text).getByRole('button', { name }).click();
  const box = () => page.locator('.quick-input-box input');
  const row = (text) => page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first();
  const settings = () => JSON.parse(textOf(join(editor.home, 'data/User/settings.json')));

  async function openBox() {
    await editor.clearNotifications();
    await editor.run('Scoresheet: Fetch Games');
    await page.getByPlaceholder('A name on lichess').waitFor();
  }

  async function fetchTyped(text) {
    await openBox();
    await box().fill(text);
    await editor.keys('Enter');
  }

  beforeAll(async () => {
    sites = await startSites();
    lichess = sites.lichess;
    lichess.games = lichessGames(2);
    sites.database.files[monthFile('2025-01')] = packed(lichessGame(77).pgn);
    // Where a window with no folder offers to put things.
    process.env.HOME = home = folderWith();
    editor = await startEditor({
      folder: folderWith({ 'notes.txt': 'Hello\n' }),
      asksForTrust: true,
      settings: {
        'scoresheet.player': 'Roy, Ann',
        'security.workspace.trust.startupPrompt': 'never',
        'security.workspace.trust.banner': 'never',
        'security.workspace.trust.untrustedFiles': 'open',
      },
    });
    page = editor.page;
    await editor.open('notes.txt');
  });
  afterEach((context) => editor.screenshotIfFailed(context));
  afterAll(() => Promise.all([editor?.close(), sites?.close()]));

  test('an empty explorer offers master games, and asks for nothing until then', async () => {
    await editor.run('Scoresheet: Explore Openings');
    const offer = editor.preview.getByRole('button', { name: 'Fetch master games' });
    await offer.waitFor();
    await editor.screenshot('fetch-empty-explorer');
    expect([lichess.requests, sites.database.requests, sites.chessCom.requests]).toEqual([[], [], []]);
    await offer.click();
    await toast('CC BY-SA 4.0').waitFor();
    await editor.preview.getByText('1 game ·').waitFor();
  });

  test("a name brings that player's games, opens them, and offers to remember the account", async () => {
    await openBox();
    await box().fill('Ann_R');
    await row('Ann_R on chess.com').waitFor();
    await editor.screenshot('fetch-name');
    await row('Ann_R on lichess').click();
    await toast(`Added 2 games to ${OWN}`).waitFor();
    await page.locator('.tab.active', { hasText: `Board: ${OWN}` }).waitFor();
    await editor.screenshot('fetch-done');
    await press('Is Ann_R you?', 'Add to scoresheet.player');
    await expect.poll(() => settings()['scoresheet.player']).toEqual(['Roy, Ann', 'Ann_R']);
  });

  test('Enter fetches again, and the other site can go into the open file', async () => {
    lichess.games = lichessGames(3);
    await openBox();
    await editor.screenshot('fetch-again');
    await editor.keys('Enter');
    await toast('Added 1 game').waitFor();
    sites.chessCom.games = [chessComGame(50, '2024-01-05')];
    await openBox();
    await box().fill('https://www.chess.com/member/ann_r');
    await row(new RegExp(`chess.com.*add what is new to ${OWN}`)).click();
    await toast('Added 1 game').waitFor();
    expect([numbersIn(file(OWN)), await toast('Is ann_r you?').count()]).toEqual([[1, 2, 3, 50], 0]);
  });

  test('with unsaved changes, the games go into the text', async () => {
    await editor.open(OWN);
    await editor.keys('Control+Home', 'Enter', 'ArrowUp');
    await page.keyboard.type('; Mine');
    lichess.games = lichessGames(4);
    await fetchTyped('lichess:ann_r');
    await toast('save it to keep them').waitFor();
    expect(numbersIn(file(OWN))).toEqual([1, 2, 3, 50]);
    await editor.open(OWN);
    await editor.keys('Control+s');
    await expect.poll(() => numbersIn(file(OWN))).toEqual([1, 2, 3, 50, 4]);
    expect(file(OWN)).toMatch(/^; Mine\n/);
  });

  test('a second fetch is turned away, and neither cancelling nor a reload loses a game', async () => {
    lichess.games = lichessGames(3000);
    lichess.troubles.push(trouble.slowly(50), trouble.slowly(50));
    const count = () => numbersIn(file(OWN)).length;
    await fetchTyped('lichess:ann_r');
    await toast(/Fetching lichess:ann_r: game \d+/).waitFor();
    await editor.run('Scoresheet: Fetch Games');
    await row('on lichess').click();
    await toast('already under way').waitFor();
    await editor.screenshot('fetch-progress');
    await press('Fetching', 'Cancel');
    await toast('Fetch again to go on').waitFor();
    const cancelledAt = count();
    await fetchTyped('lichess:ann_r');
    await expect.poll(count).toBeGreaterThan(cancelledAt);
    await editor.reload();
    await editor.watchesFiles();
    await openBox();
    await editor.keys('Enter');
    await toast('Added').waitFor();
    expect([count(), new Set(numbersIn(file(OWN))).size]).toEqual([3001, 3000]);
    await editor.preview.getByText(/Game 1 of 3.?001/).waitFor();
  });

  test('a private study asks for a token, which reaches no file, and my changes go only when I say so', async () => {
    const STUDY = 'lichess-study-study001.pgn';
    Object.assign(lichess, {
      secret: 'lip_s3cr3tt0k3n',
      studies: { study001: [chapter('chapter1', '1. e4')] },
    });
    await editor.setTheme('Dark Modern');
    await fetchTyped('https://lichess.org/study/study001');
    await press('That study is private', 'Enter a Token');
    await page.locator('.quick-input-box input[type=password]').fill(lichess.secret);
    await editor.screenshot('fetch-token');
    await editor.keys('Enter');
    await toast('Added 1 chapter').waitFor();
    expect(
      spawnSync('grep', ['-rl', lichess.secret, editor.home, editor.folder, process.env.XDG_CACHE_HOME])
        .status,
    ).toBe(1);
    await editor.open(STUDY);
    await editor.keys('Control+End', 'ArrowUp', 'End', 'ArrowLeft', 'ArrowLeft');
    await page.keyboard.type('!');
    await editor.keys('Control+s');
    await expect.poll(() => file(STUDY)).toContain('1. e4! *');
    lichess.studies.study001 = [chapter('chapter1', '1. d4')];
    await fetchTyped('');
    await toast("left as it is: 'chapter1'").waitFor();
    await editor.preview.getByText('Strongest').waitFor({ state: 'attached' });
    await editor.screenshot('fetch-conflict');
    await press('left as it is', 'Replace');
    const replace = page.getByRole('dialog').getByRole('button', { name: 'Replace', exact: true });
    await replace.waitFor();
    expect(file(STUDY)).toContain('1. e4! *');
    await replace.click();
    await expect.poll(() => editor.words()).toContain('1. d4 *');
  });

  test('since: narrows a fetch, and fetching again keeps to it', async () => {
    const played = (number, year) => lichessGame(number, { White: 'Bob', start: Date.UTC(year, 5) });
    lichess.games = [played(1, 2023), played(2, 2024)];
    await openBox();
    await editor.screenshot('fetch-box');
    await box().fill('bob since:2024');
    await row('bob on lichess since:2024').click();
    await toast('Added 1 game').waitFor();
    lichess.games.push(played(3, 2025));
    await openBox();
    await editor.screenshot('fetch-since');
    await row('bob on lichess since:2024').click();
    await toast('Added').waitFor();
    expect(numbersIn(file('lichess-bob.pgn'))).toEqual([2, 3]);
  });

  test('with no folder open it asks where to put things, and adds master games to the database', async () => {
    const accept = async (path) => {
      await expect.poll(() => box().inputValue()).toBe(path);
      await row('..').waitFor();
      await page.locator('.quick-input-action a', { hasText: 'OK' }).click();
    };
    await page.goto(`http://${editor.address}/?ew=true`);
    await page.locator('.statusbar').waitFor();
    await page.locator('.editor-group-watermark .letterpress').waitFor();
    // The palette does not list a command that is declared after it has opened.
    await expect
      .poll(async () => {
        await editor.keys('Escape', 'F1');
        await box().fill('>Scoresheet: Search Games');
        await page.waitForTimeout(500);
        return row('Scoresheet: Search Games').count();
      })
      .toBe(1);
    await editor.keys('Enter');
    await editor.gamesView.getByRole('button', { name: 'Fetch my games' }).waitFor();
    await editor.screenshot('fetch-empty-games');
    await fetchTyped('chess.com:ann_r');
    await accept(join(home, 'chess.com-ann_r.pgn'));
    await page.locator('.tab.active', { hasText: 'chess.com-ann_r.pgn' }).waitFor();
    await fetchTyped('masters');
    await accept(`${home}/`);
    await editor.preview.getByText('2 games ·').waitFor();
    expect(settings()['scoresheet.database.paths']).toEqual([join(home, 'masters')]);
    await editor.screenshot('fetch-no-folder');
  });
});
