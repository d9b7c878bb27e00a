// Makes sure that a search ends: the engine is told to stop, and is killed if it does not.
import { t } from '../../core/text/l10n';
import type { EngineProcess } from './process';

/** In milliseconds. */
export interface TimeLimits {
  readonly answer: number;
  /** For each step of starting. lc0 may load its network and tune itself at any of them, the first search included. */
  readonly loading: number;
}

export const PATIENCE: TimeLimits = { answer: 8000, loading: 120_000 };

/** A search that is silent for this many times the answer limit is told to stop. */
const SILENCE_FACTOR = 4;

export function hangs(engine: EngineProcess): string {
  return t('The engine {0} stopped answering.', engine.name);
}

function isAboutSearch(words: readonly string[]): boolean {
  return words[0] === 'bestmove' || (words[0] === 'info' && words[1] !== 'string');
}

export class Watchdog {
  private readonly timers: Partial<
    Record<'loading' | 'silence' | 'overtime' | 'pulse' | 'deadline', NodeJS.Timeout>
  > = {};
  private isAnswerDue = false;
  private isStopping = false;

  constructor(
    private readonly engine: EngineProcess,
    private readonly patience: TimeLimits,
    private readonly timeLimit: number | undefined,
  ) {
    if (engine.isLoaded) this.watch();
    else this.timers.loading = setTimeout(() => this.insist(), patience.loading + (timeLimit ?? 0));
  }

  hear(words: readonly string[]): void {
    this.isAnswerDue = false;
    if (words[0] === 'info') this.timers.silence?.refresh();
    if (this.engine.isLoaded || !isAboutSearch(words)) return;
    this.engine.isLoaded = true;
    clearTimeout(this.timers.loading);
    if (this.isStopping) this.insist();
    else this.watch();
  }

  stopSearch(): void {
    this.isStopping = true;
    if (this.engine.isLoaded) this.insist();
    else this.engine.send('stop');
  }

  end(): void {
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
  }

  private get grace(): number {
    return this.patience.answer / 2;
  }

  private insist(): void {
    this.timers.deadline ??= setTimeout(() => this.engine.fail(hangs(this.engine)), this.grace);
    this.engine.send('stop');
  }

  private watch(): void {
    const { timers, timeLimit, patience } = this;
    timers.silence = setTimeout(() => this.insist(), SILENCE_FACTOR * patience.answer + (timeLimit ?? 0));
    if (timeLimit) timers.overtime = setTimeout(() => this.insist(), timeLimit + this.grace);
    // An engine must answer `isready` even while it searches, so a frozen one is found out early.
    timers.pulse = setInterval(() => {
      if (this.isAnswerDue) this.insist();
      this.isAnswerDue = true;
      this.engine.send('isready');
    }, this.grace);
  }
}
