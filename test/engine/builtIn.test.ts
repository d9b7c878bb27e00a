// The command, with the engine that we ship.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parsePgn } from '../../library/index';
import { SCORESHEET, scoresheet } from '../support/cli';
import { notAnEngine, watchedBuiltIn } from '../support/fakeEngine';
import { folderWith } from '../support/folder';

const SCHOLAR = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n';
const review = (text, ...args) =>
  scoresheet(['review', '--engine', 'built-in', '--depth', '6', 'a.pgn', ...args], {
    files: { 'a.pgn': text },
  });
const records = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const faults = ({ moves }) => moves.filter(({ verdict }) => verdict === 'blunder').map(({ san }) => san);

test('with no other engine on the machine, a review needs no set-up', () => {
  // The usual folders are searched whatever the PATH says, so they are hidden too.
  const cwd = folderWith({
    'a.pgn': SCHOLAR,
    'hide.cjs': `const fs = require('node:fs'), { accessSync } = fs;
      fs.accessSync = (path, mode) => accessSync(/stockfish/.test(path) ? '/no/such/file' : path, mode);`,
  });
  const { stdout, stderr, exit } = scoresheet(['review', '--depth', '4', '--option', 'No=1', 'a.pgn'], {
    cwd,
    env: { PATH: '' },
    node: ['--require', './hide.cjs'],
  });
  expect([exit, stderr, stdout.includes('Nf6?? allows mate')]).toEqual([
    0,
    "scoresheet: The engine Stockfish (built-in) has no option 'No'.\n",
    true,
  ]);
});

test('a native engine on the PATH comes first, unless ours is named', () => {
  const PATH = folderWith({ stockfish: '#!/bin/sh\nexit 3\n' });
  chmodSync(join(PATH, 'stockfish'), 0o755);
  const run = (...args) =>
    scoresheet(['review', '--depth', '1', 'a.pgn', ...args], {
      files: { 'a.pgn': '1. e4 *' },
      env: { PATH },
    });
  expect([run().stderr, run('--engine', 'built-in').exit]).toEqual([expect.stringContaining('exit 3'), 0]);
});

test("at the default settings, the Bishop's Opening is no fault and the mate is explained", () => {
  const [game] = records(
    scoresheet(['review', '--engine', 'built-in', '--json', 'a.pgn'], { files: { 'a.pgn': SCHOLAR } }),
  );
  expect(game).toMatchObject({ path: 'a.pgn', game: 1, accuracy: { white: expect.any(Number) } });
  expect(game.moves[2]).toMatchObject({
    ply: 3,
    san: 'Bc4',
    evaluation: expect.any(Number),
    mate: null,
    verdict: null,
    text: null,
  });
  expect(game.moves.slice(5)).toEqual([
    {
      ply: 6,
      san: 'Nf6',
      evaluation: null,
      mate: 1,
      verdict: 'blunder',
      best: expect.any(String),
      allows: ['mate'],
      misses: [],
      text: expect.stringMatching(/^3\.\.\. Nf6\?\? allows mate with 4\. Qxf7#\. 3\.\.\. \w+ held\.$/),
    },
    {
      ply: 7,
      san: 'Qxf7#',
      evaluation: null,
      mate: 0,
      verdict: null,
      best: 'Qxf7#',
      allows: [],
      misses: [],
      text: null,
    },
  ]);
});

test('a fault that the deeper search does not confirm is none', () => {
  const fake = notAnEngine(`while read -r line; do
  case "$line" in
    uci) echo uciok ;;
    isready) echo readyok ;;
    "position startpos") move=e2e4; score=0 ;;
    position*) move=e7e5; score=500 ;;
    go*) echo "$line" >> heard; case "$line" in *"depth 16"*) score=0 ;; esac; echo "info depth 1 score cp $score pv $move"; echo "bestmove $move" ;;
  esac
done`);
  const [{ moves }] = records(
    scoresheet(['review', '--engine', fake.path, '--json', 'a.pgn'], { files: { 'a.pgn': '1. h3 *' } }),
  );
  expect([moves[0].verdict, moves[0].evaluation]).toEqual([null, 0]);
  expect(fake.heard().map((line) => line.split(' ')[2])).toEqual(['12', '12', '16', '16']);
});

describe('--variations', () => {
  const LINES = '1. e4 e5 (1... f5 2. exf5 g5) 2. Nf3 *';

  test('judges every line, and a second review changes nothing', () => {
    expect([
      faults(records(review(LINES, '--json'))[0]),
      faults(records(review(LINES, '--json', '--variations'))[0]),
    ]).toEqual([[], expect.arrayContaining(['g5'])]);
    const { stdout } = review(LINES, '--variations');
    expect([stdout.includes('g5?? allows mate'), review(stdout, '--variations').stdout]).toEqual([
      true,
      stdout,
    ]);
  });

  test("judges a repertoire's own moves once, and leaves its lines as they are", () => {
    const text = '[Repertoire "Black"]\n\n1. e4 f5 2. exf5 (2. Ba6) g5 *\n\n'.repeat(2);
    expect(records(review(text, '--json', '--variations')).map((game) => faults(game).slice(-1))).toEqual([
      ['g5'],
      [],
    ]);
    const { stdout } = review(text, '--variations');
    const bare = (pgn) => pgn.replace(/\{.*?\}|\d+\.+|\s/gs, '');
    expect([bare(stdout), /Ba6\?/.test(stdout)]).toEqual([bare(text), false]);
  });
});

test('a puzzle shows the last move, takes every mate, and is made once', () => {
  const game = (event) =>
    `[Event "${event}"]\n[FEN "6k1/1p3ppp/8/8/8/nn6/qr3PPP/2R1R1K1 b - - 0 30"]\n\n30... b6 31. h3 *\n\n`;
  const puzzles = parsePgn(review(game('A') + game('B').replace('h3', 'h4'), '--puzzles').stdout).filter(
    ({ tags }) => tags.LastMove,
  );
  expect(puzzles).toMatchObject([
    { tags: { LastMove: 'b7b6' }, comments: ['[%cal Yb7b6] White to play, after 30... b6'] },
  ]);
  const [best, other] = puzzles[0].children;
  expect([[best.san, other.san].sort(), other.comments]).toEqual([
    ['Rc8#', 'Re8#'],
    [`[%alsoright] As good as 31. ${best.san}.`],
  ]);
});

test.each(['--option=Hash', '--json --summary', '--variations --puzzles'])('%s is a wrong call', (args) => {
  expect(review(SCHOLAR, ...args.split(' ')).exit).toBe(64);
});

test.each(['the engine', 'the command'])(
  'when %s is killed, the finished games stay and no engine does',
  async (victim) => {
    const engine = watchedBuiltIn();
    const cwd = folderWith({ 'a.pgn': `1. e4 *\n\n${`${SCHOLAR}\n`.repeat(200)}` });
    const child = spawn(
      process.execPath,
      [SCORESHEET, 'review', '--engine', engine.path, '--out', 'b.pgn', 'a.pgn'],
      { cwd },
    );
    const written = () => readFileSync(join(cwd, 'b.pgn'), 'utf8');
    await expect.poll(written, { timeout: 60_000 }).toContain('%reviewed');
    process.kill(victim === 'the engine' ? Number(engine.alive()[0]) : child.pid, 'SIGKILL');
    const [exit] = await once(child, 'exit');
    expect([exit, written()]).toEqual([
      victim === 'the engine' ? 69 : null,
      expect.stringMatching(/^1\. e4 .*(\*|1-0)\n$/s),
    ]);
    await expect.poll(engine.alive).toEqual([]);
  },
);
