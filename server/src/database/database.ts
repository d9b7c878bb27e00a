// The workspace as one database: its files, with each open document in place of its file.
import { RAL, type Emitter } from 'vscode-languageserver';
import type { ChessOptions } from '../../../core/chess/steps/language';
import type { IndexSegment } from '../../../core/database/segment';
import type { GameDocument } from '../document/document';
import { databaseSettingsFrom, isSameOptions, type DatabaseSettings } from '../settings';
import type { Shelf, ShelfFile } from '../shelves/shelf';
import { runsOf, textOfRun } from './documentIndex';
import { FileIndex, type HeldFile } from './fileIndex';
import type { Coverage } from './protocol';
import { comparable, mayBeFile, withoutCopies } from './uris';

/** How long an answer waits for reading that has just begun. A small workspace is done by then. */
const GRACE_MILLISECONDS = 300;
/** How long a keystroke's answer waits for anything else. */
const HURRIED_MILLISECONDS = 50;
/** Keystrokes make a slow listing take at most a tenth of the time. */
const LISTING_REST = 9;

/** A run of games, and where they are. */
export interface Part extends IndexSegment {
  readonly uri: string;
  readonly language: string;
  readonly options: ChessOptions;
  /** A part has a file on the shelf, or else the text of an open document. */
  readonly file?: ShelfFile;
  readonly text?: () => string;
}

export interface Snapshot {
  readonly parts: readonly Part[];
  readonly coverage: Coverage;
}

/**
 * `typing` waits for almost nothing. `brief` waits for the listing and the open documents, but not for long indexing.
 * `whole` waits for that too.
 */
export type Patience = 'typing' | 'brief' | 'whole';

/** What the database needs of the session. */
export interface Workspace {
  readonly documents: ReadonlyMap<string, GameDocument>;
  readonly opened: Emitter<GameDocument>;
  readonly closed: Emitter<GameDocument>;
  readonly settingsChanged: Emitter<void>;
  settings(): Promise<unknown>;
  refreshHints(): void;
  /** Those of these open documents whose file is gone, and that have no unsaved changes. */
  deletedAmong(uris: readonly string[]): Promise<readonly string[]>;
}

/** Nothing, if it is not ready by that time. */
function until<T>(time: number, work: Promise<T> | undefined): Promise<T | undefined> {
  if (time === Infinity || !work) return Promise.resolve(work);
  return new Promise((resolve, reject) => {
    const timer = RAL().timer.setTimeout(() => resolve(undefined), Math.max(0, time - performance.now()));
    work.then(resolve, reject).finally(() => timer.dispose());
  });
}

/** Does nothing until it is first asked. */
export class Database {
  readonly index: FileIndex;
  /** Open documents that do not count. */
  leftOut: readonly string[] = [];
  private deleted: readonly string[] = [];
  private knownSettings?: Promise<DatabaseSettings>;
  private options?: ChessOptions;
  private listing: Promise<unknown> = Promise.resolve();
  private nextListing?: Promise<boolean>;
  private isThoroughWanted = false;
  private restsUntil = 0;
  private firstAsked?: number;
  private owesHints = false;
  private openKeys = new Set<string>();

  constructor(
    private readonly session: Workspace,
    readonly shelf: Shelf,
  ) {
    this.index = new FileIndex(shelf, (key) => this.openKeys.has(key));
    const noteOpen = (): void => {
      const open = [...session.documents.values()].filter(({ language }) => language.isChess);
      this.openKeys = new Set(open.map(({ uri }) => comparable(uri)));
    };
    session.opened.event(noteOpen);
    session.closed.event(noteOpen);
    session.settingsChanged.event(() => {
      this.knownSettings = undefined;
      if (this.firstAsked === undefined) return;
      this.owesHints = true;
      this.index.turn(true);
    });
  }

  settings(): Promise<DatabaseSettings> {
    return (this.knownSettings ??= this.session
      .settings()
      .catch(() => undefined)
      .then(databaseSettingsFrom));
  }

  /** Hints have been given that rest on the files, so the client is to ask again when more of them has been read. */
  oweHints(): void {
    this.owesHints = true;
  }

  refreshHints(): void {
    if (this.owesHints) this.session.refreshHints();
    this.owesHints = false;
  }

