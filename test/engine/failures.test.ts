import { chmodSync, closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readFen } from '../../core/chess/rules/fen';
import { Engine } from '../../workspace/engine/engine';
import { nodeEngines } from '../../node/engine/host';
import { locateEngine } from '../../node/engine/locate';
import { positionCommand, readInfo } from '../../core/chess/engine/uci';
import { scoresheet } from '../support/cli';
import { ANSWER, fakeEngine, notAnEngine, slowEngine } from '../support/fakeEngine';
import { folderWith } from '../support/folder';
import { at, startBuiltServer } from '../support/lsp';
import { analyse } from '../support/marked';

const PATIENCE = { answer: 2000, loading: 4000 };
const SEARCH = { step: analyse('pgn', '').step, game: 1, limit: { depth: 1 } };

function searcher({ path }, setUp = {}) {
  const engine = new Engine({ program: nodeEngines().locate(path), timeLimits: PATIENCE, ...setUp });
  onTestFinished(() => engine.quit());
  return (step = analyse('pgn', '').step) =>
    engine.search({ step, game: 1, limit: { milliseconds: 10 }, lineCount: 3 });
}

test('the conversation follows UCI, and sets only options that the engine has', async () => {
  const fake = fakeEngine();
  await searcher(fake)();
  expect(fake.heard()).toEqual([
    'uci',
    'setoption name MultiPV value 3',
    'ucinewgame',
    'isready',
    'position startpos',
    'go movetime 10',
  ]);
});

describe('options', () => {
  const DECLARED = ['Hash type spin default 16 min 1 max 64', 'Syzygy Path type string', 'Ponder type check'];
  async function setWith(setUp) {
    const [fake, warnings] = [fakeEngine(ANSWER, DECLARED), []];
    await searcher(fake, { ...setUp, warn: (message) => warnings.push(message) })();
    return [
      fake.heard().filter((line) => !/^(uci|ucinewgame|isready|position .*|go .*)$/.test(line)),
      warnings,
    ];
  }
  const NO_MULTIPV = "The engine engine has no option 'MultiPV'.";

  test("ours are fitted to the engine and may be lacking, and the user's win in any case of letters", async () => {
    expect(
      await setWith({ defaults: { Hash: '256', Threads: '4' }, options: { 'syzygy path': '/a b' } }),
    ).toEqual([['setoption name Hash value 64', 'setoption name Syzygy Path value /a b'], [NO_MULTIPV]]);
    expect((await setWith({ defaults: { Hash: '32' }, options: { HASH: '8' } }))[0]).toEqual([
      'setoption name Hash value 8',
    ]);
  });

  test.each([
    [{ Contempt: '1' }, /has no option 'Contempt'/],
    [{ Hash: '65' }, /from 1 to 64, not '65'/],
    [{ Ponder: 'yes' }, /true or false/],
    [{ 'Syzygy Path': 'x\nquit' }, /one line/],
    [{ 'Hash value 1\nquit': '1' }, /has no option/],
  ])('%j is not sent, and is said', async (options, message) => {
    expect(await setWith({ options })).toEqual([[], [expect.stringMatching(message), NO_MULTIPV]]);
  });
});

test('a search with no limit is left to think in silence', async () => {
  const fake = fakeEngine('echo "info depth 1 score cp 10 pv e2e4"');
  const engine = new Engine({ program: nodeEngines().locate(fake.path) });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => (vi.useRealTimers(), engine.quit()));
  await new Promise((onProgress) =>
    engine.search({ ...SEARCH, limit: {}, onProgress }).catch(() => undefined),
  );
  vi.advanceTimersByTime(3_600_000);
  vi.useRealTimers();
  expect([fake.heard().at(-1), fake.alive().length]).toEqual(['go infinite', 1]);
});

test.each([
  ['dies', 'exit 3', /stopped unexpectedly \(exit 3\)/],
  ['freezes', 'sleep 600', /stopped answering/],
  ['never finishes', ':', /stopped answering/],
  ['plays an illegal move', 'echo "info score cp 1"; echo "bestmove a1a8"', /no legal move/],
])('an engine that %s gets a clear message, and the next search works', async (_, misdeed, message) => {
  const fake = fakeEngine(misdeed);
  const search = searcher(fake);
  await expect(search()).rejects.toThrow(message);
  expect(await search()).toMatchObject([{ score: { centipawns: 10 } }]);
  await expect.poll(() => fake.alive().length).toBe(1);
});

test.each(['echo hello', 'exec sleep 600', 'exec yes'])(
  '`%s` is not an engine, and is not left running',
  async (script) => {
    const fake = notAnEngine(script);
    await expect(searcher(fake)()).rejects.toThrow(/does not answer as a UCI/);
    await expect.poll(fake.alive).toEqual([]);
  },
);

