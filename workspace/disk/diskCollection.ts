// Files on a disk as one collection. Their index stays on the disk too, so their size does not matter.
import { DamagedIndex } from '../../core/database/damagedIndex';
import { hasNames } from '../../core/database/filters/query';
import type { Query } from '../../core/database/filters/types';
import { LEFT_OUT, hasAny } from '../../core/database/flags';
import { selectGames, settledTables, type SelectedTable } from '../../core/database/selection';
import { selectorFor, type SearchPurpose, type Selector } from '../../core/database/selector';
import { MOST_BYTES_HELD } from '../../core/database/table';
import { memo, memoWork } from '../../core/work/memo';
import { finished } from '../../core/work/work';
import { versionOf } from '../../node/database/cacheEntry';
import type { DatabaseFile } from '../../node/database/files';
import { indexFiles, type IndexStep, type IndexerOptions } from '../../node/database/indexer';
import { storedFlags } from '../../node/database/storedFlags';
import { GameTexts } from '../../node/database/texts';
import { ChangedFile, EXIT, Failure } from '../../node/files/failure';
import type { Collection } from '../questions/collection';
import { TextReader, type TextSegment } from '../questions/texts';

export interface DiskSegment extends TextSegment<DatabaseFile> {
  readonly file: DatabaseFile;
}

export type SelectedDiskSegment = DiskSegment & SelectedTable;

export interface DiskOptions extends IndexerOptions {
  /** Called for each question, which is answered for the files as they are then. */
  list(): Promise<readonly DatabaseFile[]>;
  /** Hears once of each step of reading a file for a question. It may throw, to end the question. */
  onStep(step: IndexStep): void;
  /** For a collection that is asked more than once. */
  readonly isKept?: boolean;
  /** A pipe cannot be read again, so its text must be kept if it is to be shown. */
  readonly keepsPipedText?: boolean;
}

interface KeptFile {
  readonly version?: string;
  readonly segments: readonly DiskSegment[];
}

/** One question's files. It may have to go through them again, if an index proves damaged. */
interface Question {
  readonly files: readonly DatabaseFile[];
  /** Those whose steps have all been told. */
  readonly told: Set<DatabaseFile>;
}

const selectIn = memoWork(selectGames<DiskSegment>);
const tablesOf = memo((segments: readonly DiskSegment[]) => segments.map(({ table }) => table));

function tooManyGames({ path, stamp }: DatabaseFile): Failure {
  const remedy = stamp
    ? 'its index cannot be kept on disk, and scoresheet index says why'
    : 'name a file instead';
  return new Failure(`${path} has too many games to hold in memory: ${remedy}`, EXIT.data);
}

export class DiskCollection implements Collection<DiskSegment> {
  readonly keepsSearches: boolean;
  readonly run = finished;
  /** By path. */
  private readonly kept = new Map<string, KeptFile>();
  private last?: {
    readonly files: readonly (KeptFile | undefined)[];
    readonly segments: readonly DiskSegment[];
  };

  constructor(private readonly options: DiskOptions) {
    this.keepsSearches = options.isKept === true;
  }

  /** What is given out has been read whole, so that the caller meets no damage after it has printed something. */
  async *select(query: Query, purpose: SearchPurpose): AsyncGenerator<SelectedDiskSegment> {
    const question = { files: await this.options.list(), told: new Set<DatabaseFile>() };
    const given = new Map<string, number>();
    for (;;) {
      try {
        for await (const segment of this.selected(question, selectorFor(query, purpose))) {
          const { table, file, gamesBefore } = segment;
          const repeated = (given.get(file.path) ?? 0) - gamesBefore;
          if ((repeated > 0 && repeated >= table.count) || (!hasNames(query) && !hasAny(segment.flags)))
            continue;
          table.storage?.load();
          given.set(file.path, gamesBefore + table.count);
          yield repeated > 0
            ? { ...segment, flags: segment.flags.slice().fill(LEFT_OUT, 0, repeated) }
            : segment;
          if (!this.options.isKept) table.storage?.unload();
        }
        return;
      } catch (error) {
        if (!(error instanceof DamagedIndex)) throw error;
      }
    }
  }

