// Keeps the workspace's repertoires: those in open documents at each keystroke, and all else a moment after it.
import { DidChangeWatchedFilesNotification, Emitter, RAL, type Connection } from 'vscode-languageserver';
import type { Disposable } from 'vscode-languageserver';
import { AskedName } from '../../../core/database/askedName';
import { EVERY_GAME } from '../../../core/database/filters';
import type { Work } from '../../../core/database/work';
import { ReplyCounter, type CommonReplies } from '../../../core/repertoire/commonReplies';
import type { Patience, Snapshot } from '../database/database';
import { selectParts } from '../database/searches';
import { comparable } from '../database/uris';
import { inBackground, inSlices } from '../slices';
import { chaptersOfDocument, chaptersOfFiles, type Surroundings, type WorkspaceChapter } from './chapters';
import { Library, isSameList } from './library';

/** Long enough for the next key of a word to come first. */
const QUIET_MILLISECONDS = 300;
const WATCHED_FILES = '**/*.{pgn,PGN,chess,gz,zst,zip}';

/** Asks nothing of the database until a chapter is open or the player is named. */
export class Repertoires {
  /** Something other than a keystroke may have changed what the checks find. */
  readonly changed = new Emitter<void>();
  player?: AskedName;
  /** By the repertoire's name. */
  readonly commonReplies = new Map<string, CommonReplies>();
  private library = new Library();
  private announced = this.library;
  private inFiles: readonly WorkspaceChapter[] = [];
  private readonly counters = new Map<string, ReplyCounter>();
  private timer?: Disposable;
  private refreshing: Promise<void> = Promise.resolve();
  private isWaiting = false;
  private patience: Patience = 'typing';
  private isWatching = false;

  constructor(private readonly session: Surroundings) {
    const { connection, database } = session;
    session.changed.event(({ language }) => language.isChess && this.refreshSoon('typing'));
    for (const emitter of [session.opened, session.closed])
      emitter.event(({ language }) => language.isChess && this.refreshSoon('brief'));
    session.settingsChanged.event(() => this.refreshSoon('brief'));
    database.index.advanced.event(() => !this.timer && this.refreshSoon('typing'));
    connection.onDidChangeWatchedFiles(() => this.refreshSoon('brief'));
  }

  /** The open documents come first, so that what is reported once is reported where it can be seen. */
  *current(): Work<Library> {
    const { database, documents } = this.session;
    const chapters: WorkspaceChapter[] = [];
    for (const document of database.openDocuments()) chapters.push(...(yield* chaptersOfDocument(document)));
    if (this.inFiles.length > 0) {
      const open = new Set([...documents.keys()].map(comparable));
      const isClosed = (uri: string): boolean => !open.has(comparable(uri));
      const closed = new Set([...new Set(this.inFiles.map(({ uri }) => uri))].filter(isClosed));
      // A game that is shown alone is a copy, so its chapter stays.
      chapters.push(...this.inFiles.filter(({ uri, source }) => closed.has(uri) || !source.isEditable));
    }
    if (!isSameList(chapters, this.library.chapters)) this.library = new Library(chapters, this.library);
    return this.library;
  }

  /** With the files as they are now. */
  async whole(): Promise<{ readonly library: Library; readonly snapshot: Snapshot }> {
    const snapshot = await this.session.database.snapshot('whole');
    return { library: await this.read(snapshot), snapshot };
  }

  /** Waits for no long indexing. */
  async latest(): Promise<Library> {
    return this.read(await this.session.database.snapshot('brief'));
  }

  async chapters(): Promise<readonly WorkspaceChapter[]> {
    return (await this.whole()).library.chapters;
  }

  private async read({ parts }: Snapshot): Promise<Library> {
    this.inFiles = await chaptersOfFiles(this.session, parts);
    return inSlices(this.current());
  }

  private refreshSoon(patience: Patience): void {
    if (patience !== 'typing') this.patience = patience;
    this.timer?.dispose();
    this.timer = RAL().timer.setTimeout(() => {
      this.timer = undefined;
      if (this.isWaiting) return;
      this.isWaiting = true;
      this.refreshing = this.refreshing
        .then(() => this.refresh())
        .catch((error) => this.session.connection.console.error(String(error)));
    }, QUIET_MILLISECONDS);
  }

  private async refresh(): Promise<void> {
    const { database, connection, documents } = this.session;
    const { patience } = this;
    [this.isWaiting, this.patience] = [false, 'typing'];
    if (![...documents.values()].some(({ language }) => language.isChess)) return;
    const named = new AskedName((await database.settings()).player);
    const player = named.words.length > 0 ? named : undefined;
    const isOtherPlayer = player?.text !== this.player?.text;
    if (isOtherPlayer) this.player = player;
    const isChapterOpen = ({ uri }: WorkspaceChapter): boolean => documents.has(uri);
    let library = await inBackground(this.current());
    const isInUse = player !== undefined || library.chapters.some(isChapterOpen);
    const snapshot = isInUse ? await database.snapshot(patience) : undefined;
    if (snapshot) library = await this.read(snapshot);
    if (isOtherPlayer || library !== this.announced) this.changed.fire();
    this.announced = library;
    if (!snapshot) return;
    this.watchFiles(connection);
    const { indexing } = snapshot.coverage;
    if (indexing) return void (indexing.isStopped || this.timer || this.refreshSoon('typing'));
    for (const name of new Set(library.chapters.filter(isChapterOpen).map((each) => each.name.name))) {
      const repertoire = library.named(name);
      if (!repertoire) continue;
      const counter = this.counters.get(name) ?? new ReplyCounter(repertoire.side);
      this.counters.set(name, counter);
      const tables = await inBackground(selectParts(snapshot.parts, EVERY_GAME, 'counting'));
      this.keepReplies(name, await inBackground(counter.commonReplies(repertoire, tables)));
    }
    for (const name of this.counters.keys()) if (!library.named(name)) this.counters.delete(name);
  }

  private keepReplies(name: string, replies: CommonReplies): void {
    if (JSON.stringify([...replies]) === JSON.stringify([...(this.commonReplies.get(name) ?? [])])) return;
    this.commonReplies.set(name, replies);
    this.changed.fire();
  }

  private watchFiles({ client }: Connection): void {
    const canWatch = this.session.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration;
    if (this.isWatching || !canWatch) return;
    this.isWatching = true;
    const watchers = [{ globPattern: WATCHED_FILES }];
    client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => undefined);
  }
}
