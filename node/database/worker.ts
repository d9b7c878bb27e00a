import { indexGames, indexRecords, type IndexJob } from '../../core/database/indexing';
import type { TableData } from '../../core/database/table';
import { finished, type Work } from '../../core/work/work';
import type { BatchJob } from '../chessbase/decoding';
import { Omissions, type OmissionData } from '../files/omissions';

export type TableJob = IndexJob | (BatchJob & Pick<IndexJob, 'isEncodingGuessed'>);

export interface IndexedTable {
  readonly data: TableData;
  /** What a base's batch holds that is not in the table. */
  readonly omissions?: OmissionData;
}

function* indexText(job: IndexJob): Work<IndexedTable> {
  return { data: yield* indexGames(job) };
}

/** Nothing is done until the work is run. */
export async function workOf(job: TableJob): Promise<Work<IndexedTable>> {
  if (!('batch' in job)) return indexText(job);
  const { gamesOfJob, visitGame } = await import('../chessbase/decoding');
  const omissions = new Omissions();
  const games = await gamesOfJob(job, omissions, false);
  return (function* () {
    const data = yield* indexRecords(games, job.batch.count, visitGame);
    return { data: { ...data, isEncodingGuessed: job.isEncodingGuessed }, omissions };
  })();
}

export function doJob(job: TableJob): IndexedTable | Promise<IndexedTable> {
  return 'batch' in job ? workOf(job).then(finished) : finished(indexText(job));
}
