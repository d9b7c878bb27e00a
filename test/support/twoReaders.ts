// The kernel's reader and the full one, each by itself, and visitors that note all that they are told.
import { playGame } from '../../core/chess/pgn/game';
import { problemsOf } from '../../core/chess/pgn/problems/problems';
import { FastReader } from '../../core/chess/pgn/read/fastReader';
import { kernelFor } from '../../core/chess/pgn/read/kernel';
import { visitGame } from '../../core/chess/pgn/read/visitGame';
import { gameTexts } from '../../core/chess/pgn/syntax/games';
import { writeFen } from '../../core/chess/rules/fen';
import { countPieces } from '../../core/chess/rules/material';

/** From here on, `visitPgn` uses it for short texts too. */
const kernel = kernelFor(Infinity);

export const fastReader = (text, editing = false) => new FastReader(kernel, text, editing);

export function* readInFull(text, options, newVisitor) {
  for (const source of gameTexts(text)) {
    const game = playGame(text, source);
    yield visitGame(game, problemsOf(game, options), newVisitor());
  }
}

const withoutFixes = (end) => ({
  ...end,
  problems: end.problems.map((each) => ({ ...each, fixes: undefined })),
});
const firstOf = (moves, count) => Array.prototype.slice.call(moves, 0, count);

export function recorder() {
  const calls = [];
  const record =
    (name) =>
    (...args) =>
      void calls.push([name, ...args]);
  return {
    tag: (name, value) => calls.push(['tag', name, value]),
    start: ({ position, offset }) => calls.push(['start', position && writeFen(position), offset]),
    move: ({ move, san, after, start, end }) => calls.push(['move', move, san, writeFen(after), start, end]),
    ...Object.fromEntries(['unplayed', 'note', 'enter', 'leave'].map((name) => [name, record(name)])),
    mainLine: (moves, count, hasVariations) => calls.push(['mainLine', firstOf(moves, count), hasVariations]),
    end: (end) => [...calls, withoutFixes(end)],
  };
}

/** Takes the short way where it is offered, as the index does. */
export function bareRecorder() {
  const game = { tags: [], moves: [], notes: [], pieces: 0 };
  let last;
  return {
    tag: (name, value) => game.tags.push(name, value),
    start: ({ position }) => (last = position),
    move({ move, after }) {
      game.moves.push(move);
      last = after;
    },
    bareMoves(moves, count, pieces) {
      Object.assign(game, { moves: firstOf(moves, count), pieces });
      last = undefined;
    },
    note: (note) => game.notes.push(note),
    leave: () => (last = undefined),
    end: (end) => ({ ...game, pieces: last ? countPieces(last) : game.pieces, end: withoutFixes(end) }),
  };
}
