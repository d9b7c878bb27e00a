import { describe, expect, test } from 'vitest';
import { writeReport } from '../../core/report/report';
import { reportOf } from '../support/reports';
import { played } from '../support/rounds';

/** Each round is a list like `A-B 1-0, C-D +/-`. An `!` after a result leaves out the moves. */
function roundsOf(rounds, tags = {}) {
  return rounds.flatMap((round, at) =>
    round.split(', ').map((game, board) => {
      const [, White, Black, Result, mark] = /(.+?)-(.+?) ([^!]+)(!?)/.exec(game);
      const moves = mark || /^[-+]/.test(Result) || Black === 'bye' ? '' : '1. e4 e5 ';
      return played(moves + Result, { White, Black, Result, Round: `${at + 1}.${board + 1}`, ...tags });
    }),
  );
}

const tableOf = (...games) => reportOf(games, { event: 'Club' });
const linesOf = ({ standings }) =>
  standings.map((each) =>
    [each.rank, each.player, each.games, each.points, each.buchholz, each.sonnebornBerger].join(' '),
  );

const ALL_PLAY_ALL = ['A-D 1-0, B-C 1/2-1/2', 'D-C 0-1, A-B 1/2-1/2', 'B-D 1-0, C-A 1-0'];
const SWISS = ['A-D 1-0, E-B 0-1, C-F 1-0', 'B-A 1/2-1/2, D-C 1-0, F-E 0-1', 'A-E 1-0, D-B 0-1'];

describe('an all-play-all', () => {
  test('is ranked by points and then Sonneborn-Berger, in a crosstable', () => {
    const report = tableOf(roundsOf(ALL_PLAY_ALL));
    expect([report.cycles, report.notes]).toEqual([1, []]);
    expect(linesOf(report)).toEqual(['1 C 3 2.5 3.5 2.5', '2 B 3 2 4 2', '3 A 3 1.5 4.5 1', '4 D 3 0 6 0']);
    expect(writeReport(report, { format: 'markdown' })).toMatch(
      /\| +2 \| B +\| +½ +\| +× +\| +½ +\| +1 +\| +\*\*2\*\* \|/,
    );
  });

  test('counts a forfeit as a game, but not in the performance', () => {
    const rated = { WhiteElo: '2000', BlackElo: '2000' };
    const report = tableOf(roundsOf(ALL_PLAY_ALL.with(2, 'B-D +/-, C-A 1-0'), rated));
    expect(linesOf(report)).toEqual(linesOf(tableOf(roundsOf(ALL_PLAY_ALL))));
    expect(report.standings.map(({ performance }) => performance)).toEqual([2273, 2000, 2000, 1200]);
  });

  test('points out a missing game, one that is not finished, and a player twice in a round', () => {
    const report = tableOf(roundsOf(['A-D 1-0, B-C 1/2-1/2, B-D 1-0', 'A-B *', 'C-A 1-0']));
    expect(report.notes).toEqual([
      'Plays twice in a round: B (round 1); D (round 1).',
      'A game is missing between: C – D.',
      'Not finished, and not counted: A – B (round 2).',
    ]);
    expect(linesOf(report)[2]).toBe('3 A 2 1 1.5 0');
  });

  test('is double once a whole round of the second cycle is there, and single with one game more', () => {
    expect(tableOf(roundsOf([...ALL_PLAY_ALL, 'D-A 1-0, C-B 1-0'])).cycles).toBe(2);
    expect(tableOf(roundsOf([...ALL_PLAY_ALL, 'D-A 1-0']))).toMatchObject({
      cycles: 1,
      notes: [expect.stringMatching(/^Meet more often than the others: (A – D|D – A)\.$/)],
    });
  });

  test('with an odd number of players misses no game', () =>
    expect(tableOf(roundsOf(['A-B 1-0', 'B-C 1-0', 'C-A 1-0']))).toMatchObject({
      notes: [],
      standings: [{ rank: 1 }, { rank: 1 }, { rank: 1 }],
    }));
});

