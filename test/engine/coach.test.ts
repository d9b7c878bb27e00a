// The server's requests that run an engine, with the one that we ship.
import { describe, expect, test } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { scoresheet } from '../support/cli';
import { fakeEngine, watchedBuiltIn } from '../support/fakeEngine';
import { at, settled, startServer } from '../support/lsp';

const game = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n\n`;
const SCHOLAR = game('Other', 'Me', '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0');
const FOOL = game('Me', 'Other', '1. f3 e5 2. g4 Qh4# 0-1');

async function start(text, language = 'pgn') {
  const server = await startServer({ options: { preview: true } });
  const engine = watchedBuiltIn();
  const file = await server.open(language, text);
  const ask = (method, params, ...token) =>
    server.connection.sendRequest(`scoresheet/${method}`, params, ...token);
  const blunders = async () =>
    (await settled(() => file.diagnostics())).filter(({ code }) => code === 'blunder');
  return { server, engine, file, ask, blunders, choice: { engine: engine.path, depth: 6 } };
}

describe('a saved review', () => {
  test('is what the command prints, and shows again with no engine', async () => {
    const { file, choice } = await start(FOOL + SCHOLAR);
    expect(await file.own('reviewedText', at(8, 0))).toEqual({
      refusal: expect.stringContaining('no review'),
    });
    await file.own('review', at(8, 0), choice);
    const { text } = await file.own('reviewedText', at(8, 0));
    const printed = scoresheet(['review', '--engine', 'built-in', '--depth', '6', 'a.pgn'], {
      files: { 'a.pgn': SCHOLAR },
    });
    expect(text.trim()).toBe(printed.stdout.trim());

    const again = await start(text);
    const fresh = (await file.own('frame', at(8, 0))).review;
    expect((await again.file.own('frame', at(3, 0))).review).toEqual({ ...fresh, isSaved: true });
    expect(await again.blunders()).toMatchObject([{ message: expect.stringContaining('allows mate') }]);
    await again.file.own('clearReview', at(0, 0));
    expect([await again.blunders(), again.engine.started()]).toEqual([[], []]);
  });
});

describe('live analysis', () => {
  async function linesAt(text, options) {
    const { server, file, choice } = await start(text);
    const source = new CancellationTokenSource();
    const reply = file.own('analyse', at(0, text.length), { ...choice, ...options }, source.token);
    await expect
      .poll(() => (server.clock.fireNext(), server.all('scoresheet/analysis').at(-1)?.depth))
      .toBeGreaterThan(5);
    source.cancel();
    return reply;
  }

  test('names the engine, and gives five lines with the position after each move', async () => {
    const { engine, lines } = await linesAt('1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6', { lineCount: 5, isDeep: true });
    expect([engine, lines.length > 3, lines[0].moves]).toEqual([
      'Stockfish 19 Lite WASM',
      true,
      [{ uci: 'h5f7', text: '4. Qxf7#', fen: expect.stringContaining('pppp1Qpp') }],
    ]);
  });

  test('shows the threat, unless that is a check', async () => {
    expect((await linesAt('1. e4 e5 2. Bc4 Nc6 3. Qh5', { isThreat: true })).lines[0].moves[0].text).toBe(
      '4. Qxf7#',
    );
    const { file, choice } = await start('1. e4 f5 2. Qh5+');
    expect((await file.own('analyse', at(0, 16), { ...choice, isThreat: true })).refusal).toContain(
      'in check',
    );
  });

  test('says once that an option is lacking', async () => {
    const { server, file } = await start('*');
    const choice = { engine: fakeEngine(undefined, []).path, options: { SyzygyPath: '/tables' } };
    for (const lineCount of [3, 4]) await file.own('analyse', at(0, 0), { ...choice, lineCount });
    expect(server.all('window/showMessage').map(({ message }) => message.match(/'.*'/)[0])).toEqual([
      "'SyzygyPath'",
      "'MultiPV'",
    ]);
  });
});

test.each([
  ['1. f3 e5', 'g2g4', 'full', { moves: ['g2g4', 'd8h4'] }],
  ['1. f3 e5 2. g4', 'd8h4', 1400, { moves: ['d8h4'] }],
  ['1. e4 f6 2. Qh5+', undefined, 'beginner', { moves: ['g7g6'] }],
  ['1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1', 'f6g8', 1400, { moves: ['f6g8'] }],
  ['1. f3 e5 2. g4 Qh4#', undefined, 1400, { refusal: 'Checkmate: Black wins' }],
  ['1. e4 e5', 'e4e5', 1400, { refusal: expect.stringContaining('e5') }],
])('after %s, the turn with %s at the strength %s is %j', async (text, move, strength, result) => {
  const { file, choice } = await start(text);
  expect(await file.own('reply', at(0, text.length), { ...choice, move, strength })).toEqual(result);
});

test("the user's move is kept if the engine dies on it", async () => {
  const { file } = await start('*');
  expect(
    await file.own('reply', at(0, 0), { engine: fakeEngine('exit 3').path, move: 'e2e4', strength: 'full' }),
  ).toEqual({
    moves: ['e2e4'],
    failure: expect.stringContaining('exit 3'),
  });
});

test('closing a file ends its review', async () => {
  const { file, choice, engine } = await start(SCHOLAR);
  const reply = file.own('review', at(0, 0), { ...choice, depth: 40 });
  await expect.poll(engine.alive).toHaveLength(1);
  await file.close();
  expect(await reply).toBeNull();
  await expect.poll(engine.alive).toEqual([]);
});

test('a chosen rating reaches the engine', async () => {
  const { file } = await start('*');
  const fake = fakeEngine(undefined, ['UCI_LimitStrength type check', 'UCI_Elo type spin min 1500 max 2000']);
  await file.own('reply', at(0, 0), { engine: fake.path, strength: 1400 });
  expect(fake.heard()).toEqual(
    expect.arrayContaining([
      'setoption name UCI_LimitStrength value true',
      'setoption name UCI_Elo value 1500',
    ]),
  );
});

test('a retry takes any move that is about as good, and says what is wrong with another', async () => {
  const { server, file, ask, choice } = await start(game('Other', 'Me', '1. e4 e5 2. Nf3 Qg5 3. Nxg5 1-0'));
  await server.configure({ player: 'me' });
  await file.own('review', at(3, 0), choice);
  const choices = await ask('trainingChoices', {
    job: 'retry',
    place: { uri: file.uri, position: at(3, 0) },
  });
  expect(choices).toMatchObject([{ label: 'Black · Me' }]);
  const { session, view } = await ask('startTraining', { subject: choices[0].subject, notes: [] });
  expect([view.pictures[0].scene.lastMove, view.paragraphs]).toEqual([
    ['g1', 'f3'],
    ['The game went 2... Qg5?? Find a better move.'],
  ]);
  const answer = (move) => ask('trainingTurn', { ...choice, session, input: { kind: 'move', move } });
  for (const move of ['Nc6', 'Nf6', 'd6'])
    expect(await answer(move)).toMatchObject({ view: { phase: 'solved', verdict: { isRight: true } } });
  const wrong = await answer('Ba3');
  expect([wrong.view.verdict.isRight, wrong.view.paragraphs[0], wrong.record]).toEqual([
    false,
    expect.stringMatching(/^2\.\.\. Ba3\?\? .*bishop/),
    undefined,
  ]);
  expect(await ask('trainingTurn', { session, input: { kind: 'move', move: 'Ba3' } })).toEqual({
    refusal: expect.stringContaining('untrusted'),
  });
});

describe('Review My Games', () => {
  const TEXT = SCHOLAR + game('A', 'B', '1. e4 *') + FOOL;
  const asked = ({ file, choice }) => ({
    ...choice,
    uri: file.uri,
    version: 1,
    player: 'me',
    games: [at(0, 0), at(5, 0), at(10, 0)],
  });

  test("adds up the player's moves, finds them after an edit, and searches no game twice", async () => {
    const session = await start(TEXT);
    const { server, file, ask, engine, blunders } = session;
    await ask('reviewGames', asked(session));
    const { tables, skipped } = server.all('scoresheet/gamesReviewed').at(-1);
    expect([tables.overall, skipped]).toMatchObject([
      { games: 2, moves: 5 },
      ["Line 6: 'me' is not one of its players"],
    ]);
    expect(await blunders()).toHaveLength(2);
    const { length } = engine.started();
    await ask('reviewGames', asked(session));
    expect([server.all('scoresheet/gamesReviewed').at(-1).tables, engine.started().length]).toEqual([
      tables,
      length,
    ]);

    const { place } = tables.motifs[0].faults.find(({ text }) => text.startsWith('2. g4??'));
    await file.edit(at(0, 0), at(0, 0), '1. f3 e5 2. g4 *\n\n');
    expect(await ask('locateMove', place)).toEqual(at(15, 14));
  });

  test('keeps the finished games when it is cancelled', async () => {
    const session = await start(FOOL + game('Me', 'B', '1. e4 *') + FOOL);
    const { server, ask, engine, blunders } = session;
    const source = new CancellationTokenSource();
    server.connection.onNotification('scoresheet/gamesReviewed', () => source.cancel());
    await ask('reviewGames', { ...asked(session), depth: 10 }, source.token).catch(() => undefined);
    expect(await blunders()).toMatchObject([{ range: { start: { line: 3 } } }]);
    await expect.poll(engine.alive).toEqual([]);
  });
});

test('a check of a repertoire marks each faulty own move once, until it is changed', async () => {
  const chapter = (moves) => `[Repertoire "Black"]\n\n${moves} *\n\n`;
  const { file, ask, choice, blunders } = await start(
    chapter('1. e4 e5 2. Nf3 (2. Ba6 Nxa6) Qg5') + chapter('1. e4 e5 2. Nf3 Qg5'),
  );
  expect(await ask('checkRepertoire', { ...choice, repertoire: 'black' })).toMatchObject({
    moves: 3,
    faults: [{ text: expect.stringMatching(/^2\.\.\. Qg5\?\?/) }],
  });
  expect(await blunders()).toMatchObject([{ range: { start: at(2, 30) } }]);
  await file.edit(at(2, 30), at(2, 33), 'Nc6');
  expect(await blunders()).toMatchObject([{ range: { start: at(6, 16) } }]);
});

test('a puzzle that the workspace has is not made again, and any of its right moves solves it', async () => {
  const missed = '[FEN "3r2k1/1p3ppp/8/8/3q4/1N3N2/5PPP/6K1 b - - 0 30"]\n\n30... b6 31. h3 *';
  const { server, ask, choice } = await start(missed);
  const make = async () =>
    ask('puzzles', {
      ...choice,
      player: '',
      made: await ask('madePuzzles', {}),
      game: { text: missed, language: 'pgn', uri: 'untitled:a', line: 0 },
    });
  const { puzzles } = await make();
  const { uri } = await server.open(
    'pgn',
    puzzles.findLast((each) => each.includes('LastMove')),
  );
  expect(await make()).toMatchObject({ repeats: 1, puzzles: { length: puzzles.length - 1 } });

  const { session, view } = await ask('startTraining', { subject: { job: 'solve', uri }, notes: [] });
  expect([view.pictures[0].scene.lastMove, view.paragraphs]).toEqual([
    ['b7', 'b6'],
    ['White to play, after 30... b6'],
  ]);
  const turns = await Promise.all(
    ['Nbxd4', 'Nfxd4'].map((move) => ask('trainingTurn', { session, input: { kind: 'move', move } })),
  );
  expect(turns.map(({ view }) => view.verdict.isRight)).toEqual([true, true]);
  expect(new Set(turns.map(({ record }) => JSON.parse(record).move)).size).toBe(1);
});
