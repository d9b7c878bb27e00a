// Whatever two people do to a workbook's chapters, no game is lost, doubled, or put where neither of them has it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeGames } from '../../library';
import { taking } from '../support/conflicts';

const game = (name) => ({ name, notes: [] });
const chapter = (name, ...games) => ({ ...game(name), games: games.map(game) });
const BASE = [chapter('A', 'a1', 'a2'), chapter('B', 'b1'), chapter('C', 'c1', 'c2'), chapter('D')];

const written = (tag, { name, notes }) =>
  `[${tag} "${name}"]\n[Guid "${name}"]\n\n1. e4 {on ${name}} ${notes.map((note) => `{${note}} `).join('')}*\n\n`;
const textOf = (book) =>
  book
    .map((each) => written('ChapterTitle', each) + each.games.map((one) => written('Event', one)).join(''))
    .join('');

/** Each game and chapter of a text, with the chapter that it is in. */
function entriesIn(text) {
  let place;
  return [...text.matchAll(/\[(ChapterTitle|Event) "(\w+)"\]([^*]*)/g)].map(([, tag, name, rest]) => {
    if (tag === 'ChapterTitle') place = name;
    return { name, place, notes: rest.match(/\{\w+\}/g) ?? [] };
  });
}

const EDITS = {
  addChapter: (book, name, at) => book.splice(at, 0, chapter(name, `${name}g`)),
  deleteChapter: (book, _, at) => book.length > 1 && book.splice(at, 1),
  joinChapter: (book, _, at) => at > 0 && book[at - 1].games.push(...book.splice(at, 1)[0].games),
  moveChapter: (book, _, at, to) => book.splice(to, 0, ...book.splice(at, 1)),
  noteChapter: (book, name, at) => book[at].notes.push(name),
  addGame: (book, name, at) => book[at].games.push(game(name)),
  deleteGame: (book, _, at) => book[at].games.pop(),
  moveGame: (book, _, at, to) => book[to].games.push(...book[at].games.splice(0, 1)),
  noteGame: (book, name, at) => book[at].games[0]?.notes.push(name),
};

const version = (side) =>
  fc
    .array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(9), fc.nat(9)), { maxLength: 4 })
    .map((edits) => {
      const book = structuredClone(BASE);
      edits.forEach(([edit, at, to], step) =>
        EDITS[edit](book, side + step, at % book.length, to % book.length),
      );
      return textOf(book);
    });

test('taking one side in every conflict keeps all that it added, annotated or moved', () => {
  const base = textOf(BASE);
  const find = (text, name) => entriesIn(text).find((each) => each.name === name);
  fc.assert(
    fc.property(version('ours'), version('theirs'), (ours, theirs) => {
      const { text } = mergeGames(ours, base, theirs);
      for (const [side, own, other] of [
        ['ours', ours, theirs],
        ['theirs', theirs, ours],
      ]) {
        const result = taking(text, () => side);
        const names = entriesIn(result).map(({ name }) => name);
        expect(names).toEqual([...new Set(names)]);
        for (const { name, place } of entriesIn(result))
          expect([find(own, name)?.place, find(other, name)?.place], name).toContain(place);
        for (const { name, place, notes } of entriesIn(own)) {
          const isChanged = notes.length > 0 || find(base, name)?.place !== place;
          if (isChanged || find(other, name))
            expect(find(result, name)?.notes, name).toEqual(expect.arrayContaining(notes));
          if (find(base, name)?.place !== place) expect(find(result, name).place, name).toBe(place);
        }
      }
    }),
  );
});
