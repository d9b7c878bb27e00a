import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { analyse } from '../support/marked';
import { play, run } from './support';

describe('a record', () => {
  test.each([
    ['CAILLOU-CAILLOU', 'Tie'],
    ['CAILLOU-PAPIER', 'B scores'],
    ['CAILLOU-CISEAUX', 'A scores'],
    ['PAPIER-CAILLOU', 'A scores'],
    ['PAPIER-PAPIER', 'Tie'],
    ['PAPIER-CISEAUX', 'B scores'],
    ['CISEAUX-CAILLOU', 'B scores'],
    ['CISEAUX-PAPIER', 'A scores'],
    ['CISEAUX-CISEAUX', 'Tie'],
  ])('%s: %s', (round, result) => {
    const english = round
      .replaceAll('CAILLOU', 'rock')
      .replaceAll('PAPIER', 'Paper')
      .replaceAll('CISEAUX', 'SCISSORS');
    for (const text of [round, english.replace('-', ' – ')]) {
      const { step } = analyse('chifoumi', text);
      expect(step.sentence()).toBe(`1. A plays ${round.replace('-', ', B plays ')}. ${result}`);
      expect(step.scene().scores).toEqual([Number(result[0] === 'A'), Number(result[0] === 'B')]);
    }
  });

  test('the example runs as the manual shows', () => {
    expect(
      run('a.chifoumi', '// players: Toto, Titi\n// target: 3\nCAILLOU-CISEAUX\nPAPIER-PAPIER\n').stdout,
    ).toBe(
      `1. Toto plays CAILLOU, Titi plays CISEAUX. Toto scores
2. Toto plays PAPIER, Titi plays PAPIER. Tie
Le score de Toto est 1
Le score de Titi est 0
No winner yet
`,
    );
  });

  test.each([
    ['ROCK-PAPER\nROCK-PAPER\nPAPER-ROCK\n', 0, /B est 2\nB wins\n$/],
    ['ROCK-PAPER\nPAPER-ROCK\n', 0, /B est 1\nTie\n$/],
    ['// target: 1\nPAPER-ROCK\n', 0, /\nA wins\n$/],
    ['// target: 1\nPAPER-ROCK\nROCK-ROCK\n', 1, /A scores\n2\. Invalid move\n$/],
    ['// players: \x1b[2J, Zoé\nROCK-PAPER\n', 0, /^1\. \\u001b\[2J plays[^]*Zoé wins/],
    ['ROCK-WELL\n', 2, /^$/],
    ['ROCK/PAPER\n', 2, /^$/],
    ['ROCK PAPER\n', 3, /^$/],
    ['ROCK-\n', 3, /^$/],
  ])('%j exits %i', (text, exit, stdout) => {
    expect(run('a.chifoumi', text)).toMatchObject({ exit, stdout: expect.stringMatching(stdout) });
  });

  test('a directive that does not read is reported, also by run', () => {
    const text = '// players: Toto\n// target: 0\n';
    expect(analyse('chifoumi', text).problems).toEqual([
      'warning unreadable-directive: Toto',
      'warning unreadable-directive: 0',
    ]);
    expect(run('a.chifoumi', text)).toMatchObject({
      exit: 0,
      stderr: expect.stringContaining('a.chifoumi:2:12: warning'),
    });
  });

  test('hover adds the score', () => {
    const { analysis, offset } = analyse('chifoumi', '// target: 2\nROCK-PAPER\nRO‸CK-PAPER\n');
    expect(analysis.hover(offset).paragraphs[1]).toBe('A 0, B 2. B wins');
  });

  test.each([
    ['// note\n// target: 3\nROCK-ROCK // tie\n', 'X, Y', '', '// note\n// tie\n// players: X, Y\n‸'],
    ['// Players: A, B // us\nROCK-ROCK', 'X, Y', '2', '// Players: X, Y // us\n// target: 2\n‸'],
    ['', 'X, Y, Z', '', 'A name has 1 to 40 characters, and no comma or //'],
    ['', 'X, Y', 'many', 'The target is a whole number from 1 to 1000000'],
  ])('a new match in %j for %j up to %j', (text, players, target, expected) => {
    expect(analyse('chifoumi', text).act({ kind: 'setUp', directives: { players, target } })).toBe(expected);
  });
});

describe('play with no terminal', () => {
  test('with no target it is one round, even a tied one', () => {
    expect(play(['chifoumi'], 'rock\nrock\nrock\npaper\n').stdout).toMatch(
      /^A, your.*\nB, your.*\n1\. .*\n.*\n.*\nTie\n$/,
    );
  });

  test('goes on to the target, and its record replays alike', () => {
    const { stdout, cwd } = play(
      ['chifoumi', 'Toto', 'Titi', '2', '--out', 'a'],
      '1\nciseau\n3\n2\n2\npaper\nrock\n1\n1\n',
    );
    expect(stdout).toMatch(/Try again[^]*Toto wins\n$/);
    const record = readFileSync(join(cwd, 'a'), 'utf8');
    expect(record).toBe(
      '// players: Toto, Titi\n// target: 2\nCAILLOU-CISEAUX\nPAPIER-PAPIER\nPAPIER-CAILLOU\n',
    );
    expect(run('a.chifoumi', record).stdout).toMatch(/Toto est 2\n.*Titi est 0\nToto wins\n$/);
  });

  test.each([
    ['1', 'A'],
    ['2', 'B'],
  ])('the computer in seat %s is not asked, and shows every hand', (seat, name) => {
    const { stdout } = play(['chifoumi', '9', '--computer', seat, '--seed', '1'], 'rock\n'.repeat(99));
    expect(stdout).not.toContain(`${name}, your`);
    expect(new Set(stdout.match(new RegExp(`${name} plays \\w+`, 'g'))).size).toBe(3);
  });

  test.each([[['a,b', 'c']], [['a', 'b', '0']], [['a', 'b', '1', '2']]])('%j is a wrong call', (operands) => {
    expect(play(['chifoumi', ...operands], '').exit).toBe(64);
  });
});
