// A UCI engine that does one search at a time, starts when first asked, and starts afresh after a failure.
import pLimit from 'p-limit';
import { whyNotAnalysable } from '../../core/chess/engine/analysable';
import type { EngineOptions } from '../../core/chess/engine/options';
import { BUILT_IN_NAME, EngineFailure, type EngineProgram } from '../../core/chess/engine/program';
import { positionCommand, readInfo, readLine, type Info } from '../../core/chess/engine/uci';
import type { Position } from '../../core/chess/rules/position';
import type { ChessStep } from '../../core/chess/steps/step';
import { t } from '../../core/text/l10n';
import { printable, shortened } from '../../core/text/printable';
import { OptionSetter } from './optionSetter';
import { EngineSession } from './session';
import { DEFAULT_TIME_LIMITS, Watchdog, noAnswerMessage, type TimeLimits } from './watchdog';

const LONGEST_NAME = 60;

export interface EngineSetUp {
  readonly program: EngineProgram;
  /** Ours, which the engine may lack. */
  readonly defaults?: EngineOptions;
  /** The user's. */
  readonly options?: EngineOptions;
  /** Is told of each option that cannot be set, every time that it is not. */
  warn?(message: string): void;
  readonly timeLimits?: TimeLimits;
}

/** With none of these, the search goes on until it is cancelled. */
export interface Limit {
  readonly depth?: number;
  readonly milliseconds?: number;
  readonly nodes?: number;
}

export interface EngineSearch {
  readonly step: ChessStep;
  /** Identifies the game. When it changes, the engine is sent `ucinewgame`. */
  readonly game: unknown;
  readonly limit: Limit;
  readonly lineCount?: number;
  /** Options that this search depends on. They stay set. */
  readonly required?: EngineOptions;
  readonly signal?: AbortSignal;
  /** Gets the lines so far, the best first. */
  onProgress?(lines: readonly Info[]): void;
}

interface StartedEngine {
  readonly session: EngineSession;
  readonly options: OptionSetter;
  game?: unknown;
}

function goCommand({ depth, milliseconds, nodes }: Limit): string {
  const limits = [
    depth && `depth ${depth}`,
    milliseconds && `movetime ${milliseconds}`,
    nodes && `nodes ${nodes}`,
  ].filter(Boolean);
  return `go ${limits.join(' ') || 'infinite'}`;
}

export class Engine {
  /** As it calls itself, once it has started. */
  name: string;
  private started?: StartedEngine;
  private readonly timeLimits: TimeLimits;
  private readonly oneAtATime = pLimit(1);

  constructor(private readonly setUp: EngineSetUp) {
    this.name = setUp.program.name;
    this.timeLimits = setUp.timeLimits ?? DEFAULT_TIME_LIMITS;
  }

  /** Returns the best lines. A cancelled search returns the lines found so far, which may be none. */
  search(search: EngineSearch): Promise<Info[]> {
    const { signal } = search;
    const result = this.oneAtATime(() => (signal?.aborted ? [] : this.run(search)));
    return new Promise((resolve, reject) => {
      // If the engine is still loading, return at once but let it finish: the next search will need it.
      const leave = (): void => {
        if (!this.started?.session.isLoaded) resolve([]);
      };
      signal?.addEventListener('abort', leave);
      void result.then(resolve, reject).finally(() => signal?.removeEventListener('abort', leave));
    });
  }

  quit(): void {
    this.started?.session.quit();
    this.started = undefined;
  }

  private async run(search: EngineSearch): Promise<Info[]> {
    const { step, lineCount = 1, required = {}, signal } = search;
    const reason = whyNotAnalysable(step);
    if (reason) throw new EngineFailure(reason);
    const started = this.started && !this.started.session.failure ? this.started : await this.start();
    const { session: engine, options } = started;
    const position = step.position();
    if (position.chess960 && !options.has('UCI_Chess960')) {
      throw new EngineFailure(t('The engine {0} does not play Chess960.', engine.name));
    }
    options.offer('UCI_Chess960', String(position.chess960));
    if (lineCount > 1) options.require('MultiPV', String(lineCount));
    else options.offer('MultiPV', '1');
    for (const [name, value] of Object.entries(required)) options.require(name, value);
    if (started.game !== search.game) engine.send('ucinewgame');
    started.game = search.game;
    await this.ask(engine, 'isready', 'readyok', noAnswerMessage(engine), (words) => {
      if (words.join(' ') === 'registration error') engine.send('register later');
    });
    if (signal?.aborted) return [];
    engine.send(positionCommand(step));
    return this.go(engine, position, search);
  }

  private async start(): Promise<StartedEngine> {
    const { program, defaults, options: users = {}, warn = () => undefined } = this.setUp;
    const session = new EngineSession(program);
    const options = new OptionSetter(session, warn);
    const started = (this.started = { session, options });
    await session.start();
    const isOurs = program.name === BUILT_IN_NAME;
    const notAnEngine = isOurs
      ? noAnswerMessage(session)
      : t('{0} does not answer as a UCI chess engine.', program.path);
    const onLine = (words: string[]): void => {
      options.declare(words);
      if (words[0] === 'id' && words[1] === 'name')
        this.name = shortened(printable(words.slice(2).join(' ')), LONGEST_NAME);
    };
    await this.ask(session, 'uci', 'uciok', notAnEngine, onLine).catch(({ message }: Error) => {
      throw new EngineFailure(isOurs || message === notAnEngine ? message : `${notAnEngine} ${message}`);
    });
    options.setAll({ UCI_AnalyseMode: 'true', ...defaults }, users);
    return started;
  }

  private async ask(
    engine: EngineSession,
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

  private async go(engine: EngineSession, position: Position, search: EngineSearch): Promise<Info[]> {
    const { limit, lineCount = 1, signal } = search;
    const lines: Info[] = [];
    let best: string | undefined;
    const milliseconds = limit.milliseconds ?? (limit.depth ? undefined : Infinity);
    const watchdog = new Watchdog(engine, this.timeLimits, milliseconds);
    const stop = (): void => watchdog.stopSearch();
    signal?.addEventListener('abort', stop);
    engine.send(goCommand(limit));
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
    // A search that is cut short may turn to a move for which it has no score yet.
    const isCutShort = limit.nodes !== undefined && lines[0].line.length > 0;
    return isCutShort || lines[0].line[0] === chosen[0]
      ? lines
      : lines.with(0, { ...lines[0], line: chosen });
  }
}
