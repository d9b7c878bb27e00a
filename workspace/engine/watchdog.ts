// Makes sure that a search ends: the engine is told to stop, and is killed if it does not.
import { t } from '../../core/text/l10n';
import type { EngineSession } from './session';

/** In milliseconds. */
export interface TimeLimits {
  readonly answer: number;
  /** For each step of starting. lc0 may load its network and tune itself at any of them, the first search included. */
  readonly loading: number;
}

export const DEFAULT_TIME_LIMITS: TimeLimits = { answer: 8000, loading: 120_000 };

/** A search that is silent for this many times the answer limit is told to stop. */
const SILENCE_FACTOR = 4;

export function noAnswerMessage(engine: EngineSession): string {
  return t('The engine {0} stopped answering.', engine.name);
}

function isAboutSearch(words: readonly string[]): boolean {
  return words[0] === 'bestmove' || (words[0] === 'info' && words[1] !== 'string');
}

export class Watchdog {
  private readonly timers: Partial<
    Record<'loading' | 'silence' | 'overtime' | 'pulse' | 'deadline', ReturnType<typeof setTimeout>>
  > = {};
  private isAnswerDue = false;
  private isStopping = false;

  constructor(
    private readonly engine: EngineSession,
    private readonly timeLimits: TimeLimits,
    /** Infinity for a search with no end, which may be silent for minutes between two depths. */
    private readonly timeLimit: number | undefined,
  ) {
    if (engine.isLoaded) this.watch();
    else this.timers.loading = setTimeout(() => this.stopOrKill(), timeLimits.loading + this.ownTime);
  }

  onLine(words: readonly string[]): void {
    this.isAnswerDue = false;
    if (words[0] === 'info' && this.timers.silence) this.watchSilence();
    if (this.engine.isLoaded || !isAboutSearch(words)) return;
    this.engine.isLoaded = true;
    clearTimeout(this.timers.loading);
    if (this.isStopping) this.stopOrKill();
    else this.watch();
  }

  stopSearch(): void {
    this.isStopping = true;
    if (this.engine.isLoaded) this.stopOrKill();
    else this.engine.send('stop');
  }

  end(): void {
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
  }

  private get grace(): number {
    return this.timeLimits.answer / 2;
  }

  private get ownTime(): number {
    return this.timeLimit === Infinity ? 0 : (this.timeLimit ?? 0);
  }

  private watchSilence(): void {
    clearTimeout(this.timers.silence);
    const longest = SILENCE_FACTOR * this.timeLimits.answer + this.ownTime;
    this.timers.silence = setTimeout(() => this.stopOrKill(), longest);
  }

  private stopOrKill(): void {
    this.timers.deadline ??= setTimeout(() => this.engine.fail(noAnswerMessage(this.engine)), this.grace);
    this.engine.send('stop');
  }

  private watch(): void {
    const { timers, timeLimit, ownTime } = this;
    if (timeLimit !== Infinity) this.watchSilence();
    if (ownTime) timers.overtime = setTimeout(() => this.stopOrKill(), ownTime + this.grace);
    // An engine must answer `isready` even while it searches, so a frozen one is found out early.
    timers.pulse = setInterval(() => {
      if (this.isAnswerDue) this.stopOrKill();
      this.isAnswerDue = true;
      this.engine.send('isready');
    }, this.grace);
  }
}
