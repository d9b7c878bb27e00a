import { describe, expect, test } from 'vitest';
import { condensed } from '../../core/versions/condensed';
import { diffGames } from '../../library';
import { reviewed } from '../support/conflicts';
import { startServer } from '../support/lsp';

const WORDS = 'a b c d e f g h i j k';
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
  ['1. e4 {a b} *', '1. e4 {a\n\nb} *', ['changed after 1. e4: "a b" is now "a ¶ b"']],
  [`1. e4 {${WORDS} ${WORDS}} *`, `1. e4 {${WORDS} new ${WORDS}} *`, ['changed after 1. e4: "… g h i j k a b c d e …" is now "… g h i j k new a b c d e …"']],
  ['1. e4 e5 *', reviewed('1. e4! e5 *', '0.10'), ['added a review by the engine', 'added after 1. e4: !']],
  [reviewed('1. e4 e5 *', '0.10'), reviewed('1. e4 e5 *', '0.20'), ['changed a new review by the engine']],
  [reviewed('1. e4 e5 *', '0.10'), '1. e4 e5 *', ['removed a review by the engine']],
  ['1. e4 e5 *', '1. e4\n<<<<<<< ours\ne5!\n=======\ne5?\n>>>>>>> theirs\n*', ['changed a conflict is still to be resolved']],
  ['1. e4 e5 $10 *', '1. e4 $8 $11 e5 $11 *', ['added after 1. e4: □', 'added after 1. e4: =']],
  ['1. e4 *', '1. e4 0-1', ['changed the result * is now 0-1']],
  ['1. e4 e5\n2. Ke3 *', '1. e4 e5\n2. Ke4 *', ['changed "2. Ke3 *" is now "2. Ke4 *"']],
  ['Club games\n\n1. e4 *', 'Our games\n\n1. e4 *', ['changed "Club games" is now "Our games"']],
  ['[A "1"]\n[B "2"]\n1. Nf3 $1 {a  b} {[%cal Ga1a2,Gb1b2]} 1... e5 1/2-1/2', '[B "2"]\r\n[A "1"]\r\n\r\n1.Ng1-f3! {[%cal Gb1b2,\r\nGa1a2] a\r\nb} e5 ½-½\r\n', []],
])('%j to %j', (before, after, changes) => {
  expect(told(before, after)).toEqual(changes);
});

describe('for a person to read', () => {
  const GAME = '1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 *';
  const shown = (before, after) =>
    condensed(diffGames(before, after)[0]).changes.map((each) => each.description);

  test('many clocks are counted, and a comment among them is not', () =>
    expect(shown(GAME.replace(/[a-h]\d/g, '$& {[%clk 0:01:00]}'), GAME.replace('d6', 'd6 {solid}'))).toEqual([
      '[%clk] after 14 moves',
      'after 2... d6: "solid"',
    ]));

  test('a corrected move does not repeat the rest of the game', () =>
    expect(shown(GAME, GAME.replace('Nf3 d6 3. d4', 'd4 d6 3. Nf3'))).toEqual([
      '1. e4 e5 (2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. …) is now (2. d4 d6 3. Nf3 Bg4 4. dxe5 Bxf3 5. …)',
    ]));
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
