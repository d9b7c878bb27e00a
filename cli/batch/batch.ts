// Streams many files through the pool, and hands back the outcomes in file order.
import { setImmediate } from 'node:timers/promises';
import { chunksOf } from '../../node/files/chunks';
import type { GameFile } from '../../node/files/folders';
import type { Source } from '../../node/files/source';
import { startPool, usefulThreads } from '../../node/pool';
import type { Arguments, OptionTable } from '../command';
import { sourceFor } from '../input';
import { drained } from '../io/output';
import { megabytes, type ProgressLine } from '../io/progress';
import { askedJobs } from '../options';
import { FileCheck, type ChunkOutcome } from './fileCheck';
import { doJob, type ChunkJob } from './jobs';

export const JOBS_OPTION: OptionTable = {
  jobs: { value: 'N', help: 'use N threads (default: 1, or from 6 MB of input up to 4)' },
};

const JOBS_PER_WORKER = 4;
const MOST_AHEAD = 64;

export interface Listener {
  outcome(file: GameFile, outcome: ChunkOutcome): void;
  /** After a file's last outcome. With an error, it could not be read to its end. */
  done(file: GameFile, error?: unknown): void;
}

export async function runBatch(
  files: readonly GameFile[],
  args: Arguments,
  task: Omit<ChunkJob, 'language' | 'text'>,
  progress: ProgressLine,
  listener: Listener,
): Promise<void> {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const threads = askedJobs(args) ?? usefulThreads(total);
  const pool = await startPool({
    script: 'checkWorker.js',
    doJob,
    workers: threads - 1,
    jobsPerWorker: JOBS_PER_WORKER,
  });
  let delivered: Promise<void> = Promise.resolve();
  let ahead = 0;
  let bytesDone = 0;
  const inOrder = <T>(value: T | Promise<T>, deliver: (value: T) => void): void => {
    ahead++;
    delivered = Promise.all([value, delivered]).then(([ready]) => {
      ahead--;
      deliver(ready);
    });
    // A failure is met where `delivered` is awaited.
    delivered.catch(() => undefined);
  };
  try {
    for (const file of files) {
      let source: Source | undefined;
      let failure: unknown;
      const check = new FileCheck();
      try {
        source = await sourceFor(file.path, args);
        for await (const chunk of chunksOf(source, file.language, 'uncounted')) {
          if (chunk.isOverflow) {
            inOrder(chunk, () => check.passOver(chunk));
            await delivered;
            continue;
          }
          const outcome = pool.take({ ...task, ...chunk, language: file.language.id });
          inOrder(outcome, (ready) => listener.outcome(file, check.add(chunk, ready)));
          if (threads === 1 || ahead > MOST_AHEAD) await delivered;
          else if (!(outcome instanceof Promise)) await setImmediate();
          await drained();
          const whole = total > 0 ? ` of ${megabytes(total)}` : '';
          progress.show(`${megabytes(bytesDone + source.storedBytesRead)}${whole} MB  ${file.path}`);
        }
      } catch (error) {
        failure = error;
      }
      inOrder(failure, (error) => listener.done(file, error));
      bytesDone += source?.storedBytesRead ?? 0;
    }
    await delivered;
  } finally {
    progress.clear();
    await pool.stop();
  }
}
