// The moves of the games last read. A hash of a whole game cannot tell whether a shorter one is its beginning.

const FIRST_MOVES = 2 ** 14;

export class RecentMoves {
  /** A ring buffer. It starts small, and overwrites the oldest moves once it has grown to `mostMoves`. */
  private ring = new Uint16Array(FIRST_MOVES);
  /** How many moves have been added, as a 32-bit number that may wrap. */
  private count = 0;

  /** `mostMoves` is a power of two. */
  constructor(private readonly mostMoves: number) {}

  /** Stores a game's moves, and returns the position to pass to `startWith`. */
  add(moves: Uint16Array): number {
    const start = this.count;
    if (this.ring.length < this.mostMoves && start + moves.length > this.ring.length) {
      const larger = new Uint16Array(Math.min(this.mostMoves, 4 * this.ring.length));
      larger.set(this.ring);
      this.ring = larger;
    }
    const { ring } = this;
    const at = start & (ring.length - 1);
    const room = ring.length - at;
    ring.set(moves.length <= room ? moves : moves.subarray(0, room), at);
    if (moves.length > room) ring.set(moves.subarray(room));
    this.count = (start + moves.length) | 0;
    return start;
  }

  /** Whether the game stored at `place` starts with `moves`. False if it has been overwritten. */
  startWith(place: number, moves: Uint16Array): boolean {
    const { ring } = this;
    if ((this.count - place) >>> 0 > ring.length) return false;
    for (let at = 0; at < moves.length; at++)
      if (ring[(place + at) & (ring.length - 1)] !== moves[at]) return false;
    return true;
  }
}
