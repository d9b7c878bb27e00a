// A file that games are fetched into. It is saved every so often, and may be changed by others at any time.
import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { merge, type MergeRules } from '../../core/fetch/merge';
import { playOf, type Play } from '../../core/fetch/play';
import type { ServedGame } from '../../core/fetch/served';
import { AtomicFile } from '../files/atomicFile';
import { ChangedFile, unwritable } from '../files/failure';
import { MEGABYTE } from '../files/source';
import { Contents } from './contents';
import type { Destination, Tally } from './destination';
import { Listing } from './listings';
import { withLock } from './lock';
import { DiskStore, unsavedStore, type Store } from './stores';
import type { UnsavedText } from './types';

/** A save copies the file, so a large one is saved less often: once a second for each so many characters. */
const LENGTH_PER_SECOND = 2 * MEGABYTE;
const LEAST_SAVE_MILLISECONDS = 1000;
const MOST_PENDING_LENGTH = 16 * MEGABYTE;
const MOST_ATTEMPTS = 20;
const LONGEST_LOCK_WAIT = 120_000;

export class GameFile implements Destination {
  readonly tally: Tally = { added: 0, updated: 0, conflicts: [] };
  private contents = new Contents();
  /** The version of the text that `contents` is true of. */
  private version?: string;
  private pending = new Map<string, ServedGame>();
  private pendingLength = 0;
  /** By key, the site's games that the file has with no address. They are listed, so as not to be asked for again. */
  private recognised = new Map<string, Play>();
  private readonly listing: Listing<[string, Play][]>;
  private keep?: () => void;
  private timer?: NodeJS.Timeout;
  /** Once a save has failed, so does each later one. */
  private saving: Promise<void> = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly unsaved: () => UnsavedText | undefined,
    private readonly rules: MergeRules,
    /** Called when a save in the background fails. `close` then throws the reason. */
    private readonly onFailure: () => void,
  ) {
    this.listing = new Listing(resolve(path), 'games with no address');
  }

  get games(): ReadonlyMap<string, boolean> {
    return this.contents.games;
  }

  get titles(): ReadonlyMap<string, string> {
    return this.contents.titles;
  }

  get isEmpty(): boolean {
    return this.contents.length === 0;
  }

  /** Fails if the file cannot be read or written, before anything is asked of a site. */
  async open(signal: AbortSignal): Promise<void> {
    try {
      mkdirSync(dirname(this.path), { recursive: true });
    } catch (error) {
      throw unwritable(this.path, error);
    }
    new AtomicFile(this.path).ensureWritable();
    this.recognised = new Map(this.listing.read());
    await this.untilSteady((store) => this.read(store, new Set(), signal).then(() => true));
  }

  latestStart(name: string): number | undefined {
    return this.contents.latestStarts.get(name.toLowerCase());
  }

  async add(games: readonly ServedGame[]): Promise<void> {
    for (const game of games) {
      if (this.rules.origin === 'played' && this.games.get(game.key)) continue;
      if (this.isHereUnaddressed(game)) continue;
      this.pending.set(game.addresses.length > 0 ? game.key : game.fingerprint, game);
      this.pendingLength += game.text.length;
    }
    if (this.pendingLength > MOST_PENDING_LENGTH) await this.save();
    else this.saveSoon();
  }

  atNextSave(keep: () => void): void {
    this.keep = keep;
    this.saveSoon();
  }

  close(): Promise<void> {
    if (this.recognised.size > 0) this.listing.write([...this.recognised]);
    return this.save();
  }

  private isHereUnaddressed({ key, addresses, isFinished, tags, mainLine }: ServedGame): boolean {
    if (this.rules.origin === 'study' || addresses.length === 0 || !isFinished) return false;
    const play = playOf(tags, mainLine);
    if (this.contents.recognise(key, play)) this.recognised.set(key, play);
    return this.recognised.has(key);
  }

  private saveSoon(): void {
    const delay = Math.max(LEAST_SAVE_MILLISECONDS, (1000 * this.contents.length) / LENGTH_PER_SECOND);
    this.timer ??= setTimeout(() => void this.save().catch(this.onFailure), delay);
  }

  private save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.saving = this.saving.then(async () => {
      const { pending, keep } = this;
      this.pending = new Map();
      this.pendingLength = 0;
      this.keep = undefined;
      keep?.();
      if (pending.size === 0) return;
      const deadline = Date.now() + LONGEST_LOCK_WAIT;
      const onWait = (): void => {
        if (Date.now() > deadline) throw unwritable(this.path, 'another fetch is writing it');
      };
      await withLock(this.path, onWait, () =>
        this.untilSteady((store) => this.write(store, [...pending.values()])),
      );
    }));
  }

  /** Repeats `attempt` for as long as the text changes under it. */
  private async untilSteady(attempt: (store: Store) => Promise<boolean>): Promise<void> {
    for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
      const unsaved = this.unsaved();
      try {
        if (await attempt(unsaved ? unsavedStore(unsaved) : new DiskStore(this.path))) return;
      } catch (error) {
        if (!(error instanceof ChangedFile)) throw error;
      }
    }
    throw unwritable(this.path, 'another program keeps changing it, or holds it open');
  }

  private async read(store: Store, wanted: ReadonlySet<string>, signal?: AbortSignal): Promise<void> {
    this.contents = await Contents.read(store.source(), wanted, signal);
    for (const [key, play] of this.recognised)
      if (!this.contents.recognise(key, play)) this.recognised.delete(key);
    this.version = store.version;
  }

  private async write(store: Store, games: readonly ServedGame[]): Promise<boolean> {
    const areNew = games.every(({ key, addresses }) => addresses.length > 0 && !this.games.has(key));
    const isKnown = areNew && store.version === this.version;
    if (!isKnown) await this.read(store, new Set(games.map(({ key }) => key)));
    const { contents, tally } = this;
    const { edits, added, updated, conflicts } = merge(games, isKnown ? [] : contents.held, this.rules);
    const appendix = contents.appendix(added.map(({ text }) => text));
    const ownEdits = edits.map((edit) => ({ ...edit, text: contents.withOwnLineBreaks(edit.text) }));
    if (appendix !== '' || edits.length > 0) {
      // The user may have begun to type while the file was read.
      if (store instanceof DiskStore && this.unsaved()) return false;
      if (!(await store.write(contents, ownEdits, appendix))) return false;
      this.version = edits.length === 0 && store instanceof DiskStore ? store.version : undefined;
    }
    contents.extend(appendix);
    for (const { game } of added) contents.note(game.addresses, game.isFinished);
    tally.added += added.length;
    tally.updated += updated;
    tally.conflicts.push(...conflicts);
    return true;
  }
}
