import { writeFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { boardIn } from '../support/board';
import { lacksEditor, startBrowser, startEditor } from '../support/editor';
import { fakeEngine } from '../support/fakeEngine';
import { folderWith } from '../support/folder';
import { ROOT } from '../support/machine';

async function start(files, options = {}) {
  const editor = await startEditor({ folder: folderWith(files), ...options });
  onTestFinished(async (context) => {
    await editor.screenshotIfFailed(context);
    await editor.close();
  });
  return { editor, page: editor.page, board: boardIn(editor.preview, editor.page) };
}

async function doMainJob({ editor, page, board }) {
  await page.locator('.squiggly-error').waitFor({ timeout: 60_000 });
  expect(await editor.hover('e2-e4')).toContain('white pawn moves from e2 to e4');
  await editor.openPreview();
  await expect.poll(board.pieces).toMatchObject({ e4: 'wp' });
}

describe.skipIf(lacksEditor())('elsewhere', () => {
  const files = { 'game.chess': 'e2-e4\ne2-e3\n', 'other.pgn': '1. e4 *\n' };

  test('in a web-worker extension host, all works, the engine too', async () => {
    const session = await start(files, {
      settings: { 'remote.extensionKind': { 'scoresheet.scoresheet': ['web'] } },
    });
    const { editor, page, board } = session;
    await editor.open('game.chess');
    await doMainJob(session);
    await board.press('Engine analysis');
    await editor.preview.getByText(/Depth \d+ · Stockfish 19 Lite/).waitFor();
    await board.press('Engine analysis');
    await editor.click('e2-e4');
    await page.keyboard.press('Shift+Alt+F12');
    await page.locator('.pane-body', { hasText: '2 results in 2 files' }).waitFor();
    await editor.run('Scoresheet: Search Games');
    await editor.gamesView.getByText('2 games').waitFor();
    writeFileSync(join(editor.folder, 'other.pgn'), '1. e4 *\n\n1. d4 *\n');
    writeFileSync(join(editor.folder, 'twic.zip'), '');
    await editor.gamesView.getByText('3 games').waitFor();
    await editor.gamesView.getByText('left out: twic.zip').waitFor();
    await editor.run('Scoresheet: Fetch Games');
    await page
      .locator('.notification-toast', { hasText: 'cannot be fetched in VS Code for the web' })
      .waitFor();
  });

  // The preview cannot be tried here: code-server has no web build of VS Code's Markdown extension.
  test('in a web-worker extension host, Markdown fences are checked', async () => {
    const { editor, page } = await start(
      { 'notes.md': '```pgn move=1\n1. e4 e5 2. Ke3\n```\n' },
      { settings: { 'remote.extensionKind': { 'scoresheet.scoresheet': ['web'] } } },
    );
    await editor.open('notes.md');
    await page.locator('.squiggly-error').waitFor({ timeout: 60_000 });
    expect(await editor.hover('Ke3')).toContain('Invalid move Ke3');
  });

  test('as on vscode.dev, with the extension served from a web address', async () => {
    const { editor, page } = await start(files, { withoutPackage: true });
    await page.context().route('**/served-extension/**', (route) => {
      const path = join(ROOT, new URL(route.request().url()).pathname.replace('/served-extension', ''));
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    });
    // How a site that embeds VS Code names its web extensions: in the settings that its page carries.
    await page.addInitScript((authority) => {
      const { getAttribute } = HTMLMetaElement.prototype;
      const additionalBuiltinExtensions = [{ scheme: 'http', authority, path: '/served-extension' }];
      HTMLMetaElement.prototype.getAttribute = function (name) {
        const value = getAttribute.call(this, name);
        if (this.id !== 'vscode-workbench-web-configuration') return value;
        return JSON.stringify({ ...JSON.parse(value), additionalBuiltinExtensions });
      };
    }, editor.address);
    await editor.open('game.chess');
    await page.locator('.squiggly-error').waitFor({ timeout: 60_000 });
    expect(await editor.hover('e2-e4')).toContain('white pawn moves from e2 to e4');
    await editor.run('Scoresheet: Review Game');
    await page.locator('.notification-toast', { hasText: 'Blunders: 0' }).waitFor({ timeout: 60_000 });
  });

  test('in French: commands, causes, hovers and the previews', async () => {
    const { editor, page, board } = await start({ ...files, 'notes.md': '```pgn\n1. e4 Ke7\n```\n' });
    // What a language pack tells the workbench.
    await page.addInitScript(() =>
      Object.defineProperty(globalThis, '_VSCODE_NLS_LANGUAGE', { get: () => 'fr', set() {} }),
    );
    await editor.open('game.chess');
    await page.locator('.squiggly-error').waitFor({ timeout: 60_000 });
    expect(await editor.hover('e2-e3')).toContain('Invalid move: la case e2 est vide');
    await editor.run('Ouvrir l’aperçu du plateau');
    await expect.poll(board.caption).toBe('1. pion blanc va de e2 à e4');
    await board.press('Coup précédent');
    await expect.poll(board.caption).toBe('Position de départ, trait aux Blancs');
    await editor.screenshot('french');
    await editor.run('View: Close All Editors');
    await editor.open('notes.md');
    await editor.run('Markdown: Open Preview to the Side');
    await editor.preview.getByText('Ligne 2 :').waitFor();
    await editor.preview.getByRole('button', { name: 'Coup précédent' }).waitFor();
  });

  test('in an untrusted workspace, all but the engine works', async () => {
    const engine = fakeEngine();
    const settings = {
      'security.workspace.trust.startupPrompt': 'never',
      'security.workspace.trust.untrustedFiles': 'open',
    };
    const session = await start(files, {
      asksForTrust: true,
      settings,
      machineSettings: { 'scoresheet.engine.path': engine.path },
    });
    await session.editor.open('game.chess');
    await doMainJob(session);
    await session.board.press('Engine analysis');
    await session.editor.preview.getByText('untrusted workspace').waitFor();
    expect(engine.started()).toEqual([]);
  });

  test('Markdown fences are coloured, and drawn as boards or errors in the preview', async () => {
    const faulty = '\n```pgn\n1. e4\nKe7 *\n```\n';
    const { editor, page } = await start({
      'notes.md': readFileSync(join(ROOT, 'examples/notes.md'), 'utf8') + faulty,
    });
    await editor.open('notes.md');
    for (const text of ['f2-f3', 'Bc4', '5ppp']) {
      await expect
        .poll(() => page.locator('.view-line', { hasText: text }).locator('span > span').count())
        .toBeGreaterThan(2);
    }
    await editor.run('Markdown: Open Preview to the Side');
    const positions = () =>
      editor.preview
        .locator('.scoresheet-boards img')
        .evaluateAll((all) => all.map((each) => each.naturalWidth && each.alt));
    await expect
      .poll(positions)
      .toEqual(['6Pq', '4p2Q', '6k1/5ppp', '4P3'].map((part) => expect.stringContaining(part)));
    expect(await editor.preview.locator('.scoresheet-error').textContent()).toMatch(
      /^Line 27: Invalid move Ke7/,
    );
    await editor.screenshot('markdown');
    await editor.click('d8-h4');
    await page.keyboard.press('End');
    await page.keyboard.type('4');
    await expect.poll(() => editor.preview.locator('.scoresheet-error').count()).toBe(2);
  });

  test('a Markdown board is drawn when the content comes after our script has run', async () => {
    const script = pathToFileURL(join(ROOT, 'dist/markdown.js'));
    const folder = folderWith({
      'page.html': `<meta charset="utf-8"><body><script src="${script}"></script>`,
    });
    const browser = await startBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(folder, 'page.html')).href);
    await page.evaluate(() =>
      document.body.insertAdjacentHTML('beforeend', '<pre><code class="language-pgn">1. e4 *</code></pre>'),
    );
    await expect.poll(() => page.locator('.scoresheet-boards img').count()).toBe(1);
  });
});
