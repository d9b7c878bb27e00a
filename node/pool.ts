// Shares jobs between this thread and some workers.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

export interface PoolOptions<Job, Outcome> {
  /** The bundle that the workers run, which exports the same function as `doJob`. */
  readonly script: string;
  readonly doJob: (job: Job) => Outcome;
  readonly workers: number;
  /** So that a worker has its next job at hand while this thread is busy with one of its own. */
  readonly jobsPerWorker: number;
}

export interface Pool<Job, Outcome> {
  /** Does the job here and now if every worker has its hands full. */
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
  // A worker's failure reaches whoever waits for one of its jobs. With none waiting, nothing is lost.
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

/** Less than this is done before a worker has started. */
const BYTES_PER_THREAD = 3 * 2 ** 20;
const MOST_THREADS_UNASKED = 4;
export const MOST_THREADS = 256;

export function usefulThreads(bytes: number): number {
  return Math.max(
    1,
    Math.min(availableParallelism(), MOST_THREADS_UNASKED, Math.floor(bytes / BYTES_PER_THREAD)),
  );
}
