// Plays ticks, on more threads than one where that is quicker.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Dance } from '../../../core/games/droids/dance';
import { playTick } from '../../../core/games/droids/pilots';
import { countSurvivalPlayers } from '../../../core/games/droids/world';
import { lead, newCounters, type Assignment } from './sharedChoice';

/** Only AI robots take long enough to be worth a thread. With 1,000 of them, a second thread is slower than one. */
const PLAYERS_PER_THREAD = 4000;
/** Fewer choices than this are made before a new thread has started and warmed up. */
const CHOICES_PER_THREAD = 200_000;

export interface TickRunner {
  playTick(): void;
  stop(): void;
}

function usefulThreads({ world, tick }: Dance): number {
  const players = countSurvivalPlayers(world);
  const choices = players * (world.ticks - tick);
  return Math.floor(
    Math.min(availableParallelism(), players / PLAYERS_PER_THREAD, choices / CHOICES_PER_THREAD),
  );
}

/** The dance must lie in shared memory. */
export async function tickRunnerFor(dance: Dance, mostThreads: number = Infinity): Promise<TickRunner> {
  const threads = Math.min(mostThreads, usefulThreads(dance));
  if (threads < 2) return { playTick: () => playTick(dance), stop: () => undefined };
  const { Worker } = await import('node:worker_threads');
  const workerData: Assignment = { world: dance.world, memory: dance.memory, counters: newCounters() };
  let failure: Error | undefined;
  const workers = Array.from({ length: threads - 1 }, () =>
    new Worker(join(__dirname, 'droidsWorker.js'), { workerData }).on('error', (error) => (failure = error)),
  );
  return {
    playTick() {
      if (failure) throw failure;
      lead(dance, workerData.counters);
      dance.act();
    },
    stop: () => workers.forEach((worker) => void worker.terminate()),
  };
}
