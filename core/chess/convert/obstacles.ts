// The errors that would make an export differ from what the text says.
import type { Problem } from '../../language/contract';
import { gameIndexAt, stepUnder, type Cursor } from '../../language/frame';
import { MoveFileStep } from '../movefile/step';
import { unplayableProblem } from '../pgn/problems/unplayable';
import { PgnStep } from '../pgn/step';
import type { ChessAnalysis } from '../steps/language';
import type { ChessStep } from '../steps/step';

/** Errors that end the game although its text continues. */
const ENDS_THE_GAME = new Set(['unclosed-comment', 'after-result']);

function problemsOfGame(analysis: ChessAnalysis, offset: number): Problem[] {
  const index = gameIndexAt(analysis, offset);
  const start = analysis.games.at(index)?.span.start ?? 0;
  const end = analysis.games.at(index + 1)?.span.start ?? Infinity;
  return analysis.problems.filter((problem) => problem.start >= start && problem.start < end);
}

/** The unplayable move, if any, that stops the replay before the cursor. */
function unplayedAbove({ game, asked }: PgnStep): Problem | undefined {
  let { line, at } = asked;
  for (; !line.isReached && line.parent; line = line.parent) at = line.parentAt;
  const isCut = line.played < line.nodes.length && at >= line.played;
  return isCut ? unplayableProblem(game, line) : undefined;
}

/** Why the position at a cursor is not known. */
export function obstacleToPosition(analysis: ChessAnalysis, cursor: Cursor): Problem | undefined {
  const step = stepUnder(analysis, cursor);
  const isOnText = cursor.index === undefined;
  if (step instanceof MoveFileStep) {
    const stoppedAt = step.stoppedAt ?? Infinity;
    if (!isOnText || cursor.offset < stoppedAt) return undefined;
    return analysis.problems.find(({ start, severity }) => start >= stoppedAt && severity === 'error');
  }
  if (!(step instanceof PgnStep)) return undefined;
  const { refusal, setup } = step.game;
  if (refusal ?? !(setup.start ?? setup.diagram)) return refusal ?? setup.problem;
  if (!isOnText) return undefined;
  return (
    unplayedAbove(step) ??
    problemsOfGame(analysis, cursor.offset).find(
      ({ code, start }) => ENDS_THE_GAME.has(code) && start < cursor.offset,
    )
  );
}

/** The first error of the game at a cursor, or of the text between it and the next. */
export function obstacleToGame(analysis: ChessAnalysis, { offset }: Cursor): Problem | undefined {
  return problemsOfGame(analysis, offset).find(({ severity }) => severity === 'error');
}

/**
 * The error that stops a line after `last`, if it starts before `end`. Errors in the line's variations do not count.
 */
export function errorAfter(
  analysis: ChessAnalysis,
  last: ChessStep,
  end: number = Infinity,
): Problem | undefined {
  return analysis.problems.find(
    ({ severity, start }) =>
      severity === 'error' &&
      start >= last.span.end &&
      start < end &&
      analysis.stepAt(start).span.start === last.span.start,
  );
}
