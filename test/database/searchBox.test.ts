import { expect, test } from 'vitest';
import { indexGames } from '../../core/database/indexing';
import { withKnownPlayers } from '../../core/database/knownPlayers';
import { filtersOf, readFilters, termsIn } from '../../core/database/searchBox';
import { GameTable } from '../../core/database/table';
import { finished } from '../../core/work/work';
import { played } from '../support/rounds';

const shown = (terms) =>
  filtersOf(terms)
    .map(({ name, text, isNegated }) => `${isNegated ? '-' : ''}${name}=${text}`)
    .join(' ');

test.each([
  ['black:leko since:2000', 'black=leko since=2000'],
  ['tal Black: lek', 'word=tal black=lek*'],
  ['black:so ', 'black=so'],
  ['player:"wesley so"', 'player=wesley so'],
  ['player:“wesley s', 'player=wesley s*'],
  ['unique "unique" tal - white:', 'unique=unique word=unique word=tal'],
  ['tag:Annotator="Tal, M" min-elo:2700', 'tag=Annotator=Tal, M min-elo=2700'],
  ['moves:1. e4 c6 2.d4 O-O leko ', 'moves=1. e4 c6 2.d4 O-O word=leko'],
  [
    'fen:8/8 b KQkq - 0 1 unique pieces:Nd5 pd6 bled ',
    'fen=8/8 b KQkq - 0 1 unique=unique pieces=Nd5 pd6 word=bled',
  ],
  ['moves:"e4" c6', 'moves=e4 word=c6*'],
  ['Carlsen vs Leko ', 'word=Carlsen word=Leko'],
  ['white: since:2000', 'since=2000'],
  ['-event:blitz -min-elo:2000 -tal ', '-event=blitz -min-elo=2000 -word=tal'],
  ['white: -event:blitz ', '-event=blitz'],
  ['tag:Round=1', 'tag=Round=1'],
  ['white:=rook', 'white==rook'],
])('reads %j', (search, expected) => expect(shown(termsIn(search))).toBe(expected));

test.each([
  ['whit:tal', "There is no filter 'whit'"],
  ['since:20', "since: '20' is no date"],
  ['unique:no', 'takes no value'],
  ['event:-blitz ', '-event:blitz'],
])('refuses %j', (search, reason) => {
  const terms = termsIn(search);
  expect((terms.refusal ? terms : readFilters(filtersOf(terms))).refusal).toContain(reason);
});

const GAMES = [
  ['So,W', 'Ward, Wesley', 'Open'],
  ['Carlsen,M', 'Giri,A', 'Magnus Carlsen Invitational'],
  ['Carlsen,M', 'Nakamura,Hi', 'Moscow Blitz'],
  ['Giri,A', 'Anand,V', 'Tata Steel'],
  ['rook', 'rook_lift', 'Rated game'],
  ['Gukesh,D', 'New York University', 'Simul'],
].map(([White, Black, Event]) => played('*', { White, Black, Event }));
const TABLE = new GameTable(finished(indexGames({ language: 'pgn', options: {}, texts: GAMES })));

test.each([
  ['Wesley So', 'player=Wesley So'],
  ['so, wesley since:2000', 'player=so, wesley since=2000'],
  ['Magnus Carlsen', 'player=Magnus Carlsen'],
  ['"Magnus Carlsen"', 'player=Magnus Carlsen'],
  ['Magnus Carl', 'player=Magnus Carl*'],
  ['black:Hikaru Nakamura', 'black=Hikaru Nakamura'],
  ['Magnus Carlsen Anish Giri tata', 'player=Magnus Carlsen player=Anish Giri word=tata*'],
  ['-Wesley So', '-player=Wesley So'],
  ['Giri Anand ', 'word=Giri word=Anand'],
  ['Carlsen Moscow', 'word=Carlsen word=Moscow*'],
  ['Carlsen vs Mamedyarov ', 'word=Carlsen word=Mamedyarov'],
  ['Gukesh D', 'player=Gukesh D'],
  ['New York ', 'word=New word=York'],
  ['-event:Tata Steel Giri ', '-event=Tata Steel word=Giri'],
  ['-event:Tata Giri ', '-event=Tata word=Giri'],
  ['tata steel', 'word=tata word=steel*'],
  ['event:Magnus Carlsen ', 'event=Magnus word=Carlsen'],
  ['player:rook', 'player=rook'],
  ['player:roo', 'player=roo*'],
])('among known players, %j is %j', (search, expected) =>
  expect(shown(finished(withKnownPlayers(termsIn(search), [TABLE])))).toBe(expected),
);
