// Yields the index tables of many files, in order. They come from the cache, or are built and then cached.
import { setImmediate, setTimeout } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { ChessOptions } from '../../core/chess/steps/language';
import { segmentAfter, type IndexSegment } from '../../core/database/segment';
import { GameTable } from '../../core/database/table';
import { ChangedFile, DamagedGames, Failure, leftOutMessage, unreadable } from '../files/failure';
import { pgnBytesOf } from '../files/folders';
import { isReadOnly } from '../files/formats';
import type { OmissionReport, Omissions } from '../files/omissions';
import { Source } from '../files/source';
import { usefulThreads } from '../pool';
import { resumptionOf } from './addedGames';
import { CacheEntry, mayBeCached, type Directory } from './cacheEntry';
import { trimCache } from './cacheFolder';
import { EntryWriter } from './entryWriter';
import type { DatabaseFile } from './files';
import { JobRunner, type RunnerOptions } from './jobRunner';
import { jobsOf } from './jobs';
import { isUnchanged } from './stamps';
import type { IndexedTable } from './worker';

/** Answers are taken in order, so one slow job must not leave the other workers idle. */
const JOBS_AHEAD_PER_THREAD = 4;

/** A smaller file is as quick to index again as to load from the cache. */
const SMALLEST_CACHED = 16 * 1024;

export interface ReadingOptions {
  readonly options: ChessOptions;
  readonly encoding?: string;
}

export interface IndexerOptions extends ReadingOptions, RunnerOptions {
  readonly threads?: number;
  readonly open?: (file: DatabaseFile) => Promise<Source>;
}

interface FileProgress {
  readonly file: DatabaseFile;
  /** How much of the file is done, from 0 to 1. Only while it is being read, and not taken from the cache. */
  readonly share?: number;
}

export type IndexStep =
  /** A pipe cannot be read again, so its text comes with the table. */
  | (FileProgress & { readonly kind: 'segment'; readonly segment: IndexSegment; readonly text?: string })
  | IndexEnd;

/** After a file's last table. */
interface IndexEnd extends FileProgress {
  readonly kind: 'end';
  /** It could not be read to its end, or some of its games could not. */
  readonly error?: unknown;
  /** Says what was not carried over from another format. */
  readonly leftOut?: string;
  readonly whyNotCached?: unknown;
}

/** A table that may still be with a worker. */
interface PendingTable extends FileProgress {
  readonly kind: 'table';
  readonly indexed: Promise<IndexedTable>;
  /** Collects what the file's tables leave out. */
  readonly omissions: Omissions;
  readonly text?: string;
  readonly writer?: EntryWriter;
  readonly isTail?: boolean;
}

interface CachedTables {
  readonly kind: 'cached';
  readonly file: DatabaseFile;
  readonly tables: readonly GameTable[];
}

interface PendingEnd extends Pick<Directory, 'content'> {
  readonly kind: 'end';
  readonly file: DatabaseFile;
  readonly writer?: EntryWriter;
  readonly error?: unknown;
  /** Asked once the file's tables are done. */
  readonly report?: () => OmissionReport;
}

type Pending = PendingTable | CachedTables | PendingEnd;

/** Stricter than the check in `Source`: the tables must be those of the file as it was when it was listed. */
function changeOf({ path, stamp }: DatabaseFile): ChangedFile | undefined {
  return stamp && !isUnchanged(path, stamp) ? new ChangedFile(path) : undefined;
}

class Indexer {
  private readonly threads: number;
  private readonly runner: JobRunner;
  private readonly writers = new Set<EntryWriter>();
  private lastSegment?: IndexSegment;

  constructor(
    private readonly files: readonly DatabaseFile[],
    private readonly settings: IndexerOptions,
  ) {
    this.threads = settings.threads ?? usefulThreads(pgnBytesOf(files));
    this.runner = new JobRunner(this.threads, settings);
  }

  /**
   * Reads ahead, into later files too, so that the workers stay busy while the oldest table is awaited. Nothing is
   * read while the caller holds a step, so stopping early leaves no reading in flight when the cleanup runs.
   */
  async *steps(): AsyncGenerator<IndexStep> {
    const queue: Pending[] = [];
    const waiting = new Set<Pending>();
    const mostAhead = this.settings.doSmallJob ? this.threads : JOBS_AHEAD_PER_THREAD * this.threads;
    try {
      for (const file of this.files) {
        for await (const pending of this.pendingOf(file)) {
          queue.push(pending);
          if (pending.kind === 'table') {
            const settle = (): boolean => waiting.delete(pending);
            waiting.add(pending);
            pending.indexed.then(settle, settle);
            // Lets the workers' answers in. Many small files would spend a tenth of their time on it.
            if (!file.stamp || file.size >= SMALLEST_CACHED) await setImmediate();
          }
          while (queue.length > mostAhead || (queue.length > 0 && !waiting.has(queue[0])))
            yield* await this.stepsFor(queue.splice(0, 1)[0]);
        }
      }
      for (const pending of queue) yield* await this.stepsFor(pending);
    } finally {
      for (const writer of this.writers) writer.discard();
      await Promise.all([this.writers.size > 0 && trimCache(), this.runner.stop()]);
    }
  }

