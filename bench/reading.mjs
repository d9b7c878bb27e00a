// Reading a game in a real VS Code: how soon an arrow key shows on the board and in the Moves pane.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { folder, repertoireOf } from './inputs.mjs';
import { percentile, row } from './tools.mjs';

const KEYS = 150;
/** A quick reader's pace, at which each piece still slides. */
const PAUSE_MILLISECONDS = 200;

/** @returns {Promise<any>} the tests' own way into an editor, which is TypeScript */
async function editorSupport() {
  const outfile = resolve('node_modules/.cache/scoresheet-bench/editor.mjs');
  const define = { 'import.meta.dirname': JSON.stringify(resolve('test/support')) };
  const entryPoints = ['test/support/editor.ts'];
  await build({
    entryPoints,
    outfile,
    define,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  return import(pathToFileURL(outfile).href);
}

/**
 * Runs in the page. `nextShown` resolves to the time from the next key to the first picture in which the mark and the
 * pieces have both moved.
 */
const WATCH_KEYS = `() => {
  const markNow = () => document.querySelector('.move-list [aria-current=true]')?.dataset.key;
  window.nextShown = () => new Promise((resolve) => {
    const before = markNow();
    let pressed, havePiecesMoved;
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true });
    const observer = new MutationObserver((changes) => {
      havePiecesMoved ||= changes.some(({ target }) => target.closest?.('.pieces-layer'));
      if (!havePiecesMoved || [before, undefined].includes(markNow())) return;
      observer.disconnect();
      // A task that is posted from a frame's callback runs once that frame has been painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}`;

/**
 * Walks the tree: on to the end of a line, a few moves back, and into another branch at every third fork.
 * @param {any} editor
 * @returns {Promise<number[]>}
 */
async function arrowTimes({ page, preview }) {
  const body = preview.locator('body');
  await body.evaluate(`(${WATCH_KEYS})()`);
  const times = [];
  for (let forks = 0, back = 0; times.length < KEYS; back = Math.max(0, back - 1)) {
    const isAtEnd =
      (await preview.getByRole('button', { name: 'Next move' }).getAttribute('aria-disabled')) === 'true';
    if (isAtEnd) back = 8 + (times.length % 13);
    const isFork = back === 0 && (await preview.locator('.branches button').count()) > 1;
    if (isFork && ++forks % 3 === 0) await page.keyboard.press('ArrowDown');
    await body.evaluate('void (window.shown = nextShown())');
    await page.waitForTimeout(PAUSE_MILLISECONDS);
    await page.keyboard.press(back > 0 ? 'ArrowLeft' : 'ArrowRight');
    // Asking sooner would take the browser's time from the page.
    await page.waitForTimeout(PAUSE_MILLISECONDS / 2);
    times.push(await body.evaluate('shown'));
  }
  return times;
}

/**
 * @param {any} editor
 * @returns {Promise<number[]>} the time between two pictures, while the wheel turns steadily
 */
async function scrollFrames({ page, preview }) {
  const list = preview.locator('.move-list');
  await list.hover();
  await list.evaluate(
    `void (function tick(now) { (window.ticks ??= []).push(now); requestAnimationFrame(tick); })(0)`,
  );
  for (let notch = 0; notch < 300; notch++) await page.mouse.wheel(0, 120);
  /** @type {number[]} */
  const ticks = await list.evaluate('ticks.slice(1)');
  return ticks.slice(1).map((now, at) => now - ticks[at]);
}

/**
 * @param {string} name
 * @param {number[]} times
 * @returns {void}
 */
function report(name, times) {
  const [median, high, longest] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0));
  row(name, `${high} ms`, `median ${median}, longest ${longest}, of ${times.length}`);
}

/**
 * @param {string} games
 * @returns {Promise<void>}
 */
export async function benchReading(games) {
  const { lacksEditor, startEditor } = await editorSupport();
  if (lacksEditor()) return;
  console.log('\nReading in VS Code, 95th percentile');
  for (const moves of [500, 50_000]) {
    const workspace = join(folder, `reading-${moves}`);
    mkdirSync(workspace);
    writeFileSync(join(workspace, 'game.pgn'), repertoireOf(games, moves));
    const editor = await startEditor({ folder: workspace });
    try {
      await editor.open('game.pgn');
      await editor.openPreview();
      await editor.preview.locator('.move-list .move').first().click();
      // The editor colours the whole text first.
      await editor.page.waitForTimeout(10_000);
      report(`${moves} moves, an arrow key`, await arrowTimes(editor));
      report(`${moves} moves, a picture while scrolling`, await scrollFrames(editor));
    } finally {
      await editor.close();
    }
  }
}
