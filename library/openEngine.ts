// An engine for a program: one process to analyse with, and more for a review once one is asked for.
import { resolve } from 'node:path';
import pLimit from 'p-limit';
import type { Score } from '../core/chess/engine/score';
import type { PgnStep } from '../core/chess/pgn/step';
import { reviewableStart } from '../core/chess/reviewable';
import { hasLegalMove } from '../core/chess/rules/fullRules';
import { WHITE } from '../core/chess/rules/piece';
import { writeSan } from '../core/chess/rules/san';
import { writeUci } from '../core/chess/rules/uci';
import { annotate } from '../core/chess/study/annotate';
import { mainLineScope } from '../core/chess/study/review';
import { reviewData } from '../core/chess/study/reviewData';
import { nodeEngines } from '../node/engine/host';
import { Engine as UciEngine, type Limit } from '../workspace/engine/engine';
import { DEFAULT_DEPTH, MOST_DEPTH, MOST_MILLISECONDS } from '../workspace/engine/limits';
import { reviewOptions } from '../workspace/engine/sizes';
import { Reviewer, type ReviewOptions } from '../workspace/questions/review';
import type {
  AnalyseOptions,
  Engine,
  EngineLine,
  EngineOptions,
  GameReview,
  SearchOptions,
} from './engineTypes';
import { checkOptions } from './options';
import { parsePgn } from './parse';
import { Position } from './position';
import type { Evaluation, WritableGame } from './tree';
import { emitWarning } from './warnings';
import { writePgn } from './write';

const MOST_LINES = 256;
const MOST_JOBS = 256;

function checkRange(name: string, value: number | undefined, most: number): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= 1 && value <= most))
    throw new RangeError(`${name} must be a whole number from 1 to ${most}`);
}

function limitOf({ depth, time }: SearchOptions): Limit {
  checkRange('depth', depth, MOST_DEPTH);
  checkRange('time', time, MOST_MILLISECONDS);
  if (depth && time) throw new RangeError('Give depth or time, not both');
  return time ? { milliseconds: time } : { depth: depth ?? DEFAULT_DEPTH };
}

function startOf(game: WritableGame): PgnStep {
  const start = reviewableStart('pgn', writePgn(game), {});
  if (typeof start === 'string') throw new RangeError(start);
  return start;
}

function evaluationOf(score: Score): Evaluation {
  if ('centipawns' in score) return { pawns: score.centipawns / 100 };
  return { mate: score.winner === WHITE ? score.mateIn : -score.mateIn };
}

export class OpenEngine implements Engine {
  readonly #setUp: Omit<ReviewOptions, 'limit'>;
  readonly #engine: UciEngine;
  readonly #closing = new AbortController();
  readonly #oneReviewAtATime = pLimit(1);

  private constructor({ engine = '', options = {}, jobs, onWarning = emitWarning }: EngineOptions) {
    checkRange('jobs', jobs, MOST_JOBS);
    const said = new Set<string>();
    // The program's own signals are its own to handle.
    const host = nodeEngines({ exitsOnSignals: false });
    this.#setUp = {
      host,
      engine: /[\\/]/.test(engine) ? resolve(engine) : engine,
      options: Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)])),
      engines: jobs,
      warn(message) {
        if (!said.has(message)) onWarning(message);
        said.add(message);
      },
    };
    this.#engine = new UciEngine({
      ...this.#setUp,
      program: host.locate(this.#setUp.engine),
      defaults: reviewOptions(host),
    });
  }

  static async start(options: EngineOptions): Promise<OpenEngine> {
    const engine = new OpenEngine(options);
    try {
      await engine.analyse(Position.start(), { depth: 1 });
      return engine;
    } catch (error) {
      await engine.close();
      throw error;
    }
  }

  get name(): string {
    return this.#engine.name;
  }

  async analyse(asked: string | Position, options: AnalyseOptions = {}): Promise<EngineLine[]> {
    const { fen, isChess960 } = typeof asked === 'object' && asked ? asked : Position.fromFen(asked);
    checkOptions('analyse', options, ['depth', 'time', 'lines', 'signal']);
    const limit = limitOf(options);
    checkRange('lines', options.lines, MOST_LINES);
    const step = startOf({ tags: { ...(isChess960 && { Variant: 'Chess960' }), SetUp: '1', FEN: fen } });
    const lines = await this.#unlessStopped(options, async (signal) =>
      // Each search is a new game, so that its answer does not depend on those before it.
      hasLegalMove(step.position())
        ? this.#engine.search({ step, game: step, limit, lineCount: options.lines, signal })
        : [],
    );
    return lines.map(({ score, depth, line }) => {
      const position = step.position();
      const uci = line.map((move) => writeUci(position, move));
      const san = line.map((move) => {
        const word = writeSan(position, move);
        position.play(move);
        return word;
      });
      return { evaluation: evaluationOf(score), depth, san, uci };
    });
  }

  async review(game: WritableGame, options: SearchOptions = {}): Promise<GameReview> {
    if (typeof game !== 'object' || game === null || Array.isArray(game))
      throw new TypeError('review takes one game, such as parsePgn(text)[0]');
    checkOptions('review', options, ['depth', 'time', 'signal']);
    const [start, limit] = [startOf(game), limitOf(options)];
    const review = await this.#unlessStopped(options, (signal) =>
      this.#oneReviewAtATime(async () => {
        signal.throwIfAborted();
        const reviewer = new Reviewer({ ...this.#setUp, limit, signal });
        return reviewer.review({ scope: mainLineScope(start) }).finally(() => reviewer.quit());
      }),
    );
    return { ...reviewData(review), game: parsePgn(annotate(start, review))[0] };
  }

  async close(): Promise<void> {
    this.#closing.abort(new Error('The engine is closed'));
    this.#engine.quit();
  }

  /** What was cut short is not whole, so it is never given out. */
  async #unlessStopped<Result>(
    options: SearchOptions,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const signal = options.signal
      ? AbortSignal.any([this.#closing.signal, options.signal as AbortSignal])
      : this.#closing.signal;
    signal.throwIfAborted();
    return work(signal).finally(() => signal.throwIfAborted());
  }
}
