import { execFile } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { highScores } from '../../node/scores/store';
import { SCORESHEET, scoresheet } from '../support/cli';
import { folderWith } from '../support/folder';
import { at, startBuiltServer } from '../support/lsp';
import { play, privateHome, wander } from './support';

const FOLDER = 'scoresheet/snake-scores';
/** The first format, which must be read for ever. */
const OLD_SCORE = '{"version":1,"level":1,"score":40,"date":"2026-01-02T03:04:05.678Z"}\n';
const SETTINGS = { mode: 'auto', level: 1, seed: 7 };
const CALL = ['play', 'snake', '--mode', 'auto', '--seed', '7'];
const { game, moves } = wander(SETTINGS, 200);

function homeWith(files = {}) {
  const home = folderWith(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${FOLDER}/${name}`, text])),
  );
  vi.stubEnv('XDG_DATA_HOME', home);
  return join(home, FOLDER);
}
const ended = (score, level = 1, mode = 'auto') => ({ settings: { mode, level }, snake: { score } });
const scores = () => highScores().tables.map((table) => table.map(({ score }) => score));

afterEach(() => vi.unstubAllEnvs());

describe('high scores', () => {
  test('a game that stops several times has one score, its best', () => {
    const folder = homeWith({ 'old.json': OLD_SCORE });
    const ranks = [3, 50, 50, 4].map((score) => highScores(ended(score), 'one game').rank);
    highScores(ended(4), 'another');
    expect([ranks, scores()[0], readdirSync(folder).length]).toEqual([[2, 1, 1, 1], [50, 40, 4], 3]);
  });

  test('the best ten of auto are kept under their starting level', () => {
    const folder = homeWith();
    for (const score of [5, 12, 1, 9, 3, 8, 2, 11, 7, 4, 10, 6]) highScores(ended(score));
    expect(
      [ended(30, 2), ended(2), ended(0, 3), ended(9, 3, 'perfect')].map((each) => highScores(each).rank),
    ).toEqual([1, undefined, undefined, undefined]);
    expect(scores()).toEqual([[12, 11, 10, 9, 8, 7, 6, 5, 4, 3], [30], []]);
    expect(readdirSync(folder)).toHaveLength(11);
  });

  test('games that end at once all keep their scores', async () => {
    homeWith({ 'old.json': OLD_SCORE });
    const games = Array.from({ length: 6 }, () =>
      promisify(execFile)(process.execPath, [SCORESHEET, ...CALL]),
    );
    for (const { child } of games) child.stdin.end(moves);
    await Promise.all(games);
    expect(scores()[0]).toEqual([40, ...Array(6).fill(game.snake.score)]);
  });

  test.each(['writeFileSync', 'renameSync'])(
    'a kill in %s loses no earlier score and damages nothing',
    (call) => {
      const folder = homeWith({ 'old.json': OLD_SCORE });
      const killer = `const fs = require('fs'), write = fs.writeFileSync;
      fs.${call} = (path) => { write(path, '{"vers'); process.kill(process.pid, 'SIGKILL'); };`;
      const killed = scoresheet(CALL, {
        input: moves,
        files: { 'kill.cjs': killer },
        node: ['--require', './kill.cjs'],
      });
      expect([killed.exit === 0, readdirSync(folder).length]).toEqual([false, 2]);
      expect(highScores(ended(3))).toMatchObject({ rank: 2, warnings: [] });
      expect(scores()[0]).toEqual([40, 3]);
    },
  );

  test.each([
    '',
    '{"vers',
    'null',
    OLD_SCORE.replace('40', '"40"'),
    OLD_SCORE.replace('"level":1', '"level":9'),
  ])('the damaged file %j is kept aside and reported', (text) => {
    const folder = homeWith({ 'old.json': OLD_SCORE, 'bad.json': text });
    const { stderr } = scoresheet(CALL, { input: moves });
    const [, aside] = /was damaged\. It is kept as (.*)\n/.exec(stderr);
    expect(aside.startsWith(join(folder, 'bad.json'))).toBe(true);
    expect(readFileSync(aside, 'utf8')).toBe(text);
    expect(scores()[0]).toEqual([40, game.snake.score]);
  });

  test('a newer file is reported and left alone', () => {
    const folder = homeWith({ 'new.json': '{"version":2}' });
    expect(highScores(ended(3)).warnings).toEqual([expect.stringContaining('newer Scoresheet')]);
    expect(readdirSync(folder)).toContain('new.json');
  });

  test('a folder that cannot be written is reported, and the game still ends well', () => {
    const env = { XDG_DATA_HOME: folderWith({ scoresheet: 'a file' }) };
    expect(play(CALL.slice(1), moves, env)).toMatchObject({
      exit: 0,
      stderr: expect.stringContaining('could not be saved'),
    });
  });

  test('the server and the terminal share them', async () => {
    const env = privateHome();
    play(CALL.slice(1), moves, env);
    const document = await (await startBuiltServer({ env })).open('snake', '');
    const query = { kind: 'highScores', stopped: { settings: SETTINGS, moves } };
    const { tables, rank } = await document.own('gameQuery', at(0, 0), { query });
    expect([rank, tables[0].map(({ score }) => score)]).toEqual([2, [game.snake.score, game.snake.score]]);
  });
});
