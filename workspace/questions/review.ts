// What an engine makes of a game.
import type { ChessStep } from '../../core/chess/steps/step';
import type { Evaluations } from '../../core/chess/study/review';
import { Engine, type Limit } from '../engine/engine';
import { evaluateGame } from '../engine/evaluate';
import { puzzlesOf, type ReviewedGame } from '../engine/solve';
import { usefulThreads } from '../../node/pool';

export interface ReviewOptions {
  readonly program: string;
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
    const { program, engines = usefulThreads(Infinity) } = options;
    this.engines = Array.from({ length: engines }, () => new Engine(program));
  }

  evaluate(
    start: ChessStep,
    onProgress: (done: number, total: number) => void = () => undefined,
  ): Promise<Evaluations> {
    return evaluateGame(this.engines, start, this.options.limit, onProgress, this.options.signal);
  }

  makePuzzles(game: ReviewedGame): ReturnType<typeof puzzlesOf> {
    return puzzlesOf(this.engines, game, this.options.limit, this.options.signal);
  }

  quit(): void {
    for (const engine of this.engines) engine.quit();
  }
}
