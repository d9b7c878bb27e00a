import { expect, test } from 'vitest';
import { diffGames } from '../../library';
import { startServer } from '../support/lsp';

const told = (before, after) =>
  diffGames(before, after).flatMap(({ changes }) =>
    changes.map(({ kind, description }) => `${kind} ${description}`),
  );

// prettier-ignore
test.each([
  ['1. e4 c6 2. d4 *', '1. e4 c6 2. d4 (2. c4 d5! {solid} (2... e5)) *', ['added 1. e4 c6 (2. c4 d5! {solid} (2... e5))']],
  ['1. e4 c6 2. d4 *', '1. e4 *', ['removed 1. e4 (1... c6 2. d4)']],
  ['1. e4 c6 (1... e5) *', '1. e4 e5 (1... c6) *', ['promoted 1. e4 (1... e5) is promoted']],
  ['1. e4 (1. d4) (1. c4) (1. b3) *', '1. e4 (1. b3) (1. d4) (1. c4) *', ['moved (1. b3) has another place among the variations']],
  ['1. e4 c6 {solid} *', '1. e4 c6 {the main line} *', ['changed after 1... c6: "solid" is now "the main line"']],
  ['1. e4 c6 (1... e5 2. f4!) *', '{Hello} 1. e4 c6 (1... e5 2. f4?! $15) *', ['added at the start: "Hello"', 'changed after 1. e4 e5 2. f4: ! is now ?!', 'added after 1. e4 e5 2. f4: ⩱']],
  ['1. e4 {[%eval 0.3] [%clk 0:01:00] a} *', '1. e4 {a [%eval 0.4]} *', ['changed after 1. e4: [%eval 0.3] is now [%eval 0.4]', 'removed after 1. e4: [%clk 0:01:00]']],
  ['[White "A"]\n[Result "*"]\n\n1. e4 *', '[White "B"]\n[Result "1-0"]\n\n1. e4 1-0', ['changed White: "A" is now "B"', 'changed Result: "*" is now "1-0"']],
  ['1. e4 *', '1. e4 0-1', ['changed the result * is now 0-1']],
  ['1. e4 e5\n2. Ke3 *', '1. e4 e5\n2. Ke4 *', ['changed "2. Ke3 *" is now "2. Ke4 *"']],
  ['Club games\n\n1. e4 *', 'Our games\n\n1. e4 *', ['changed "Club games" is now "Our games"']],
  ['[A "1"]\n[B "2"]\n1. Nf3 $1 {a  b} {[%cal Ga1a2,Gb1b2]} 1... e5 1/2-1/2', '[B "2"]\r\n[A "1"]\r\n\r\n1.Ng1-f3! {[%cal Gb1b2,\r\nGa1a2] a\r\nb} e5 ½-½\r\n', []],
])('%j to %j', (before, after, changes) => {
  expect(told(before, after)).toEqual(changes);
});

test('games are added, removed and moved, each with its places', () => {
  const file = (...names) => names.map((name) => `[ChapterName "${name}"]\n\n1. ${name}4 *\n\n`).join('');
  const found = diffGames(file('a', 'b', 'c', 'd'), file('d', 'a', 'c', 'e'));
  expect(found.map(({ kind, title, oldNumber, newNumber }) => [kind, title, oldNumber, newNumber])).toEqual([
    ['moved', 'd (chapter 1)', 4, 1],
    ['removed', 'b (chapter 2)', 2, undefined],
    ['added', 'e (chapter 4)', undefined, 4],
  ]);
});

test.each([
  ['pgn', '1. d4 *\n\n1. e4 e5 *\n', '1. d4 *\n\n1. e4 e5 (1... c5) *\n', 'c5'],
  ['chess', 'e2-e4\n', 'e2-e4\ne7-e5\n', 'e7'],
])('the server leads a change of a %s file to its move', async (language, old, text, move) => {
  const file = await (await startServer()).open(language, text);
  const { games } = await file.own('changes', undefined, { old });
  expect(games.map(({ changes }) => changes.map(({ offset }) => offset))).toEqual([[text.indexOf(move)]]);
});
