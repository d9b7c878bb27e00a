interface WaitingInput {
  readonly run: () => void;
  readonly needsFrame: boolean;
}

/** Holds input back until the host has answered the earlier input, so that it acts on the position that results. */
export class InputQueue {
  private unanswered = 0;
  private waiting: WaitingInput[] = [];

  constructor(private readonly onSettled: () => void) {}

  get isSettled(): boolean {
    return this.unanswered === 0;
  }

  /** Counts a request to the host until it is answered. */
  track(answer: Promise<unknown>): void {
    this.unanswered++;
    void answer.finally(() => {
      this.unanswered--;
      while (this.waiting.length > 0 && (this.isSettled || !this.waiting[0].needsFrame))
        this.waiting.shift()?.run();
      if (this.isSettled) this.onSettled();
    });
  }

  whenSettled(run: () => void): void {
    if (this.isSettled) run();
    else this.waiting.push({ run, needsFrame: true });
  }

  /** For input that needs no frame, but must not overtake input that waits. */
  inOrder(run: () => void): void {
    if (this.waiting.length === 0) run();
    else this.waiting.push({ run, needsFrame: false });
  }

  /** Input that was meant for one file must not reach another. */
  dropWaiting(): void {
    this.waiting = [];
  }
}
