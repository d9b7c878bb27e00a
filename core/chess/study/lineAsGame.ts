// A position or a line that is in no text, as a game of its own.
import { MOST_HISTORY } from '../engine/uci';
import { appendLine } from '../pgn/edit/moves';
import { pgnLanguage } from '../pgn/language';
import { writeTree } from '../pgn/write/writeTree';
import { writeFen } from '../rules/fen';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { ChessStep } from '../steps/step';
import { GameTree } from '../tree/gameTree';
import type { TagPair } from '../tree/visitor';

export function treeFrom(start: Position, tags: readonly TagPair[]): GameTree {
  const variant = start.chess960 ? [{ name: 'Variant', value: 'Chess960' }] : [];
  return new GameTree(start, [
    ...tags,
    ...variant,
    { name: 'SetUp', value: '1' },
    { name: 'FEN', value: writeFen(start) },
  ]);
}

/** The end of the line, as a step to draw or for an engine to search. */
export function stepAfter(start: Position, line: readonly Move[]): ChessStep {
  const tree = treeFrom(start, []);
  if (line.length > 0) appendLine(tree, line);
  return pgnLanguage.analyze(writeTree(tree), {}).games[0].start.seek(line.length);
}

/** One move on from a step, with as many of the earlier moves as a repetition can reach back to. */
export function stepOnFrom(step: ChessStep, move: Move): ChessStep {
  const first = Math.max(0, step.index - Math.min(step.position().halfmoveClock, MOST_HISTORY));
  return stepAfter(step.seek(first).position(), [...step.movesSince(first), move]);
}
