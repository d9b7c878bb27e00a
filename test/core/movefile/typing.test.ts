import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asCoordinates, choices, randomGame } from '../../support/games';
import { analyse } from '../../support/marked';
import { scaledRuns } from '../../support/runs';

const edit = (text, options = {}) => analyse('chess', text, { editing: true, ...options });
const errors = (language, text, options = {}) =>
  analyse(language, text, { editing: true, ...options }).problems.filter((each) => each.startsWith('error'));

/** Each state of the text. A save adds a line break after the cursor, if the text lacks one. */
function* typed(text: string, savesAfter: (key: number) => boolean, newline = '\n') {
  let [before, after] = ['', ''];
  for (const [index, key] of [...text].entries()) {
    before += key === '\n' ? newline : key;
    yield before + after;
    if (savesAfter(index) && !(before + after).endsWith('\n')) after += newline;
    yield before + after;
  }
}

test('a correct game never shows an error, whenever it is saved', () => {
  fc.assert(
    fc.property(randomGame(12), choices(3), fc.constantFrom('\n', '\r\n'), (chess, saves, newline) => {
      const moves = chess.history({ verbose: true }).map((move) => `${asCoordinates(move)}\n`);
      const text = `// rules: full\n${moves.join('')}// the end\n`;
      for (const state of typed(text, (key) => saves.some((each) => each % text.length === key), newline))
        expect([state, errors('chess', state)]).toEqual([state, []]);
    }),
    scaledRuns(30),
  );
});

test.each([
  ['chess', '// rules: full\n// fen: 7k/P7/8/8/8/8/8/K7 w - - 0 1\na7-a8=N\n', {}],
  ['chess', '1. E2 - E4 // best\n1... e7e5\n', { lenient: true }],
  ['droids', '// two\n5 5\n1 1 N\nFFL // home\n2 2 S\nAI\n', {}],
  ['tictactoe', '// a game\nb2\na1\n', {}],
  ['chifoumi', '// a game\nrock - paper\nscissors - rock\n', {}],
  ['snake', '// seed: 1\nd2 s\n', {}],
])('nor does the %s file %j', (language, text, options) => {
  for (const state of typed(text, () => true))
    expect([state, errors(language, state, options)]).toEqual([state, []]);
});

test('empty lines at the end get one warning and a fix, since the commands refuse them', () => {
  const { problems, fixed, fixedAll } = edit('e2-e4\n\n \n');
  expect([problems, fixed(), fixedAll()]).toEqual([['warning empty-line: \n \n'], ['e2-e4\n'], 'e2-e4\n']);
  expect(analyse('chess', 'e2-e4\n\n').problems).toEqual(['error empty-line: ']);
});

test.each([
  ['chess', 'e2-e4\n\ne7-e5\n'],
  ['chess', 'e2-\ne7-e5\n'],
  ['chess', 'e2-e9\n'],
  ['chess', 'a7-a8=\n'],
  ['chifoumi', 'rock - 7\n'],
  ['chifoumi', 'ro\nrock - paper\n'],
  ['tictactoe', 'b2 / a\n'],
])('what no further key can mend is still an error: %s %j', (language, text) => {
  expect(errors(language, text)).toHaveLength(1);
});

test('a move from the board takes the place of the empty lines at the end', () => {
  expect(edit('e2-e4\n\n').act({ kind: 'move', move: 'e7e5' })).toBe('e2-e4\ne7-e5‸\n');
});
