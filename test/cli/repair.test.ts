import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MOST_REPAIRS_PER_GAME } from '../../core/chess/repair/repairGame';
import { scoresheet } from '../support/cli';
import { DATA } from '../support/machine';

const OPERA =
  '1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5\n' +
  '10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8#';
const game = (moves) => `[White "Müller"]\n\n${moves} {très bien} 1-0\n\n`;
const TWO_SLIPS = OPERA.replace(' Bg4', '').replace('O-O-O Rd8', 'O-O-O Rc8');
const IN_DOUBT = '1. e4 e5 2. Nf3 3. Nxe5';
const records = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('lists the repairs of each game with an error, and changes nothing', () => {
  const text = game(OPERA) + game(OPERA.replace('Bg4', 'Bf5'));
  const { stdout, exit, cwd } = scoresheet(['repair', 'a.pgn'], { files: { 'a.pgn': text } });
  expect(stdout.split('\n')).toEqual([
    'a.pgn:8:38: error: Invalid move Bxf3: Black has no bishop that reaches f3 [invalid-move]',
    '  * Change 3... Bf5 to Bg4: the other 27 moves then play',
    '2 games: 1 with an error. --write makes the 1 repair marked *',
    '',
  ]);
  expect([exit, readFileSync(join(cwd, 'a.pgn'), 'utf8')]).toEqual([1, text]);
});

test('--json counts games and half-moves from 1, through a long file and a folder', () => {
  const files = {
    'a.pgn': game(OPERA).repeat(999) + game(TWO_SLIPS) + game('1. hello'),
    'b.chess': 'e2-e4\ne7-e5\nf1-b5\nb8-c6\nc4-f7\n',
    'c.snake': 'nonsense',
  };
  expect(
    records(scoresheet(['repair', '--json', '.'], { files })).map((each) => [
      each.path,
      each.game,
      each.repairs[0],
    ]),
  ).toMatchObject([
    ['a.pgn', 1000, { ply: 6, san: 'Bg4', complete: false }],
    ['a.pgn', 1001, undefined],
    ['b.chess', 1, { ply: 3, san: 'Bc4' }],
  ]);
});

test.each(['utf8', 'latin1'])(
  '--write mends slip after slip, keeps %s, and leaves what is in doubt',
  (encoding) => {
    const file = (moves) => Buffer.from((game(moves) + game(IN_DOUBT)).replaceAll('\n', '\r\n'), encoding);
    const { stdout, exit, cwd } = scoresheet(['repair', '--write', 'a.pgn'], {
      files: { 'a.pgn': file(TWO_SLIPS) },
    });
    const noted = OPERA.replace('Bg4', '$& {Repaired: was missing}').replace(
      'O-O-O Rd8',
      '$& {Repaired: was Rc8}',
    );
    expect(readFileSync(join(cwd, 'a.pgn'))).toEqual(file(noted));
    expect(stdout).toContain('2 games: 2 repairs made, 1 left with an error');
    expect(exit).toBe(1);
  },
);

test('--write exits with 0 once no error is left', () => {
  expect(scoresheet(['repair', '--write', 'a.pgn'], { files: { 'a.pgn': game(TWO_SLIPS) } }).exit).toBe(0);
});

test('--write goes on through many slips, and says so where it stops', () => {
  const input = `1. e4 d5 2. e5 ${'(2. exd?) '.repeat(MOST_REPAIRS_PER_GAME + 1)}*`;
  const { stdout } = scoresheet(['repair', '--write', 'a.pgn'], { files: { 'a.pgn': input } });
  expect(stdout).toContain(`Stopped after ${MOST_REPAIRS_PER_GAME} repairs in this game`);
});

test.each([
  [['--write', '-'], 64, '--write needs a file'],
  [['a.snake'], 64, 'only chess games can be used here, and a.snake is snake'],
  [['none.pgn'], 66, 'none.pgn'],
])('repair %j is refused', (args, code, says) => {
  const { stderr, exit } = scoresheet(['repair', ...args], { files: { 'a.snake': '' } });
  expect([exit, stderr]).toEqual([code, expect.stringContaining(says)]);
});

const CASES = join(DATA, '../cases/repair.json');

test.skipIf(!existsSync(CASES))('in real games the true move comes first, or among three', () => {
  const cases = JSON.parse(readFileSync(CASES, 'utf8'));
  const input = cases.map((each) => `[Event "?"]\n\n${each.input}\n`).join('');
  const ranks = records(scoresheet(['repair', '--json', '--language', 'pgn', '-'], { input })).map(
    ({ game, repairs }) =>
      repairs.findIndex(({ ply, san }) => ply === cases[game - 1].ply && san === cases[game - 1].san),
  );
  expect(ranks.filter((rank) => rank === 0).length).toBeGreaterThanOrEqual(0.85 * cases.length);
  expect(ranks.filter((rank) => rank >= 0).length).toBeGreaterThanOrEqual(0.95 * cases.length);
});

test('--write leaves a repeated pair that has a variation', () => {
  const text = game(OPERA.replace('7. Qb3 Qe7', '7. Qb3 Qe7 7. Qb3 (7. Qe2) Qe7'));
  const { stdout, cwd } = scoresheet(['repair', '--write', 'a.pgn'], { files: { 'a.pgn': text } });
  expect([stdout, readFileSync(join(cwd, 'a.pgn'), 'utf8')]).toEqual([
    expect.stringContaining('? Remove'),
    text,
  ]);
});