describe('a Swiss', () => {
  const buchholzOf = (report, name) => report.standings.find(({ player }) => player === name).buchholz;
  const withLastGame = (game, tags?) => tableOf(roundsOf(SWISS.with(2, `${SWISS[2]}, ${game}`), tags));

  test('is ranked by Buchholz, and shows opponent, colour and result', () => {
    const report = withLastGame('F-C 1/2-1/2');
    expect(linesOf(report).slice(0, 3)).toEqual([
      '1 A 3 2.5 4.5 3.25',
      '1 B 3 2.5 4.5 3.25',
      '3 C 3 1.5 2 0.75',
    ]);
    expect(writeReport(report, { format: 'markdown' })).toMatch(
      /\| +\*\*1–2\*\* \| +1 \| A +\| 4w1 \| 2b½ \| 5w1 \|/,
    );
  });

  test.each([
    ['signs', 'C-F +/-', {}],
    ['a win with no moves', 'C-F 1-0!', {}],
  ])("counts a forfeit, written as %s, as a game against someone with the player's own score", (_, game) => {
    // C has 2 points, and has played F (0) and D (1). F has played C (2) and E (1).
    const report = withLastGame(game);
    expect([buchholzOf(report, 'C'), buchholzOf(report, 'F')]).toEqual([0 + 1 + 2, 2 + 1 + 0]);
  });

  test("since March 2026, limits that score to the opponent's", () =>
    expect(buchholzOf(withLastGame('C-F +/-', { Date: '2026.03.01' }), 'C')).toBe(0 + 1 + 0));

  test('since then, limits it to half the rounds for a bye', () => {
    const [before, after] = ['2026.02.28', '2026.03.01'].map((Date) =>
      withLastGame('C-bye 1-0, F-bye 0-1', { Date }),
    );
    // F's last round counts as a draw for F's opponents.
    expect([buchholzOf(before, 'C'), buchholzOf(after, 'C')]).toEqual([0.5 + 1 + 2, 0.5 + 1 + 1.5]);
    expect([before.standings.length, before.notes]).toEqual([6, []]);
  });

  test('counts the rounds after a withdrawal as draws for the opponents, and says that they are missing', () => {
    const report = tableOf(roundsOf(SWISS));
    expect(buchholzOf(report, 'D')).toBe(2.5 + 1.5 + 2.5);
    expect(report.notes).toEqual([
      'A game is missing, and counts as a bye with no point: C (round 3); F (round 3).',
    ]);
  });

  test('takes an unfinished game for no game and no withdrawal', () => {
    const report = withLastGame('C-F *');
    expect([buchholzOf(report, 'D'), buchholzOf(report, 'C')]).toEqual([2.5 + 1 + 2.5, 0 + 1]);
  });

  test('takes results with no moves at all for played games', () => {
    const rounds = SWISS.with(2, `${SWISS[2]}, C-F 1-0`);
    const bare = tableOf(roundsOf(rounds.map((round) => `${round.replaceAll(',', '!,')}!`)));
    expect(linesOf(bare)).toEqual(linesOf(tableOf(roundsOf(rounds))));
  });

  test('adjusts nothing where only the top boards are there', () => {
    const report = tableOf(roundsOf(['A-B 1-0, C-D 1-0', 'A-E 1-0, F-G 1-0', 'H-A 0-1']));
    expect([linesOf(report)[0], report.notes]).toEqual([
      '1 A 3 3 0 0',
      [expect.stringMatching(/^Many games are missing/)],
    ]);
  });
});

test('a game that stands twice counts once', () => {
  const games = roundsOf(ALL_PLAY_ALL);
  expect(tableOf(games, games)).toEqual(tableOf(games));
});

test('two spellings are one player, unless they play in one round or FIDE tells them apart', () => {
  const game = (Round, White, Black, more = {}) => played('1. e4 e5 1-0', { Round, White, Black, ...more });
  const players = (...games) =>
    tableOf(...games)
      .standings.map(({ spellings }) => spellings.join('='))
      .sort();
  expect(players(game(1, 'Roy, Ann', 'X'), game(2, 'Roy,A', 'Y'))).toEqual(['Roy, Ann=Roy,A', 'X', 'Y']);
  expect(players(game(1, 'Roy, Ann', 'X'), game(1, 'Roy,A', 'Y'))).toEqual(['Roy, Ann', 'Roy,A', 'X', 'Y']);
  const numbered = [game(1, 'Li,Y', 'X', { WhiteFideId: 1 }), game(2, 'Li,Y', 'Y', { WhiteFideId: 2 })];
  expect(players(...numbered)).toEqual(['Li,Y', 'Li,Y', 'X', 'Y']);
});

