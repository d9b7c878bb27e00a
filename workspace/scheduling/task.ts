// One piece of work under way. It runs in slices, so that requests are answered meanwhile.
import type { Work } from '../../core/work/work';
import type { Clock } from './clock';

/** Thrown into a task at its next pause. It is `outdated` if the document that it was about has changed. */
export class Cancelled extends Error {
  constructor(readonly reason: 'unwanted' | 'outdated') {
    super(reason === 'outdated' ? 'The text changed' : 'Cancelled');
  }
}

export class Task {
  private readonly controller = new AbortController();
  private cancellation?: Cancelled;
  private sliceEnd: number;

  constructor(
    private readonly clock: Clock,
    private readonly sliceMilliseconds: number,
    private readonly waitForTurn: () => Promise<void>,
  ) {
    this.sliceEnd = clock.now() + sliceMilliseconds;
  }

  /** For work that is done elsewhere, such as an engine's. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  cancel(reason: Cancelled['reason'] = 'unwanted'): void {
    this.cancellation ??= new Cancelled(reason);
    this.controller.abort();
  }

  throwIfCancelled(): void {
    if (this.cancellation) throw this.cancellation;
  }

  /** For a loop to await at each turn. It gives way if the slice is used up. */
  pause(): Promise<void> | undefined {
    this.throwIfCancelled();
    return this.clock.now() > this.sliceEnd ? this.giveWay() : undefined;
  }

  async giveWay(): Promise<void> {
    await this.waitForTurn();
    this.throwIfCancelled();
    this.sliceEnd = this.clock.now() + this.sliceMilliseconds;
  }

  /** Pauses at each `yield`. */
  async run<Result>(work: Work<Result>): Promise<Result> {
    for (;;) {
      const paused = this.pause();
      if (paused) await paused;
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}
