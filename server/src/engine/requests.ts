// What every request that runs an engine does with its parameters and its failures.
import type { ChessStep } from '../../../core/chess/steps/step';
import { whyNotAnalysable } from '../../../core/chess/engine/analysable';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { DEFAULT_DEPTH } from '../../../workspace/engine/evaluate';
import { EngineFailure } from '../../../core/chess/engine/program';
import { locateEngine } from '../../../node/engine/locate';
import { Reviewer } from '../../../workspace/questions/review';
import type { Task } from '../../../workspace/scheduling/task';
import type { EngineChoice } from '../protocol/study';

const DEEPEST_REVIEW = 40;

export async function orRefusal<T>(work: () => Promise<T>): Promise<T | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof EngineFailure) return { refusal: error.message };
    throw error;
  }
}

/** A setting may hold any JSON. */
export function programOf({ engine }: EngineChoice): string {
  return locateEngine(String(engine ?? ''));
}

/** Gives nothing if the request is cancelled meanwhile. */
export async function withReviewer<T>(
  params: EngineChoice & { readonly depth?: number; readonly engines?: number },
  { signal }: Task,
  work: (reviewer: Reviewer) => Promise<T>,
): Promise<T | undefined> {
  const depth =
    Math.max(1, Math.min(Math.trunc(params.depth ?? DEFAULT_DEPTH), DEEPEST_REVIEW)) || DEFAULT_DEPTH;
  const reviewer = new Reviewer({
    program: programOf(params),
    limit: { depth },
    engines: params.engines,
    signal,
  });
  const result = await work(reviewer).finally(() => reviewer.quit());
  return signal.aborted ? undefined : result;
}

export function analysable(step: ChessStep | undefined): ChessStep {
  if (!step) throw new EngineFailure(t('There is no chess game here'));
  const reason = whyNotAnalysable(step);
  if (reason) throw new EngineFailure(reason);
  return step;
}
