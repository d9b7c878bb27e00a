import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { finished } from '../../core/work/work';
import { perSection } from '../../workspace/documents/perSection';
import { OPTIONS, changed, openPgn, problemsOf } from '../support/document';
import { PGN_FRAGMENTS, annotatedGame, splices } from '../support/games';
import { mainLines } from '../support/tree';

const summary = ({ range: { start, end }, code, message }) => JSON.stringify([start, end, code, message]);

test('after any series of edits, the sections say what a fresh parse of the whole text says', () => {
  fc.assert(
    fc.property(fc.array(annotatedGame, { maxLength: 6 }), splices(PGN_FRAGMENTS, 10), (games, edits) => {
      const whole = TextDocument.create('', 'pgn', 0, games.join('\n'));
      let document = openPgn(whole.getText());
      for (const [place, length, text] of edits) {
        const start = place % (whole.getText().length + 1);
        const fresh = TextDocument.create('', 'pgn', 0, whole.getText());
        const change = {
          range: { start: fresh.positionAt(start), end: fresh.positionAt(start + length) },
          text,
        };
        TextDocument.update(whole, [{ text: TextDocument.update(fresh, [change], 0).getText() }], 0);
        document = changed(document, [change]);

        const analysis = pgnLanguage.analyze(whole.getText(), OPTIONS);
        const expected = analysis.problems.map((each) => ({
          ...each,
          range: { start: whole.positionAt(each.start), end: whole.positionAt(each.end) },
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

test('after any series of edits, what is kept for each section is what a fresh reading gives', () => {
  const wordsOf = ({ text }) => text.match(/[NB]\w+/g) ?? [];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('1. e4 *', '1. Nf3 *'), { maxLength: 8 }),
      splices(PGN_FRAGMENTS, 10),
      (games, edits) => {
        const wordsIn = perSection(wordsOf);
        let document = openPgn(games.map((moves) => `[Event "?"]\n\n${moves}\n\n`).join(''));
        for (const [place, length, text] of edits) {
          const lines = TextDocument.create('', 'pgn', 0, document.text);
          const start = place % (document.text.length + 1);
          document = changed(document, [
            { range: { start: lines.positionAt(start), end: lines.positionAt(start + length) }, text },
          ]);
          const fresh = document.sections.map((section, index) => [section.start, index, wordsOf(section)]);
          expect(
            finished(wordsIn(document)).map(({ section, index, items }) => [section.start, index, items]),
          ).toEqual(fresh.filter(([, , items]) => items.length > 0));
        }
      },
    ),
  );
});

test('an edit leaves the other games as they were', () => {
  const game = (name) => `[Event "${name}"]\n\n1. e4 e5 *\n\n`;
  let document = openPgn([...'abcde'].map(game).join(''));
  const before = document.sections;
  document = changed(document, [
    { range: { start: { line: 10, character: 3 }, end: { line: 10, character: 4 } }, text: '\nd' },
  ]);
  expect(document.sections.map((section, i) => section.content === before[i].content)).toEqual([
    true,
    true,
    false,
    true,
    true,
  ]);
  expect(document.sections.map(({ start }) => start.line)).toEqual([0, 4, 8, 13, 17]);
});

test('an opened comment joins all the games up to its closing brace', () => {
  let document = openPgn('');
  const insert = (character, text) => {
    const place = { line: 0, character };
    document = changed(document, [{ range: { start: place, end: place }, text }]);
  };
  insert(0, `${'1. e4 *\n'.repeat(6)}1. d4 } *\n1. c4 *\n`);
  expect(document.sections).toHaveLength(8);
  insert(6, '{');
  expect(document.sections.map(({ start }) => start.line)).toEqual([0, 7]);
});

test.each([
  ['all at one place', () => 0, 'tsrqponmlkjihgfedcba'],
  ['each after the last', (index) => 2 * index, 'a.b.c.d.e.f.g.h.i.j.k.l.m.n.o.p.q.r.s.t.'],
])('many insertions at once, %s, each apply to the text as the last left it', (_, columnOf, start) => {
  let document = openPgn('.'.repeat(20));
  document = changed(
    document,
    [...'abcdefghijklmnopqrst'].map((text, index) => {
      const place = { line: 0, character: columnOf(index) };
      return { range: { start: place, end: place }, text };
    }),
  );
  expect(document.sections[0].text).toBe(start.padEnd(40, '.'));
});

test.each([
  ['bottom up', -1],
  ['top down', 1],
])('many changes at once, %s', (_, order) => {
  let document = openPgn('x\n'.repeat(30));
  const lines = Array.from({ length: 30 }, (_, line) => line).sort((a, b) => order * (a - b));
  document = changed(
    document,
    lines.map((line) => ({
      range: { start: { line, character: 0 }, end: { line, character: 1 } },
      text: `;${line}`,
    })),
  );
  expect(document.sections[0].text).toBe(
    lines
      .toSorted((a, b) => a - b)
      .map((line) => `;${line}\n`)
      .join(''),
  );
});
