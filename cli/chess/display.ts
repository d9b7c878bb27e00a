// The graphical board: one HTML file, opened in the browser.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillPage, type PageGame } from '../../core/chess/page';
import { unwritable } from '../../node/files/failure';
import { stderr } from '../io/output';

/** How long to wait for the opener to fail. It may keep running for as long as the browser does. */
const OPENER_WAIT_MILLISECONDS = 1000;

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  return (
    ['darwin', 'win32'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME)
  );
}

async function opens(path: string): Promise<boolean> {
  const { default: open } = await import('open');
  const opener = await open(path);
  let timer: NodeJS.Timeout;
  return new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, OPENER_WAIT_MILLISECONDS, true);
    opener.on('error', () => resolve(false)).on('exit', (code) => resolve(code === 0));
  }).finally(() => {
    clearTimeout(timer);
  });
}

export async function display(game: PageGame): Promise<void> {
  const { tmpdir } = await import('node:os');
  const page = fillPage(readFileSync(join(__dirname, 'page.html'), 'utf8'), game);
  let path: string;
  try {
    path = join(mkdtempSync(join(tmpdir(), 'scoresheet-')), 'game.html');
    writeFileSync(path, page);
  } catch (error) {
    throw unwritable(`the page in ${tmpdir()}`, error);
  }
  stderr.line(path);
  if (!hasDisplay()) stderr.line('No display was found: open that file in a browser.');
  else if (!(await opens(path))) stderr.line('No browser could be started: open that file in one.');
}
