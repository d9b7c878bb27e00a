// Finds out whether a mistake makes a puzzle, and how long its solution is.
import type { PgnStep } from '../../core/chess/pgn/step';
import { findTag } from '../../core/chess/pgn/syntax/tags';
import type { Move } from '../../core/chess/rules/move';
import type { Colour } from '../../core/chess/rules/piece';
import { isClearlyBest, stepAfter, writePuzzle } from '../../core/chess/study/puzzle';
import { judge, type Evaluations, type JudgedMove } from '../../core/chess/study/review';
import { finalEvaluation } from '../../core/chess/engine/score';
import { printable } from '../../core/text/printable';
import type { Engine, Limit } from './engine';
import { withTimeLimit } from './evaluate';

const MOST_OWN_MOVES = 5;
const SOURCE_TAGS = ['Event', 'Site', 'Date', 'Round', 'White', 'Black'];

/**
 * The solution continues while one move is clearly best, and ends on the solver's move. Empty if no first move is
 * clearly best.
 */
async function solutionOf(
  engine: Engine,
  { step, mover }: JudgedMove,
  limit: Limit,
  signal?: AbortSignal,
): Promise<Move[]> {
  const before = step.seek(step.index - 1);
  const solution: Move[] = [];
  let reply: Move[] = [];
  for (let count = 0; count < MOST_OWN_MOVES && !signal?.aborted; count++) {
    const asked = count === 0 ? before : stepAfter(before.position(), [...solution, ...reply]);
    if (finalEvaluation(asked.position())) break;
    const lines = await engine.search({
      step: asked,
      game: step,
      limit: withTimeLimit(limit),
      lineCount: 2,
      signal,
    });
    if (!isClearlyBest(lines, mover)) break;
    const [best, next] = lines[0].line;
    if (count === 0 && best === step.move) break;
    solution.push(...reply, best);
    if (next === undefined) break;
    reply = [next];
  }
  return solution;
}

export interface ReviewedGame {
  readonly start: PgnStep;
  readonly evaluations: Evaluations;
  /** Whose mistakes count. */
  readonly sides: readonly Colour[];
  /** Its file and line. */
  readonly source: string;
}

/** Makes a puzzle, as a PGN game, from each mistake or blunder where one move was clearly best. */
export async function puzzlesOf(
  engines: readonly Engine[],
  { start, evaluations, sides, source }: ReviewedGame,
  limit: Limit,
  signal?: AbortSignal,
): Promise<{ readonly puzzles: string[]; readonly mistakes: number }> {
  const faulty = judge(start, evaluations).filter(
    ({ mover, fault }) => sides.includes(mover) && (fault === 'mistake' || fault === 'blunder'),
  );
  const solutions: Move[][] = [];
  const solveShare = async (engine: Engine, first: number): Promise<void> => {
    for (let at = first; at < faulty.length; at += engines.length)
      solutions[at] = await solutionOf(engine, faulty[at], limit, signal);
  };
  for (const outcome of await Promise.allSettled(engines.map(solveShare)))
    if (outcome.status === 'rejected') throw outcome.reason;
  const tags = [
    ...SOURCE_TAGS.flatMap((name) => findTag(start.game.tags, name) ?? []),
    // Only the file's name: puzzles get shared, and the folder's path is private.
    { name: 'Source', value: printable(source.replace(/^.*[\\/]/s, '')) },
  ];
  const puzzles = solutions.flatMap((solution, at) =>
    solution.length > 0 ? writePuzzle(faulty[at], solution, tags) : [],
  );
  return { puzzles, mistakes: faulty.length };
}
