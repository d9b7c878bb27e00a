// What a keystroke reuses must give what a fresh start gives.
import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { findingsOf } from '../../core/repertoire/checks';
import { Repertoire, goesOn, movesFrom, readRepertoireName } from '../../core/repertoire/repertoire';
import { chaptersIn } from '../../core/repertoire/tagged';
import { choices, movesIn } from '../support/games';

const WHITE = readRepertoireName('white');
/** So few that lines meet often. */
const MOVES = ['Nf3', 'Nc3', 'Ng1', 'e4', 'd4', 'Nf6', 'Nc6', 'Ng8', 'e5'];
const STARTS = ['', '', '', '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPP1/RNBQKBNR w KQkq - 0 1"]'];

const chapterText = fc.tuple(choices(25), fc.constantFrom(...STARTS)).map(([list, start]) => {
  let [chess, before, text] = [new Chess(), undefined, ''];
  const open = [];
  for (const choice of [1, ...list]) {
    if (choice % 4 === 0 && before) {
      open.push([chess, before]);
      [chess, before, text] = [new Chess(before), undefined, `${text} (`];
    } else if (choice % 4 === 2 && before && open.length > 0) {
      [[chess, before], text] = [open.pop(), `${text})`];
      continue;
    }
    const moves = movesIn(chess).filter((san) => MOVES.includes(san));
    if (moves.length === 0) continue;
    before = chess.fen();
    text += ` ${chess.move(moves[(choice >> 2) % moves.length]).san}${choice % 29 === 0 ? '?' : ''}`;
  }
  return `[Repertoire "white"]${start}\n\n${text}${')'.repeat(open.length)} *`;
});

const chapterOf = (text) => chaptersIn(pgnLanguage.analyze(text, {}))[0]?.chapter;

function plainPlaces(chapters) {
  const byKey = new Map();
  for (const chapter of chapters)
    for (let node = 0; node < chapter.size; node++)
      byKey.set(chapter.keys[node], [...(byKey.get(chapter.keys[node]) ?? []), { chapter, node }]);
  return byKey;
}

function isContested(places) {
  const firstMoves = new Set(places.filter(goesOn).map((place) => movesFrom(place)[0]));
  const isOwnTurn = places[0].chapter.isOwnTurnAfter(places[0].node);
  const hasEnd = places.some(({ chapter, node }) => chapter.endsItsLine(node));
  return (isOwnTurn && firstMoves.size > 1) || (hasEnd && firstMoves.size > 0);
}

test('a repertoire that follows edits has the places and findings of a new one', () => {
  const edits = fc.array(fc.tuple(fc.nat(4), fc.nat(1), fc.option(chapterText)), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(fc.array(chapterText, { minLength: 2, maxLength: 4 }), edits, (texts, changes) => {
      let repertoire = new Repertoire(
        WHITE,
        texts.map((text) => chapterOf(text)),
      );
      void repertoire.places;
      for (const [at, removed, text] of changes) {
        const chapters = repertoire.chapters.toSpliced(at, removed, ...(text ? [chapterOf(text)] : []));
        repertoire = repertoire.withChapters(chapters);
        const name = ({ chapter, node }) => `${chapters.indexOf(chapter)}:${node}`;
        const told = (each) => [name(each.place), each.code, each.details().message];
        const plain = [...plainPlaces(chapters)];
        expect(plain.map(([key]) => repertoire.places.placesOf(key).map(name))).toEqual(
          plain.map(([, places]) => places.map(name)),
        );
        expect(repertoire.places.contested().sort()).toEqual(
          plain.flatMap(([key, places]) => (isContested(places) ? key : [])).sort(),
        );
        const fresh = findingsOf(new Repertoire(WHITE, chapters));
        expect(findingsOf(repertoire).map(told)).toEqual(fresh.map(told));
        for (const chapter of chapters)
          expect(findingsOf(repertoire, new Set([chapter])).map(told)).toEqual(
            fresh.filter(({ place }) => place.chapter === chapter).map(told),
          );
      }
    }),
  );
});
