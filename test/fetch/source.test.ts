import { expect, test } from 'vitest';
import { keyOfAddress } from '../../core/fetch/identity';
import { readSource, sourcesMeantBy, usualName, writeSource } from '../../core/fetch/source';
import { readTyped } from '../../node/fetch/typed';

test.each([
  ['lichess:Ann_R', 'lichess:Ann_R'],
  [' Lichess.org: @ann ', 'lichess:ann'],
  ['https://lichess.org/@/Ann_R/all?x=1', 'lichess:Ann_R'],
  ['chesscom:ann-r', 'chess.com:ann-r'],
  ['https://www.chess.com/member/ann_r', 'chess.com:ann_r'],
  ['chess.com/fr/member/ann_r/', 'chess.com:ann_r'],
  ['https://www.chess.com/games/archive/ann_r?gameOwner=other', 'chess.com:ann_r'],
  ['https://lichess.org/q7ZvsdUF/black#12', 'lichess.org/q7ZvsdUF'],
  ['https://lichess.org/q7ZvsdUFab_d', 'lichess.org/q7ZvsdUF'],
  ['https://lichess.org/study/study001', 'lichess.org/study/study001'],
  ['https://lichess.org/study/study001/chapter1#3', 'lichess.org/study/study001/chapter1'],
  ['https://lichess.org/broadcast/open/round-1/round001#boards', 'lichess.org/broadcast/-/-/round001'],
  [
    'https://lichess.org/broadcast/open/round-1/round001/board001',
    'lichess.org/broadcast/-/-/round001/board001',
  ],
  ['https://lichess.org/broadcast/open/tourney1', 'lichess.org/broadcast/-/tourney1'],
  ['Masters', 'masters'],
])('%s is %s', (text, written) => {
  const source = readSource(text);
  expect(writeSource(source)).toBe(written);
  expect(readSource(written)).toEqual(source);
  expect(usualName(source)).toMatch(/^\w[\w.-]+$/);
});

test.each([
  ['ann', /give lichess:NAME/],
  ['lichess:../../api/account', /no name of an account/],
  ['lichess:', /no name of an account/],
  ['https://lichess.org.example/study/study001', /nothing to fetch/],
  ['https://lichess.org/tv', /no player, game, study or broadcast/],
  ['https://www.chess.com/game/live/123', /only by player/],
])('%s is refused', (text, reason) => expect(readSource(text)).toMatch(reason));

test('a bare name is an account on either site, but a token is not, and is not repeated', () => {
  expect(sourcesMeantBy('ann_r').map(writeSource)).toEqual(['lichess:ann_r', 'chess.com:ann_r']);
  expect(sourcesMeantBy(`lip_${'a'.repeat(20)}`)).toBe('That is a lichess token, and no name or address');
});

test("chess.com's spellings of one game agree, and its kinds of game differ", () => {
  const keyOf = (path) => keyOfAddress(`https://www.chess.com/${path}`);
  const live = ['game/live/7', 'live/game/7', 'analysis/game/live/7?tab=review', 'game/7'];
  expect(new Set(live.map(keyOf))).toEqual(new Set(['chess.com live 7']));
  expect(new Set(['game/daily/7?move=0', 'daily/game/7'].map(keyOf))).toEqual(new Set(['chess.com daily 7']));
});

test.each([
  ['ann_r since:2024', 'since:2024', [Date.UTC(2024, 0), Infinity]],
  [
    'Until: 2024-02 lichess:ann_r since:2023.12.31',
    'until:2024-02 since:2023.12.31',
    [Date.UTC(2023, 11, 31), Date.UTC(2024, 2)],
  ],
  ['masters since:', '', [0, Infinity]],
])("the editor's box reads the dates of %j", (text, dates, [from, to]) => {
  expect(readTyped(text)).toMatchObject({ dates: { text: dates, period: { from, to } } });
});

test.each([
  ['ann_r since:2024-13', /^since: the calendar has no/],
  ['ann_r since:2024 until:2023', /is before/],
  ['lichess.org/study/study001 since:2024', /narrow only/],
])("the editor's box refuses %j", (text, reason) => expect(readTyped(text)).toMatch(reason));