describe('a name that fits several events', () => {
  const edition = (tags) => roundsOf(ALL_PLAY_ALL, tags);

  test.each([
    ['other names', [{ Event: 'Club A' }, { Event: 'Club A Women' }]],
    ['other years', [{ Date: '2024.05.01' }, { Date: '2025.05.01' }]],
    ['years alone', [{ Date: '2024.??.??' }, { Date: '2025.??.??' }]],
    ['the same rounds again, two months later', [{ Date: '2025.03.01' }, { Date: '2025.05.01' }]],
    [
      'other places',
      [
        { Site: 'Oslo', Date: '2025.??.??' },
        { Site: 'Rome', Date: '2025.??.??' },
      ],
    ],
    ['no date', [{ Date: '????.??.??', Site: 'Oslo' }, { Site: 'Rome' }]],
  ])('lists them, each with filters that pick it: %s', (_, tags) => {
    // Other moves, so that they are no copies.
    const games = [edition(tags[0]), edition(tags[1]).map((game) => game.replace('e4 e5', 'd4 d5'))];
    const { reason, candidates } = reportOf(games, { event: 'club' });
    expect([reason, ...candidates.map(({ filters }) => reportOf(games, filters).games)]).toEqual([
      'several',
      6,
      6,
    ]);
  });

  test('is not that of a league, which plays every other month at other places', () => {
    const games = edition({}).map((game, at) =>
      game.replace(/\[Date.*/, `[Date "2025.0${1 + 2 * (at >> 1)}.01"]\n[Site "Hall ${at}"]`),
    );
    expect(tableOf(games).games).toBe(6);
  });
});

describe('a knockout', () => {
  const QUARTERS = 'A-H 1-0, B-G 1-0, C-F 1/2-1/2, F-C 1/2-1/2, C-F 1/2-1/2, F-C 0-1, D-E 1-0';
  const SEMIS = 'A-D 1-0, B-C 1/2-1/2, C-B 1-0';
  const ranksIn = (report) => report.standings.map(({ rank, player }) => rank + player).join(' ');

  test('is ranked by how far each came, whatever the points, and misses no game', () => {
    const report = tableOf(roundsOf([QUARTERS, SEMIS, 'A-C 1-0']));
    expect([ranksIn(report), report.notes]).toEqual(['1A 2C 3B 3D 5E 5F 5G 5H', []]);
    expect(writeReport(report, { format: 'markdown' })).toMatch(
      /\| C +\| 2½–1½ \(6\) \| +1½–½ \(3\) \| +0–1 \(1\) \|/,
    );
  });

  test('names those who won a match and then have no game', () => {
    const { notes } = tableOf(roundsOf([QUARTERS, 'A-D 1-0'], { EventType: 'k.o.' }));
    expect(notes).toEqual(['Won a match, and has no game in the next round: B (round 1); C (round 1).']);
  });

  test('may have a match for third place', () =>
    expect(ranksIn(tableOf(roundsOf([QUARTERS, SEMIS, 'A-C 1-0, D-B 1-0'])))).toMatch(/^1A 2C 3D 4B 5E/));
});

test('a name spelt without its accents is the same player, and one with a slip is pointed out', () => {
  const named = (first, second) =>
    tableOf(roundsOf(ALL_PLAY_ALL).map((game, at) => game.replace('"A"', `"${at === 0 ? first : second}"`)))
      .notes[0];
  expect([named('Müller, Jörg', 'Mueller, Joerg'), named('Smtih, John', 'Smith, John')]).toEqual([
    'Taken for one player: Müller, Jörg = Mueller, Joerg.',
    expect.stringMatching(/^May be one player, misspelt: Sm.*, John = Sm.*, John\.$/),
  ]);
});

test.each([
  ['+-', { points: 1, unplayed: 'forfeit' }, []],
  ['1-0 ff', { points: 1, unplayed: 'forfeit' }, []],
  ['1F-0F', { points: 1, unplayed: 'forfeit' }, []],
  [
    '2-0',
    { points: undefined },
    ["The result does not read, and is not counted: Roy, Ann – Lee, Bo (round 1), '2-0'."],
  ],
])('the result %s', (Result, expected, notes) => {
  const report = tableOf([played('*', { Result })]);
  expect(report.standings.find(({ player }) => player === 'Roy, Ann').results[0]).toMatchObject(expected);
  expect(report.notes).toEqual(notes);
});

test('a table shows no performance from a game or two, and a match no tie-break', () =>
  expect(
    writeReport(tableOf(roundsOf(['A-B 1-0'], { WhiteElo: 2000, BlackElo: 2000 })), { format: 'markdown' }),
  ).not.toMatch(/2800|SB/));

test("an all-play-all points out a bye's points", () =>
  expect(tableOf(roundsOf(['A-B 1-0, C-bye 1-0', 'B-C 1-0', 'C-A 1-0'])).notes).toEqual([
    'A bye has points, which no column shows: C – ? (round 1).',
  ]));

test('a table shows no performance from one rated opponent among three', () => {
  const [first, ...rest] = roundsOf(ALL_PLAY_ALL, { WhiteElo: '?', BlackElo: '?' });
  const report = tableOf(first.replace('[BlackElo "?"]', '[BlackElo "2000"]'), rest);
  expect(report.standings.find(({ player }) => player === 'A').performance).toBe(2800);
  expect(writeReport(report, { format: 'markdown' })).not.toContain('2800');
});

test('two matches side by side are no all-play-all', () => {
  const report = tableOf(roundsOf(['A-B 1-0, C-D 1-0', 'B-A 1-0, D-C 0-1', 'A-B 1-0, C-D 1-0']));
  expect([report.cycles, report.isKnockout, report.notes]).toEqual([undefined, undefined, []]);
});

test('a note that ends in an initial has one full stop', () =>
  expect(tableOf(roundsOf(['A-B 1-0, C-Roy,A. 1-0'], { EventType: 'round robin' })).notes[0]).toMatch(
    / Roy,A\.$/,
  ));
