// The built library's engine, in a program of its own.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/machine';

/** The program must end by itself. `body` has the library's exports, and an open `engine`. */
function outputOf(body, options = { engine: 'built-in' }) {
  const source = `const { Position, openEngine, parsePgn, writePgn } = require(${JSON.stringify(join(ROOT, 'dist/library.js'))});
    const failure = (promise) => promise.then(() => 'resolved', (error) => error.message);
    openEngine(${JSON.stringify(options)})
      .then(async (engine) => { try { ${body} } finally { await engine.close(); } }, (error) => error.message)
      .then((result) => console.log(JSON.stringify(result)));`;
  const { stdout, stderr, status } = spawnSync(process.execPath, ['-e', source], {
    encoding: 'utf8',
    timeout: 100_000,
  });
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

test("it gives the best lines with White's scores, and none where the game is over", () => {
  const [lines, over, castling] = outputOf(`return await Promise.all([
    engine.analyse('r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1', { depth: 4, lines: 2 }),
    engine.analyse('7k/6Q1/6K1/8/8/8/8/8 b - - 0 1'),
    engine.analyse(Position.fromFen('4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1', { chess960: true }), { depth: 4, lines: 30 }),
  ]);`);
  expect(lines).toMatchObject([{ evaluation: { mate: -1 }, san: ['Ra1#'], uci: ['a8a1'], depth: 4 }, {}]);
  expect([over, castling.find(({ san }) => san[0] === 'O-O#').uci]).toEqual([[], ['e1h1']]);
});

test('a review judges each move, and gives an annotated copy', () => {
  const [moves, before, after] = outputOf(`const [game] = parsePgn('1. f3 e5 2. g4 Qh4# 0-1');
    const review = await engine.review(game, { depth: 4 });
    return [review.moves, writePgn(game), review.game.children[0].children[0].children[0].nags];`);
  expect(moves[2]).toMatchObject({ san: 'g4', verdict: 'blunder', allows: ['mate'], mate: -1 });
  expect([before, after]).toEqual(['1. f3 e5 2. g4 Qh4# 0-1\n\n', [4]]);
});

test('a call that is stopped or closed on rejects, and the engine works after a stop', () =>
  expect(
    outputOf(`const [start, game] = [Position.start(), parsePgn('1. e4 e5 *')[0]];
      const stopped = await failure(engine.analyse(start, { depth: 99, signal: AbortSignal.timeout(200) }));
      const { length } = await engine.analyse(start, { depth: 1 });
      const running = [engine.analyse(start, { depth: 99 }), engine.review(game, { depth: 90 }), engine.review(game)].map(failure);
      await new Promise((resolve) => setTimeout(resolve, 200));
      await engine.close();
      return [stopped, length, ...(await Promise.all(running)), await failure(engine.analyse(start))];`),
  ).toEqual([expect.stringContaining('timeout'), 1, ...Array(4).fill('The engine is closed')]));

test("wrong calls say what is wrong, and the program's signals stay its own", () =>
  expect(
    outputOf(`return [
      await failure(engine.analyse('8/8/8/8/8/8/8/8 w - - 0 1')),
      await failure(engine.analyse(Position.start(), { depth: '1\\nquit' })),
      await failure(engine.review(parsePgn('1. e4 e4 *')[0])),
      process.listenerCount('SIGINT'),
    ];`),
  ).toEqual([
    expect.stringContaining('one king'),
    'depth must be a whole number from 1 to 99',
    expect.stringContaining('e4'),
    0,
  ]));

test('an engine that is not there is refused at once', () =>
  expect(outputOf('', { engine: './no-such-engine' })).toContain('no-such-engine'));
