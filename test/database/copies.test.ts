import { expect, test } from 'vitest';
import { checkPgn } from '../../core/chess/pgn/check';
import { CopyFinder } from '../../core/database/copies/finder';
import { PAIRING_KEY } from '../../core/database/copies/fingerprint';
import { poorerCopy } from '../../core/database/copies/poorerCopy';
import { FingerprintReader } from '../../core/database/copies/fingerprintReader';
import { RecentMoves } from '../../core/database/copies/recentMoves';
import { takeOverTags } from '../../core/database/copies/tags';
import { applyEdits } from '../../core/text/edits';
import { LONG, LONGER, SHORT, played } from '../support/rounds';

function fingerprintsOf(...games) {
  const reader = new FingerprintReader();
  checkPgn(games.join(''), {}, () => reader.nextGame());
  return reader;
}

function copiesIn(...games) {
  const finder = new CopyFinder();
  const all = fingerprintsOf(...games);
  return all.games.flatMap((_, place) => finder.add(all, place, place) ?? []);
}

const WIN = `${SHORT} 1-0`;
const LONG_WIN = `${LONG} 1-0`;
const twice = (game) => [game, game];

test.each([
  ['the same text', ...twice(played(WIN))],
  [
    'a copy that only the full reader takes',
    played(WIN),
    played('1.e2e4 e5 2 Nf3 {!} Nc6 (2... d6) 3. Bb5 a6 1-0'),
  ],
  ['shorter names', played(WIN, { White: 'Röy, Ann' }), played(WIN, { White: 'ROY,A.' })],
  ['the given name first', played(WIN), played(WIN, { White: 'Ann Roy', Black: 'B. Lee' })],
  ['a spelt-out accent', played(WIN, { White: 'Küster, Jürg' }), played(WIN, { White: 'Kuester,Jue' })],
  ['joined initials', played(WIN, { White: 'Roy, Ann Mary' }), played(WIN, { White: 'Roy,AM' })],
  [
    'a long game with a given name in another spelling',
    played(LONG_WIN, { White: 'Tal, Mihail' }),
    played(LONG_WIN, { White: 'Mikhail Tal' }),
  ],
  ['guests on a server', ...twice(played(WIN, { White: 'Anonymous', Black: '?', UTCTime: '10:00:00' }))],
  ['a vaguer date', played(WIN), played(WIN, { Date: '2026.??.??' })],
  ['another result', played(WIN), played(`${SHORT} 0-1`)],
  ['a long game from another source', played(LONG_WIN), played(LONG_WIN, { Event: 'Club ch', Round: '?' })],
  ['a long game against a nameless player', ...twice(played(LONG_WIN, { Black: 'NN' }))],
])('%s is a duplicate', (_, ...games) => expect(copiesIn(...games)).toMatchObject([{ place: 0 }]));

test('a copy is found cut short, before or after the whole', () => {
  const [cut, whole] = [played(`${SHORT} *`), played(`${LONGER} 1-0`)];
  expect(copiesIn(cut, whole, cut, whole)).toEqual([
    { place: 0, shorter: 'earlier' },
    { place: 1, shorter: 'later' },
    { place: 1 },
  ]);
});

test('a game that is cut short, or has no date, does not join two others', () => {
  const [cut, other] = [played(`${SHORT} *`), played(`${SHORT} 4. Bxc6 1-0`)];
  expect(copiesIn(cut, played(`${LONGER} 1-0`), other)).toHaveLength(1);
  const on = (Date) => played(LONG_WIN, { Date });
  expect(copiesIn(on('????.??.??'), on('2001.01.01'), on('2005.01.01'))).toHaveLength(1);
});

const PUZZLE = { SetUp: '1', FEN: 'k7/8/1K6/8/8/8/8/7R w - - 0 1' };
const UNDATED = { Date: '????.??.??' };

