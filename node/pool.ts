// Shares jobs between this thread and some workers.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

export interface PoolOptions<Job, Outcome> {
  /** The bundle that the workers run, which exports the same function as `doJob`. */
  readonly script: string;
  readonly doJob: (job: Job) => Outcome | Promise<Outcome>;
  readonly workers: number;
  /** More than one keeps a worker busy while this thread is doing a job of its own. */
  readonly jobsPerWorker: number;
}

export interface Pool<Job, Outcome> {
  /** Gives the job to a worker, or does it on this thread if all workers are fully loaded. */
  take(job: Job): Outcome | Promise<Outcome>;
  stop(): Promise<void>;
}

export async function startPool<Job, Outcome>(
  options: PoolOptions<Job, Outcome>,
): Promise<Pool<Job, Outcome>> {
  const { script, doJob, workers, jobsPerWorker } = options;
  if (workers === 0) return { take: doJob, stop: async () => undefined };
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: join(__dirname, script),
    name: 'doJob',
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: jobsPerWorker,
  });
  // A worker's error rejects the promises of its jobs, so the event itself can be ignored.
  pool.on('error', () => undefined);
  let handedOut = 0;
  return {
    take(job) {
      if (handedOut >= workers * jobsPerWorker) return doJob(job);
      handedOut++;
      return pool.run(job).finally(() => handedOut--);
    },
    stop: () => pool.destroy(),
  };
}

/** Less input than this is finished before a worker has started, and compiled its code. */
const BYTES_PER_THREAD = 16 * 2 ** 20;
const MOST_THREADS_UNASKED = 4;
export const MOST_THREADS = 256;

export function usefulThreads(bytes: number): number {
  return Math.max(
    1,
    Math.min(availableParallelism(), MOST_THREADS_UNASKED, Math.floor(bytes / BYTES_PER_THREAD)),
  );
}