  async withSelection<Result>(
    query: Query,
    purpose: SearchPurpose,
    use: (selected: readonly SelectedDiskSegment[]) => Result | Promise<Result>,
  ): Promise<Result> {
    const question = { files: await this.options.list(), told: new Set<DatabaseFile>() };
    for (;;) {
      try {
        return await use(await this.selectAll(question, selectorFor(query, purpose)));
      } catch (error) {
        if (!(error instanceof DamagedIndex)) throw error;
      }
    }
  }

  texts(): TextReader<DatabaseFile> {
    return new TextReader((file) => new GameTexts(file, this.options.encoding));
  }

  /** Copies can be told only once all the tables have been seen. */
  private async *selected(question: Question, selector: Selector): AsyncGenerator<SelectedDiskSegment> {
    if (selector.leavesOutCopies) return yield* await this.selectAll(question, selector);
    for await (const segment of this.read(question, this.options.isKept === true))
      yield { ...segment, flags: finished(selector.judge(segment.table)) };
  }

  private async selectAll(question: Question, selector: Selector): Promise<readonly SelectedDiskSegment[]> {
    const segments = await this.allSegments(question);
    const settled = settledTables(this, { files: tablesOf(segments), store: storedFlags });
    return finished(selectIn(selector, segments, settled));
  }

  /** The same list for as long as no file changes. */
  private async allSegments(question: Question): Promise<readonly DiskSegment[]> {
    const { last } = this;
    const known = this.known(question.files);
    if (last?.files.length === known.length && known.every((each, at) => each && each === last.files[at]))
      return last.segments;
    const segments: DiskSegment[] = [];
    let bytes = 0;
    for await (const segment of this.read(question, true)) {
      segments.push(segment);
      if ((bytes += segment.table.bytes + (segment.text?.().length ?? 0)) > MOST_BYTES_HELD)
        throw tooManyGames(segment.file);
    }
    this.last = { files: this.known(question.files), segments };
    return segments;
  }

  /** For each file, what is kept of it as it is now. The rest is forgotten. */
  private known(files: readonly DatabaseFile[]): (KeptFile | undefined)[] {
    const known = files.map((file) => {
      const kept = this.kept.get(file.path);
      return kept?.version === versionOf(file) ? kept : undefined;
    });
    this.kept.clear();
    for (const [at, kept] of known.entries()) if (kept) this.kept.set(files[at].path, kept);
    return known;
  }

  private async *read({ files, told }: Question, keeps: boolean): AsyncGenerator<DiskSegment> {
    const known = this.known(files);
    const steps = indexFiles(
      files.filter((_, at) => !known[at]),
      this.options,
    );
    try {
      for (const [at, file] of files.entries()) {
        if (known[at]) {
          yield* known[at].segments;
          continue;
        }
        const version = versionOf(file);
        const segments: DiskSegment[] = [];
        // The steps from the cache are all told first, since none is told again after damage has shown.
        const waiting: DiskSegment[] = [];
        for (let next = await steps.next(); !next.done; next = await steps.next()) {
          const step = next.value;
          // Some of its games have been given already, and are of no version.
          if (step.kind === 'end' && step.error instanceof ChangedFile) throw step.error;
          if (!told.has(file)) this.options.onStep(step);
          if (step.kind === 'end') break;
          const piped = this.options.keepsPipedText ? step.text : undefined;
          const segment = { ...step.segment, file, text: piped === undefined ? undefined : () => piped };
          if (keeps) segments.push(segment);
          if (step.share === undefined || waiting.length > 0) waiting.push(segment);
          else yield segment;
        }
        told.add(file);
        if (keeps) this.kept.set(file.path, { version, segments });
        yield* waiting;
      }
    } finally {
      await steps.return(undefined);
    }
  }
}
