// The built-in engine beside a native one: the first evaluation, a review, and typing meanwhile.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { Client, time, uri } from './client.mjs';
import { fileOf } from './inputs.mjs';
import { findProgram, interleaved, percentile, row } from './tools.mjs';
import { GAME, typeWhile } from './typing.mjs';

const GAMES_OF_EACH_KIND = 5;
const STARTS = 7;
const KEYS = 200;
const REVIEWED_URI = 'untitled:reviewed';
const START = { line: 0, character: 0 };

/**
 * @param {string} games
 * @returns {string[]} the first few that have 39 to 43 moves
 */
function fortyMoveGames(games) {
  const { analyze } = createRequire(import.meta.url)(resolve('dist/library.js'));
  return games
    .slice(0, 200_000)
    .split(/(?=^\[Event )/m)
    .filter((text) => Math.abs(analyze(text, 'pgn').games.at(0)?.moves.length - 81) <= 4)
    .slice(0, GAMES_OF_EACH_KIND);
}

/**
 * @param {string} kind
 * @param {string[]} games
 * @param {string | undefined} native
 * @returns {void}
 */
function benchReviews(kind, games, native) {
  const times = games.map((text, at) => {
    /** @type {(engine: string) => string[]} */
    const review = (engine) => [
      process.execPath,
      'dist/scoresheet.js',
      'review',
      '--engine',
      engine,
      fileOf(`${kind}-${at}.pgn`, text),
    ];
    return interleaved({ ours: review('built-in'), ...(native && { native: review(native) }) }, 1);
  });
  /** @type {(name: string, share: number) => number} */
  const seconds = (name, share) =>
    percentile(
      times.map((each) => each[name]),
      share,
    ) / 1000;
  const ratio = native
    ? `; native ${seconds('native', 0.5).toFixed(1)} s, ratio ${(seconds('ours', 0.5) / seconds('native', 0.5)).toFixed(2)}`
    : '';
  row(
    `review of ${kind} games, median of ${games.length}`,
    `${seconds('ours', 0.5).toFixed(1)} s`,
    `longest ${seconds('ours', 1).toFixed(1)}${ratio}`,
  );
}

/** @returns {Promise<Client>} */
async function clientWithGame() {
  const client = new Client();
  await client.start();
  await client.change('didOpen', { textDocument: { uri, languageId: 'pgn', version: 1, text: GAME } });
  return client;
}

/**
 * @param {Client} client
 * @param {string} method
 * @param {object} params
 * @returns {{ done: Promise<unknown>, cancel(): void }}
 */
function startEngine({ connection }, method, params) {
  const source = new CancellationTokenSource();
  const done = connection.sendRequest(
    `scoresheet/${method}`,
    { uri, position: START, engine: 'built-in', ...params },
    source.token,
  );
  return { done, cancel: () => source.cancel() };
}

/**
 * @param {string} engine
 * @returns {Promise<number>} the median, each time with a new server and a new engine
 */
async function firstEvaluation(engine) {
  const times = [];
  while (times.length < STARTS) {
    const client = await clientWithGame();
    const first = new Promise((heard) => client.connection.onNotification('scoresheet/analysis', heard));
    const search = startEngine(client, 'analyse', { engine });
    times.push(await time(() => first));
    search.cancel();
    await search.done;
    client.stop();
  }
  return percentile(times, 0.5);
}

/**
 * @param {string} text a game to review
 * @returns {Promise<void>}
 */
async function benchTypingBeside(text) {
  const client = await clientWithGame();
  await client.connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri: REVIEWED_URI, languageId: 'pgn', version: 0, text },
  });
  await typeWhile(client, 'a keystroke at first, 95th percentile', (keys) => keys < KEYS);
  const jobs = { analyse: { isDeep: true }, review: { uri: REVIEWED_URI, depth: 20 } };
  for (const [method, params] of Object.entries(jobs)) {
    const job = startEngine(client, method, params);
    await typeWhile(client, `  while the engine is asked to ${method}`, (keys) => keys < KEYS);
    job.cancel();
    await job.done;
  }
  await typeWhile(client, '  with no engine again', (keys) => keys < KEYS);
  client.stop();
}

/**
 * @param {string} masterGames
 * @param {string} clubGames
 * @returns {Promise<void>}
 */
export async function benchEngine(masterGames, clubGames) {
  const native = findProgram('stockfish');
  console.log('\nThe built-in engine');
  const beside = native ? `native ${(await firstEvaluation(native)).toFixed(0)} ms` : '';
  row('the first evaluation', `${(await firstEvaluation('built-in')).toFixed(0)} ms`, beside);
  const kinds = Object.entries({
    master: fortyMoveGames(masterGames),
    club: fortyMoveGames(clubGames),
  }).filter(([, games]) => games.length > 0);
  for (const [kind, games] of kinds) benchReviews(kind, games, native);
  if (kinds.length > 0) await benchTypingBeside(kinds[0][1][0]);
}