  private async stepsFor(pending: Pending): Promise<IndexStep[]> {
    const { file } = pending;
    if (pending.kind === 'end') return [await this.endFile(pending)];
    if (pending.kind === 'cached')
      return pending.tables.map((table) => ({ kind: 'segment', file, segment: this.place(table) }));
    const { share, text, writer, isTail = false } = pending;
    const indexed = await pending.indexed;
    if (indexed.omissions) pending.omissions.add(indexed.omissions);
    const table =
      'columns' in indexed
        ? new GameTable({ ...indexed.heading, columns: indexed.columns })
        : await writer?.add(indexed.heading, indexed.record, isTail);
    return table ? [{ kind: 'segment', file, segment: this.place(table), share, text }] : [];
  }

  private place(table: GameTable): IndexSegment {
    return (this.lastSegment = segmentAfter(this.lastSegment, table));
  }

  private async endFile({ file, writer, error, content, report }: PendingEnd): Promise<IndexStep> {
    const omissions = report?.() ?? {};
    // A file with no game is not cached: that may be an error to the next caller, who finds out only by reading it.
    const hasGames = !!this.lastSegment && this.lastSegment.gamesBefore + this.lastSegment.table.count > 0;
    this.lastSegment = undefined;
    await writer?.finish(!error && hasGames ? { report: omissions, content } : undefined);
    const { damage, leftOut } = omissions;
    return {
      kind: 'end',
      file,
      error: error ?? (damage && new DamagedGames(file.path, damage)),
      leftOut: leftOut && leftOutMessage(file.path, leftOut),
      whyNotCached: writer?.failure,
    };
  }

  /** One file's tables, from the cache as far as that has them and otherwise from its text, then its end. */
  private async *pendingOf(file: DatabaseFile): AsyncGenerator<Pending> {
    let writer: EntryWriter | undefined;
    try {
      const version = file.stamp?.version ?? '';
      const entry = this.entryFor(file);
      const cached = entry?.open();
      if (entry && cached?.directory.version === version) {
        entry.markUsed();
        yield { kind: 'cached', file, tables: entry.tablesIn(cached.file, cached.directory) };
        return yield { kind: 'end', file, report: () => cached.directory.report };
      }
      const source = await this.open(file);
      const content = { size: file.size, checksum: 0 };
      if (entry) {
        this.writers.add((writer = new EntryWriter(entry, version, (job) => this.runner.makeBlock(job))));
        if (!isReadOnly(file.path))
          source.onBytes = (bytes) => (content.checksum = crc32(bytes, content.checksum));
        const resumption = cached && (await resumptionOf(file, cached.file, cached.directory));
        if (resumption && writer.resume(cached.file, resumption)) {
          content.checksum = resumption.checksum;
          source.startAt(resumption.checkpoint, resumption.characters);
          yield { kind: 'cached', file, tables: [...writer.tables] };
        }
        cached?.file.close();
      }
      yield* this.read(file, source, writer);
      const report = (): OmissionReport => source.omissions.report();
      yield { kind: 'end', file, writer, error: changeOf(file), content, report };
    } catch (error) {
      const failure = error instanceof Failure ? error : unreadable(file.path, error);
      yield { kind: 'end', file, writer, error: changeOf(file) ?? failure };
    }
  }

  private entryFor(file: DatabaseFile): CacheEntry | undefined {
    const { path, stamp, language } = file;
    if (!stamp || (stamp.size < SMALLEST_CACHED && !isReadOnly(path)) || !mayBeCached(file)) return undefined;
    const { options, encoding } = this.settings;
    const rules = language.splitter
      ? []
      : [options.forcedRules, options.defaultRules ?? 'basic', !!options.lenient];
    return new CacheEntry(path, [language.id, encoding, ...rules]);
  }

  private async open(file: DatabaseFile): Promise<Source> {
    const { open, encoding } = this.settings;
    const wait = (file.stamp?.trustedFrom ?? 0) - Date.now();
    if (wait > 0) await setTimeout(wait);
    return (await open?.(file)) ?? new Source(file.path, { encoding });
  }

  private async *read(
    file: DatabaseFile,
    source: Source,
    writer?: EntryWriter,
  ): AsyncGenerator<PendingTable> {
    try {
      for await (const job of jobsOf(source, file, this.settings.options)) {
        const share = Math.min(1, source.storedBytesRead / (file.size || Infinity));
        const indexed = this.runner.makeTable({ ...job, seed: writer?.nextSeed() });
        const text = file.stamp || 'batch' in job ? undefined : job.texts.join('');
        yield {
          kind: 'table',
          file,
          indexed,
          omissions: source.omissions,
          share,
          text,
          writer,
          isTail: job.isTail,
        };
      }
    } catch (error) {
      // The tables are whole, so they are cached, and the damage is reported from the source's omissions.
      if (!(error instanceof DamagedGames)) throw error;
    }
  }
}

export function indexFiles(
  files: readonly DatabaseFile[],
  options: IndexerOptions,
): AsyncGenerator<IndexStep> {
  return new Indexer(files, options).steps();
}
