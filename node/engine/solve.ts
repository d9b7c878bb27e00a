// Finds out whether a mistake makes a puzzle, and how long its solution is.
import type { Move } from '../../core/chess/rules/move';
import { isClearlyBest, stepAfter } from '../../core/chess/study/puzzle';
import type { JudgedMove } from '../../core/chess/study/review';
import { finalEvaluation } from '../../core/chess/study/score';
import type { Engine, Limit } from './engine';
import { withTimeLimit } from './evaluate';

const MOST_OWN_MOVES = 5;

/** It goes on for as long as one move is clearly best, and ends on an own move. Empty if not even the first is. */
export async function solutionOf(engine: Engine, { step, mover }: JudgedMove, limit: Limit): Promise<Move[]> {
  const before = step.seek(step.index - 1);
  const solution: Move[] = [];
  let reply: Move[] = [];
  for (let count = 0; count < MOST_OWN_MOVES; count++) {
    const asked = count === 0 ? before : stepAfter(before.position(), [...solution, ...reply]);
    if (finalEvaluation(asked.position())) break;
    const lines = await engine.search({ step: asked, game: step, limit: withTimeLimit(limit), lineCount: 2 });
    if (!isClearlyBest(lines, mover)) break;
    const [best, next] = lines[0].line;
    if (count === 0 && best === step.move) break;
    solution.push(...reply, best);
    if (next === undefined) break;
    reply = [next];
  }
  return solution;
}
