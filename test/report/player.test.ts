import { describe, expect, test } from 'vitest';
import { treesOf } from '../../core/chess/convert/trees';
import { chessLanguageWithId } from '../../core/database/indexing';
import { chapterOfTree } from '../../core/repertoire/chapter';
import { Repertoire, readRepertoireName } from '../../core/repertoire/repertoire';
import { writeReport } from '../../core/report/report';
import { reportOf } from '../support/reports';
import { played } from '../support/rounds';

let serial = 0;

/** Ann's games with White. `results` has a sign for each. */
function gamesIn(moves, results, tags = {}) {
  return [...results].map((sign) => {
    const result = { '+': '1-0', '=': '1/2-1/2', '-': '0-1', '*': '*' }[sign];
    return played(`${moves} ${result}`, { Round: ++serial, WhiteElo: 1965, BlackElo: 2000, ...tags });
  });
}

const annIn = (...games) => reportOf(games, { player: 'Roy' });
const rowsOf = (rows, indent = '') =>
  rows.flatMap(({ moves, games, next }) => [`${indent}${moves}: ${games}`, ...rowsOf(next, `${indent}  `)]);

test("results are the player's, by colour, year and speed", () => {
  const asBlack = { White: 'Lee, Bo', Black: 'Roy,A', Date: '2025.??.??', TimeControl: '180+2' };
  const report = annIn(gamesIn('1. e4', '++=*'), gamesIn('1. d4', '+--', asBlack));
  expect(report).toMatchObject({
    player: 'Roy, Ann',
    spellings: ['Roy, Ann', 'Roy,A'],
    white: { games: 4, wins: 2, draws: 1, losses: 0, points: 2.5, performance: 2273 },
    black: { games: 3, wins: 2, draws: 0, losses: 1, points: 2, performance: 2090 },
    years: [
      { year: 2026, rating: 1965, games: 4 },
      { year: 2025, rating: 2000, black: { games: 3 } },
    ],
    speeds: [
      { speed: 'blitz', games: 3 },
      { speed: 'classical', games: 4 },
    ],
  });
});

test('a copy, a chapter and the games of a team do not count', () => {
  const games = gamesIn('1. e4', '+');
  const others = [
    gamesIn('1. d4', '*', { Repertoire: 'white' }),
    gamesIn('1. c4', '+', { White: 'Roy & Lee' }),
  ];
  expect(annIn(games, games, ...others).games).toBe(1);
});

test('a name that fits several people lists them, each with a name that fits no other', () => {
  const games = ['Roy, Ann', 'Roy, Ann', 'Roy,A', 'Roy, Bea'].map((White) =>
    gamesIn('1. e4', '+', { White }),
  );
  const { reason, candidates } = annIn(...games);
  expect([reason, ...candidates.map(({ filters }) => reportOf(games, filters).games)]).toEqual([
    'several',
    3,
    1,
  ]);
  expect(reportOf(games, { player: 'Roy, Ann|Roy, Bea' }).games).toBe(4);
  expect(reportOf(games, { player: 'Nobody' }).reason).toBe('nothing');
});

test('the tree joins the orders of moves, and gives a line with no choice one row', () => {
  const { openings } = annIn(
    gamesIn('1. d4 Nf6 2. c4 e6 3. Nc3', '+++'),
    gamesIn('1. c4 Nf6 2. d4 e6 3. Nf3', '=='),
    gamesIn('1. e4 c5', '-'),
  ).white;
  expect(rowsOf(openings)).toEqual([
    '1. d4 Nf6 2. c4 e6: 5',
    '  3. Nc3: 3',
    '  3. Nf3: 2',
    '1. c4 Nf6: 2',
    '1. e4 c5: 1',
  ]);
  expect(openings[0].next[0]).toMatchObject({
    opening: expect.stringContaining('Indian'),
    points: 3,
    lastYear: 2026,
  });
});

