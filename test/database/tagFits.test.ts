// A table's text is searched for clues before any name is read. That must never lose a game.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AskedName, NO_FIT } from '../../core/database/askedName';
import { indexGames } from '../../core/database/indexing';
import { GameTable } from '../../core/database/table';
import { nameTest } from '../../core/database/tagFits';
import { finished } from '../../core/work/work';

const WORDS =
  "So Sokolov Küster Kuester KUSTER Aagaard Ågård Đurić Djuric Li Li2 W Wesley rook_lift Jae 3+2 1-0 2024-25 2024 Карпов O'Kelly Vachier-Lagrave".split(
    ' ',
  );
const word = fc.constantFrom(...WORDS);
const value = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 2 }), fc.constantFrom(' ', ',', ', '))
  .map(([words, gap]) => words.join(gap));
const asked = fc.oneof(
  value,
  value.map((text) => `=${text}`),
  word.map((text) => `${text.slice(0, 3)}*`),
  fc.tuple(word, word).map((words) => words.join('|')),
);

function tableWith(values) {
  const texts = values.map((text) => `[Event "${text}"]\n[White "${text}"]\n\n*\n\n`);
  return new GameTable(finished(indexGames({ language: 'pgn', options: {}, texts })));
}

test('a name finds in a table just the values that it fits', () =>
  fc.assert(
    fc.property(fc.array(value, { minLength: 20, maxLength: 40 }), asked, (values, text) => {
      const [table, name] = [tableWith(values), new AskedName(text)];
      const found = (tag) =>
        values.filter((_, game) => nameTest(table, { tags: [tag], asked: name })?.(game));
      expect(found('White')).toEqual(values.filter((each) => name.fitOfPlayer(each) !== NO_FIT));
      expect(found('Event')).toEqual(values.filter((each) => name.fitsValue(each)));
    }),
  ));

test('a table without the letters of a name is passed over', () => {
  const filter = { tags: ['White'], asked: new AskedName('Karpov') };
  expect(nameTest(tableWith(['So,W', 'Kasparov,G']), filter)).toBeUndefined();
});
