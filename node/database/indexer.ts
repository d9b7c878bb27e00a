// Yields the index tables of many files, in order. They come from the cache, or are built and then cached.
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { ChessOptions } from '../../core/chess/steps/language';
import { segmentAfter, type IndexSegment } from '../../core/database/segment';
import { GameTable } from '../../core/database/table';
import type { Work } from '../../core/work/work';
import { ChangedFile, DamagedGames, Failure, leftOutMessage, unreadable } from '../files/failure';
import { pgnBytesOf } from '../files/folders';
import { isReadOnly } from '../files/formats';
import type { OmissionReport, Omissions } from '../files/omissions';
import { Source } from '../files/source';
import { startPool, usefulThreads, type Pool } from '../pool';
import { CacheEntry, EntryWriter } from './cacheEntry';
import { trimCache } from './cacheFolder';
import type { DatabaseFile } from './files';
import { jobsOf, sizeOf } from './jobs';
import { isUnchanged } from './stamps';
import { doJob, workOf, type IndexedTable, type TableJob } from './worker';

/** Answers are taken in order, so one slow job must not leave the other workers idle. */
const JOBS_AHEAD_PER_THREAD = 4;

/** A smaller file is as quick to index again as to load from the cache. */
const SMALLEST_CACHED = 16 * 1024;

export interface ReadingOptions {
  readonly options: ChessOptions;
  readonly encoding?: string;
}

export interface IndexerOptions extends ReadingOptions {
  readonly threads?: number;
  /**
   * For a caller whose thread must stay responsive. It may do a small job itself, or return undefined to use a worker.
   * `size` is in characters of PGN.
   */
  readonly doSmallJob?: <Result>(work: Work<Result>, size: number) => Promise<Result> | undefined;
  /** The bundle that the workers run, if not their own. */
  readonly script?: string;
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
  readonly indexed: IndexedTable | Promise<IndexedTable>;
  /** Collects what the file's tables leave out. */
  readonly omissions?: Omissions;
  readonly text?: string;
  readonly writer?: EntryWriter;
  /** The cache gave this table before its entry proved damaged, so it is stored again but not yielded again. */
  readonly isRepeat?: boolean;
}

interface PendingEnd {
  readonly kind: 'end';
  readonly file: DatabaseFile;
  readonly writer?: EntryWriter;
  readonly error?: unknown;
  /** Asked once the file's tables are done. */
  readonly report?: () => OmissionReport;
}

type Pending = PendingTable | PendingEnd;

/** Stricter than the check in `Source`: the tables must be those of the file as it was when it was listed. */
function changeOf({ path, stamp }: DatabaseFile): ChangedFile | undefined {
  return stamp && !isUnchanged(path, stamp) ? new ChangedFile(path) : undefined;
}

class Indexer {
  private pool?: Promise<Pool<TableJob, IndexedTable>>;
  private readonly threads: number;
  private readonly writers = new Set<EntryWriter>();
  private lastSegment?: IndexSegment;
  private hasStored = false;

