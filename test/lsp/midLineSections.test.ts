// In a PGN with no line breaks, sections start in the middle of a line.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { OPTIONS, changed, openPgn, problemsOf } from '../support/document';
import { PGN_FRAGMENTS, splices } from '../support/games';
import { mainLines } from '../support/tree';

const at = (character, line = 0) => ({ line, character });
const type = (document, start, text, end = start) => changed(document, [{ range: { start, end }, text }]);
const starts = (document) => document.sections.map(({ start }) => start);
const errors = (document) =>
  problemsOf(document)
    .filter(({ code }) => code === 'invalid-move')
    .map(({ range }) => range);

/** A short text is one section until it is edited, so this one is typed. */
function typed(text) {
  let document = openPgn('');
  document = type(document, at(0), text);
  return document;
}

const THREE_GAMES = '1. e4 * 1. d4 * 1. c5 *';

test('a long line is cut into its games on opening', () => {
  const game = `[Event "A"] 1. e4 {${'x'.repeat(978)}} * `;
  expect(starts(openPgn(game.repeat(70)))).toEqual(Array.from({ length: 70 }, (_, i) => at(i * game.length)));
});

test('a column is found in its own game, and a range is shared between games', () => {
  const document = typed(THREE_GAMES);
  const { section, offset } = document.sectionAt(at(11));
  expect([section.text, offset, section.positionAt(offset)]).toEqual(['1. d4 * ', 3, at(11)]);
  expect([...document.spansIn({ start: at(3), end: at(19) })].map(([, span]) => span)).toEqual([
    { start: 3, end: 8 },
    { start: 0, end: 8 },
    { start: 0, end: 3 },
  ]);
});

test('typing moves the later games along the line, with their problems', () => {
  let document = typed(THREE_GAMES);
  const last = document.sections[2].content;
  expect(errors(document)).toEqual([{ start: at(19), end: at(21) }]);
  document = type(document, at(5), ' e5');
  expect(starts(document)).toEqual([at(0), at(11), at(19)]);
  expect(errors(document)).toEqual([{ start: at(22), end: at(24) }]);
  document = type(document, at(5), '', at(8));
  expect(starts(document)).toEqual([at(0), at(8), at(16)]);
  expect(document.sections[2].content).toBe(last);
});

test('a line break takes the later games to the next line', () => {
  let document = typed(THREE_GAMES);
  document = type(document, at(5), '\n');
  expect(starts(document)).toEqual([at(0), at(3, 1), at(11, 1)]);
  expect(errors(document)).toEqual([{ start: at(14, 1), end: at(16, 1) }]);
});

test('a game that loses its result runs on into the next', () => {
  let document = typed(THREE_GAMES);
  document = type(document, at(6), '', at(8));
  expect(document.sections.map(({ text }) => text)).toEqual(['1. e4 1. d4 * ', '1. c5 *']);
});

test('moves that stop being a game of their own join the game before', () => {
  let document = typed(THREE_GAMES);
  document = type(document, at(8), '2', at(9));
  expect(document.sections.map(({ text }) => text)).toEqual(['1. e4 * 2. d4 * ', '1. c5 *']);
});

test('after any edits to one line of games without tags, the sections say what the whole text says', () => {
  const game = fc.constantFrom(
    '1. e4 e5 2. Nf3 *',
    '1. d4 {a note} d5 (1... Nf6) 1-0',
    '1. c4 0-1',
    '1. e5 *',
  );
  const summary = ({ range, code }) => JSON.stringify([range, code]);
  fc.assert(
    fc.property(fc.array(game, { minLength: 2, maxLength: 6 }), splices(PGN_FRAGMENTS), (games, edits) => {
      let whole = TextDocument.create('', 'pgn', 0, games.join(' '));
      let document = typed(whole.getText());
      for (const [place, length, text] of edits) {
        const start = place % (whole.getText().length + 1);
        const change = {
          range: { start: whole.positionAt(start), end: whole.positionAt(start + length) },
          text,
        };
        document = changed(document, [change]);
        whole = TextDocument.create('', 'pgn', 0, TextDocument.update(whole, [change], 0).getText());

        const analysis = pgnLanguage.analyze(whole.getText(), OPTIONS);
        const expected = analysis.problems.map(({ start, end, code }) => ({
          range: { start: whole.positionAt(start), end: whole.positionAt(end) },
          code,
        }));
        expect(document.sections.map((section) => section.text).join('')).toBe(whole.getText());
        expect(problemsOf(document).map(summary).sort()).toEqual(expected.map(summary).sort());
        expect(document.sections.flatMap((section) => mainLines(section.analysis))).toEqual(
          mainLines(analysis),
        );
      }
    }),
  );
});
