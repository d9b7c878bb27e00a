import { describe, expect, test } from 'vitest';
import { scoresheet } from '../support/cli';

const chapter = (name, moves) => `[Repertoire "${name}"]\n\n${moves} *\n\n`;
const played = (...lines) =>
  lines.map((moves, at) => `[White "Other"]\n[Black "Me"]\n[Round "${at + 1}"]\n\n${moves} *\n\n`).join('');
const BLACK =
  chapter('Black', '1. e4 c6 (1... f6? 2. d4 e5) 2. d4 (2. Nc3 d5 3. d4) 2... d5 3. Nc3 dxe4 (3... g6)') +
  '[Event "A model game"]\n\n1. d4 d5 *\n';
const ADVANCE = `[FEN "rnbqkbnr/pp2pppp/2p5/3pP3/3P4/8/PPP2PPP/RNBQKBNR b KQkq - 0 3"]\n${chapter('black', '3... Bf5 4. Nf3 e6')}`;
const records = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('merge', () => {
  test('joins both notations', () => {
    const files = { 'a.pgn': '1. e4 e5 *', 'b.chess': 'e2-e4\nc7-c5\n// sharp\n' };
    expect(scoresheet(['merge', '.'], { files }).stdout).toBe('1. e4 e5 (1... c5 {sharp}) *\n');
  });

  test.each([
    ['b.pgn', '1. d4 *\n\n1. e4 e4 *', 'b.pgn:3:7: error'],
    ['b.pgn', '[Variant "Atomic"]\n\n1. e4 *', 'b.pgn:1:1: warning'],
    ['b.chess', 'a1-a3\n', 'b.chess:1:1: error'],
  ])('stops at %s holding %j, with the place', (name, text, place) => {
    expect(scoresheet(['merge', '.'], { files: { 'a.pgn': '1. e4 *', [name]: text } })).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(place),
      exit: 1,
    });
  });
});

test.each(['merge', 'find', 'review', 'repair'])('%s refuses a small game that is named', (command) => {
  expect(scoresheet([command, 'a.snake'], { files: { 'a.snake': '' } })).toMatchObject({
    stderr: expect.stringContaining('only chess games can be used here, and a.snake is snake'),
    exit: 64,
  });
});

test('check sets the chapters of all its files against each other, in the order of the files', () => {
  const files = {
    'a.pgn': chapter('black', '1. e4 c6'),
    'b.pgn': '1. e5 *\n',
    'c.pgn': chapter('black', '1. e4 e6'),
  };
  const { stdout } = scoresheet(['check', '.'], { files });
  expect(stdout.split('\n').slice(0, 3)).toEqual([
    'a.pgn:3:7: warning: The repertoire plays 1... c6 here, but 1... e6 elsewhere in the same position (c.pgn:3:7) [repertoire-conflict]',
    expect.stringMatching(/^b\.pgn:1:4: error/),
    expect.stringMatching(/^c\.pgn:3:7: warning: .* \(a\.pgn:3:7\)/),
  ]);
  expect(scoresheet(['check', 'a.pgn'], { files }).stdout).toContain('0 warnings');
});

