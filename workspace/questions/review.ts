// What an engine makes of a game.
import type { EngineOptions } from '../../core/chess/engine/options';
import type { EngineHost } from '../../core/chess/engine/program';
import type { Evaluation } from '../../core/chess/engine/score';
import type { ChessStep } from '../../core/chess/steps/step';
import type { Review } from '../../core/chess/study/review';
import { Engine, type Limit } from '../engine/engine';
import { evaluate, type EvaluationJob } from '../engine/evaluate';
import { deeperLimit } from '../engine/limits';
import { reviewEngines, reviewOptions } from '../engine/sizes';
import { puzzlesOf, type MadePuzzles, type PuzzleJob } from '../engine/solve';

export interface ReviewOptions {
  readonly host: EngineHost;
  /** As the user names it. */
  readonly engine: string;
  readonly options: EngineOptions;
  warn(message: string): void;
  readonly limit: Limit;
  /** How many share each game. By default one for each core, up to four. */
  readonly engines?: number;
  /** Stops the engines. What is then given back is not whole. */
  readonly signal?: AbortSignal;
}

/** Each of its engines starts when it is first given work, and runs until `quit`. */
export class Reviewer {
  private readonly engines: readonly Engine[];

  constructor(private readonly options: ReviewOptions) {
    const { host, engine, engines = reviewEngines(host), warn } = options;
    const setUp = {
      program: host.locate(engine),
      defaults: reviewOptions(host),
      options: options.options,
      warn,
    };
    this.engines = Array.from({ length: engines }, () => new Engine(setUp));
  }

  review(job: Omit<EvaluationJob, 'limit' | 'signal'>): Promise<Review> {
    const { limit, signal } = this.options;
    return evaluate(this.engines, { ...job, limit, signal });
  }

  /** As deeply as a fault is confirmed. The game must not be over there. */
  async evaluateDeeply(step: ChessStep): Promise<Evaluation | undefined> {
    const { limit, signal } = this.options;
    return (await this.engines[0].search({ step, game: this, limit: deeperLimit(limit), signal })).at(0);
  }

  makePuzzles(job: PuzzleJob): Promise<MadePuzzles> {
    return puzzlesOf(this.engines, job, this.options.limit, this.options.signal);
  }

  quit(): void {
    for (const engine of this.engines) engine.quit();
  }
}
