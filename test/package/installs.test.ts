import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { folderWith } from '../support/folder';
import { ROOT } from '../support/machine';

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const ENGINE_FILES = [
  'Copying.txt',
  'SOURCE.txt',
  'stockfish-19-lite-single.js',
  'stockfish-19-lite-single.wasm',
].map((file) => `dist/engine/${file}`);
const SOURCES_OR_TESTS = /(?<!\.d)\.ts$|\.map$|^(test|bench|scripts|server|client|embed|node_modules)\//;

describe('the packed tarball, installed outside the checkout', () => {
  const folder = folderWith({ 'game.chess': 'a1-a3\n', 'game.pgn': '1. e4 e5 *\n' });
  const installed = join(folder, 'lib/node_modules/scoresheet');

  beforeAll(() => {
    // Packed from a copy without `prepare`, which would rebuild dist/ under the other tests.
    const copy = folderWith({
      'package.json': JSON.stringify({
        ...JSON.parse(readFileSync(join(ROOT, 'package.json'))),
        scripts: {},
      }),
    });
    for (const name of readdirSync(ROOT).filter(
      (each) => !/^(node_modules|\.git|package\.json|test-output)$/.test(each),
    )) {
      cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    }
    const tarball = join(copy, run(copy, 'npm', 'pack', '--silent').trim());
    run(folder, 'npm', 'install', '--global', '--offline', '--prefix', folder, tarball);
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(installed, join(folder, 'node_modules/scoresheet'));
  });

  test('runs both commands', () => {
    expect(run(folder, join(folder, 'bin/chess'), 'game.chess')).toBe('1. white rook moves from a1 to a3\n');
    expect(run(folder, join(folder, 'bin/scoresheet'), 'check', '--jobs', '2', 'game.pgn')).toContain(
      '2 plies: 0 errors',
    );
  });

  test('finds the bundles that it loads on demand', () => {
    expect(run(folder, join(folder, 'bin/chess'), '--encoding', 'latin1', 'game.pgn')).toContain(
      '2. black pawn',
    );
    const games = folderWith({ 'game.pgn': '1. e4 *' });
    expect(run(folder, join(folder, 'bin/scoresheet'), 'check', games)).toContain('1 file,');
    expect(run(folder, join(folder, 'bin/scoresheet'), 'find', '--count', '--jobs', '2', games)).toBe('1\n');
  });

  test('repairs, merges, prints and checks Markdown', () => {
    const cwd = folderWith({
      'a.pgn': '1. e4 e5 2. Nf3 d6 3. d4 4. dxe5 Bxf3 *',
      'a.md': '```pgn\n1. e4\n```',
    });
    const scoresheet = (...args) => run(cwd, join(folder, 'bin/scoresheet'), ...args);
    expect(scoresheet('repair', '--write', 'a.pgn')).toContain('3... Bg4');
    expect(scoresheet('merge', 'a.pgn')).toContain('3. d4 Bg4');
    expect(scoresheet('convert', 'a.pgn', '--to', 'html')).toContain('<article');
    expect(scoresheet('check', 'a.md')).toContain('1 game, 1 ply');
  });

  test('paints a PNG and a GIF', () => {
    const painted = (format) =>
      run(folder, join(folder, 'bin/scoresheet'), 'convert', 'game.pgn', '--to', format);
    expect([painted('png').slice(1, 4), painted('gif').slice(0, 3)]).toEqual(['PNG', 'GIF']);
  });

  test('reviews with the engine that it carries', () => {
    const cwd = folderWith({ 'a.pgn': '1. f3 e5 2. g4 Qh4# 0-1' });
    expect(
      run(cwd, join(folder, 'bin/scoresheet'), 'review', '--engine', 'built-in', '--depth', '4', 'a.pgn'),
    ).toContain('2. g4?? allows mate');
  });

  test('carries the notices, and no sources or tests', () => {
    const files = readdirSync(installed, { recursive: true });
    expect(files).toEqual(
      expect.arrayContaining([
        'LICENSE',
        'NOTICE.md',
        'dist/THIRD-PARTY-LICENSES.txt',
        'dist/server.js',
        'dist/page.html',
        ...ENGINE_FILES,
      ]),
    );
    expect(files.filter((file) => SOURCES_OR_TESTS.test(file))).toEqual([]);
  });

  test("runs the library's example", () => {
    cpSync(join(ROOT, 'examples/library.mjs'), join(folder, 'library.mjs'));
    expect(run(folder, process.execPath, 'library.mjs').trim().split('\n')).toEqual([
      'e4: white pawn moves from e2 to e4',
      'e5: black pawn moves from e7 to e5',
      'Nf3: white knight moves from g1 to f3',
      'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2',
      '1:17 Invalid move Nf3: Black has no knight that reaches f3',
    ]);
  });

  const examples = [
    ...readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(/```js\n(.*?)```\n\n```text\n(.*?)```/gs),
  ];

  test.each(['mjs', 'cjs'])("runs the manual's examples as .%s, and they print what it says", (ending) => {
    cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
    const outputs = examples.map(([, source]) => {
      const required = `(async () => {${source.replace(/import (.*) from (.*);/g, 'const $1 = require($2);')}})();`;
      writeFileSync(join(folder, `example.${ending}`), ending === 'mjs' ? source : required);
      return run(folder, process.execPath, `example.${ending}`).trim();
    });
    expect(examples).toHaveLength(
      readFileSync(join(ROOT, 'docs/library.md'), 'utf8').split('```js').length - 1,
    );
    expect(outputs).toEqual(examples.map(([, , output]) => output.trim()));
  });

  test('goes into a bundle for browsers, which runs with nothing of Node', () => {
    const contents = `import { Position, parsePgn, toSvg, writePgn } from 'scoresheet';
      const games = parsePgn('1. e4 e5 *\\n\\n'.repeat(2000));
      seen.push(games.length, writePgn(games[0]), Position.start().legalMoves().length, toSvg(games[0]).slice(0, 4));`;
    const { outputFiles } = buildSync({
      stdin: { contents, resolveDir: folder },
      bundle: true,
      platform: 'browser',
      write: false,
    });
    const seen = [];
    runInNewContext(outputFiles[0].text, { seen, TextEncoder, TextDecoder, atob });
    expect(seen).toEqual([2000, '1. e4 e5 *\n\n', 20, '<svg']);
  });

  test('exports only what is promised, with types that stand alone', () => {
    expect(run(folder, process.execPath, '-p', "Object.keys(require('scoresheet')).sort().join()")).toBe(
      'Position,TicTacToeBoard,analyze,diffGames,mergeGames,openDatabase,openEngine,parsePgn,readGames,toSvg,writePgn\n',
    );
    const source = `import { Position, TicTacToeBoard, analyze, openDatabase, openEngine, parsePgn, readGames, toSvg, writePgn, type GameTree } from 'scoresheet';
      const games: AsyncIterable<GameTree> = readGames('games.pgn');
      const uci: string = parsePgn('1. e4 *')[0].children[0].add('e5').uci;
      const text: string = writePgn({ children: [{ san: 'e4' }] });
      const sentence: string = analyze('', 'pgn').games[0].moves[0].sentence;
      const played: number = (await (await openDatabase(['.'])).explore({ minElo: 2000 })).moves[0].games;
      const state: number = new TicTacToeBoard().isGameOver();
      const [game] = parsePgn('*');
      game.arrows = [{ from: 'e2' }];
      game.evaluation = (await (await openEngine()).analyse(game.position.play('e4'), { lines: 2 }))[0].evaluation;
      const picture: string = toSvg(Position.start().play(game.add('e4'))) + game.arrows[0].colour.length;
      // @ts-expect-error
      analyze('', 'go');`;
    cpSync(join(folderWith({ 'use.mts': source }), 'use.mts'), join(folder, 'use.mts'));
    expect(
      run(
        folder,
        process.execPath,
        join(ROOT, 'node_modules/typescript/bin/tsc'),
        '--strict',
        '--noEmit',
        '--module',
        'nodenext',
        'use.mts',
      ),
    ).toBe('');
  });
});

test('the .vsix has the notices and no sources or tests', () => {
  const files = run(ROOT, process.execPath, 'node_modules/@vscode/vsce/vsce', 'ls', '--no-dependencies')
    .trim()
    .split('\n');
  expect(files).toEqual(
    expect.arrayContaining([
      'LICENSE',
      'NOTICE.md',
      'dist/THIRD-PARTY-LICENSES.txt',
      'dist/server.js',
      'dist/web/extension.js',
      ...ENGINE_FILES,
    ]),
  );
  expect(files.filter((file) => SOURCES_OR_TESTS.test(file))).toEqual([]);
  const offered = readFileSync(join(ROOT, 'client/src/commands/examples.ts'), 'utf8').match(/[\w/]+\.pgn/g);
  expect(files.filter((file) => file.startsWith('examples/')).sort()).toEqual(
    offered.map((file) => `examples/${file}`).sort(),
  );
  const loadedOnDemand = ['dist/server.js', 'dist/fetch.js'].flatMap((bundle) =>
    readFileSync(join(ROOT, bundle), 'utf8').match(/packages\/[\w-]+\.js/g),
  );
  expect(files).toEqual(expect.arrayContaining(loadedOnDemand.map((file) => `dist/${file}`)));
});
