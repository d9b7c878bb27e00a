export interface Simulation<S> {
  readonly tick: number;
  copy(): S;
}

const SHORTEST_INTERVAL = 64;

/** The state of a simulation at any tick, from a bounded number of copies kept along the way. */
export class Rewinder<S extends Simulation<S>> {
  private readonly kept: S[];
  private readonly interval: number;
  private current: S;

  constructor(
    start: S,
    private readonly advance: (state: S) => void,
    lastTick: number,
    mostCopies: number,
  ) {
    this.kept = [start];
    this.current = start.copy();
    this.interval = Math.max(SHORTEST_INTERVAL, Math.ceil(lastTick / mostCopies));
  }

  /** The state at a tick, valid until the next call. At most `mostTicks` are played, so it may be an earlier tick's. */
  at(tick: number, mostTicks: number = Infinity): S {
    const { kept, interval } = this;
    const firstTick = kept[0].tick;
    const nearest = kept[Math.min(Math.floor((tick - firstTick) / interval), kept.length - 1)];
    if (this.current.tick > tick || this.current.tick < nearest.tick) this.current = nearest.copy();
    const state = this.current;
    for (const end = Math.min(tick, state.tick + mostTicks); state.tick < end;) {
      this.advance(state);
      if (state.tick === firstTick + kept.length * interval) kept.push(state.copy());
    }
    return state;
  }
}
