// Keeps the index in step with the files and the open documents. It does nothing until it is first asked.
import { Emitter } from 'vscode-jsonrpc';
import { DamagedIndex } from '../../core/database/damagedIndex';
import { memo, sameOrNew } from '../../core/work/memo';
import type { DocumentIdentity, GameDocument } from '../documents/document';
import type { Section } from '../documents/section';
import type { Scheduler } from '../scheduling/scheduler';
import { Cancelled, type Task } from '../scheduling/task';
import type { FileSegment, FileSource } from '../snapshot/fileSource';
import { countedDocuments, type Snapshot } from '../snapshot/snapshot';
import type { SnapshotStore } from '../snapshot/store';
import { comparable, mayBeFile } from '../snapshot/uris';
import { WorkspaceDatabase } from './database';
import { indexDocument } from './documentIndex';
import { FileIndex, type IndexedFile } from './fileIndex';

/** How long an answer waits for reading that has just begun. A small workspace is done by then. */
const GRACE_MILLISECONDS = 300;
/** How long a keystroke's answer waits for anything else. */
const HURRIED_MILLISECONDS = 50;
/** Keystrokes make a slow listing take at most a tenth of the time. */
const LISTING_REST = 9;

/**
 * `typing` waits for almost nothing. `brief` waits for the listing and the open documents, but not for long indexing.
 * `whole` waits for that too.
 */
export type Patience = 'typing' | 'brief' | 'whole';

const keyOf = memo(({ uri }: DocumentIdentity) => comparable(uri));

const openKeysOf = memo(
  (documents: Snapshot['documents']) =>
    new Set(
      [...documents.values()].flatMap(({ identity }) => (identity.language.isChess ? keyOf(identity) : [])),
    ),
);

/** Nothing if the document changes first. A keystroke's answer leaves a very long game `unread` while it is typed. */
const segmentsOf = memo((document: GameDocument, scheduler: Scheduler, unread: Section | undefined) =>
  scheduler
    .run('document', (task) => task.run(indexDocument(document, unread)), document)
    .catch((error: unknown) => (error instanceof Cancelled ? undefined : Promise.reject(error))),
);

export class WorkspaceIndex {
  readonly files: FileIndex;
  private readonly changed = new Emitter<void>();
  /** For a reason other than an edit, answers from the database may now be different. */
  readonly onDidChange = this.changed.event;
  private listing: Promise<unknown> = Promise.resolve();
  private nextListing?: Promise<boolean>;
  private isThoroughWanted = false;
  private restsUntil = 0;
  private firstAsked?: number;

  constructor(
    private readonly store: SnapshotStore,
    private readonly scheduler: Scheduler,
    private readonly source: FileSource,
  ) {
    const openKeys = (): ReadonlySet<string> => openKeysOf(store.current.documents);
    this.files = new FileIndex(source, scheduler, openKeys, () => this.changed.fire());
    store.onDidChange(({ before, after }) => {
      const hasNewSettings = before.settings !== after.settings;
      if (hasNewSettings || before.documents.size !== after.documents.size) this.restsUntil = 0;
      if (hasNewSettings && this.firstAsked !== undefined) this.files.turn(true);
    });
  }

  /** A watcher only says when to ask again. Whether a file has changed is told by its stamp. */
  noteFilesChanged(): void {
    this.restsUntil = 0;
    this.changed.fire();
  }

  /** Whether the error is that of a damaged index. Its file is then read again, and answers are asked for anew. */
  recoverFrom(error: unknown): boolean {
    if (error instanceof DamagedIndex) this.noteFilesChanged();
    return error instanceof DamagedIndex;
  }