describe('the worst and best lines', () => {
  const usual = gamesIn('1. e4 e5', '+-'.repeat(40));

  test('are not topped by a few games, however they went', () => {
    const { worst } = annIn(
      usual,
      gamesIn('1. a3', '---'),
      gamesIn('1. b3', '-----'),
      gamesIn('1. d4', '+---'.repeat(10)),
    ).white;
    expect(
      worst.map(({ line, games, expectedPoints, isClear }) => [line, games, expectedPoints, isClear]),
    ).toEqual([
      ['1. d4', 40, 20, true],
      ['1. b3', 5, 2.5, false],
    ]);
  });

  test('go by what the ratings predict', () => {
    const { worst, best } = annIn(
      usual,
      gamesIn('1. d4', '+='.repeat(5), { BlackElo: 1400 }),
      gamesIn('1. c4', '=-'.repeat(5), { BlackElo: 2600 }),
    ).white;
    expect([worst[0].line, best[0].line]).toEqual(['1. d4', '1. c4']);
  });

  test("go by the player's usual score where nobody is rated", () => {
    const unrated = { WhiteElo: '?', BlackElo: '?' };
    const { worst } = annIn(
      gamesIn('1. e4', '+'.repeat(30), unrated),
      gamesIn('1. d4', '='.repeat(10), unrated),
    ).white;
    expect(worst).toMatchObject([{ line: '1. d4', points: 5, expectedPoints: 8.75 }]);
  });
});

describe('a player who has changed openings', () => {
  const report = annIn(
    gamesIn('1. e4 e5', '+-'.repeat(50), { Date: '2015.03.01' }),
    gamesIn('1. f4 e5', '-'.repeat(30), { Date: '2016.03.01' }),
    gamesIn('1. d4 d5', '+='.repeat(20), { Date: '2026.03.01' }),
    gamesIn('1. c4 c5', '--=--=--', { Date: '2026.04.01' }),
  );

  test('has what is new and what is given up', () => {
    const linesOf = (changes) =>
      changes.map(({ line, before, lately }) => [line, before.games, lately.games]);
    expect(report.latelySince).toBe('2026');
    expect(linesOf(report.white.newLately)).toEqual([
      ['1. d4', 0, 40],
      ['1. c4', 0, 8],
    ]);
    expect(linesOf(report.white.givenUp)).toEqual([
      ['1. e4', 100, 0],
      ['1. f4', 30, 0],
    ]);
  });

  test('is expected to play the new ones, and aimed at in a line that is still played', () => {
    const text = writeReport(report, { format: 'markdown' });
    expect(text).toContain('- First move (48 games): **1. d4** 83%, **1. c4** 17%');
    expect([report.white.worst[0].line, report.white.target.line]).toEqual(['1. f4', '1. c4 c5']);
    expect(text).toContain('you get it about 17% of the time');
    expect(text).toContain('Scores 13% in 8 games, where 50% is expected. These are few games.');
  });
});

test('a slip in one rating is left out of the history', () => {
  const games = [2000, 1200, 2020].map((WhiteElo, at) =>
    gamesIn('1. e4', '+', { WhiteElo, Date: `202${at}.01.01` }),
  );
  expect(annIn(...games).ratingHistories[0].ratings.map(({ rating }) => rating)).toEqual([2000, 2020]);
});

test('against a repertoire, it gives the likely lines, the moves with no answer and the longest games', () => {
  const name = readRepertoireName('black');
  const [{ tree }] = treesOf(chessLanguageWithId('pgn'), '1. e4 c6 2. d4 (2. Nc3 d5) d5 3. e5 Bf5 *', {});
  const games = [
    gamesIn('1. e4 c6 2. d4 d5 3. e5 Bf5 4. h4', '++-'),
    gamesIn('1. e4 c6 2. d4 d5 3. exd5', '='),
    gamesIn('1. e4 c6 2. Nc3 e5', '+'),
    gamesIn('1. e4 e5', '+++'),
    gamesIn('1. d4', '++'),
  ];
  const { white, black } = reportOf(games, { player: 'Roy' }, [
    new Repertoire(name, [chapterOfTree(tree, name.side)]),
  ]);
  const shown = (lines) =>
    lines.map((each) => `${each.line}: ${Math.round(100 * each.likelihood)}% ${each.games}`);
  expect(shown(white.meeting.likely)).toEqual(['1. e4 c6 2. d4 d5 3. e5: 48% 3', '1. e4 c6 2. Nc3: 16% 1']);
  expect(shown(white.meeting.unanswered)).toEqual(['1. d4: 20% 2', '1. e4 c6 2. d4 d5 3. exd5: 16% 1']);
  expect(white.meeting.longest.map(({ leftBy }) => leftBy)).toEqual([
    'nobody',
    'nobody',
    'nobody',
    'player',
    'opponent',
  ]);
  expect(black.meeting).toBeUndefined();
});

