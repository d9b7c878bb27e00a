/** Time stands still until a test moves it, so no deadline passes and no slice is used up by chance. */
export class TestClock {
  private time = 0;
  private readonly timers = new Set();
  private readonly startDate = Date.now();

  now = () => this.time;
  date = () => this.startDate + this.time;
  nextTurn = () => new Promise((resolve) => setImmediate(resolve));

  after(milliseconds, callback) {
    const timer = { at: this.time + milliseconds, callback };
    this.timers.add(timer);
    return { dispose: () => this.timers.delete(timer) };
  }

  /** Fires the first timer that is due by then, and says whether there was one. */
  fireNext(limit = Infinity) {
    const [first] = [...this.timers].filter(({ at }) => at <= limit).sort((a, b) => a.at - b.at);
    if (!first) return false;
    this.timers.delete(first);
    this.time = Math.max(this.time, first.at);
    first.callback();
    return true;
  }

  advance(milliseconds) {
    const end = this.time + milliseconds;
    while (this.fireNext(end));
    this.time = end;
  }
}

/** A promise that the test resolves. */
export function deferred() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}