test.each([
  ['other players', played(LONG_WIN), played(LONG_WIN, { Black: 'Lee, Cy' })],
  ['namesakes', played(WIN, { White: 'Wang, Mei' }), played(WIN, { White: 'Wang, Ming' })],
  ['handles', played(LONG_WIN, { White: 'rook_1' }), played(LONG_WIN, { White: 'rook_2' })],
  ['numbered players', played(WIN, { White: 'Player 1' }), played(WIN, { White: 'Player 2' })],
  ['the colours reversed', played(WIN), played(WIN, { White: 'Lee, Bo', Black: 'Roy, Ann' })],
  ['another round', played(LONG_WIN), played(LONG_WIN, { Round: '2' })],
  ['another day', played(LONG_WIN), played(LONG_WIN, { Date: '2026.01.30' })],
  ['another hour', played(WIN, { UTCTime: '10:00:00' }), played(WIN, { UTCTime: '10:05:00' })],
  ['a short game at another event', played(WIN), played(WIN, { Event: 'Open' })],
  ['another last move', played(`${LONGER} 1-0`), played(`${SHORT} 4. Bxc6 1-0`)],
  ['a shorter game with its own result', played(`${LONGER} 1-0`), played(`${SHORT} 1/2-1/2`)],
  ['a game that an error stops', played(`${LONGER} 1-0`), played(`${SHORT} 4. Ke3 1-0`)],
  ['unknown players', ...twice(played(LONG_WIN, { White: '?', Black: 'NN' }))],
  ['a trap sprung on two nameless players', ...twice(played(WIN, { Black: 'N.N.' }))],
  ['chapters', ...twice(played(WIN, { Repertoire: 'white' }))],
  ['puzzles', ...twice(played('1. Rh8# 1-0', PUZZLE))],
  ['lines of analysis', played(`${SHORT} *`, UNDATED), played(`${LONGER} *`, UNDATED)],
  ['trees of analysis', played('1. e4 e5 (1... c5) *', UNDATED), played('1. e4 e5 (1... e6) *', UNDATED)],
  ['pairings with no moves', ...twice(played('*'))],
])('%s: no duplicate', (_, ...games) => {
  expect(copiesIn(...games)).toEqual([]);
  expect(copiesIn(...games.toReversed())).toEqual([]);
});

test('a game is still known after many others', () => {
  const games = Array.from({ length: 1000 }, (_, number) => played(LONG_WIN, { White: `Player ${number}` }));
  expect(copiesIn(...games, games[0], played(WIN, { White: 'Player 7' }))).toEqual([
    { place: 0 },
    { place: 7, shorter: 'later' },
  ]);
});

test('after a million games the finder starts afresh', () => {
  const [finder, fingerprints] = [new CopyFinder(), fingerprintsOf(played(WIN))];
  const add = (key, place) => {
    fingerprints.rows[PAIRING_KEY] = key;
    return finder.add(fingerprints, 0, place);
  };
  const count = 2 ** 20 + 10;
  for (let game = 0; game < count; game++) add(game + 1, game);
  expect([1, count].map((key) => add(key, 0)?.place)).toEqual([undefined, count - 1]);
});

test('recent moves are kept across the end of their ring, and old ones are not mistaken for them', () => {
  const recent = new RecentMoves(2 ** 22);
  const moves = new Uint16Array(1000).fill(7);
  const places = Array.from({ length: 5000 }, () => recent.add(moves));
  const known = places.map((place) => recent.startWith(place, moves));
  expect([known[0], known.slice(1000).every(Boolean)]).toEqual([false, true]);
});

test.each([
  [WIN, WIN, 'later'],
  [`${SHORT} *`, `${LONGER} 1-0`, 'earlier'],
  [WIN, `${SHORT} {Morphy} 1-0`, 'earlier'],
  [`${SHORT} {a  plan} $1 4. Ba4 1-0`, `${SHORT}! {a\nplan} 1-0`, 'later'],
  [`${SHORT} (3... Nf6) 4. Ba4 1-0`, `${SHORT} (3... Nf6) *`, 'later'],
  [`${LONGER} 1-0`, `${SHORT} {mine} 1-0`, undefined],
  [`${LONGER} 1-0`, `${SHORT}! 1-0`, undefined],
  [`${LONGER} 1-0`, `${SHORT} (3... Nf6) 1-0`, undefined],
  ['1. e4 {good} e5 1-0', '1. e4 e5 {good} 1-0', undefined],
  [WIN, `${SHORT} 0-1`, undefined],
])('of %j and %j, the copy to delete is the %s', (earlier, later, poorer) =>
  expect(poorerCopy(played(earlier), played(later))).toBe(poorer),
);

test('of equal copies, the one with fewer known tags goes', () =>
  expect(poorerCopy(played(WIN, { Round: '?' }), played(WIN))).toBe('earlier'));

test('a result that only the tag has is not deleted with its copy', () =>
  expect(poorerCopy(played(`${LONGER} *`), played(`${SHORT} *`, { Result: '1-0' }))).toBeUndefined());

test("the deleted copy's values stay where the two disagree", () => {
  const kept = played(WIN, { WhiteElo: '1800', AltEvent: 'Third source' });
  const deleted = played(WIN, { Event: 'Club ch', White: 'Roy,A', WhiteElo: '1850', BlackElo: '1700' });
  expect(applyEdits(kept, takeOverTags(kept, deleted))).toBe(
    played(WIN, {
      WhiteElo: '1800',
      AltEvent: 'Third source',
      AltEvent2: 'Club ch',
      AltWhite: 'Roy,A',
      AltWhiteElo: '1850',
      BlackElo: '1700',
    }),
  );
});
