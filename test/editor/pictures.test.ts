import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { boardIn } from '../support/board';
import { scoresheet } from '../support/cli';
import { startBrowser, startEditor } from '../support/editor';
import { folderWith } from '../support/folder';
import { DATA, ROOT } from '../support/machine';

const example = (name) => readFileSync(join(ROOT, 'examples', name), 'utf8');

// Run by scripts/screenshots.mjs.
test.runIf(process.env.SCREENSHOTS)("the manual's pictures show what they claim", async () => {
  const typed = `${example('opera-game.chess').split('\n').slice(0, 24).join('\n')}\ne7-e6\n`;
  const folder = folderWith({
    'games/opera-game.chess': typed,
    'games/annotated.pgn': example('annotated.pgn'),
  });
  const settings = {
    'workbench.colorTheme': 'Default Dark Modern',
    'workbench.activityBar.location': 'hidden',
    'editor.fontSize': 13,
  };
  const editor = await startEditor({ folder: join(folder, 'games'), settings });
  onTestFinished(editor.close);
  const { page } = editor;
  const board = boardIn(editor.preview, page);
  const take = async (name) => {
    writeFileSync(join(ROOT, process.env.SCREENSHOTS, `${name}.png`), await editor.stillPicture());
  };

  await page.setViewportSize({ width: 1280, height: 720 });
  await editor.open('opera-game.chess');
  await page.keyboard.press('Control+B');
  await editor.openPreview();
  await editor.click('c4-b5');
  expect(await editor.hover('e7-e6')).toContain('the king is in check');
  await take('main');

  await editor.open('annotated.pgn');
  await editor.click('Bc4');
  await board.press('Review the game');
  await editor.preview.locator('.verdict', { hasText: 'allows mate' }).click({ timeout: 90_000 });
  await editor.clearNotifications();
  await page.mouse.move(0, 0);
  await take('review');

  await editor.run('Clear Review');
  await editor.preview.getByRole('tab', { name: 'Moves' }).click();
  await editor.setTheme('Light Modern');
  await editor.click('Bc4');
  expect(await editor.hover('Bg4')).toContain('dubious move');
  await take('pgn');
});

test.runIf(process.env.SCREENSHOTS)('the picture of reading shows a fork in a reviewed game', async () => {
  const args = ['review', 'annotated.pgn', '--white', 'Morphy', '--engine', 'built-in'];
  const reviewed = scoresheet(args, { cwd: join(ROOT, 'examples') }).stdout;
  const text = scoresheet(['format', '--layout', 'indented', '--language', 'pgn', '-'], {
    input: reviewed,
  }).stdout;
  const settings = {
    'scoresheet.database.noveltyHints': false,
    'workbench.colorTheme': 'Default Dark Modern',
    'workbench.activityBar.location': 'hidden',
    'editor.fontSize': 13,
  };
  const editor = await startEditor({
    folder: join(folderWith({ 'games/opera.pgn': text }), 'games'),
    settings,
  });
  onTestFinished(editor.close);
  await editor.page.setViewportSize({ width: 1500, height: 760 });
  await editor.open('opera.pgn');
  await editor.keys('Control+B');
  await editor.openPreview();
  await editor.setBoardWidth(1040);
  await editor.preview.locator('.move', { hasText: '3. d4' }).click();
  await editor.preview.locator('.mark.colour-fork').first().waitFor();
  await editor.preview.locator('.moves .graph').waitFor();
  await editor.page.mouse.move(0, 0);
  writeFileSync(join(ROOT, process.env.SCREENSHOTS, 'reading.png'), await editor.stillPicture());
});

test.runIf(process.env.SCREENSHOTS)(
  'the picture of the database shows a search and its replies',
  async () => {
    const folder = folderWith({
      'games/masters.pgn.gz': readFileSync(join(DATA, 'database/masters.pgn.gz')),
      'games/against-leko.pgn': '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n4. Ba4 Nf6 5. O-O Be7 *\n',
    });
    const settings = {
      'workbench.colorTheme': 'Default Dark Modern',
      'workbench.activityBar.location': 'hidden',
    };
    const editor = await startEditor({ folder: join(folder, 'games'), settings });
    onTestFinished(editor.close);
    await editor.page.setViewportSize({ width: 1440, height: 800 });
    await editor.open('against-leko.pgn');
    await editor.keys('Control+B');
    await editor.openPreview();
    await editor.run('Scoresheet: Search Games');
    await editor.gamesView.locator('.search').fill('black:leko since:2000');
    await editor.gamesView.getByRole('button', { name: 'Date' }).click();
    await editor.preview.getByRole('tab', { name: 'Explorer' }).click();
    await editor.click('Be7');
    await editor.gamesView.getByText('1,043 games').waitFor({ timeout: 90_000 });
    await editor.gamesView.locator('.indexing').waitFor({ state: 'hidden' });
    await editor.preview.locator('.explored-move', { hasText: 'Re1' }).waitFor();
    expect(await editor.hover('O-O')).toContain('Played here in');
    writeFileSync(join(ROOT, process.env.SCREENSHOTS, 'database.png'), await editor.stillPicture());
  },
);

