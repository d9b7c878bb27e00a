// How threads share a tick's choices: each claims batches of robots until none is left. The main thread claims too,
// so it never waits for a worker that is still starting.
import type { Dance } from '../../../core/games/droids/dance';
import { chooseOrders } from '../../../core/games/droids/pilots';
import type { World } from '../../../core/games/droids/world';

const ROBOTS_PER_BATCH = 64;
/** Waking a thread takes longer than a small tick, so a thread polls this many times before it sleeps. */
const LOOKS_BEFORE_SLEEP = 20_000;

/** Indexes of the shared counters, a cache line apart to avoid false sharing. */
const ROUND = 0;
const UNCLAIMED = 16;
const FINISHED = 32;
const FAILED = 48;

export interface Assignment {
  readonly world: World;
  readonly memory: ArrayBufferLike;
  readonly counters: Int32Array;
}

export function newCounters(): Int32Array {
  return new Int32Array(new SharedArrayBuffer((FAILED + 1) * Int32Array.BYTES_PER_ELEMENT));
}

function batchesOf({ orders }: Dance): number {
  return Math.ceil(orders.length / ROBOTS_PER_BATCH);
}

function awaitChange(counters: Int32Array, counter: number, seen: number): void {
  for (let looks = 0; looks < LOOKS_BEFORE_SLEEP; looks++)
    if (Atomics.load(counters, counter) !== seen) return;
  Atomics.wait(counters, counter, seen);
}

/** Batches are counted down, so a thread that comes between two ticks finds none. */
function takeBatches(dance: Dance, counters: Int32Array): void {
  for (let left; (left = Atomics.sub(counters, UNCLAIMED, 1)) > 0;) {
    const first = (left - 1) * ROBOTS_PER_BATCH;
    try {
      chooseOrders(dance, first, Math.min(first + ROBOTS_PER_BATCH, dance.orders.length));
    } catch (error) {
      Atomics.store(counters, FAILED, 1);
      throw error;
    } finally {
      if (Atomics.add(counters, FINISHED, 1) + 1 === batchesOf(dance)) Atomics.notify(counters, FINISHED);
    }
  }
}

/** On the main thread. Returns once every robot has chosen. */
export function lead(dance: Dance, counters: Int32Array): void {
  const batches = batchesOf(dance);
  Atomics.store(counters, FINISHED, 0);
  Atomics.store(counters, UNCLAIMED, batches);
  Atomics.add(counters, ROUND, 1);
  Atomics.notify(counters, ROUND);
  takeBatches(dance, counters);
  for (let seen; (seen = Atomics.load(counters, FINISHED)) < batches;) awaitChange(counters, FINISHED, seen);
  if (Atomics.load(counters, FAILED)) throw new Error('a worker thread failed');
}

/** On a worker, until it is ended. */
export function follow(dance: Dance, counters: Int32Array): never {
  for (;;) {
    const round = Atomics.load(counters, ROUND);
    takeBatches(dance, counters);
    awaitChange(counters, ROUND, round);
  }
}
