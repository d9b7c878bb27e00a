// Stores a file's tables as they come, and has blocks made of them. A cache that fails only costs time and memory.
import { MOST_ROWS } from '../../core/database/positions/block';
import type { GameTable, TableHeading } from '../../core/database/table';
import type { Resumption } from './addedGames';
import type { CacheEntry, Directory } from './cacheEntry';
import type { CacheFile } from './cacheFile';
import { EntryFile } from './entryFile';
import type { PackedRecord } from './record';
import { addBlockTo, tableFrom, tableInMemory, type StoredBlock, type StoredTable } from './stored';
import type { BlockJob } from './worker';

/** Fewer games are gone through as quickly. */
const SMALLEST_BLOCK = 256;
/** A file's first blocks are small, so that little is left to do after its last table. */
const FIRST_BLOCK = 2 ** 15;
const MOST_PLIES = 2 ** 24;

export class EntryWriter {
  /** Why the entry was not stored. */
  failure?: unknown;
  /** Those that were kept, and then those that were added. */
  readonly tables: GameTable[] = [];
  private output?: EntryFile;
  private readonly stored: StoredTable[] = [];
  private readonly blocks: StoredBlock[] = [];
  private readonly blocksUnderWay: Promise<void>[] = [];
  /** The tables from `first` on are in no block yet. */
  private loose = { first: 0, games: 0, plies: 0 };
  private games = 0;
  private resumedAt = 0;
  private seedsGiven = 0;

  constructor(
    private readonly entry: CacheEntry,
    private readonly version: string,
    private readonly makeBlock: (job: BlockJob) => Promise<PackedRecord | undefined>,
  ) {}

  /** Returns false if the entry cannot be added to. */
  resume(file: CacheFile, { tables, blocks }: Resumption): boolean {
    try {
      this.output = EntryFile.endOf(this.entry, file);
    } catch {
      return false;
    }
    for (const table of this.entry.tablesIn(this.output.file, { tables, blocks })) this.tables.push(table);
    for (const table of tables) this.stored.push(table);
    this.blocks.push(...blocks);
    this.loose.first = blocks.reduce((last, { end }) => Math.max(last, end), 0);
    this.games = tables.reduce((sum, { heading }) => sum + heading.count, 0);
    this.resumedAt = tables.length;
    for (const { heading } of tables.slice(this.loose.first)) this.loosen(heading);
    return true;
  }

  /** For the next record. Nothing once writing has failed. */
  nextSeed(): number | undefined {
    return this.failure ? undefined : this.entry.seedFor(this.version, this.resumedAt, this.seedsGiven++);
  }

  /** The file's `tail` is in no block, since it is read again when games are added. */
  async add(heading: TableHeading, { bytes, ...layout }: PackedRecord, isTail: boolean): Promise<GameTable> {
    const limit = Math.min(MOST_ROWS, Math.max(FIRST_BLOCK, this.games / 2));
    const { games, plies } = this.loose;
    if (isTail || games + heading.count > limit || plies + heading.plies > MOST_PLIES) this.endBlock();
    const position = await this.attempt(() => (this.output ??= EntryFile.draft(this.entry)).add(bytes));
    if (position === undefined || !this.output) return tableInMemory(heading, { bytes, ...layout });
    const table = tableFrom(heading, layout, this.entry.sourceAt(this.output.file, position));
    this.tables.push(table);
    this.stored.push({ ...layout, position, heading });
    this.games += heading.count;
    if (!isTail) this.loosen(heading);
    return table;
  }

  /** With no `ending`, the tables can be searched, but no other program gets them. */
  async finish(ending?: Pick<Directory, 'report' | 'content'>): Promise<void> {
    this.endBlock();
    await Promise.all(this.blocksUnderWay);
    const { version, stored: tables, blocks } = this;
    if (ending) await this.attempt(async () => this.output?.commit({ ...ending, version, tables, blocks }));
    this.discard();
  }

  discard(): void {
    this.output?.discard();
  }

  private loosen({ count, plies }: TableHeading): void {
    this.loose.games += count;
    this.loose.plies += plies;
  }

  private endBlock(): void {
    const { output } = this;
    const { first, games } = this.loose;
    const end = this.stored.length;
    const seed = games >= SMALLEST_BLOCK && games <= MOST_ROWS ? this.nextSeed() : undefined;
    this.loose = { first: end, games: 0, plies: 0 };
    if (!output || seed === undefined) return;
    const store = async (record?: PackedRecord): Promise<void> => {
      const position = record && (await this.attempt(() => output.add(record.bytes)));
      if (!record || position === undefined) return;
      const block = { seed, sizes: record.sizes, position, first, end };
      this.blocks.push(block);
      addBlockTo(this.tables.slice(first, end), block, this.entry.sourceAt(output.file, position));
    };
    const stored = this.makeBlock({ path: output.path, tables: this.stored.slice(first, end), seed }).then(
      store,
    );
    // If the reading is given up, nobody waits for it.
    stored.catch(() => undefined);
    this.blocksUnderWay.push(stored);
  }

  private async attempt<Result>(operation: () => Promise<Result>): Promise<Result | undefined> {
    try {
      if (!this.failure) return await operation();
    } catch (error) {
      this.failure = error;
    }
    return undefined;
  }
}
