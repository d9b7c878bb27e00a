// Scores the positions of a review: all of them quickly, and then more deeply wherever a move may be a fault.
import { DRAWN, finalEvaluation, type Evaluation } from '../../core/chess/engine/score';
import {
  isInScope,
  isSuspect,
  judgeAllLines,
  type Review,
  type ReviewScope,
} from '../../core/chess/study/review';
import type { Visit, VisitKey } from '../../core/chess/study/visits';
import type { Engine, Limit } from './engine';
import { deeperLimit, firstLimit } from './limits';
import { shareOut } from './shares';

export interface EvaluationJob {
  readonly scope: ReviewScope;
  readonly limit: Limit;
  /** What is in it is not searched again, and what is found is added. */
  readonly known?: Map<VisitKey, Evaluation>;
  /** From 0 to 1. */
  onProgress?(share: number): void;
  readonly signal?: AbortSignal;
}

/** Starting another engine does not pay for fewer quick searches than this. */
const FEWEST_POSITIONS_PER_ENGINE = 8;
/** Of the work that is left, how much the first pass is as a rule, and how much each deeper one. */
const FIRST_PASS_SHARE = 0.3;
const DEEPER_PASS_SHARE = 0.8;

/** An engine looks for a move even where the game has ended in a draw. */
function outcomeAt({ position, endsInDraw }: Visit): Evaluation | undefined {
  return finalEvaluation(position) ?? (endsInDraw ? DRAWN : undefined);
}

/** Last first, so that an engine's hash table of later positions helps with the earlier ones. */
function distinctBackward(visits: readonly Visit[]): Visit[] {
  return [...new Map(visits.map((visit) => [visit.key, visit])).values()].reverse();
}

/** A move that an earlier chapter has had needs no scores, and nor does the reply that leads to it. */
function wantedIn(scope: ReviewScope): Visit[] {
  if (!scope.skipped) return scope.lines.flat();
  return scope.lines.flatMap((line) =>
    line.slice(1).flatMap((to, at) => (isInScope(scope, to) ? [line[at], to] : [])),
  );
}

/** If it is cancelled, it gives what it has found, in which no fault is unconfirmed. */
export async function evaluate(engines: readonly Engine[], job: EvaluationJob): Promise<Review> {
  const { scope, limit, known = new Map<VisitKey, Evaluation>(), signal } = job;
  const review = { ...scope, evaluations: known };
  const unknown = distinctBackward(wantedIn(scope)).filter(({ key }) => !known.has(key));
  let done = 0;

  async function pass(visits: readonly Visit[], isRough: boolean): Promise<void> {
    const each = ((1 - done) * (isRough ? FIRST_PASS_SHARE : DEEPER_PASS_SHARE)) / visits.length;
    const asked = { game: scope, limit: isRough ? firstLimit(limit) : deeperLimit(limit), signal };
    const needed = isRough ? Math.ceil(visits.length / FEWEST_POSITIONS_PER_ENGINE) : visits.length;
    await shareOut(engines.slice(0, needed), visits, signal, async (engine, visit) => {
      job.onProgress?.(done);
      const outcome = outcomeAt(visit);
      const found = outcome ?? (await engine.search({ ...asked, step: visit.step })).at(0);
      if (found && !signal?.aborted)
        known.set(visit.key, outcome ?? { score: found.score, line: found.line, isRough });
      done += each;
    });
  }

  await pass(unknown, true);
  // A deeper score can throw suspicion on the move next to it.
  while (!signal?.aborted) {
    const atSuspects = judgeAllLines(review)
      .filter(isSuspect)
      .flatMap(({ from, to }) => [from, to]);
    const rough = distinctBackward(atSuspects).filter(({ key }) => known.get(key)?.isRough);
    if (rough.length === 0) break;
    await pass(rough, false);
  }
  return review;
}
