// Picks out the few games that may have a copy: those that share a key of their fingerprint with another.
import { GrowingList } from '../../work/growing';
import type { Work } from '../../work/work';
import { SELECTED, hasAny } from '../flags';
import type { GameTable } from '../table';
import { NO_KEY } from './fingerprint';

/** With this many bits for each game, a few keys in a hundred meet the bit of another. */
const BITS_PER_GAME = 32;
const FEWEST_BITS = 32;
const MOST_BITS = 2 ** 30;

export interface KeyedTable {
  readonly table: GameTable;
  readonly flags: Uint8Array;
  /** Its selected games are known to be no copies of each other, or of those of another such table. */
  readonly isSettled: boolean;
}

function powerOfTwoFor(count: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(1, count)));
}

/** Counts how often each of some keys is met. The keys are hashes, so they are their own places. */
class KeyCounts {
  private readonly keys: Uint32Array;
  readonly counts: Uint8Array;

  constructor(keys: Uint32Array) {
    // With so much room, a key that is not there is nearly always told at the first look.
    this.keys = new Uint32Array(powerOfTwoFor(Math.max(4 * keys.length, 4096)));
    this.counts = new Uint8Array(this.keys.length);
    for (const key of keys) this.keys[this.placeOf(key)] = key;
  }

  /** Returns the key's place in `counts`, or -1 if it is not counted. */
  count(key: number): number {
    const place = this.placeOf(key);
    if (this.keys[place] === NO_KEY) return -1;
    this.counts[place] = Math.min(2, this.counts[place] + 1);
    return place;
  }

  private placeOf(key: number): number {
    const { keys } = this;
    let place = key & (keys.length - 1);
    while (keys[place] !== NO_KEY && keys[place] !== key) place = (place + 1) & (keys.length - 1);
    return place;
  }
}

/** The keys that may stand twice. Beside a settled table, that is all those of the others. */
function* suspectKeys(tables: readonly KeyedTable[]): Work<Uint32Array> {
  const fresh = tables.filter(({ isSettled }) => !isSettled);
  const isAlone = fresh.length === tables.length;
  const games = isAlone ? fresh.reduce((sum, { table }) => sum + table.count, 0) : 0;
  const mask = Math.min(MOST_BITS, Math.max(FEWEST_BITS, powerOfTwoFor(BITS_PER_GAME * games))) - 1;
  const met = new Int32Array((mask + 1) / 32).fill(isAlone ? 0 : -1);
  const suspects = new GrowingList(new Uint32Array(0));
  const addFrom = (keys: Uint32Array, flags: Uint8Array): void => {
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at];
      if (flags[at >> 1] !== SELECTED || key === NO_KEY) continue;
      if (met[(key & mask) >> 5] & (1 << key)) suspects.push(key);
      met[(key & mask) >> 5] |= 1 << key;
    }
  };
  for (const { table, flags } of fresh) if (hasAny(flags)) yield addFrom(table.columns.copyKeys, flags);
  return suspects.copy();
}

/** Pairs of a game and a place in `counts`. */
function gamesWithKeys(keys: Uint32Array, flags: Uint8Array, counts: KeyCounts): number[] {
  const found: number[] = [];
  for (let at = 0; at < keys.length; at++) {
    const place = flags[at >> 1] === SELECTED ? counts.count(keys[at]) : -1;
    if (place >= 0) found.push(at >> 1, place);
  }
  return found;
}

/** By table, in order. */
export function* copyCandidates(tables: readonly KeyedTable[]): Work<number[][]> {
  const suspects = yield* suspectKeys(tables);
  if (suspects.length === 0) return tables.map(() => []);
  const counts = new KeyCounts(suspects);
  const found: number[][] = [];
  for (const { table, flags } of tables)
    yield void found.push(hasAny(flags) ? gamesWithKeys(table.columns.copyKeys, flags, counts) : []);
  return found.map((pairs) => {
    const games: number[] = [];
    for (let at = 0; at < pairs.length; at += 2)
      if (counts.counts[pairs[at + 1]] > 1 && games.at(-1) !== pairs[at]) games.push(pairs[at]);
    return games;
  });
}
