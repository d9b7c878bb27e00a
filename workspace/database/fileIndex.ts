// The index of the files that are not open, read in the background.
import type { ChessOptions } from '../../core/chess/steps/language';
import { MOST_BYTES_HELD } from '../../core/database/table';
import { t } from '../../core/text/l10n';
import { memo } from '../../core/work/memo';
import type { Scheduler } from '../scheduling/scheduler';
import type { Task } from '../scheduling/task';
import type { FileListing, FileSegment, FileSource, SourceFile } from '../snapshot/fileSource';
import { comparable, uriName } from '../snapshot/uris';

/** lichess's file has millions of puzzles, which would take gigabytes. They are streamed when some are to be solved. */
const MOST_POSITIONS_HELD = 50_000;

export interface IndexedFile {
  readonly file: SourceFile;
  /** The same for every spelling of its address. */
  readonly key: string;
  readonly options: ChessOptions;
  segments: FileSegment[];
  /** How much is read, from 0 to 1. */
  share: number;
  isDone: boolean;
  problem?: string;
  /** Says what a list of games lacks, though the explorer does not. */
  leftOut?: string;
  /** A long list of positions, of which only the start is held. */
  isHeldInPart?: boolean;
}

export class FileIndex {
  /** In the order of the listing. */
  files: readonly IndexedFile[] = [];
  problems: readonly string[] = [];
  /** The user has cancelled, so nothing is read until they resume. */
  isStopped: boolean = false;
  reading?: { readonly startTime: number; readonly done: Promise<void> };

  constructor(
    private readonly source: FileSource,
    private readonly scheduler: Scheduler,
    private readonly openKeys: () => ReadonlySet<string>,
    /** More is known, or the reading has ended. */
    private readonly onAdvance: () => void,
  ) {}

  get percent(): number {
    const total = this.files.reduce((sum, { file }) => sum + file.size + 1, 0);
    const left = this.unread().reduce((sum, { file, share }) => sum + (file.size + 1) * (1 - share), 0);
    return Math.min(99, Math.floor(100 * (1 - left / (total || 1))));
  }

  /** Keeps what is known of each file that has not changed. `isThorough` distrusts those that have no version. */
  update({ files, problems }: FileListing, options: ChessOptions, isThorough: boolean): void {
    const old = new Map(this.files.map((indexed) => [indexed.file.uri, indexed]));
    this.problems = problems;
    this.files = files.map((file) => {
      const known = old.get(file.uri);
      const isSame = known?.file.version === file.version && (file.version !== undefined || !isThorough);
      if (known && isSame && (file.language === 'pgn' || known.options === options)) return known;
      return { file, key: comparable(file.uri), options, segments: [], share: 0, isDone: false };
    });
    this.startReading();
  }

  /** Resumes or stops the reading. */
  turn(isOn: boolean): void {
    this.isStopped = !isOn;
    this.startReading();
    this.onAdvance();
  }

  private unread(): IndexedFile[] {
    const open = this.openKeys();
    return this.files.filter(({ isDone, key }) => !isDone && !open.has(key));
  }

  private startReading(): void {
    if (this.reading || this.isStopped || this.unread().length === 0) return;
    const startTime = this.scheduler.clock.now();
    this.reading = { startTime, done: this.scheduler.start('background', (task) => this.readAll(task)) };
  }

  private async readAll(task: Task): Promise<void> {
    for (let batch = this.unread(); batch.length > 0 && !this.isStopped; batch = this.unread()) {
      await this.readBatch(batch, task).catch((error: unknown) => {
        for (const each of batch) if (!each.isDone) finish(each, t('Indexing failed: {0}', String(error)));
      });
    }
    this.reading = undefined;
    this.onAdvance();
  }

  /** Ends early if a file changes meanwhile, or no more of it is to be held. */
  private async readBatch(batch: readonly IndexedFile[], task: Task): Promise<void> {
    const byFile = new Map(batch.map((each) => [each.file, each]));
    const { options } = batch.find(({ file }) => file.language !== 'pgn') ?? batch[0];
    for (const each of batch) Object.assign(each, { segments: [], share: 0 });
    let bytes = this.files
      .flatMap(({ segments }) => segments)
      .reduce((sum, { table }) => sum + table.bytes, 0);
    for await (const step of this.source.read([...byFile.keys()], options, task)) {
      const { file } = step;
      const indexed = byFile.get(file);
      if (this.isStopped || !indexed || !setOf(this.files).has(indexed)) return;
      if (step.kind === 'end') {
        // The next listing has its new version, which is then read.
        if (step.hasChanged) indexed.segments = [];
        indexed.leftOut = step.leftOut;
        finish(indexed, step.problem);
      } else if (file.isPositionList && step.segment.gamesBefore >= MOST_POSITIONS_HELD) {
        indexed.isHeldInPart = true;
        indexed.leftOut = t(
          'Only the first {0} positions of {1} are listed. Solve Puzzles searches them all.',
          step.segment.gamesBefore,
          uriName(file.uri),
        );
        return finish(indexed, undefined);
      } else if ((bytes += step.segment.table.bytes) <= MOST_BYTES_HELD) {
        const { uri, language } = file;
        indexed.segments.push({ ...step.segment, uri, language, options: indexed.options, file });
        indexed.share = step.share ?? indexed.share;
      } else {
        const name = uriName(file.uri);
        return finish(
          indexed,
          t('{0} counts only in part: its index cannot be kept on disk, and 2 GB of memory are full', name),
        );
      }
      this.onAdvance();
    }
  }
}

const setOf = memo((files: readonly IndexedFile[]) => new Set(files));

function finish(file: IndexedFile, problem: string | undefined): void {
  file.isDone = true;
  file.problem = problem;
}
