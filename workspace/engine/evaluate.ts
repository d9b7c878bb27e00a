import type { ChessStep } from '../../core/chess/steps/step';
import { drawnAt, reviewableSteps, type Evaluations } from '../../core/chess/study/review';
import { DRAWN, finalEvaluation, type Evaluation } from '../../core/chess/engine/score';
import { visitsOf, type Visit, type VisitKey } from '../../core/chess/study/visits';
import type { Engine, Limit } from './engine';

export const DEFAULT_DEPTH = 14;

/** Stockfish needs far less. The limit is for engines such as lc0, whose depth rises too slowly to reach the target. */
const MILLISECONDS_PER_DEPTH = 1000;

export function withTimeLimit({ depth, milliseconds }: Limit): Limit {
  return { depth, milliseconds: milliseconds ?? (depth ?? DEFAULT_DEPTH) * MILLISECONDS_PER_DEPTH };
}

/** Starting another engine does not pay for fewer positions than this. */
const FEWEST_POSITIONS_PER_ENGINE = 8;

/**
 * Scores every position of a main line. Each engine takes consecutive positions and goes backward through them, so that
 * its hash table of later positions helps with the earlier ones.
 */
export async function evaluateGame(
  engines: readonly Engine[],
  start: ChessStep,
  limit: Limit,
  onProgress: (done: number, total: number) => void,
  signal?: AbortSignal,
): Promise<Evaluations> {
  const evaluations = new Map<VisitKey, Evaluation>();
  const visits = visitsOf(reviewableSteps(start)).reverse();
  const end = drawnAt(start) ?? start.lastIndex;
  const evaluate = async (engine: Engine, { step, canClaimDraw }: Visit): Promise<Evaluation | undefined> => {
    // An engine looks for a move even where the game has ended in a draw.
    const isDrawn = canClaimDraw && step.index === end;
    const known = finalEvaluation(step.position()) ?? (isDrawn ? DRAWN : undefined);
    return known ?? (await engine.search({ step, game: start, limit: withTimeLimit(limit), signal })).at(0);
  };
  const length = Math.max(FEWEST_POSITIONS_PER_ENGINE, Math.ceil(visits.length / engines.length));
  const failures: unknown[] = [];
  const evaluateShare = async (engine: Engine, at: number): Promise<void> => {
    for (const visit of visits.slice(at * length, (at + 1) * length)) {
      onProgress(evaluations.size, visits.length);
      const evaluation = await evaluate(engine, visit).catch((error: unknown) => void failures.push(error));
      if (!evaluation || signal?.aborted || failures.length > 0) return;
      evaluations.set(visit.key, evaluation);
    }
  };
  // Wait for every engine before throwing. Otherwise one still at work would restart after the caller had quit it.
  await Promise.all(engines.map(evaluateShare));
  if (failures.length > 0) throw failures[0];
  return evaluations;
}
