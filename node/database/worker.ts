// The jobs of indexing, for any thread.
import { DamagedIndex } from '../../core/database/damagedIndex';
import { indexGames, indexRecords, type IndexJob } from '../../core/database/indexing';
import { BLOCK_COLUMNS } from '../../core/database/positions/block';
import { buildBlock } from '../../core/database/positions/blockBuilder';
import { TABLE_COLUMNS, type Columns, type TableData, type TableHeading } from '../../core/database/table';
import { finished, type Work } from '../../core/work/work';
import type { BatchJob } from '../chessbase/decoding';
import { Omissions, type OmissionData } from '../files/omissions';
import { CacheFile } from './cacheFile';
import { packRecord, type PackedRecord } from './record';
import { sourceIn, tableFrom, type StoredTable } from './stored';

export type TableJob = (IndexJob | BatchJob) & {
  readonly isEncodingGuessed?: boolean;
  /** It is the end of a file to which games may be added. */
  readonly isTail?: boolean;
  /** For a table that is to be stored. */
  readonly seed?: number;
};

/** The tables are in a file of the cache. */
export interface BlockJob {
  readonly path: string;
  readonly tables: readonly StoredTable[];
  readonly seed: number;
}

export type IndexedTable = ({ readonly columns: Columns } | { readonly record: PackedRecord }) & {
  readonly heading: TableHeading;
  /** What a base's batch holds that is not in the table. */
  readonly omissions?: OmissionData;
};

function* asAsked(
  work: Work<TableData>,
  { seed, isEncodingGuessed }: TableJob,
  omissions?: Omissions,
): Work<IndexedTable> {
  const { columns, ...rest } = yield* work;
  const heading = { ...rest, isEncodingGuessed };
  if (seed === undefined) return { heading, columns, omissions };
  return { heading, record: packRecord(columns, TABLE_COLUMNS, seed), omissions };
}

/** Nothing is done until the work is run. */
export async function tableWork(job: TableJob): Promise<Work<IndexedTable>> {
  if (!('batch' in job)) return asAsked(indexGames(job), job);
  const { gamesOfJob, visitGame } = await import('../chessbase/decoding');
  const omissions = new Omissions();
  const games = await gamesOfJob(job, omissions, false);
  return asAsked(indexRecords(games, job.batch.count, visitGame), job, omissions);
}

/** Nothing if the tables cannot be read back. */
export function* blockWork({ path, tables, seed }: BlockJob): Work<PackedRecord | undefined> {
  const file = new CacheFile(path);
  const read = (table: StoredTable): ReturnType<typeof tableFrom> =>
    tableFrom(
      table.heading,
      table,
      sourceIn(file, table.position, () => new DamagedIndex()),
    );
  try {
    return packRecord(yield* buildBlock(tables.map(read)), BLOCK_COLUMNS, seed);
  } catch (error) {
    if (error instanceof DamagedIndex) return undefined;
    throw error;
  } finally {
    file.close();
  }
}

export async function doJob(job: TableJob | BlockJob): Promise<IndexedTable | PackedRecord | undefined> {
  return 'tables' in job ? finished(blockWork(job)) : finished(await tableWork(job));
}