describe('an engine that cannot start', () => {
  function openForWriting() {
    const { path } = fakeEngine();
    const descriptor = openSync(path, 'a');
    onTestFinished(() => closeSync(descriptor));
    return path;
  }

  test.runIf(process.platform === 'linux')('is one clear line from the command', () => {
    expect(
      scoresheet(['review', '--engine', openForWriting(), 'a.pgn'], { files: { 'a.pgn': '1. e4 *' } }),
    ).toMatchObject({
      stderr: expect.stringMatching(/^scoresheet: The engine .* could not start: .*\(ETXTBSY\)\n$/),
      exit: 69,
    });
  });

  test.runIf(process.platform === 'linux')(
    'is a refusal from the server, which still honours exit',
    async () => {
      const [server, engine] = [await startBuiltServer(), openForWriting()];
      const file = await server.open('pgn', '1. e4 *');
      for (const request of ['analyse', 'review'])
        expect(await file.own(request, at(0, 0), { engine })).toEqual({
          refusal: expect.stringContaining('ETXTBSY'),
        });
      await server.connection.sendRequest('shutdown');
      await server.connection.sendNotification('exit');
      await expect.poll(() => server.child.exitCode).toBe(0);
    },
  );

  test('for want of its interpreter says so', async () => {
    const path = join(folderWith({ engine: '#!/no/such/shell\n' }), 'engine');
    chmodSync(path, 0o755);
    await expect(searcher({ path })()).rejects.toThrow(/could not start: .*\(ENOENT\)/);
  });

  test('on this processor has its signal named', async () => {
    await expect(searcher(notAnEngine('ulimit -c 0; kill -ILL $$'))()).rejects.toThrow(/SIGILL/);
  });
});

describe.each(['uci', 'ucinewgame', 'go'])('an engine that loads at `%s`', (command) => {
  async function loading(signal = undefined) {
    const fake = slowEngine(command);
    const engine = new Engine({ program: nodeEngines().locate(fake.path) });
    onTestFinished(() => engine.quit());
    const result = engine.search({ ...SEARCH, signal });
    while (!fake.isLoading()) await new Promise(setImmediate);
    return { fake, engine, result };
  }

  test('is given a minute and more', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const { fake, result } = await loading();
    vi.advanceTimersByTime(60_000);
    fake.finishLoading();
    expect(await result).toMatchObject([{ score: { centipawns: 10 } }]);
  });

  test('does not hold up a cancellation, and goes on loading for the next search', async () => {
    const controller = new AbortController();
    const { fake, engine, result } = await loading(controller.signal);
    controller.abort();
    expect(await result).toEqual([]);
    fake.finishLoading();
    expect([(await engine.search(SEARCH)).length, fake.started().length]).toEqual([1, 1]);
  });
});

test('a review gives each position a time limit, and stops an engine that talks on past it', () => {
  const fake = notAnEngine(`while read -r line; do
  echo "$line" >> heard
  case "$line" in
    uci) echo uciok ;;
    isready) echo "info nodes 1"; echo readyok ;;
    go*) echo "info nodes 1" ;;
    stop) echo "info depth 0 score mate 1"; echo "bestmove a1a8" ;;
  esac
done`);
  const files = { 'a.pgn': '[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"]\n1. Ra8# 1-0' };
  expect(scoresheet(['review', '--depth', '1', '--engine', fake.path, 'a.pgn'], { files }).exit).toBe(0);
  expect(fake.heard()).toEqual(expect.arrayContaining(['go depth 1 movetime 1000', 'stop']));
});

test.each([
  [['stockfish-ubuntu-x86-64-avx2.tar', 'stockfish-ubuntu-x86-64-avx2']],
  [['stockfish-cli', 'stockfish-windows-x86-64-avx2.exe']],
  [['stockfish/stockfish-macos-m1-apple-silicon']],
  [['stockfish_15.1_linux_x64_avx2', 'stockfish_15.1_linux_x64']],
  [['stockfish-ubuntu-x86-64', 'stockfish']],
])('of %j on the PATH, the last is taken for Stockfish', (names) => {
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  for (const name of names) chmodSync(join(folder, name), 0o755);
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(locateEngine()).toBe(join(folder, names.at(-1)));
});

test.each(['/no/such/engine', 'node_modules/.bin/eslint'])('%s is not taken for a program', (path) => {
  expect(() => locateEngine(path)).toThrow(/no program at/);
});

test('a position that only the basic rules reach is never sent', async () => {
  const fake = fakeEngine();
  await expect(searcher(fake)(analyse('chess', 'a1-a3\n').step)).rejects.toThrow(/Only the basic rules/);
  expect(fake.started()).toEqual([]);
});

test('an engine without Chess960 is not given it', async () => {
  await expect(searcher(fakeEngine())(analyse('pgn', '[Variant "Chess960"]\n*').step)).rejects.toThrow(
    /does not play Chess960/,
  );
});

describe('the words of UCI', () => {
  test.each([
    ['1. Nf3 Nf6 2. Ng1', 'position startpos moves g1f3 g8f6 f3g1'],
    [
      '1. Nf3 -- 2. Ng1',
      'position fen rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2 moves f3g1',
    ],
    [
      '[FEN "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1"]\n1. O-O',
      'position fen nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w BGbg - 0 1 moves f1g1',
    ],
  ])('%j', (text, command) => expect(positionCommand(analyse('pgn', text).step)).toBe(command));

  test.each([
    ['info depth 3 score cp 50 pv e8e7', { centipawns: -50 }],
    ['info score mate -2 depth 3', { mateIn: 2, winner: 0 }],
    ['info score cp 50 lowerbound', undefined],
    ['info string score cp 50', undefined],
  ])('with Black to move, %s', (line, score) =>
    expect(readInfo(readFen('4k3/8/8/8/8/8/8/4K3 b'), line.split(' '))?.score).toEqual(score),
  );
});