  async snapshot(patience: Patience): Promise<Snapshot> {
    const { index } = this;
    const now = performance.now();
    const isTyping = patience === 'typing';
    this.firstAsked ??= now;
    const deadline = isTyping
      ? Math.max(now + HURRIED_MILLISECONDS, this.firstAsked + GRACE_MILLISECONDS)
      : Infinity;
    const isListed =
      (isTyping && now < this.restsUntil) || (await until(deadline, this.list(patience === 'whole')));
    const { reading } = index;
    const readingDeadline = patience === 'whole' ? Infinity : (reading?.startTime ?? 0) + GRACE_MILLISECONDS;
    if (readingDeadline > performance.now()) await until(readingDeadline, reading?.done);
    const documents = this.openDocuments();
    const documentDeadline = Math.max(deadline, performance.now() + HURRIED_MILLISECONDS);
    const opened = await Promise.all(
      documents.map((document) => until(documentDeadline, partsOfDocument(document, isTyping))),
    );
    const unlisted = new Map(documents.map(({ uri }, at) => [comparable(uri), opened[at] ?? []]));
    const closed: HeldFile[] = [];
    const parts = index.files.flatMap((held) => {
      const own = unlisted.get(held.key);
      if (!unlisted.delete(held.key)) closed.push(held);
      return own ?? partsOfFile(held);
    });
    // What was not waited for may come with no reading to announce it.
    if (!isListed || opened.includes(undefined)) void this.announceWhenReady();
    const isPartial = !isListed || opened.includes(undefined) || closed.some(({ isDone }) => !isDone);
    const all = [...parts, ...[...unlisted.values()].flat()];
    const coverage = {
      games: all.reduce((sum, { table }) => sum + table.count, 0),
      indexing: isPartial ? { percent: index.percent, isStopped: index.isStopped } : undefined,
      remarks: [...index.problems, ...closed.flatMap(({ problem }) => problem ?? [])],
    };
    return { parts: all, coverage };
  }

  private async announceWhenReady(): Promise<void> {
    await this.listing;
    await Promise.all(this.openDocuments().map((document) => runsOf(document, true)));
    if (!this.index.reading) this.refreshHints();
  }

  /** Those that count. */
  openDocuments(): GameDocument[] {
    const open = [...this.session.documents.values()].filter(({ language }) => language.isChess);
    const counted = open.filter(({ uri }) => !this.leftOut.includes(uri) && !this.deleted.includes(uri));
    return withoutCopies(counted, () => this.index.files.map(({ file }) => file.uri));
  }

  private unlistedDocuments(): string[] {
    const listed = new Set(this.index.files.map(({ key }) => key));
    return [...this.session.documents.keys()].filter((uri) => mayBeFile(uri) && !listed.has(comparable(uri)));
  }

  /** Resolves after a listing that began after the call. Those who wait for one that has yet to begin share it. */
  private list(isThorough: boolean): Promise<boolean> {
    this.isThoroughWanted ||= isThorough;
    const listNow = async (): Promise<boolean> => {
      const [start, wanted] = [performance.now(), this.isThoroughWanted];
      [this.nextListing, this.isThoroughWanted] = [undefined, false];
      const { paths, options } = await this.settings();
      if (!this.options || !isSameOptions(options, this.options)) this.options = options;
      const listing = await this.shelf
        .list(paths)
        .catch((error) => ({ files: [], problems: [String(error)] }));
      this.index.update(listing, this.options, wanted);
      this.deleted = await this.session.deletedAmong(this.unlistedDocuments());
      const took = performance.now() - start;
      this.restsUntil = took > HURRIED_MILLISECONDS ? performance.now() + LISTING_REST * took : 0;
      return true;
    };
    this.nextListing ??= this.listing.then(listNow);
    this.listing = this.nextListing.catch(() => undefined);
    return this.nextListing;
  }
}

function partsOfFile({ file, options, runs }: HeldFile): Part[] {
  return runs.map((run) => ({ uri: file.uri, language: file.language, options, file, ...run }));
}

export async function partsOfDocument(document: GameDocument, isTyping: boolean): Promise<Part[]> {
  const runs = await runsOf(document, isTyping);
  const { uri, language, options } = document;
  return runs.map((run) => {
    let text: string | undefined;
    return { uri, language: language.id, options, text: () => (text ??= textOfRun(run)), ...run };
  });
}
