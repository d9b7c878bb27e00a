// The work on a repertoire grows no faster than its chapters. It is counted, and not timed.
import { afterEach, expect, test, vi } from 'vitest';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { startPosition } from '../../core/chess/rules/fen';
import { Chapter, ROOT } from '../../core/repertoire/chapter';
import { findingsOf } from '../../core/repertoire/checks';
import { departureOf } from '../../core/repertoire/departure';
import { PlaceTable } from '../../core/repertoire/places';
import { Repertoire } from '../../core/repertoire/repertoire';
import { chaptersIn } from '../../core/repertoire/tagged';

const CHAPTERS = 500;

function repertoireOf(moves, last = moves, tags = '') {
  const chapter = (line) => `[Repertoire "white"]\n${tags}\n${line} *\n\n`;
  const tagged = chaptersIn(pgnLanguage.analyze(chapter(moves).repeat(CHAPTERS - 1) + chapter(last), {}));
  return new Repertoire(
    tagged[0].name,
    tagged.map(({ chapter }) => chapter),
  );
}

afterEach(() => vi.restoreAllMocks());

test('a conflict with the last of many chapters that agree', () => {
  const repertoire = repertoireOf('1. e4', '1. d4');
  const { movesAfter } = Chapter.prototype;
  let looks = 0;
  vi.spyOn(Chapter.prototype, 'movesAfter').mockImplementation(function (node) {
    return new Proxy(movesAfter.call(this, node), { get: (moves, key) => (looks++, moves[key]) });
  });
  expect(findingsOf(repertoire).map(({ code }) => code)).toEqual([
    'repertoire-conflict',
    'repertoire-conflict',
  ]);
  expect(looks).toBeLessThan(50 * CHAPTERS);
});

test('many games against many chapters', () => {
  const repertoire = repertoireOf('1. e4 e5 2. Nf3');
  const moves = repertoire.chapters[0].lineTo(ROOT + 2);
  const looks = vi.spyOn(Chapter.prototype, 'movesAfter');
  for (let game = 0; game < 100; game++) expect(departureOf(repertoire, startPosition(), moves).ply).toBe(3);
  expect(looks.mock.calls.length).toBeLessThan(4 * CHAPTERS);
});

test('many chapters that start from one position', () => {
  const repertoire = repertoireOf(
    '1. Ra7',
    '1. Ra7',
    '[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n',
  );
  const looks = vi.spyOn(PlaceTable.prototype, 'placesOf');
  expect([repertoire.entries.size, looks.mock.calls.length]).toEqual([1, 1]);
});
