// The best few of the games that reach a position.

const MOST_NOTABLE = 8;
/** Above any two ratings together, and above any day. */
const RATINGS = 20_000;
const DAYS = 1e8;

export interface NotableGame {
  /** Its table's place among those explored, and its own there. */
  readonly table: number;
  readonly game: number;
  readonly merit: number;
}

export class Notable {
  /** The best first, and among equals the first in the files. */
  readonly games: NotableGame[] = [];
  private leastMerit = 0;

  constructor(private readonly isByDate: boolean) {}

  /** `strength` is the sum of the two ratings. Given the highest of each among many games, it speaks for them all. */
  mayTake(day: number, strength: number): boolean {
    return this.meritOf(day, strength) >= this.leastMerit;
  }

  offer(table: number, game: number, day: number, strength: number): void {
    const { games } = this;
    const merit = this.meritOf(day, strength);
    const isAhead = (other: NotableGame): boolean =>
      (merit - other.merit || other.table - table || other.game - game) > 0;
    if (games.length === MOST_NOTABLE && !isAhead(games[MOST_NOTABLE - 1])) return;
    const at = games.findIndex(isAhead);
    games.splice(at < 0 ? games.length : at, 0, { table, game, merit });
    games.splice(MOST_NOTABLE);
    if (games.length === MOST_NOTABLE) this.leastMerit = games[MOST_NOTABLE - 1].merit;
  }

  private meritOf(day: number, strength: number): number {
    return this.isByDate ? day * RATINGS + strength : strength * DAYS + day;
  }
}