describe('compare', () => {
  const games = played(
    '1. e4 f6',
    '1. d4',
    '1. e4 c6 2. Nc3 d5 3. d4 e6',
    '1. e4 c6 2. d4 d5 3. Nc3 g6 4. h3',
    '1. e4 c6',
    '1. d4',
  );
  const files = { 'rep.pgn': BLACK, 'games.pgn': `[White "Me"]\n\n1. a3 *\n\n${games}` };
  const compare = (...args) =>
    scoresheet(['compare', 'games.pgn', '--repertoire', 'rep.pgn', '--player', 'me', ...args], { files });

  test('finds who left, through transpositions, and without warnings or unmarked games', () => {
    expect(records(compare('--json')).slice(0, 5)).toEqual(
      [
        { game: 2, ply: 2, played: 'f6', by: 'player', expected: ['c6'] },
        { game: 3, ply: 1, played: 'd4', by: 'opponent', expected: ['e4'] },
        { game: 4, ply: 6, played: 'e6', by: 'player', expected: ['dxe4', 'g6'] },
        { game: 5, ply: 7, played: 'h3', by: 'end', expected: [] },
        { game: 6, ply: 3, played: null, by: 'end', expected: ['d4', 'Nc3'] },
      ].map((each) => ({ path: 'games.pgn', ...each })),
    );
  });

  test("passes over a puzzle that carries the player's name", () => {
    const puzzle = '[Black "Me"]\n[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 30"]\n\n30. Ra8# *\n';
    const { stdout } = scoresheet(['compare', 'games.pgn', '--repertoire', 'rep.pgn', '--player', 'me'], {
      files: { ...files, 'games.pgn': played('1. d4') + puzzle },
    });
    expect(stdout).toContain("1 game on the repertoire's side");
  });

  test.each([
    ['alone', ADVANCE, { ply: 7, by: 'opponent' }],
    ['after the end of another', chapter('black', '1. e4 c6') + ADVANCE, { ply: 7, by: 'opponent' }],
    ['beside one that the opponent left', chapter('black', '1. d4 d5') + ADVANCE, { ply: 7, by: 'opponent' }],
    ['unless the player has left', chapter('black', '1. e4 e5') + ADVANCE, { ply: 2, by: 'player' }],
  ])('enters a chapter that is set up, %s', (_, text, expected) => {
    const args = ['compare', 'games.pgn', '--repertoire', 'rep.pgn', '--player', 'me', '--json'];
    const files = { 'rep.pgn': text, 'games.pgn': played('1. e4 c6 2. d4 d5 3. e5 Bf5 4. h4') };
    expect(records(scoresheet(args, { files }))).toMatchObject([expected]);
  });

  test.each([
    [BLACK, ['--white', 'other'], "--white 'other' names the opponent: say with --player"],
    [BLACK, ['--player', 'other'], "is for Black, but 'other' has White in all"],
    [ADVANCE, ['--player', 'me'], "Games of 'me' that never reach the repertoire: 6."],
  ])('says why it finds nothing (%#)', (text, args, cause) => {
    const { stderr } = scoresheet(['compare', 'games.pgn', '--repertoire', 'rep.pgn', ...args], {
      files: { 'rep.pgn': text, 'games.pgn': games },
    });
    expect(stderr).toContain(cause);
  });

  test('counts a game once, though it has been saved again', () => {
    const { stdout } = scoresheet(['compare', '.', '--repertoire', 'rep.pgn', '--player', 'me'], {
      files: { ...files, 'saved.pgn': games },
    });
    expect(stdout).toContain("6 games on the repertoire's side");
  });

  test('ends with the most frequent departures', () => {
    const { stdout } = compare();
    expect(stdout).toContain('games.pgn:5:1: Other – Me: the player left it with 1... f6 (prepared: c6)\n');
    expect(stdout).toContain('games  left by   with\n    2  opponent  1. d4\n');
  });
});

