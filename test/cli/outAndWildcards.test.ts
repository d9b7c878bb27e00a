import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scoresheet } from '../support/cli';

const GAME = '[White "Réti"]\n\n1. e4 *\n';

describe('--out', () => {
  const run = (args, files = {}) => {
    const result = scoresheet(args, { files: { 'in/a.pgn': GAME, ...files } });
    const read = (name) => existsSync(join(result.cwd, name)) && readFileSync(join(result.cwd, name), 'utf8');
    return { ...result, read };
  };

  test.each([['find', '--pgn'], ['format'], ['merge'], ['convert', '--to', 'pgn']])(
    'takes what %s would print, into a new file or an old one',
    (...args) => {
      const printed = run([...args, 'in/a.pgn']).stdout;
      expect(printed).toContain('Réti');
      for (const files of [{}, { 'out.txt': 'old' }]) {
        const { stdout, exit, read } = run([...args, 'in/a.pgn', '--out', 'out.txt'], files);
        expect([stdout, exit, read('out.txt')]).toEqual(['', 0, printed]);
      }
    },
  );

  test('has find write games into a PGN file, which is not itself searched', () => {
    expect(run(['find', 'in', '--out', 'in/new.pgn']).read('in/new.pgn')).toBe(`${GAME}\n`);
  });

  test.each([
    [['find', 'in', '--out', 'in/a.pgn'], 'in/a.pgn'],
    [['merge', '--out', 'b.pgn', 'in/a.pgn'], 'b.pgn'],
    [['format', 'b.txt', '--language', 'pgn', '--out', 'b.txt'], 'b.txt'],
  ])('%j replaces no games', (args, name) => {
    const { stderr, exit, read } = run(args, { 'b.pgn': GAME, 'b.txt': GAME });
    expect([stderr, exit, read(name)]).toEqual([expect.stringContaining('would be lost'), 73, GAME]);
  });

  test.each(['--count', '*.pgn', 'a.pgn.gz'])('refuses the name %s', (name) => {
    const { exit, read } = run(['find', 'in', '--out', name]);
    expect([exit, read(name)]).toEqual([64, false]);
  });

  test.each([[['--white', 'nobody']], [['missing.pgn']]])('leaves the old file after %j', (args) => {
    const { stderr, read } = run(['find', 'in', ...args, '--out', 'old.txt'], { 'old.txt': 'old' });
    expect([stderr, read('old.txt')]).toEqual([expect.stringContaining('old.txt was not written'), 'old']);
  });

  test('names a folder that is missing before any work', () => {
    expect(run(['merge', 'in', '--out', 'no/out.pgn'])).toMatchObject({ stdout: '', exit: 73 });
  });
});

describe('wildcards that no shell has expanded', () => {
  const files = { 'r [1]/b.pgn': GAME, 'r [1]/a.pgn': GAME, 'r [1]/ab.pgn': GAME, 'r 1/a.pgn': GAME };

  test('stand for the files that match, in name order', () => {
    expect(scoresheet(['find', 'r [1]/?.pgn'], { files }).stdout.match(/^[^:]+/gm)).toEqual([
      'r [1]/a.pgn',
      'r [1]/b.pgn',
    ]);
  });

  test('work in --repertoire, and in no filter', () => {
    const args = ['gaps', 'r 1', '--repertoire', 'r*/a*.pgn', '--side', 'white', '--white', 'r*'];
    expect(scoresheet(args, { files }).stdout).toContain('against 1 game');
  });

  test('that match nothing are named', () => {
    expect(scoresheet(['check', '*.chess'], { files })).toMatchObject({
      stderr: expect.stringContaining('cannot read *.chess'),
      exit: 66,
    });
  });
});

test('a picture is not written under the name of another format', () =>
  expect(
    scoresheet(['convert', 'a.pgn', '--to', 'png', '--out', 'a.gif'], { files: { 'a.pgn': '1. e4 *' } }),
  ).toMatchObject({
    exit: 64,
    stderr: expect.stringContaining('--to png cannot write a .gif file'),
  }));
