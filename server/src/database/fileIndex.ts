// The index of the files that are not open, kept in step with them in the background.
import { Emitter } from 'vscode-languageserver';
import type { ChessOptions } from '../../../core/chess/steps/language';
import type { IndexSegment } from '../../../core/database/segment';
import { MOST_BYTES_HELD } from '../../../core/database/table';
import { t } from '../../../core/text/l10n';
import type { Listing, Shelf, ShelfFile } from '../shelves/shelf';
import { comparable, uriName } from './uris';

export interface HeldFile {
  readonly file: ShelfFile;
  /** The same for every spelling of its address. */
  readonly key: string;
  readonly options: ChessOptions;
  runs: IndexSegment[];
  /** From 0 to 1. */
  share: number;
  isDone: boolean;
  problem?: string;
}

export class FileIndex {
  /** In the order of the listing. */
  files: readonly HeldFile[] = [];
  problems: readonly string[] = [];
  /** The user has cancelled, so nothing is read until they resume. */
  isStopped: boolean = false;
  reading?: { readonly startTime: number; readonly done: Promise<void> };
  /** More is known, or the reading has ended. */
  readonly advanced = new Emitter<void>();

  constructor(
    private readonly shelf: Shelf,
    private readonly isOpen: (key: string) => boolean,
  ) {}

  get unread(): HeldFile[] {
    return this.files.filter(({ isDone, key }) => !isDone && !this.isOpen(key));
  }

  get percent(): number {
    const { files } = this;
    const total = files.reduce((sum, { file }) => sum + file.size + 1, 0);
    const left = this.unread.reduce((sum, { file, share }) => sum + (file.size + 1) * (1 - share), 0);
    return Math.min(99, Math.floor(100 * (1 - left / (total || 1))));
  }

  /** Keeps what is known of each file that has not changed. `isThorough` distrusts those that have no version. */
  update({ files, problems }: Listing, options: ChessOptions, isThorough: boolean): void {
    const old = new Map(this.files.map((held) => [held.file.uri, held]));
    this.problems = problems;
    this.files = files.map((file) => {
      const held = old.get(file.uri);
      const isSame = held?.file.version === file.version && (file.version !== undefined || !isThorough);
      if (held && isSame && (file.language === 'pgn' || held.options === options)) return held;
      return { file, key: comparable(file.uri), options, runs: [], share: 0, isDone: false };
    });
    this.read();
  }

  turn(isOn: boolean): void {
    this.isStopped = !isOn;
    this.read();
    this.advanced.fire();
  }

  private read(): void {
    if (this.reading || this.isStopped || this.unread.length === 0) return;
    this.reading = { startTime: performance.now(), done: this.readAll() };
  }

  private async readAll(): Promise<void> {
    for (let batch = this.unread; batch.length > 0 && !this.isStopped; batch = this.unread) {
      await this.readBatch(batch).catch((error: unknown) => {
        const problem = t('Indexing failed: {0}', String(error));
        for (const held of batch.filter(({ isDone }) => !isDone))
          Object.assign(held, { isDone: true, problem });
      });
    }
    this.reading = undefined;
    this.advanced.fire();
  }

  /** Ends early if a file changes meanwhile, or the memory for it runs out. */
  private async readBatch(batch: readonly HeldFile[]): Promise<void> {
    const heldOf = new Map(batch.map((held) => [held.file, held]));
    const { options } = batch.find(({ file }) => file.language !== 'pgn') ?? batch[0];
    for (const held of batch) Object.assign(held, { runs: [], share: 0 });
    let bytes = this.files.flatMap(({ runs }) => runs).reduce((sum, { table }) => sum + table.bytes, 0);
    let [files, current] = [this.files, new Set(this.files)];
    for await (const { file, run, share, problem, hasChanged } of this.shelf.read(
      [...heldOf.keys()],
      options,
    )) {
      if (files !== this.files) [files, current] = [this.files, new Set(this.files)];
      const held = heldOf.get(file);
      if (this.isStopped || !held || !current.has(held)) return;
      if (!run) {
        // The next listing has its new version, which is then read.
        Object.assign(held, { isDone: true, problem, runs: hasChanged ? [] : held.runs });
      } else if ((bytes += run.table.bytes) <= MOST_BYTES_HELD) {
        held.runs.push(run);
        held.share = share ?? held.share;
      } else {
        const reason = t(
          '{0} counts only in part: the editor holds 2 GB of index at most',
          uriName(file.uri),
        );
        return void Object.assign(held, { isDone: true, problem: reason });
      }
      this.advanced.fire();
    }
  }
}
