import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Chess } from 'chessops/chess';
import { makeFen } from 'chessops/fen';
import { parsePgn } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { describe, expect, test } from 'vitest';
import { scoresheet } from '../support/cli';
import { DATA, lacksData } from '../support/machine';
import { played } from '../support/rounds';

const files = {
  'a.pgn': played('1. e4 e5 1-0') + played('1. d4 d5 0-1', { White: 'Roy, Bea $(x)', Event: 'Club Cup' }),
  'mine.pgn': '[Repertoire "black"]\n\n1. d4 d5 *\n',
};
const report = (...args) => scoresheet(['report', ...args, 'a.pgn'], { files });

test('--out takes the format from the name', () => {
  const starts = ['a.html', 'a.json', 'a.md'].map((name) => {
    const { cwd } = report('--player', 'lee', '--out', name);
    return readFileSync(join(cwd, name), 'utf8').slice(0, 9);
  });
  expect(starts).toEqual(['<!doctype', '{"player"', '# Lee, Bo']);
});

test('a name that fits several lists them as options that a shell reads as text', () =>
  expect(report('--player', 'roy')).toMatchObject({
    exit: 64,
    stdout: '',
    stderr: `scoresheet: 'roy' fits 2 people. Choose one.
  Roy, Ann (1 game)       --player "Roy, Ann"
  Roy, Bea $(x) (1 game)  --player 'Roy, Bea $(x)'
`,
  }));

test.each([
  [['--player', 'leee'], 1, "The nearest: 'Lee, Bo'"],
  [['--event', 'club'], 64, '--event "=Club Cup"'],
  [[], 64, 'give --player or --event'],
  [['--event', 'cup', '--repertoire', 'mine.pgn'], 64, '--repertoire needs --player'],
  [['--player', 'lee', '--html', '--json'], 64, 'not both'],
  [['--player', 'lee', '--out', 'lee.pdf'], 64, 'print the page'],
])('report %j says why there is none', (args, exit, words) =>
  expect(report(...args)).toMatchObject({ exit, stdout: '', stderr: expect.stringContaining(words) }),
);

test('--repertoire adds the moves that have no answer', () =>
  expect(report('--player', 'Ann Roy', '--repertoire', 'mine.pgn').stdout).toContain(
    '- You have no answer to 1. e4 (100%, 1 game)',
  ));

describe.skipIf(lacksData())('on real games, beside a count that shares none of our code', () => {
  const POINTS = { '1-0': [1, 0], '1/2-1/2': [0.5, 0.5], '0-1': [0, 1] };
  const figures = (...args) => JSON.parse(scoresheet(['report', '--json', ...args]).stdout);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

  test.each([
    ['pgn/tcec-tournament-4.pgn', 'TCEC - Tournament 4', 2],
    ['games/twic1599.pgn', 'Shamakhi Open 2025', undefined],
    ['games/twic1599.pgn', 'ch-CHN 2025', undefined],
  ])('the table of %s, %s', (file, event, cycles) => {
    const games = parsePgn(readFileSync(join(DATA, file), 'latin1')).filter(
      ({ headers }) => headers.get('Event') === event,
    );
    const seats = games.flatMap(({ headers }) => {
      const names = [headers.get('White'), headers.get('Black')];
      return [0, 1].map((at) => ({
        name: names[at],
        other: names[1 - at],
        won: POINTS[headers.get('Result')][at],
      }));
    });
    const seatsOf = (player) => seats.filter(({ name }) => name === player);
    const pointsOf = (player) => sum(seatsOf(player).map(({ won }) => won));
    const table = figures('--event', `=${event}`, join(DATA, file));
    expect([table.cycles, table.standings.length]).toEqual([
      cycles,
      new Set(seats.map(({ name }) => name)).size,
    ]);
    expect(table.standings).toMatchObject(
      table.standings.map(({ player }) => ({
        games: seatsOf(player).length,
        points: pointsOf(player),
        buchholz: sum(seatsOf(player).map(({ other }) => pointsOf(other))),
        sonnebornBerger: sum(seatsOf(player).map(({ other, won }) => won * pointsOf(other))),
      })),
    );
  });

  test("a master's results, years and lines", () => {
    const path = join(DATA, 'database/masters.pgn.gz');
    const texts = gunzipSync(readFileSync(path))
      .toString('latin1')
      .split(/(?=\[Event )/);
    const all = parsePgn(texts.filter((text) => /\[White "Gukesh[, ]D"/.test(text)).join(''));
    const keyOf = ({ headers, moves }) =>
      [headers.get('Date'), headers.get('Round'), ...[...moves.mainline()].map(({ san }) => san)].join();
    const games = [...new Map(all.map((game) => [keyOf(game), game])).values()].map(({ headers, moves }) => {
      const position = Chess.default();
      const fens = [...moves.mainline()].slice(0, 30).map(({ san }) => {
        position.play(parseSan(position, san));
        return makeFen(position.toSetup(), { epd: true });
      });
      return { fens, points: POINTS[headers.get('Result')][0], year: parseInt(headers.get('Date')) };
    });
    const totalsOf = (some) => ({ games: some.length, points: sum(some.map(({ points }) => points)) });
    const { white, years } = figures('--player', 'Gukesh,D', path);
    expect(games.length).toBeLessThan(all.length);
    expect(white).toMatchObject({
      ...totalsOf(games),
      draws: games.filter(({ points }) => points === 0.5).length,
    });
    expect(years).toMatchObject(
      years.map(({ year }) => ({ white: totalsOf(games.filter((game) => game.year === year)) })),
    );
    const flat = (rows) => rows.flatMap((row) => [row, ...flat(row.next ?? [])]);
    const lines = flat([...white.openings, ...white.worst, ...white.best]);
    const reaching = (fen) => games.filter(({ fens }) => fens.includes(fen.split(' ').slice(0, 4).join(' ')));
    expect(lines.length).toBeGreaterThan(30);
    expect(lines).toMatchObject(lines.map(({ fen }) => totalsOf(reaching(fen))));
  });
});
