// The words of a comment, written from the board.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { DATA, lacksData } from '../../support/machine';
import { CURSOR, analyse } from '../../support/marked';

const write = (marked, text, isBefore) => analyse('pgn', marked).act({ kind: 'comment', text, isBefore });

test.for([
  ['a new one', '1. e4‸ e5 *', 'Best by test', '1. e4‸ {Best by test} 1... e5 *'],
  ['before the first move', '[Event "A"]‸\n\n1. e4 *', 'Blitz', '[Event "A"]‸\n\n{Blitz} 1. e4 *'],
  ['beside a clock', '1. e4‸ { [%clk 0:01:00] } *', 'Fast', '1. e4‸ { Fast [%clk 0:01:00] } *'],
  ['around a command', '1. e4‸ {a [%cal Ge2e4] b} *', 'c', '1. e4‸ {c [%cal Ge2e4]} *'],
  [
    'in wrapped text',
    '1. e4‸ {one two\nthree  four\nfive} *',
    'one 2 three four five',
    '1. e4‸ {one 2\nthree  four\nfive} *',
  ],
  ['the second of two', '1. e4‸ { a } {b} *', 'a\nb c', '1. e4‸ { a } {b c} *'],
  ['a second line', '1. e4‸ {a} *', 'a\n\nb\n', '1. e4‸ {a} {b} *'],
  ['after a semicolon', '1. e4‸ ; old\n*', 'new', '1. e4‸ ; new\n*'],
  ['never a line like a tag', '1. e4‸ {a\nb} *', 'a [Event "x"]', '1. e4‸ {a [Event "x"]} *'],
  ['taken away', '1. e4‸ {gone} *', ' ', '1. e4‸ *'],
  ['taken from beside an arrow', '1. e4‸ {gone [%cal Ge2e4]} *', '', '1. e4‸ {[%cal Ge2e4]} *'],
  ['a typed command, once', '1. e4‸ {a [%csl Ge4]} *', 'a [%csl Ge4] b', '1. e4‸ {a b [%csl Ge4]} *'],
  ['a brace that was there', '1. e4‸ {smile :-{ } *', 'a smile :-{', '1. e4‸ {a smile :-{ } *'],
  ['a brace that was not', '1. e4‸ *', 'a } 1... e5', 'A comment cannot hold a brace'],
  ['on an illegal move', '1. e5‸ *', 'a', 'This game has an error. Mend it first'],
])('%s', ([, marked, text, expected]) => {
  expect(write(marked, text)).toBe(expected);
});

test("the comment before a variation's move is its own", () => {
  expect(write('1. e4 ({Or} 1. d4‸ {solid}) *', 'Also', true)).toBe('1. e4 ({Also} 1. d4‸ {solid}) *');
  expect(write('1. e4‸ *', 'Also', true)).toBe('Only a variation has a comment before its move');
});

test('a comment too long to show whole is not offered for editing', () => {
  const { words, annotations } = analyse('pgn', `1. e4‸ {${'word '.repeat(3000)}} *`).step.scene();
  expect([words, annotations.comment.startsWith('word word')]).toEqual([undefined, true]);
});

const word = fc.constantFrom('a', 'b', 'é', '1-0', 'e5', '(', ';');
const lines = fc.array(
  fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' ')),
  { maxLength: 4 },
);
const piece = fc.constantFrom('a', 'b', ' ', ' a ', '\n', '\n\n', ' [%clk 0:01:00] ', '[%cal Ge2e4]');
const comments = fc.array(
  fc.array(piece, { maxLength: 6 }).map((pieces) => `{${pieces.join('')}}`),
  { maxLength: 3 },
);

test('whatever was there, the words read back as typed, and all else stays', () => {
  const rest = ({ text, analysis }) => [
    text.match(/\[%.*?\]/g),
    analysis.games.length,
    analysis.games[0].start.lastIndex,
  ];
  fc.assert(
    fc.property(comments, lines, fc.boolean(), (old, typed, isBefore) => {
      const [before, after] = isBefore ? [old.join(' '), '{kept}'] : ['{kept}', old.join(' ')];
      const marked = `1. e4 (${before} 1. d4${CURSOR} ${after} 1... d5) 1... e5 *`;
      const result = analyse('pgn', write(marked, typed.join('\n'), isBefore));
      const { words } = result.step.scene();
      expect(isBefore ? [words.before, words.after] : [words.after, words.before]).toEqual([
        typed.join('\n'),
        'kept',
      ]);
      expect(rest(result)).toEqual(rest(analyse('pgn', marked)));
    }),
  );
});

test.skipIf(lacksData())('in real files, a word added to a comment changes nothing else', () => {
  let edited = 0;
  for (const name of ['nested-variations.pgn', 'lichess-export-analysed.pgn', 'chessbase-hartwig-8bit.pgn']) {
    const file = readFileSync(join(DATA, 'pgn', name), 'latin1');
    const { span } = pgnLanguage.analyze(file, {}).games[0];
    const text = file.slice(span.start, span.end);
    const steps = [pgnLanguage.analyze(text, {}).games[0].start];
    for (const step of steps) {
      steps.push(...step.next());
      const { after } = step.scene().words;
      if (!after || step.index === 0) continue;
      const marked = text.slice(0, step.span.end) + CURSOR + text.slice(step.span.end);
      const parts = write(marked, `${after} ZZZ`).split(' ZZZ');
      expect([parts.length, parts.join('')]).toEqual([2, marked]);
      edited++;
    }
  }
  expect(edited).toBeGreaterThan(10);
});
