// A real VS Code: code-server in headless Chromium, on loopback only. The benchmark uses it too, without vitest.
import { execFileSync, spawn } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import type { TestContext } from 'vitest';
import { ROOT, findProgram, lacks } from './machine';

export const VSIX = join(ROOT, 'scoresheet.vsix');
export const CODE_SERVER: string | undefined = findProgram(process.env.CODE_SERVER ?? 'code-server');
export const CHROMIUM: string | undefined = findProgram(
  process.env.CHROMIUM ?? 'chromium',
  'chromium-browser',
  'google-chrome',
);

const FOCUS_POLL_MS = 250;
const TOAST_BURST_MS = 800;

const UNDISTURBED = {
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'files.autoSave': 'off',
  'git.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

export interface EditorOptions {
  folder: string;
  settings?: Record<string, unknown>;
  /** The server's own, which is where a setting of machine scope counts. */
  machineSettings?: Record<string, unknown>;
  /** For a test that brings the extension in another way than from its package. */
  withoutPackage?: boolean;
  asksForTrust?: boolean;
  flags?: string[];
  scale?: number;
}

export const lacksEditor = (): boolean => lacks('code-server and Chromium', CODE_SERVER && CHROMIUM);

export function startBrowser(): Promise<Browser> {
  const offline = [
    '--disable-background-networking',
    '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
  ];
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic', ...offline] });
}

/** A folder of extensions that holds the package. Installing takes seconds, so each build is installed once. */
function installedPackage(profile: string[], env: NodeJS.ProcessEnv): string {
  const cache = join(ROOT, 'node_modules/.cache/scoresheet-editor');
  const installed = join(cache, String(statSync(VSIX).mtimeMs));
  if (existsSync(installed)) return installed;
  const unfinished = join(cache, 'unfinished');
  rmSync(cache, { recursive: true, force: true });
  execFileSync(CODE_SERVER!, [...profile, `--extensions-dir=${unfinished}`, '--install-extension', VSIX], {
    env,
  });
  renameSync(unfinished, installed);
  return installed;
}

export async function startEditor(options: EditorOptions): Promise<Editor> {
  const home = mkdtempSync(join(tmpdir(), 'scoresheet-editor-'));
  const settings = { User: { ...UNDISTURBED, ...options.settings }, Machine: options.machineSettings ?? {} };
  for (const [scope, values] of Object.entries(settings)) {
    mkdirSync(join(home, 'data', scope), { recursive: true });
    writeFileSync(join(home, 'data', scope, 'settings.json'), JSON.stringify(values));
  }
  const profile = [`--config=${home}/config.yaml`, `--user-data-dir=${home}/data`];
  // code-server needs the Node that sits beside it. The games' own data goes to the profile, not the real home.
  const PATH = dirname(CODE_SERVER!) + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: join(home, 'share') };
  if (!options.withoutPackage)
    cpSync(installedPackage(profile, env), `${home}/extensions`, { recursive: true });

  const flags = [
    `--extensions-dir=${home}/extensions`,
    '--auth=none',
    '--bind-addr=127.0.0.1:0',
    '--disable-telemetry',
    '--disable-update-check',
    ...(options.flags ?? []),
  ];
  if (!options.asksForTrust) flags.push('--disable-workspace-trust');
  const server = spawn(CODE_SERVER!, [...profile, ...flags], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const address = await new Promise<string>((resolve, reject) => {
    server.once('exit', (code) => reject(new Error(`code-server ended with ${code}`)));
    server.stdout.on('data', (data) =>
      /127\.0\.0\.1:[1-9]\d*/.exec(String(data))?.forEach((found) => resolve(found)),
    );
  });
  const browser = await startBrowser();
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: options.scale,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  return new Editor(page, options.folder, home, address, async () => {
    await browser.close();
    process.kill(-server.pid!, 'SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
}

export class Editor {
  constructor(
    readonly page: Page,
    readonly folder: string,
    readonly home: string,
    readonly address: string,
    readonly close: () => Promise<void>,
  ) {}

  /** The page inside the visible webview. */
  get preview() {
    return this.page
      .frameLocator('iframe.webview:visible:not([src*="purpose=webviewView"])')
      .frameLocator('#active-frame');
  }

  get gamesView() {
    return this.page
      .frameLocator('iframe.webview:visible[src*="purpose=webviewView"]')
      .frameLocator('#active-frame');
  }

  /** Loads the window. `paths` are VS Code's own start-up arguments. */
  async load(paths: Record<string, string>): Promise<void> {
    const payload = Object.entries(paths).map(([name, path]) => [
      name,
      `vscode-remote://${this.address}${path}`,
    ]);
    await this.page.goto(
      `http://${this.address}/?${new URLSearchParams({ folder: this.folder, payload: JSON.stringify(payload) })}`,
    );
  }

  /** The process ids of this window's language servers. */
  servers(): number[] {
    return execFileSync('ps', ['-eo', 'pid,args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(this.home) && line.includes('dist/server.js'))
      .map((line) => parseInt(line));
  }

  /** Resolves once the client has started another. */
  async crashServer(): Promise<void> {
    const [old] = this.servers();
    process.kill(old);
    while (this.servers().every((id) => id === old)) await this.page.waitForTimeout(100);
  }

  /** `open` has taken its file out of the address, where it would replace the editors to restore. */
  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent('load'), this.run('Developer: Reload Window')]);
    await this.page.locator('.view-line').first().waitFor({ timeout: 90_000 });
  }

  /** VS Code misses changes on disk for some seconds after a window loads. The Explorer must be showing. */
  async watchesFiles(): Promise<void> {
    for (let tries = 0; tries < 60; tries++) {
      const probe = join(this.folder, `probe-${tries}`);
      writeFileSync(probe, '');
      await this.page.waitForTimeout(1500);
      const isSeen = await this.page.locator('.explorer-item', { hasText: `probe-${tries}` }).isVisible();
      rmSync(probe);
      if (isSeen) return;
    }
    throw new Error('The window sees no change on disk');
  }

  /** Loads the window on the first call. Later ones go through Quick Open, into the first editor group. */
  async open(file: string): Promise<void> {
    if (this.page.url() === 'about:blank') {
      await this.load({ openFile: join(this.folder, file) });
      await this.page.evaluate(() => history.replaceState(null, '', location.href.replace(/&payload.*/, '')));
    } else {
      await this.run('View: Focus First Editor Group');
      await this.page.keyboard.press('F1');
      await this.page.locator('.quick-input-box input').fill(join(this.folder, file));
      await this.pick(file);
    }
    await this.page
      .locator(`.monaco-editor.focused[data-uri$="/${file}"] .view-line`)
      .first()
      .waitFor({ timeout: 90_000 });
  }

  async run(command: string): Promise<void> {
    await this.page.locator('.statusbar').click({ position: { x: 500, y: 10 } });
    await this.page.keyboard.press('F1');
    await this.page.locator('.quick-input-box input').fill(`>${command}`);
    await this.pick(command);
  }

  /** Like `run`, but from wherever the keyboard is. */
  async runByKeys(command: string): Promise<void> {
    await this.page.keyboard.press('F1');
    await this.page.locator('.quick-input-box input').fill(`>${command}`);
    await this.pick(command);
  }

  /** VS Code shows only three toasts of a burst, cleared or not, so this lets the burst end. */
  async clearNotifications(): Promise<void> {
    await this.run('Notifications: Clear All Notifications');
    await this.page.waitForTimeout(TOAST_BURST_MS);
  }

  async keys(...names: string[]): Promise<void> {
    for (const name of names) await this.page.keyboard.press(name);
  }

  /** The visible text of the first editor, with one space between words. */
  async words(): Promise<string> {
    return (await this.text()).replace(/\s+/g, ' ').trim();
  }

  /** Opens a file and waits for its board. */
  async openOnBoard(file: string): Promise<void> {
    await this.open(file);
    await this.page.locator('.tab', { hasText: `Board: ${file}` }).waitFor();
  }

  /** Puts another tab over the board until VS Code has thrown its page away, and then comes back. */
  async coverPreview(): Promise<void> {
    const tab = this.page.locator('.tab', { hasText: 'Board:' });
    await this.preview.locator('body').evaluate((body) => body.classList.add('old-page'));
    const { x, y, width } = await tab.boundingBox();
    await this.page.mouse.dblclick(x + width + 30, y + 10);
    const cover = this.page.locator('.tab.active', { hasText: /^Untitled/ }).last();
    await this.page.locator('iframe.webview:visible').waitFor({ state: 'hidden' });
    await cover.click({ button: 'middle' });
    await this.preview.locator('body:not(.old-page) .caption strong:not(:empty)').waitFor();
  }

  /** Drags the edge between the text and the board. */
  async setBoardWidth(width: number): Promise<void> {
    const { mouse } = this.page;
    const { x, y } = await this.page.locator('iframe.webview:visible').boundingBox();
    await mouse.move(x - 1, y + 200);
    await mouse.down();
    await mouse.move(this.page.viewportSize().width - width, y + 200, { steps: 5 });
    await mouse.up();
    for (let tries = 0; tries < 100; tries++) {
      if (Math.abs((await this.preview.locator('body').evaluate(() => innerWidth)) - width) < 5) return;
      await this.page.waitForTimeout(200);
    }
    throw new Error(`The board did not become ${width} pixels wide`);
  }

  async pick(label: string | RegExp): Promise<void> {
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
    // The list keeps the arrow keys and Ctrl+End until a timer tells VS Code that it has lost the focus.
    await this.page.waitForFunction(() => new Promise((resolve) => setTimeout(resolve, 0, true)));
  }

  async openPreview(): Promise<void> {
    await this.page.locator('.editor-actions [aria-label^="Open Board Preview"]').first().click();
    await this.preview.locator('.caption strong:not(:empty)').waitFor();
  }

  /** The visible lines of the first editor, with their inlay hints unless told otherwise. */
  text(withHints: boolean = false): Promise<string> {
    return this.page
      .locator('.editor-instance .view-lines')
      .first()
      .evaluate((lines, withHints) => {
        const isShown = (span: Element) => withHints || !span.className.includes('dyn-rule');
        return [...lines.children]
          .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
          .map((line) =>
            [...line.querySelectorAll('span > span')]
              .filter(isShown)
              .map((span) => span.textContent)
              .join(''),
          )
          .join('\n')
          .replaceAll('\u00a0', ' ');
      }, withHints);
  }

  /** The middle of the first place on screen where the text shows, once hints have stopped moving it. */
  async pointOf(text: string): Promise<[number, number]> {
    const find = () =>
      this.page.evaluate((text) => {
        const plain = (node: Node) => node.textContent!.replaceAll('\u00a0', ' ');
        const lines = [...document.querySelectorAll('.editor-instance .view-line')];
        lines.sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top);
        const line = lines.find((each) => plain(each).includes(text));
        if (!line) return undefined;
        let index = plain(line).indexOf(text) + Math.floor(text.length / 2);
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        while (walker.nextNode() && index >= plain(walker.currentNode).length)
          index -= plain(walker.currentNode).length;
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + 1);
        const { x, y, height } = range.getBoundingClientRect();
        return [x + 2, y + height / 2] as [number, number];
      }, text);
    for (let tries = 0, last; tries < 40; tries++) {
      const point = await find();
      if (point && String(point) === String(last)) return point;
      last = point;
      await this.page.waitForTimeout(500);
    }
    throw new Error(`${text} is not on screen`);
  }

  /** VS Code polls a webview's focus, so it misses a return there that is quicker than a hand. */
  async click(text: string): Promise<void> {
    const point = await this.pointOf(text);
    const leavesWebview = await this.page.evaluate(() => document.activeElement?.matches('iframe.webview'));
    await this.page.mouse.click(...point);
    if (leavesWebview) await this.page.waitForTimeout(2 * FOCUS_POLL_MS);
  }

  /** False if the line was redrawn just then, as when hints arrive: VS Code takes that for the mouse leaving. */
  private async bringMouseTo(text: string): Promise<boolean> {
    await this.page.mouse.move(0, 0);
    const point = await this.pointOf(text);
    const lastMove = await this.page.evaluateHandle(() => {
      const seen = { hasLanded: true, stop: new AbortController() };
      const note = ({ target }: Event) => (seen.hasLanded = (target as Node).isConnected);
      document.addEventListener('mousemove', note, { signal: seen.stop.signal });
      return seen;
    });
    await this.page.mouse.move(...point, { steps: 3 });
    return lastMove.evaluate(({ hasLanded, stop }) => {
      stop.abort();
      return hasLanded;
    });
  }

  /** What the hover over the text says. */
  async hover(text: string): Promise<string> {
    let hasLanded = false;
    while (!hasLanded) hasLanded = await this.bringMouseTo(text);
    // The tooltips of tabs and buttons have the same class.
    const hover = this.page.locator('.monaco-editor .monaco-hover:visible');
    await hover.waitFor();
    return hover.innerText();
  }

  async setTheme(name: string): Promise<void> {
    await this.run('Preferences: Color Theme');
    await this.page.getByPlaceholder('Select Color Theme').fill(name);
    await this.pick(name);
    await this.page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
  }

  async screenshotIfFailed({ task }: TestContext): Promise<void> {
    if (task.result?.state === 'fail')
      await this.screenshot(`failed-${task.name.replace(/\W+/g, '-').slice(0, 40)}`);
  }

  /** Kept in test-output/, to be looked at. */
  async screenshot(name: string): Promise<void> {
    mkdirSync(join(ROOT, 'test-output'), { recursive: true });
    writeFileSync(join(ROOT, 'test-output', `${name}.png`), await this.stillPicture());
  }

  /** The window once it has stopped changing, or as it is after a few tries, since a game may be running. */
  async stillPicture(): Promise<Buffer> {
    for (let tries = 0, last; ; tries++) {
      const picture = await this.page.screenshot({ animations: 'disabled' });
      if (tries === 4 || last?.equals(picture)) return picture;
      last = picture;
    }
  }
}
