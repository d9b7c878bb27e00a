// Decides which thread does each job of indexing.
import { finished, type Work } from '../../core/work/work';
import { startPool, type Pool } from '../pool';
import { sizeOf } from './jobs';
import type { PackedRecord } from './record';
import { blockWork, doJob, tableWork, type BlockJob, type IndexedTable, type TableJob } from './worker';

/** In characters of PGN. So much work is done before a worker could start. */
const LARGEST_SMALL_JOB = 256 * 1024;
/** Putting a move into a block takes about as long as reading so many characters. */
const CHARACTERS_PER_PLY = 2;
/** More jobs than are ever under way. */
const ALL_JOBS = 1000;

export interface RunnerOptions {
  /**
   * For a caller whose thread must stay responsive. It may do a small job itself, or return undefined to use a worker.
   * `size` is in characters of PGN.
   */
  readonly doSmallJob?: <Result>(work: Work<Result>, size: number) => Promise<Result> | undefined;
  /** The bundle that the workers run, if not their own. */
  readonly script?: string;
}

export class JobRunner {
  private pool?: Promise<Pool<TableJob | BlockJob, unknown>>;

  constructor(
    private readonly threads: number,
    private readonly options: RunnerOptions,
  ) {}

  async makeTable(job: TableJob): Promise<IndexedTable> {
    return this.run(job, await tableWork(job), sizeOf(job));
  }

  makeBlock(job: BlockJob): Promise<PackedRecord | undefined> {
    const plies = job.tables.reduce((sum, { heading }) => sum + heading.plies, 0);
    return this.run(job, blockWork(job), CHARACTERS_PER_PLY * plies);
  }

  async stop(): Promise<void> {
    await (await this.pool)?.stop();
  }

  private async run<Result>(job: TableJob | BlockJob, work: Work<Result>, size: number): Promise<Result> {
    const { doSmallJob, script = 'indexWorker.js' } = this.options;
    const done = doSmallJob?.(work, size);
    if (done) return done;
    if (!doSmallJob && size <= LARGEST_SMALL_JOB) return finished(work);
    this.pool ??= startPool({
      script,
      doJob,
      workers: Math.max(Number(doSmallJob !== undefined), this.threads - 1),
      jobsPerWorker: doSmallJob ? ALL_JOBS : 2,
    });
    return (await this.pool).take(job) as Promise<Result>;
  }
}
