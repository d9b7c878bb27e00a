// The index of the positions in some tables.
//
// It has a row for each game, ordered so that games which start alike stand together. So the games that reach a position by
// one order of moves are a run of rows, and each of their next moves is a shorter run. The first row of each run has a
// posting under the position's hash.
import { countLeading } from '../../text/search';
import { startIn, type GameTable, type Storage } from '../table';

export const ROW_BITS = 17;
export const MOST_ROWS = 2 ** ROW_BITS;
/** A posting is a row, and above it as much of the hash as there is room for. Other bits of the hash name its bucket. */
export const ROW_MASK = MOST_ROWS - 1;
/**
 * An early posting has this bit, and two more words: a hash of the moves that lead to it, and its half-move above its next
 * move. Most blocks have the same early moves, which then need checking only once.
 */
export const IS_EARLY = MOST_ROWS;
export const EARLY_WORDS = 3;
export const EARLY_PLIES = 24;
export const HASH_MASK = -2 * IS_EARLY;
/** Rows count as different from this many positions on. */
export const MOST_SHARED = 255;
/** Searches pass over so many rows at a time. */
export const STRIDE = 64;

export interface BlockColumns {
  /** By row: its game, counted through the tables. */
  readonly games: Uint32Array;
  /** How many positions, from the start on, it has in common with the row above, and its move in the last of them. */
  readonly shared: Uint8Array;
  readonly branch: Uint16Array;
  /** As in the tables. They are here too, so that a run is read in order. */
  readonly result: Uint8Array;
  readonly day: Uint32Array;
  readonly whiteRating: Uint16Array;
  readonly blackRating: Uint16Array;
  /** By stride. */
  readonly leastShared: Uint8Array;
  /** By bucket. Their number is a power of two. */
  readonly postingsEnd: Uint32Array;
  readonly postings: Uint32Array;
}

export const BLOCK_COLUMNS: readonly (keyof BlockColumns)[] = [
  'games',
  'shared',
  'branch',
  'result',
  'day',
  'whiteRating',
  'blackRating',
  'leastShared',
  'postingsEnd',
  'postings',
];

/** A row that may start a run. An early one says after which moves. */
export interface Posting extends Partial<Run> {
  readonly row: number;
  readonly path?: number;
}

/** The games that first come to a position by the same moves. */
export interface Run {
  readonly row: number;
  readonly ply: number;
  /** The first row's next move. */
  readonly next: number;
}

const blocks = new WeakMap<GameTable, PositionBlock>();

/** A table gets its block some time after it is made, or never. A search gives the same answer either way. */
export function blockOf(table: GameTable): PositionBlock | undefined {
  return blocks.get(table);
}

export class PositionBlock {
  readonly count: number = 0;
  /** By table, how many games those before it have. */
  readonly firstGames: number[] = [];

  constructor(
    readonly tables: readonly GameTable[],
    readonly columns: BlockColumns,
    private readonly storage?: Storage<BlockColumns>,
  ) {
    for (const table of tables) {
      this.firstGames.push(this.count);
      this.count += table.count;
      blocks.set(table, this);
    }
  }

  /** The place among `tables` of the one that has a game. */
  tableOf(game: number): number {
    const { firstGames } = this;
    return countLeading(firstGames.length, (at) => firstGames[at] <= game) - 1;
  }

  /** In order, the first row of each run that may have the position, and each row that may have it in a variation. */
  postingsOf(hash: number): Posting[] {
    const { postingsEnd } = this.columns;
    const bucket = hash & (postingsEnd.length - 1);
    const [from, to] = [startIn(postingsEnd, bucket), postingsEnd[bucket]];
    const postings = this.storage?.slice('postings', from, to) ?? this.columns.postings.subarray(from, to);
    const found: Posting[] = [];
    for (let at = 0; at < postings.length; at += postings[at] & IS_EARLY ? EARLY_WORDS : 1) {
      if (((postings[at] ^ hash) & HASH_MASK) !== 0) continue;
      const row = postings[at] & ROW_MASK;
      if (postings[at] & IS_EARLY)
        found.push({
          row,
          path: postings[at + 1],
          ply: postings[at + 2] >>> 16,
          next: postings[at + 2] & 0xffff,
        });
      else found.push({ row, path: undefined, ply: undefined, next: undefined });
    }
    return found;
  }

  /** Divides a run's rows by their next move. */
  forEachNextMove({ row, ply, next }: Run, visit: (next: number, from: number, to: number) => void): void {
    const { shared, branch } = this.columns;
    for (let from = row, code = next; ; code = branch[from]) {
      const to = this.endOfRun(from, ply + 1);
      visit(code, from, to);
      if (to === shared.length || shared[to] <= ply) return;
      from = to;
    }
  }

  /** The first row after `row` that does not have its position at that half-move. */
  private endOfRun(row: number, ply: number): number {
    const { shared, leastShared } = this.columns;
    let end = row + 1;
    while (end < shared.length && shared[end] > ply)
      end += end % STRIDE === 0 && leastShared[end / STRIDE] > ply ? STRIDE : 1;
    return Math.min(end, shared.length);
  }
}