  /** The files as they are now, with each open document in the place of its file. */
  async database(patience: Patience, task: Task): Promise<WorkspaceDatabase> {
    const { scheduler, store } = this;
    const { clock } = scheduler;
    const { documents } = store.current;
    const now = clock.now();
    const isTyping = patience === 'typing';
    this.firstAsked ??= now;
    const deadline = isTyping
      ? Math.max(now + HURRIED_MILLISECONDS, this.firstAsked + GRACE_MILLISECONDS)
      : Infinity;
    const isResting = isTyping && now < this.restsUntil;
    const isListed = isResting || (await scheduler.until(deadline, this.list(patience === 'whole')));
    const { reading } = this.files;
    const readingDeadline = patience === 'whole' ? Infinity : (reading?.startTime ?? 0) + GRACE_MILLISECONDS;
    if (reading && readingDeadline > clock.now()) await scheduler.until(readingDeadline, reading.done);
    for (;;) {
      task.throwIfCancelled();
      // A keystroke's answer is about the text at that key. Others may have waited long, and take the latest.
      const snapshot = isTyping ? { ...store.current, documents } : store.current;
      const counted = countedDocuments(snapshot);
      const indexing = counted.map(
        (each) =>
          segmentsOf.peek(each, scheduler, undefined) ??
          segmentsOf(each, scheduler, isTyping ? each.longSectionBeingTyped : undefined),
      );
      const documentDeadline = Math.max(deadline, clock.now() + HURRIED_MILLISECONDS);
      const segments = await Promise.all(indexing.map((each) => scheduler.until(documentDeadline, each)));
      const isLate = !isListed || segments.includes(undefined);
      if (isLate && !isTyping) continue;
      if (isLate) void Promise.allSettled([this.listing, ...indexing]).then(() => this.changed.fire());
      const open = new Map(counted.map(({ identity }, at) => [keyOf(identity), segments[at] ?? []]));
      return this.assemble(snapshot, open, isLate, task);
    }
  }

  private assemble(
    snapshot: Snapshot,
    open: Map<string, readonly FileSegment[]>,
    isLate: boolean,
    task: Task,
  ): WorkspaceDatabase {
    const { files } = this;
    const closed: IndexedFile[] = [];
    const listed = files.files.flatMap((file) => {
      const own = open.get(file.key);
      if (!open.delete(file.key)) closed.push(file);
      return own ?? file.segments;
    });
    const segments = [...listed, ...[...open.values()].flat()];
    const isPartial = isLate || closed.some(({ isDone }) => !isDone);
    const coverage = {
      games: segments.reduce((sum, { table }) => sum + table.count, 0),
      indexing: isPartial ? { percent: files.percent, isStopped: files.isStopped } : undefined,
      remarks: [...files.problems, ...closed.flatMap(({ problem }) => problem ?? [])],
    };
    const leftOut = closed.flatMap(({ leftOut }) => leftOut ?? []);
    const heldInPart = closed.filter(({ isHeldInPart }) => isHeldInPart).map(({ file }) => file);
    return new WorkspaceDatabase(
      { snapshot, coverage, leftOut, heldInPart, source: this.source, task },
      segments,
      snapshot.identity,
    );
  }

  /** Resolves after a listing that began after the call. Those who wait for one that has yet to begin share it. */
  private list(isThorough: boolean): Promise<boolean> {
    this.isThoroughWanted ||= isThorough;
    this.nextListing ??= this.listing.then(() => this.listNow());
    this.listing = this.nextListing.catch(() => undefined);
    return this.nextListing;
  }

  private async listNow(): Promise<boolean> {
    const { store, source, isThoroughWanted } = this;
    const { clock } = this.scheduler;
    const start = clock.now();
    this.nextListing = undefined;
    this.isThoroughWanted = false;
    const { paths, options } = await store.settings();
    const listing = await source
      .list([...paths, ...store.current.visited])
      .catch((error) => ({ files: [], problems: [String(error)] }));
    this.files.update(listing, options, isThoroughWanted);
    const { files } = this.files;
    const keys = new Set(files.map(({ key }) => key));
    const unlisted = [...store.current.documents.keys()].filter(
      (uri) => mayBeFile(uri) && !keys.has(comparable(uri)),
    );
    const deleted = await source.deletedAmong(unlisted);
    store.update({
      files: sameOrNew(
        files.map(({ file }) => file),
        store.current.files,
      ),
      deleted: sameOrNew(deleted, store.current.deleted),
    });
    const took = clock.now() - start;
    this.restsUntil = took > HURRIED_MILLISECONDS ? clock.now() + LISTING_REST * took : 0;
    return true;
  }
}
