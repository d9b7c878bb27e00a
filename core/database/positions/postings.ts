// Puts the hashes of a block into their buckets, in two passes: one to count, and one to write.
import { mixed } from '../../text/hashes';
import { inSteps, type Work } from '../../work/work';
import { GAME_ENDS } from '../moveCodes';
import { startIn } from '../table';
import { EARLY_PLIES, EARLY_WORDS, HASH_MASK, IS_EARLY, type BlockColumns } from './block';
import type { BlockGames } from './blockGames';
import type { RowHashes } from './rowHashes';
import type { RowOrder } from './rowOrder';

const ROWS_PER_STEP = 512;
/** A bucket has at most about so many postings, and is read whole. */
const BUCKET_SIZE = 512;
/** Filling more at once is several times as slow, so a block that needs only a few more has larger ones. */
const QUICK_BUCKETS = 2048;

export class Postings {
  private readonly places: Uint32Array;
  private readonly mask: number;
  private words = new Uint32Array(0);

  constructor(
    private readonly games: BlockGames,
    private readonly order: RowOrder,
    private readonly found: RowHashes,
  ) {
    const buckets = 2 ** Math.ceil(Math.log2(1 + found.length / BUCKET_SIZE));
    this.mask = (buckets > 4 * QUICK_BUCKETS ? buckets : Math.min(buckets, QUICK_BUCKETS)) - 1;
    this.places = new Uint32Array(this.mask + 1);
  }

  *columns(): Work<Pick<BlockColumns, 'postings' | 'postingsEnd'>> {
    const { places } = this;
    yield* inSteps(this.games.count, ROWS_PER_STEP, (from, to) => this.count(from, to));
    let start = 0;
    for (let bucket = 0; bucket < places.length; bucket++) {
      start += places[bucket];
      places[bucket] = start - places[bucket];
    }
    this.words = new Uint32Array(start);
    yield* inSteps(this.games.count, ROWS_PER_STEP, (from, to) => this.write(from, to));
    return { postings: this.words, postingsEnd: places };
  }

  /** How many of a row's hashes, from its first, are early ones. Those of a set-up game are not. */
  private earlyIn(row: number): number {
    const { starts } = this.games;
    const { games, shared } = this.order;
    const plies = starts[games[row] + 1] - starts[games[row]];
    return shared[row] === 0 && this.games.isSetUp(games[row])
      ? 0
      : Math.max(0, Math.min(plies, EARLY_PLIES) + 1 - shared[row]);
  }

  private count(from: number, to: number): void {
    const { places, mask } = this;
    const { hashes, ends } = this.found;
    for (let row = from, at = startIn(ends, from); row < to; row++) {
      for (const end = at + this.earlyIn(row); at < end; at++) places[hashes[at] & mask] += EARLY_WORDS;
      for (const end = ends[row]; at < end; at++) places[hashes[at] & mask]++;
    }
  }

  private write(from: number, to: number): void {
    const { places, mask, words } = this;
    const { hashes, ends } = this.found;
    for (let row = from, at = startIn(ends, from); row < to; row++) {
      at = this.writeEarly(row, at);
      for (const end = ends[row]; at < end; at++)
        words[places[hashes[at] & mask]++] = (hashes[at] & HASH_MASK) | row;
    }
  }

  private writeEarly(row: number, from: number): number {
    const { places, mask, words } = this;
    const { moves, starts } = this.games;
    const game = this.order.games[row];
    const end = from + this.earlyIn(row);
    for (let ply = 0, path = 0, at = from; at < end; ply++) {
      const next = starts[game] + ply < starts[game + 1] ? moves[starts[game] + ply] : GAME_ENDS;
      if (ply >= this.order.shared[row]) {
        const hash = this.found.hashes[at++];
        const place = (places[hash & mask] += EARLY_WORDS) - EARLY_WORDS;
        words[place] = (hash & HASH_MASK) | IS_EARLY | row;
        words[place + 1] = path;
        words[place + 2] = (ply << 16) | next;
      }
      path = mixed(path, next);
    }
    return end;
  }
}
