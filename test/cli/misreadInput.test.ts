import { expect, test } from 'vitest';
import { chess, scoresheet } from '../support/cli';
import { folderWith } from '../support/folder';

const PROSE = 'Minutes of the club meeting\n';
const COMMANDS = [
  'check',
  'find --count',
  'explore',
  'index',
  'merge',
  'convert --to json',
  'format',
  'repair',
  'run',
];

test.each(COMMANDS)('%s refuses a named file that has text but no game', (command) => {
  expect(scoresheet([...command.split(' '), 'a.pgn'], { files: { 'a.pgn': PROSE } })).toMatchObject({
    stderr: 'scoresheet: a.pgn holds text, but no game\n',
    exit: 65,
  });
});

test('an empty file is no error, nor is one that is only found in a folder, cached or not', () => {
  const cwd = folderWith({ 'a.pgn': PROSE.repeat(1000), 'b.pgn': '\n' });
  const exits = ['b.pgn', '.', 'a.pgn'].map((path) => scoresheet(['explore', path], { cwd }).exit);
  expect(exits).toEqual([0, 0, 65]);
});

test('a guessed encoding is said once, from the cache too, and not where it is given', () => {
  const text = Buffer.from('[White "Réti"]\n\n1. e4 *\n\n'.repeat(1000), 'latin1');
  const cwd = folderWith({ 'a.pgn': text, 'b.pgn': text });
  const said = (...args) => scoresheet([...args, '.'], { cwd }).stderr;
  const once = /^scoresheet: a\.pgn and 1 more are .*Windows-1252.*--encoding.*\n$/;
  for (const args of [['check'], ['find', '--count'], ['find', '--count']])
    expect(said(...args)).toMatch(once);
  expect(said('find', '--count', '--encoding', 'latin1')).toBe('');
  expect(chess(['--game', '1', 'a.pgn'], { cwd }).stderr).toMatch(/^chess: a\.pgn is .*--encoding/);
});

test('the Result tag beats a closing * in a record', () => {
  const files = { 'a.pgn': '[Result "0-1"]\n\n1. e4 *\n' };
  expect(JSON.parse(scoresheet(['convert', 'a.pgn', '--to', 'json'], { files }).stdout).result).toBe('0-1');
});

test('a figure that rests on games with errors says so', () => {
  expect(
    scoresheet(['explore', 'a.chess'], { files: { 'a.chess': '[Event "?"]\n\n1. e4 *\n' } }).stderr,
  ).toContain('1 game with an error');
});