describe('gaps', () => {
  const games = played(
    '1. d4',
    '1. e4 e5',
    '1. e4 c6 2. d4 d5 3. e5',
    '1. e4 c6 2. Nc3 d5 3. d4 dxe4 4. f3',
    '1. e4 c6 2. Nc3 d5 3. Nf3',
  );
  const gaps = (files, ...args) =>
    scoresheet(['gaps', 'games.pgn', '--repertoire', 'rep', ...args], {
      files: { 'games.pgn': games, ...files },
    });

  test("multiplies the opponents' choices, and takes the own move as certain", () => {
    const [{ covered, gaps: found }] = records(gaps({ 'rep/a.pgn': BLACK }, '--json'));
    expect(found.map(({ line, likelihood }) => `${line} ${likelihood.toFixed(3)}`).sort()).toEqual([
      '1. d4 0.200',
      '1. e4 c6 2. Nc3 d5 3. Nf3 0.267',
      '1. e4 c6 2. d4 d5 3. e5 0.267',
    ]);
    expect(covered).toBeCloseTo(0.267, 3);
  });

  test('gives no figure where no game reaches the repertoire', () => {
    const files = { 'rep/a.pgn': chapter('white', '1. c4 e5 2. g3') };
    expect(gaps(files).stdout).toBe("The repertoire 'white' was set against 5 games, and none reaches it.\n");
    expect(records(gaps(files, '--json'))).toMatchObject([{ games: 5, reached: 0, covered: null }]);
  });

  test('does not count an own move that no game has as covered', () => {
    const files = { 'rep/a.pgn': chapter('white', '1. e4 (1. c4 e5 2. g3) e5 2. Nf3') };
    expect(records(gaps(files, '--json'))).toMatchObject([{ reached: 4, covered: 0.25 }]);
  });

  test('lists a gap that rests on one game after those that many show', () => {
    const files = {
      'rep/a.pgn': chapter('white', '1. e4 c5 2. Na3 d6 3. c3'),
      'games.pgn': played(
        ...Array(20).fill('1. e4 c5 2. Nf3'),
        ...Array(5).fill('1. e4 e6'),
        '1. e4 c5 2. Na3 g6',
      ),
    };
    const [{ gaps: found }] = records(gaps(files, '--json'));
    expect(found.map(({ san, games }) => `${san} ${games}`)).toEqual(['e6 5', 'g6 1']);
  });

  test.each([
    ['alone', ADVANCE, 1],
    ['just after the end of another', chapter('black', '1. e4 c6 2. d4 d5') + ADVANCE, 0.5],
    ['far from any other', chapter('black', '1. e4 c6') + ADVANCE, 0.5],
  ])('enters a chapter that is set up, %s', (_, text, likelihood) => {
    const files = {
      'rep/a.pgn': text,
      'games.pgn': played('1. e4 c6 2. d4 d5 3. e5 Bf5 4. h4', '1. e4 c6 2. d4 d5 3. f3'),
    };
    const [{ gaps: found }] = records(gaps(files, '--json'));
    expect(found.find(({ san }) => san === 'h4')).toMatchObject({
      line: expect.stringMatching(/3\.\.\. Bf5 4\. h4$|3\. e5 Bf5 4\. h4$/),
      likelihood,
    });
  });

  test('counts no gap on the way into a chapter that is set up', () => {
    const files = {
      'rep/a.pgn': chapter('black', '1. d4 d5') + ADVANCE,
      'games.pgn': played(
        ...['3. e5 Bf5 4. Nf3', '3. e5 Bf5 4. h4', '3. f3'].map((end) => `1. e4 c6 2. d4 d5 ${end}`),
        '1. d4',
      ),
    };
    expect(records(gaps(files, '--json'))).toMatchObject([
      {
        covered: 0.5,
        gaps: [
          { games: 1, likelihood: 0.25 },
          { games: 1, likelihood: 0.25 },
        ],
      },
    ]);
  });

  test('takes a Repertoire tag that is unknown for none', () => {
    const { stdout } = gaps({ 'rep/a.pgn': BLACK });
    expect(gaps({ 'rep/a.pgn': BLACK + chapter('?', '1. c4 e5') })).toMatchObject({ stdout, exit: 0 });
  });

  test('adds up the ways to one position, and survives a repetition', () => {
    const files = {
      'rep/a.pgn': '1. Nf3 (1. d4 d5 2. Nf3 Nf6 3. c4 e6) 1... Nf6 2. d4 (2. Ng1 Ng8) 2... d5 *',
      'games.pgn': played(
        '1. Nf3 Nf6 2. d4 d5 3. g3',
        '1. d4 d5 2. Nf3 Nf6 3. g3',
        '1. Nf3 Nf6 2. Ng1 Ng8 3. a3',
        '1. d4 d5 2. Nf3',
      ),
    };
    expect(gaps(files, '--side', 'black').stdout).toBe(
      "The repertoire 'black' covers 25.0% of 4 games.\nmet in    games  with no answer\n                 in under 5 games, too few to tell:\n 75.0%        2  1. d4 d5 2. Nf3 Nf6 3. g3\n",
    );
  });

  test.each(['Model Game', 'Exercise'])("--side takes no workbook's %s for a chapter", (type) => {
    const tree = '[ContentType "Study Tree"]\n\n1. e4 c6 *\n\n';
    const [alone, beside] = [tree, `${tree}[ContentType "${type}"]\n\n1. d4 e6 *\n`].map(
      (text) => gaps({ 'rep/a.pgn': text }, '--side', 'black').stdout,
    );
    expect(alone).toContain('1. d4');
    expect(beside).toBe(alone);
  });

  test.each([
    [{ 'rep/a.pgn': '1. e4 *' }, [], 'give --side'],
    [
      { 'rep/a.pgn': chapter('white', '1. e4') + chapter('white blitz', '1. b3') },
      [],
      "pick one of 'white', 'white blitz'",
    ],
    [{ 'rep/a.pgn': BLACK }, ['--side', 'white'], "no chapter of 'white', only of 'black'"],
    [{ 'rep/a.pgn': chapter('mine', '1. e4') }, [], 'must start with white or black'],
    [{ 'rep/a.pgn': chapter('white', '1. e4 e4') }, [], 'a.pgn:3:7: error'],
    [{ 'rep/a.pgn': chapter('white', '1. e4?') }, [], 'has no move'],
  ])('says what is wrong with %j', (files, args, cause) => {
    const { stderr, exit } = gaps(files, ...args);
    expect([stderr, exit > 0]).toEqual([expect.stringContaining(cause), true]);
  });
});
