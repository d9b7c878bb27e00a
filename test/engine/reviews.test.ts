// A review stays with its own game, whatever is done to the text.
import { describe, expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { watchedStockfish } from '../support/fakeEngine';
import { startServer } from '../support/lsp';
import { lacksProgram } from '../support/machine';

const SCHOLAR = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
const game = (event, moves) => `${event ? `[Event "${event}"]\n\n` : ''}${moves}\n\n`;
const [FIRST, SECOND, THIRD] = [game('A', '1. e4 c5 *'), game('B', SCHOLAR), game('C', '1. e4 e5 2. Nf3 *')];

/** Places are offsets in the text as it then is. */
async function reviewed(text, offset, language = 'pgn') {
  const file = await (await startServer()).open(language, text);
  const positionOf = (offset) => TextDocument.create('', '', 0, text).positionAt(offset);
  const reply = await file.own('review', positionOf(offset), { engine: watchedStockfish().path, depth: 4 });
  const reviewAt = async (offset) => (await file.own('frame', positionOf(offset))).review;
  /** Gives its own undo. */
  async function splice(start, length, added) {
    const removed = text.slice(start, start + length);
    await file.edit(positionOf(start), positionOf(start + length), added);
    text = text.slice(0, start) + added + text.slice(start + length);
    return () => splice(start, added.length, removed);
  }
  return {
    reply,
    reviewAt,
    splice,
    replace: (old, added) => splice(text.indexOf(old), old.length, added),
    /** How many moves are judged in each game. */
    judged: () =>
      Promise.all(
        [...text.matchAll(/1\. ?e4/g)].map(async ({ index }) => (await reviewAt(index))?.points.length ?? 0),
      ),
  };
}

describe.skipIf(lacksProgram('stockfish'))('the review of the second game', () => {
  const text = FIRST + SECOND + THIRD;
  const start = FIRST.length;

  test.each([
    ['a letter after its first move', '4 e5 2. Bc4', '4q e5 2. Bc4', [0, 0, 0]],
    ['another third move', 'Qh5 Nf6 4. Qxf7# 1-0', 'd3 *', [0, 4, 0]],
    ['its deletion', SECOND, '', [0, 0]],
    ['another game in its place', SECOND, game('D', '1. e4 e5 *'), [0, 0, 0]],
    ['the deletion of the game above', FIRST, '', [7, 0]],
    ['three new games above', FIRST, THIRD + THIRD + THIRD + FIRST, [0, 0, 0, 0, 7, 0]],
    ['a swap', SECOND + THIRD, THIRD + SECOND, [0, 0, 7]],
    ['a new name', '"B"', '"Club"', [0, 7, 0]],
    ['a new layout of the whole file', text, text.replaceAll('. ', '.'), [0, 7, 0]],
    ['the deletion of everything', text, '', []],
  ])('after %s, and after the undo', async (_, old, added, judged) => {
    const file = await reviewed(text, start);
    const undo = await file.replace(old, added);
    expect(await file.judged()).toEqual(judged);
    await undo();
    expect(await file.judged()).toEqual([0, 7, 0]);
  });

  test.each([
    ['a tag', '[Event "B"]\n', '[Annotator "Me, 1. d4"]\n'],
    ['a comment', '2. Bc4 ', '{ a note\n\nof two paragraphs } '],
    ['a variation', '2. Bc4 ', '(2. Nf3 Nc6) '],
  ])('outlives %s typed key by key', async (_, after, typed) => {
    const file = await reviewed(text, start);
    for (const [i, key] of [...typed].entries())
      await file.splice(text.indexOf(after) + after.length + i, 0, key);
    expect(await file.judged()).toEqual([0, 7, 0]);
  });

  test('follows it through cut and paste', async () => {
    const file = await reviewed(text, start);
    await file.replace(SECOND, '');
    await file.splice(0, 0, SECOND);
    expect(await file.judged()).toEqual([7, 0, 0]);
  });

  test.each([
    ['with', SECOND],
    ['without', game('', SCHOLAR)],
  ])('never shows on a twin %s tags', async (_, twin) => {
    const file = await reviewed(twin.repeat(3), twin.length + 1);
    const undo = await file.splice(twin.length + twin.indexOf(' e5'), 0, 'q');
    expect(await file.judged()).toEqual([0, 0, 0]);
    await undo();
    expect(await file.judged()).toEqual([0, 7, 0]);
  });

  test('says when an edit has left it partial', async () => {
    const file = await reviewed(text, start);
    expect((await file.reviewAt(start)).note).toBeUndefined();
    await file.replace('Qh5 Nf6 4. Qxf7# 1-0', 'd3 d6 *');
    expect((await file.reviewAt(start)).note).toBe(
      'The review covers 4 of 6 half-moves. Review again for the rest.',
    );
  });
});

describe.skipIf(lacksProgram('stockfish'))('a review', () => {
  test.each([
    ['pgn', '1. e4 e5 2. Ke3 Nc6 *', 'The review stops at an error in the text.'],
    ['pgn', '1. e4 e5 (1... Ke3) *', undefined],
    ['chess', 'e2-e4\ne2-e4\n', 'The review stops at an error in the text.'],
    ['chess', 'e2-e4\na8-a6\n', 'The review covers 1 of 2 half-moves.'],
  ])('of the %s text %j notes %j', async (language, text, note) => {
    const file = await reviewed(text, 0, language);
    expect((await file.reviewAt(0)).note).toBe(note);
    expect(file.reply.summary).toMatch(note ?? /Inaccuracies: \d\.$/);
  });
});
