// Tables and blocks that are in a file of the cache.
import { BLOCK_COLUMNS, PositionBlock, type BlockColumns } from '../../core/database/positions/block';
import { GameTable, TABLE_COLUMNS, type Columns, type TableHeading } from '../../core/database/table';
import type { CacheFile } from './cacheFile';
import {
  StoredRecord,
  columnsMaker,
  type PackedRecord,
  type RecordLayout,
  type RecordSource,
} from './record';

export interface PlacedRecord extends RecordLayout {
  readonly position: number;
}

export interface StoredTable extends PlacedRecord {
  readonly heading: TableHeading;
}

/** It is of the tables from `first` up to `end`. */
export interface StoredBlock extends PlacedRecord {
  readonly first: number;
  readonly end: number;
}

const tableColumns = columnsMaker(TABLE_COLUMNS);
const blockColumns = columnsMaker(BLOCK_COLUMNS);

export function sourceIn(file: CacheFile, start: number, onDamage: RecordSource['onDamage']): RecordSource {
  return { read: (position, bytes) => file.read(start + position, bytes), onDamage };
}

export function tableFrom(heading: TableHeading, layout: RecordLayout, source: RecordSource): GameTable {
  const record = new StoredRecord<Columns>(TABLE_COLUMNS, layout, source);
  return new GameTable({ ...heading, columns: tableColumns(record) }, record);
}

/** Searches of the tables use it from now on. */
export function addBlockTo(tables: readonly GameTable[], layout: RecordLayout, source: RecordSource): void {
  const record = new StoredRecord<BlockColumns>(BLOCK_COLUMNS, layout, source);
  new PositionBlock(tables, blockColumns(record), record);
}

/** For one that was packed for a cache which then could not be written. */
export function tableInMemory(heading: TableHeading, { bytes, ...layout }: PackedRecord): GameTable {
  const { columns } = tableFrom(heading, layout, {
    read: (position, into) => into.fill(bytes.subarray(position, position + into.length)),
    onDamage: (cause) => new Error('A table does not read back', { cause }),
  });
  const entries = TABLE_COLUMNS.map((name) => [name, columns[name]]);
  return new GameTable({ ...heading, columns: Object.fromEntries(entries) as Columns });
}
