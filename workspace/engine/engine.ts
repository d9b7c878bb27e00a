// A UCI engine that does one search at a time, starts when first asked, and starts afresh after a failure.
import pLimit from 'p-limit';
import type { Position } from '../../core/chess/rules/position';
import type { ChessStep } from '../../core/chess/steps/step';
import { whyNotAnalysable } from '../../core/chess/engine/analysable';
import { t } from '../../core/text/l10n';
import { EngineFailure } from '../../core/chess/engine/program';
import { EngineProcess } from '../../node/engine/process';
import { positionCommand, readInfo, readLine, type Info } from '../../core/chess/engine/uci';
import { DEFAULT_TIME_LIMITS, Watchdog, noAnswerMessage, type TimeLimits } from './watchdog';

export interface Limit {
  readonly depth?: number;
  readonly milliseconds?: number;
}

export interface EngineSearch {
  readonly step: ChessStep;
  /** Identifies the game. When it changes, the engine is sent `ucinewgame`. */
  readonly game: unknown;
  readonly limit: Limit;
  readonly lineCount?: number;
  readonly signal?: AbortSignal;
  /** Gets the lines so far, the best first. */
  onProgress?(lines: readonly Info[]): void;
}

export class Engine {
  private process?: EngineProcess;
  private readonly options = new Map<string, string | undefined>();
  private game?: unknown;
  private readonly oneAtATime = pLimit(1);

  constructor(
    readonly program: string,
    private readonly timeLimits: TimeLimits = DEFAULT_TIME_LIMITS,
  ) {}

  /** Returns the best lines. A cancelled search returns the lines found so far, which may be none. */
  search(search: EngineSearch): Promise<Info[]> {
    const { signal } = search;
    const result = this.oneAtATime(() => (signal?.aborted ? [] : this.run(search)));
    return new Promise((resolve, reject) => {
      // If the engine is still loading, return at once but let it finish: the next search will need it.
      const leave = (): void => {
        if (!this.process?.isLoaded) resolve([]);
      };
      signal?.addEventListener('abort', leave);
      void result.then(resolve, reject).finally(() => signal?.removeEventListener('abort', leave));
    });
  }

  quit(): void {
    this.process?.quit();
    this.process = undefined;
  }

  private async run(search: EngineSearch): Promise<Info[]> {
    const { step, lineCount = 1, signal } = search;
    const reason = whyNotAnalysable(step);
    if (reason) throw new EngineFailure(reason);
    const engine = this.process && !this.process.failure ? this.process : await this.start();
    const position = step.position();
    if (position.chess960 && !this.options.has('uci_chess960')) {
      throw new EngineFailure(t('The engine {0} does not play Chess960.', engine.name));
    }
    this.setOption(engine, 'UCI_AnalyseMode', 'true');
    this.setOption(engine, 'UCI_Chess960', String(position.chess960));
    this.setOption(engine, 'MultiPV', String(lineCount));
    if (this.game !== search.game) engine.send('ucinewgame');
    this.game = search.game;
    await this.ask(engine, 'isready', 'readyok', noAnswerMessage(engine), (words) => {
      if (words.join(' ') === 'registration error') engine.send('register later');
    });
    if (signal?.aborted) return [];
    engine.send(positionCommand(step));
    return this.go(engine, position, search);
  }

  private async start(): Promise<EngineProcess> {
    const engine = (this.process = await EngineProcess.start(this.program));
    const notAnEngine = t('{0} does not answer as a UCI chess engine.', this.program);
    this.options.clear();
    const readOption = (words: string[]): void => {
      const name = words[0] === 'option' && words.slice(2, words.indexOf('type')).join(' ');
      if (name) this.options.set(name.toLowerCase(), undefined);
    };
    await this.ask(engine, 'uci', 'uciok', notAnEngine, readOption).catch(({ message }: Error) => {
      throw new EngineFailure(message === notAnEngine ? message : `${notAnEngine} ${message}`);
    });
    this.game = undefined;
    return engine;
  }

  /** Sends an option only if the engine has declared it and its value has changed. */
  private setOption(engine: EngineProcess, name: string, value: string): void {
    const key = name.toLowerCase();
    if (!this.options.has(key) || this.options.get(key) === value) return;
    this.options.set(key, value);
    engine.send(`setoption name ${name} value ${value}`);
  }

  private async ask(
    engine: EngineProcess,
    command: string,
    answer: string,
    orElse: string,
    onLine?: (words: string[]) => void,
  ): Promise<void> {
    const timeLimits = engine.isLoaded ? this.timeLimits.answer : this.timeLimits.loading;
    const timer = setTimeout(() => engine.fail(orElse), timeLimits);
    engine.send(command);
    await engine
      .until((words) => {
        onLine?.(words);
        return words[0] === answer;
      })
      .finally(() => clearTimeout(timer));
  }

  private async go(engine: EngineProcess, position: Position, search: EngineSearch): Promise<Info[]> {
    const { limit, lineCount = 1, signal } = search;
    const lines: Info[] = [];
    let best: string | undefined;
    const watchdog = new Watchdog(engine, this.timeLimits, limit.milliseconds);
    const stop = (): void => watchdog.stopSearch();
    signal?.addEventListener('abort', stop);
    engine.send(
      `go${limit.depth ? ` depth ${limit.depth}` : ''}${limit.milliseconds ? ` movetime ${limit.milliseconds}` : ''}`,
    );
    try {
      await engine.until((words) => {
        watchdog.onLine(words);
        const info = readInfo(position, words);
        if (info && info.rank <= Math.min(lineCount, lines.length + 1) && info.rank >= 1) {
          lines[info.rank - 1] = info;
          search.onProgress?.(lines);
        }
        if (words[0] === 'bestmove') best = words[1] ?? '';
        return best !== undefined;
      });
    } finally {
      watchdog.end();
      signal?.removeEventListener('abort', stop);
    }
    if (signal?.aborted) return lines;
    const chosen = readLine(position, [best ?? '']);
    if (lines.length === 0 || chosen.length === 0) {
      throw new EngineFailure(t('The engine {0} gave no score or no legal move.', engine.name));
    }
    return lines[0].line[0] === chosen[0] ? lines : lines.with(0, { ...lines[0], line: chosen });
  }
}