  constructor(
    private readonly files: readonly DatabaseFile[],
    private readonly settings: IndexerOptions,
  ) {
    this.threads = settings.threads ?? usefulThreads(pgnBytesOf(files));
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
          if (pending.kind === 'table' && pending.indexed instanceof Promise) {
            const settle = (): boolean => waiting.delete(pending);
            waiting.add(pending);
            pending.indexed.then(settle, settle);
          }
          while (queue.length > mostAhead || (queue.length > 0 && !waiting.has(queue[0])))
            yield* await this.stepsFor(queue.splice(0, 1)[0]);
        }
      }
      for (const pending of queue) yield* await this.stepsFor(pending);
    } finally {
      for (const writer of this.writers) await writer.discard();
      if (this.hasStored) await trimCache();
      await (await this.pool)?.stop();
    }
  }

  private async stepsFor(pending: Pending): Promise<IndexStep[]> {
    if (pending.kind === 'end') return [await this.endFile(pending)];
    const { file, share, text, writer, isRepeat } = pending;
    const { data, omissions } = await pending.indexed;
    if (omissions) pending.omissions?.add(omissions);
    await writer?.add(data);
    if (isRepeat) return [];
    this.lastSegment = segmentAfter(this.lastSegment, new GameTable(data));
    return [{ kind: 'segment', file, segment: this.lastSegment, share, text }];
  }

  private async endFile({ file, writer, error, report }: PendingEnd): Promise<IndexStep> {
    const omissions = report?.() ?? {};
    // A file with no game is not cached: that may be an error to the next caller, who finds out only by reading it.
    const hasGames = !!this.lastSegment && this.lastSegment.gamesBefore + this.lastSegment.table.count > 0;
    this.lastSegment = undefined;
    if (writer && !error && hasGames && file.stamp && isUnchanged(file.path, file.stamp))
      await writer.commit(omissions);
    await writer?.discard();
    this.hasStored ||= writer !== undefined;
    const { damage, leftOut } = omissions;
    return {
      kind: 'end',
      file,
      error: error ?? (damage && new DamagedGames(file.path, damage)),
      leftOut: leftOut && leftOutMessage(file.path, leftOut),
      whyNotCached: writer?.failure,
    };
  }

  /** One file's tables, from the cache for as long as its entry is sound and otherwise from its text, then its end. */
  private async *pendingOf(file: DatabaseFile): AsyncGenerator<Pending> {
    let writer: EntryWriter | undefined;
    try {
      const entry = this.entryFor(file);
      let tablesFromCache = 0;
      const cached = entry?.tables();
      try {
        for (let step = await cached?.next(); step; step = await cached?.next()) {
          const report = step.done && step.value;
          if (report) return yield { kind: 'end', file, report: () => report };
          if (step.done) break;
          yield { kind: 'table', file, indexed: { data: step.value } };
          tablesFromCache++;
        }
      } finally {
        await cached?.return(undefined);
      }
      if (entry) {
        writer = new EntryWriter(entry);
        this.writers.add(writer);
      }
      let tablesRead = 0;
      const source = await this.open(file);
      for await (const table of this.read(file, source))
        yield { ...table, writer, isRepeat: tablesRead++ < tablesFromCache };
      yield { kind: 'end', file, writer, error: changeOf(file), report: () => source.omissions.report() };
    } catch (error) {
      const failure = error instanceof Failure ? error : unreadable(file.path, error);
      yield { kind: 'end', file, writer, error: changeOf(file) ?? failure };
    }
  }

  private entryFor({ path, stamp, language }: DatabaseFile): CacheEntry | undefined {
    if (!stamp || (stamp.size < SMALLEST_CACHED && !isReadOnly(path))) return undefined;
    const { options, encoding } = this.settings;
    const rules = language.splitter
      ? []
      : [options.forcedRules, options.defaultRules ?? 'basic', !!options.lenient];
    return new CacheEntry(path, stamp, [language.id, encoding, ...rules]);
  }

  private async open(file: DatabaseFile): Promise<Source> {
    const { open, encoding } = this.settings;
    const wait = (file.stamp?.trustedFrom ?? 0) - Date.now();
    if (wait > 0) await setTimeout(wait);
    return (await open?.(file)) ?? new Source(file.path, { encoding });
  }

  private async *read(file: DatabaseFile, source: Source): AsyncGenerator<PendingTable> {
    const { options, doSmallJob } = this.settings;
    try {
      for await (const job of jobsOf(source, file, options)) {
        const share = Math.min(1, source.storedBytesRead / (file.size || Infinity));
        const indexed = doSmallJob?.(await workOf(job), sizeOf(job)) ?? (await this.startPool()).take(job);
        const text = file.stamp || 'batch' in job ? undefined : job.texts.join('');
        yield { kind: 'table', file, indexed, omissions: source.omissions, share, text };
        // Lets the workers' answers in.
        await setImmediate();
      }
    } catch (error) {
      // The tables are whole, so they are cached, and the damage is reported from the source's omissions.
      if (!(error instanceof DamagedGames)) throw error;
    }
  }

  private startPool(): Promise<Pool<TableJob, IndexedTable>> {
    const isBackground = this.settings.doSmallJob !== undefined;
    return (this.pool ??= startPool({
      script: this.settings.script ?? 'indexWorker.js',
      doJob,
      workers: Math.max(Number(isBackground), this.threads - 1),
      // In the background, more than are ever read ahead.
      jobsPerWorker: isBackground ? this.threads + 2 : 2,
    }));
  }
}

export function indexFiles(
  files: readonly DatabaseFile[],
  options: IndexerOptions,
): AsyncGenerator<IndexStep> {
  return new Indexer(files, options).steps();
}
