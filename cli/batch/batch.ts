// Streams many files through the pool, and hands back the outcomes in file order.
import { setImmediate } from 'node:timers/promises';
import { pMapIterable } from 'p-map';
import type { GameBatch } from '../../core/chess/chessbase/batch';
import { chunksOf, type Chunk } from '../../node/files/chunks';
import { pgnBytesOf, withSize, type GameFile } from '../../node/files/folders';
import type { Source } from '../../node/files/source';
import { startPool, usefulThreads } from '../../node/pool';
import type { Arguments, OptionTable } from '../command';
import { sourceFor } from '../input';
import { drained } from '../io/output';
import { megabytes, type ProgressLine } from '../io/progress';
import { askedJobs } from '../options';
import { FileCheck, type ChunkOutcome } from './fileCheck';
import { doJob, type CheckJob, type ChunkJob, type JobOutcome } from './jobs';

export const JOBS_OPTION: OptionTable = {
  jobs: { value: 'N', help: 'use N threads (default: 1, or from 32 MB of input up to 4)' },
};

const JOBS_PER_WORKER = 4;
/** How many chunks may be read before the oldest one's outcome is printed. */
const MOST_AHEAD = 64;

export interface Listener {
  outcome(file: GameFile, outcome: ChunkOutcome): void;
  /** After a file's last outcome. With an error, it could not be read to its end. */
  done(file: GameFile, error?: unknown): void;
}

type BatchStep =
  | { readonly kind: 'chunk'; readonly file: GameFile; readonly chunk: Chunk }
  | { readonly kind: 'batch'; readonly file: GameFile; readonly batch: GameBatch; readonly source: Source }
  /** After a file's last chunk. With an error, it could not be read to its end. */
  | { readonly kind: 'end'; readonly file: GameFile; readonly source?: Source; readonly error?: unknown };

async function* partsOf(source: Source, file: GameFile): AsyncGenerator<BatchStep> {
  if (source.format?.isBase) {
    for await (const batch of source.batches()) yield { kind: 'batch', file, batch, source };
  } else {
    for await (const chunk of chunksOf(source, file.language, 'uncounted'))
      yield { kind: 'chunk', file, chunk };
  }
}

/** What is wrong with a base is known only once all its batches are checked. */
function failureOf(source?: Source): unknown {
  try {
    return source?.format?.isBase ? source.finish() : undefined;
  } catch (error) {
    return error;
  }
}

function totalSize(files: readonly GameFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

/** Reads the files in order, no faster than the output is taken, and shows the progress. */
async function* readFiles(
  files: readonly GameFile[],
  args: Arguments,
  progress: ProgressLine,
  hasWorkers: boolean,
): AsyncGenerator<BatchStep> {
  const total = totalSize(files);
  const ofTotal = total > 0 ? ` of ${megabytes(total)}` : '';
  let bytesDone = 0;
  for (const file of files) {
    let source: Source | undefined;
    let error: unknown;
    try {
      source = await sourceFor(file.path, args);
      for await (const part of partsOf(source, file)) {
        yield part;
        // Lets the workers' answers in.
        if (hasWorkers) await setImmediate();
        await drained();
        progress.show(`${megabytes(bytesDone + source.storedBytesRead)}${ofTotal} MB  ${file.path}`);
      }
    } catch (failure) {
      error = failure;
    }
    yield { kind: 'end', file, source, error };
    bytesDone += source?.storedBytesRead ?? 0;
  }
}

export async function runBatch(
  named: readonly GameFile[],
  args: Arguments,
  task: Omit<ChunkJob, 'language' | 'text'>,
  progress: ProgressLine,
  listener: Listener,
): Promise<void> {
  const files = named.map(withSize);
  const workers = (askedJobs(args) ?? usefulThreads(pgnBytesOf(files))) - 1;
  const pool = await startPool<CheckJob, JobOutcome>({
    script: 'checkWorker.js',
    doJob,
    workers,
    jobsPerWorker: JOBS_PER_WORKER,
  });
  const checkStep = async (step: BatchStep): Promise<{ step: BatchStep; outcome?: JobOutcome }> => {
    if (step.kind === 'batch') {
      const { batch, source } = step;
      return { step, outcome: await pool.take({ ...task, batch, encoding: source.options.encoding }) };
    }
    if (step.kind === 'end' || step.chunk.isOverflow) return { step };
    return { step, outcome: await pool.take({ ...task, ...step.chunk, language: step.file.language.id }) };
  };
  const steps = readFiles(files, args, progress, workers > 0);
  const concurrency = workers > 0 ? MOST_AHEAD : 1;
  let check: FileCheck | undefined;
  try {
    for await (const { step, outcome } of pMapIterable(steps, checkStep, { concurrency })) {
      check ??= new FileCheck(step.kind === 'batch');
      if (step.kind === 'end') {
        listener.done(step.file, step.error ?? failureOf(step.source));
        check = undefined;
      } else if (outcome) {
        if (step.kind === 'batch' && outcome.omissions) step.source.omissions.add(outcome.omissions);
        listener.outcome(step.file, check.add(step.kind === 'chunk' ? step.chunk : undefined, outcome));
      } else if (step.kind === 'chunk') {
        check.passOver(step.chunk);
      }
    }
  } finally {
    progress.clear();
    await pool.stop();
  }
}