test('games with no moves, no date, no result or a set-up position give a report with no gaps in its words', () => {
  const bare = { Date: '?', WhiteElo: '?', BlackElo: '?' };
  const report = annIn(
    gamesIn('', '*', bare),
    gamesIn('1. Kh2', '*', { ...bare, FEN: 'k7/8/8/8/8/8/8/7K w - - 0 1' }),
  );
  for (const format of ['markdown', 'html'])
    expect(writeReport(report, { format, template: '{{body}}' })).not.toMatch(/NaN|undefined|Infinity/);
  expect(report.games).toBe(2);
});

test('it says which other filters its games pass', () => {
  const report = reportOf(gamesIn('1. e4', '+'), { player: 'Roy', since: '2020', black: 'Lee, Bo' });
  expect(writeReport(report, { format: 'markdown' })).toContain(
    'Only the games that pass since\\:2020 black\\:"Lee, Bo"',
  );
});

test('against a repertoire, the reader plays the main move, and the player as lately', () => {
  const name = readRepertoireName('black');
  const texts = ['1. e4 c5 2. Nf3 d6 *', '1. e4 e6 2. d4 d5 *', '1. e4 e6 (1... c5) 2. d3 d5 *'];
  const chapters = texts.map((text) =>
    chapterOfTree([...treesOf(chessLanguageWithId('pgn'), text, {})][0].tree, name.side),
  );
  const games = [
    gamesIn('1. e4 c5 2. Nf3', '+'.repeat(100), { Date: '2015.03.01' }),
    gamesIn('1. e4 e6 2. d4', '+'.repeat(30), { Date: '2015.03.01' }),
    gamesIn('1. e4 e5', '+'.repeat(10)),
    gamesIn('1. d4', '+'.repeat(30)),
  ];
  const { likely, unanswered } = reportOf(games, { player: 'Roy' }, [new Repertoire(name, chapters)]).white
    .meeting;
  expect([likely, unanswered]).toMatchObject([
    [{ line: '1. e4 e6 2. d4', likelihood: 0.25, games: 30 }],
    [{ line: '1. d4', likelihood: 0.75, games: 30, isRecent: true }],
  ]);
});

test('a performance is shown from five rated opponents on, however many games there are', () => {
  const markdown = (rated) =>
    writeReport(annIn(gamesIn('1. e4', rated), gamesIn('1. d4', '++++++', { BlackElo: '?' })), {
      format: 'markdown',
    });
  expect(markdown('----')).not.toContain('1200');
  expect(markdown('-----')).toContain('performance 1200');
});

test('a move with no answer has its year, though only one game goes that way', () => {
  const name = readRepertoireName('black');
  const line = '1. e4 c6 2. d4 d5 3. e5 Bf5 4. Nf3 e6 5. Be2 c5 6. Be3 Nd7';
  const [{ tree }] = treesOf(chessLanguageWithId('pgn'), `${line} 7. O-O Ne7 *`, {});
  const games = [gamesIn('1. e4 e5', '++'), gamesIn(`${line} 7. c4`, '+', { Date: '2005.04.03' })];
  const { white } = reportOf(games, { player: 'Roy' }, [
    new Repertoire(name, [chapterOfTree(tree, name.side)]),
  ]);
  expect(white.meeting.unanswered).toMatchObject([{ line: `${line} 7. c4`, lastYear: 2005 }]);
});