test.runIf(process.env.SCREENSHOTS)('the picture of a repertoire shows a conflict across files', async () => {
  const folder = folderWith({
    'black/advance.pgn': `[Event "Advance"]\n[Repertoire "black"]\n\n1. e4 c6 2. d4 d5 3. e5 Bf5\n4. Nf3 (4. h4 h5) (4. Nc3 e6 5. g4 Bg6)\n4... e6 5. Be2 c5 *\n`,
    'black/move-orders.pgn': `[Event "Move orders"]\n[Repertoire "black"]\n\n1. d4 c6 2. e4 d5 3. e5 c5 *\n`,
  });
  const settings = {
    'scoresheet.database.noveltyHints': false,
    'workbench.colorTheme': 'Light Modern',
    'workbench.activityBar.location': 'hidden',
  };
  const editor = await startEditor({ folder: join(folder, 'black'), settings });
  onTestFinished(editor.close);
  await editor.page.setViewportSize({ width: 1280, height: 720 });
  await editor.open('advance.pgn');
  await editor.keys('Control+B');
  await editor.openPreview();
  await editor.click('Bf5');
  await editor.page.locator('.squiggly-warning').first().waitFor();
  expect(await editor.hover('Bf5')).toContain('but 3... c5 elsewhere');
  writeFileSync(join(ROOT, process.env.SCREENSHOTS, 'repertoire.png'), await editor.stillPicture());
});

test.runIf(process.env.SCREENSHOTS)('the picture of a set-up shows why it cannot be played yet', async () => {
  const folder = folderWith({
    'lessons/lucena.pgn': `[Event "The Lucena position"]\n[SetUp "1"]\n[FEN "1K6/1P6/8/8/8/8/r7/2R5 w - - 0 1"]\n\n{ Build a bridge. [%cal Gc1c4] } *\n`,
  });
  const settings = {
    'workbench.colorTheme': 'Default Dark Modern',
    'workbench.activityBar.location': 'hidden',
  };
  const editor = await startEditor({ folder: join(folder, 'lessons'), settings });
  onTestFinished(editor.close);
  const board = boardIn(editor.preview, editor.page);
  await editor.page.setViewportSize({ width: 1280, height: 720 });
  await editor.open('lucena.pgn');
  await editor.keys('Control+B');
  await editor.page.getByRole('button', { name: 'Edit on the board' }).click();
  await board.press('black king');
  await expect.poll(board.caption).toContain('Black needs exactly one king');
  writeFileSync(join(ROOT, process.env.SCREENSHOTS, 'setup.png'), await editor.stillPicture());
});

test.runIf(process.env.SCREENSHOTS)('the picture of paper shows the first page of each example', async () => {
  const browser = await startBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 990 } });
  const sheets = [];
  for (const args of [['lesson.pgn'], ['puzzles.pgn', '--worksheet']]) {
    const { stdout, exit } = scoresheet(['convert', '--to', 'html', ...args], {
      cwd: join(ROOT, 'examples'),
    });
    expect(exit).toBe(0);
    await page.setContent(stdout);
    const input = await page.pdf({ format: 'A4' });
    const picture = execFileSync('pdftoppm', ['-png', '-gray', '-r', '82', '-singlefile', '-'], { input });
    sheets.push(`<img src="data:image/png;base64,${picture.toString('base64')}">`);
  }
  await page.setContent(
    `<body style="margin: 14px; background: #777; display: flex; gap: 14px">${sheets.join('')}`,
  );
  await page.screenshot({ path: join(ROOT, process.env.SCREENSHOTS, 'paper.png') });
});

test.runIf(process.env.SCREENSHOTS)('the picture of a report shows a line and its games', async () => {
  const folder = folderWith({
    'games/masters.pgn.gz': readFileSync(join(DATA, 'database/masters.pgn.gz')),
    'games/notes.txt': 'Round 3',
  });
  const settings = {
    'workbench.colorTheme': 'Default Dark Modern',
    'workbench.activityBar.location': 'hidden',
  };
  const editor = await startEditor({ folder: join(folder, 'games'), settings });
  onTestFinished(editor.close);
  await editor.page.setViewportSize({ width: 1280, height: 900 });
  await editor.open('notes.txt');
  await editor.keys('Control+B');
  await editor.run('Scoresheet: Search Games');
  await editor.gamesView.locator('.search').fill('Hou Yifan ');
  await editor.gamesView.getByRole('button', { name: 'Report' }).click();
  await editor.preview.locator('.diagram a').first().click({ timeout: 90_000 });
  await editor.gamesView.getByText('26 games').waitFor();
  await editor.page.mouse.move(0, 0);
  writeFileSync(join(ROOT, process.env.SCREENSHOTS, 'report.png'), await editor.stillPicture());
});
