const REDRAW_MILLISECONDS = 200;

/** The time that a manual game has left. The game's file does not record it. */
export class Countdown {
  private endsAt = 0;
  private timer?: number;

  constructor(
    private millisecondsLeft: number,
    private readonly onChange: () => void,
  ) {}

  get milliseconds(): number {
    return Math.max(0, this.timer === undefined ? this.millisecondsLeft : this.endsAt - performance.now());
  }

  get seconds(): number {
    return Math.ceil(this.milliseconds / 1000);
  }

  /** Does nothing if it is running. */
  start(): void {
    if (this.timer !== undefined) return;
    this.endsAt = performance.now() + this.millisecondsLeft;
    this.timer = setInterval(this.onChange, REDRAW_MILLISECONDS);
  }

  stop(): void {
    if (this.timer === undefined) return;
    this.millisecondsLeft = this.endsAt - performance.now();
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
