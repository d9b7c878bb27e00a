// Bundles every entry point into dist/. With --debug, the bundles keep their names and get source maps.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { writeDeclarations } from './declarations.mjs';
import { copyEngine } from './engine.mjs';
import './generate.mjs';
import { pageNotices, writeNotices } from './notices.mjs';

const debug = process.argv.includes('--debug');
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** @type {import('esbuild').BuildOptions} */
const COMMON = {
  bundle: true,
  metafile: true,
  minify: !debug,
  sourcemap: debug,
  outdir: 'dist',
  target: ['node20', 'chrome114', 'firefox115', 'safari16.5'],
  logLevel: 'warning',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  loader: { '.svg': 'text' },
  define: { VERSION: JSON.stringify(version) },
  // The Node build of the library loads file-system code that we never call.
  alias: { '@vscode/l10n': './node_modules/@vscode/l10n/dist/browser.js' },
};

/** Each is a file of its own in dist/packages, so that only a run that uses it pays for loading it. */
const LAZY_PACKAGES = [
  'csv-parse',
  'fzstd',
  'gifenc',
  'iconv-lite',
  'open',
  'proper-lockfile',
  'tinyglobby',
  'tinypool',
  'undici',
  'xxhash-wasm',
  'yauzl',
];

/** @type {import('esbuild').BuildOptions} */
const NODE = {
  platform: 'node',
  // `require` is quicker than starting Node's loader of ES modules.
  supported: { 'dynamic-import': false },
  plugins: [
    {
      name: 'lazy-packages',
      setup: (bundler) =>
        bundler.onResolve({ filter: new RegExp(`^(${LAZY_PACKAGES.join('|')})$`) }, ({ path }) => ({
          path: `./packages/${path}.js`,
          external: true,
        })),
    },
    {
      name: 'resvg',
      setup: (bundler) =>
        bundler.onResolve({ filter: /^@resvg\/resvg-wasm$/ }, () => ({
          path: './packages/resvg/index.js',
          external: true,
        })),
    },
  ],
};

/** @type {import('esbuild').Plugin} A Markdown board shows no opening's name, and the names are half of its bundle. */
const WITHOUT_OPENING_NAMES = {
  name: 'without-opening-names',
  setup: (bundler) =>
    bundler.onLoad({ filter: /generated.openings\.ts$/ }, () => ({
      contents: "export const OPENING_TABLE = { keys: '', names: '' };",
    })),
};

/** @type {import('esbuild').Plugin} A page does no bulk work, and its policy forbids WebAssembly. */
const WITHOUT_KERNEL = {
  name: 'without-kernel',
  setup: (bundler) =>
    bundler.onLoad({ filter: /read.kernel\.ts$/ }, () => ({
      contents: 'export const USUAL_WINDOW = 0; export function kernelFor() {}',
    })),
};

/** @type {import('esbuild').BuildOptions[]} */
const BUNDLES = [
  {
    platform: 'node',
    supported: NODE.supported,
    // iconv-lite reads its East Asian tables on demand. Only --encoding needs them, so the .vsix leaves them out.
    external: ['*.json'],
    // Those that are ES modules look for files beside their own.
    banner: { js: "const moduleUrl = require('node:url').pathToFileURL(__filename).href;" },
    define: { 'import.meta.url': 'moduleUrl' },
    entryPoints: {
      ...Object.fromEntries(LAZY_PACKAGES.map((name) => [`packages/${name}`, name])),
      // Where tinypool starts its threads.
      'packages/entry/worker': './node_modules/tinypool/dist/entry/worker.js',
    },
  },
  {
    ...NODE,
    external: ['vscode'],
    entryPoints: {
      extension: 'client/src/node.ts',
      fetch: 'node/fetch/editor.ts',
      painter: 'node/pictures/painter.ts',
      library: 'library/index.ts',
      chessMoveFile: 'cli/chess/mainMoveFile.ts',
      chessPgn: 'cli/chess/mainPgn.ts',
      scoresheetAll: 'cli/mainAll.ts',
      scoresheetCheck: 'cli/mainCheck.ts',
      scoresheetSearch: 'cli/mainSearch.ts',
      checkWorker: 'cli/batch/jobs.ts',
      indexWorker: 'node/database/worker.ts',
      droidsWorker: 'cli/games/droids/worker.ts',
    },
  },
  // It runs in a web worker too, so the packages' entries for browsers must resolve as well.
  { ...NODE, conditions: ['browser', 'module'], entryPoints: { server: 'server/src/main.ts' } },
  {
    ...NODE,
    banner: { js: '#!/usr/bin/env node' },
    entryPoints: { chess: 'cli/chess.ts', scoresheet: 'cli/scoresheet.ts' },
  },
  {
    format: 'esm',
    outExtension: { '.js': '.mjs' },
    entryPoints: { libraryForBrowsers: 'library/browser.ts' },
  },
  { format: 'cjs', external: ['vscode'], entryPoints: { 'web/extension': 'client/src/browser.ts' } },
  {
    entryPoints: {
      preview: 'client/webview/preview.ts',
      games: 'client/webview/gamesView.ts',
      report: 'client/webview/reportView.ts',
      markdown: 'embed/markdown/loader.ts',
    },
  },
  {
    plugins: [WITHOUT_OPENING_NAMES, WITHOUT_KERNEL],
    entryPoints: { markdownBoards: 'embed/markdown/boards.ts' },
  },
];

/**
 * One HTML file with its script and styles inside, and slots for the game.
 * @param {string} entry The path of its script. Its template has the same name.
 * @returns {Promise<import('esbuild').BuildResult>}
 */
async function buildPage(entry) {
  const source = entry.replace(/\.tsx?$/, '');
  const result = await build({
    ...COMMON,
    plugins: [WITHOUT_KERNEL],
    entryPoints: [entry],
    sourcemap: false,
    write: false,
  });
  const [script, style] = ['.js', '.css'].map(
    (extension) => result.outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '',
  );
  /** @type {Record<string, string>} */
  const slots = {
    script,
    style,
    hash: createHash('sha256').update(script).digest('base64'),
    licences: pageNotices(Object.keys(result.metafile?.inputs ?? {})),
  };
  const template = readFileSync(`${source}.html`, 'utf8');
  writeFileSync(
    `dist/${basename(source)}.html`,
    template.replace(/\{\{(script|style|hash|licences)\}\}/g, (_, name) => slots[name]),
  );
  return result;
}

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all(BUNDLES.map((options) => build({ ...COMMON, ...options })));
cpSync('node_modules/iconv-lite/encodings/tables', 'dist/packages/tables', { recursive: true });
// Its licence covers its own files, so they are copied as they are, and never bundled.
for (const file of ['index.js', 'index_bg.wasm'])
  cpSync(`node_modules/@resvg/resvg-wasm/${file}`, `dist/packages/resvg/${file}`);
copyEngine();
for (const entry of ['embed/page.tsx', 'embed/paper/paper.ts', 'embed/report/report.ts'])
  results.push(await buildPage(entry));
writeDeclarations();
writeNotices(results.flatMap((result) => Object.keys(result.metafile?.inputs ?? {})));
