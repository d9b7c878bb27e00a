import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { scoresheet } from '../support/cli';

const game = (Site, tags, moves) =>
  `${Object.entries({ Site, ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves} *\n\n`;
const GAMES = {
  a: game(
    'a',
    {
      Event: 'open',
      Round: '10',
      Date: '2020.01.02',
      UTCTime: '18:00:00',
      White: 'Émile',
      Black: 'Z',
      WhiteElo: 2000,
      BlackElo: 2400,
    },
    '1. e4 e5 2. Nf3',
  ),
  b: game('b', { Event: '?', Round: '?', Date: '????.??.??', White: '?' }, '1. d4 d5'),
  c: game(
    'c',
    {
      Event: 'Cup',
      Round: '1.10',
      Date: '2020.01.02',
      UTCTime: '9:00:00',
      White: 'Émile',
      Black: 'A',
      WhiteElo: 2100,
    },
    '1. c4',
  ),
  d: game(
    'd',
    { Event: 'Open', Round: '1.2', Date: '1999.12.31', White: 'fred', WhiteElo: 2300, BlackElo: 2300 },
    '1. e4 e5 2. f4 d5',
  ),
  e: game(
    'e',
    { Event: 'Cup', Round: '9', Date: '2021.??.??', White: 'Ann', WhiteElo: 1500, BlackElo: 1500 },
    '1. g3 g6 2. Bg2 Bg7 3. d3',
  ),
};
const files = { '1.pgn': GAMES.a + GAMES.b + GAMES.c, '2.pgn.gz': gzipSync(GAMES.d + GAMES.e) };
const find = (args, more = {}) =>
  scoresheet(['find', '1.pgn', '2.pgn.gz', ...args.split(' ')], { files: { ...files, ...more } });
const textsOf = (sites) => [...sites].map((site) => GAMES[site]).join('');

describe('--sort', () => {
  test.each([
    ['--sort date', 'dcaeb'],
    ['--sort date --reverse', 'eacdb'],
    ['--sort date --reverse --limit 2', 'ea'],
    ['--sort round', 'dceab'],
    ['--sort rating --reverse', 'daceb'],
    ['--sort length', 'cbade'],
    ['--sort player', 'ecadb'],
    ['--sort event', 'ceadb'],
    ['--reverse --limit 3', 'edc'],
  ])('%s', (args, sites) => {
    expect(find(`--pgn ${args}`)).toMatchObject({ stdout: textsOf(sites), exit: 0 });
  });

  test('orders lines, records, a file and piped games alike', () => {
    expect(find('--sort round --moves e4').stdout).toMatch(/^2\.pgn\.gz:.*\n1\.pgn:.*\n$/);
    const records = find('--sort round --json').stdout.trim().split('\n');
    expect(records.map((line) => JSON.parse(line).tags.Site).join('')).toBe('dceab');
    expect(readFileSync(join(find('--sort round --out x.pgn').cwd, 'x.pgn'), 'utf8')).toBe(textsOf('dceab'));
    const piped = scoresheet(['find', '-', '--language', 'pgn', '--pgn', '--sort', 'round'], {
      input: textsOf('abc'),
    });
    expect(piped.stdout).toBe(textsOf('cab'));
  });

  test('refuses another key', () => {
    expect(find('--sort colour')).toMatchObject({
      exit: 64,
      stderr: expect.stringContaining('date, rating'),
    });
  });
});

describe('--split', () => {
  const contents = ({ cwd }) =>
    Object.fromEntries(
      readdirSync(join(cwd, 'out')).map((name) => [name, readFileSync(join(cwd, 'out', name), 'utf8')]),
    );

  test('writes a file for each value, in the order asked for', () => {
    const result = find('--split event --out out --sort date --reverse');
    expect(result).toMatchObject({ stdout: '5 games in 4 files in out\n', exit: 0 });
    expect(contents(result)).toEqual({
      'Cup.pgn': textsOf('ec'),
      'open.pgn': GAMES.a,
      'Open (2).pgn': GAMES.d,
      'unknown.pgn': GAMES.b,
    });
  });

  test("by round, keeps a round's boards together", () =>
    expect(contents(find('--split Round --out out'))['1.pgn']).toBe(textsOf('cd')));

  test('writes nothing if one name is taken, in any case', () => {
    const result = find('--split Event --out out', { 'out/CUP.pgn': 'mine' });
    expect(result).toMatchObject({ exit: 73, stderr: expect.stringContaining('there already') });
    expect(contents(result)).toEqual({ 'CUP.pgn': 'mine' });
  });

  test.each([
    ['--split Event', 64, 'needs --out'],
    ['--split Event --out out --json', 64, 'no --json'],
    ['--split Event --out 2.pgn.gz', 73, 'not a folder'],
    ['--split Evnt --out out', 65, 'has a tag'],
    ['--split Event --out out --since 2030', 1, 'no game was found'],
    ['--split Event --out out missing.pgn', 66, 'nothing was written'],
  ])('%s is refused', (args, exit, message) => {
    const result = find(args);
    expect(result).toMatchObject({ exit, stderr: expect.stringContaining(message) });
    expect(readdirSync(result.cwd).sort()).toEqual(['1.pgn', '2.pgn.gz']);
  });
});

test('--in-repertoire narrows find and explore', () => {
  const more = { 'rep.pgn': '[Repertoire "white"]\n\n1. e4 e5 2. f4 *\n' };
  expect(find('--pgn --in-repertoire rep.pgn', more).stdout).toBe(GAMES.d);
  expect(find('--count --not in-repertoire:rep.pgn', more).stdout).toBe('4\n');
  const explored = scoresheet(['explore', '2.pgn.gz', '--json', '--in-repertoire', 'rep.pgn'], {
    files: { ...files, ...more },
  });
  expect(JSON.parse(explored.stdout).games).toBe(1);
});
