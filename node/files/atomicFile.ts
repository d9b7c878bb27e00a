// Writes beside a file and renames over it, so a kill leaves either the old file or the new one.
import { randomUUID } from 'node:crypto';
import { accessSync, closeSync, constants, fstatSync, fsyncSync } from 'node:fs';
import { lstatSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createReadStream, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { whyNameIsKept } from '../../core/database/baseFiles';
import { copyAccess } from './access';
import { unwritable } from './failure';

const WRITE_BITS = 0o222;
const OWNER_ONLY = 0o600;

/** The new contents, until they are renamed. */
interface TemporaryFile {
  readonly path: string;
  readonly descriptor: number;
  /** The file itself, where the name given is a link. */
  readonly target: string;
}

const unfinished = new Set<AtomicFile>();
let isExitWatched = false;

/** The exit handler is never removed, because Node would then drop a signal that it had caught but not yet handled. */
function discardOnExit(file: AtomicFile): void {
  if (!isExitWatched) onExit(() => unfinished.forEach((each) => each.discard()));
  isExitWatched = true;
  unfinished.add(file);
}

function versionOf(stats: Stats | undefined): string {
  return stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() : 'missing';
}

/**
 * Replaces one file safely. It throws if another program has changed the file since this object was made or last wrote
 * it, or if replacing it would lose more than its contents, such as its owner or hard links. It writes no
 * file of another program's base.
 */
export class AtomicFile {
  private known: Stats | undefined;
  private draft?: TemporaryFile;

  constructor(readonly path: string) {
    this.known = this.attempt(() => this.stat());
  }

  /** There is no file, or nothing in it. */
  get isEmpty(): boolean {
    return !this.known?.size;
  }

  /** Adds to the new contents. Nothing is touched before the first call. */
  write(data: Uint8Array | string): void {
    this.attempt(() => writeFileSync((this.draft ?? this.begin()).descriptor, data));
  }

  /** Starts the new contents with so many bytes of the old. */
  async keepStart(length: number): Promise<void> {
    this.write('');
    if (length === 0) return;
    for await (const bytes of createReadStream(this.path, { end: length - 1 })) this.write(bytes);
  }

  /** Puts what was written, if anything, in the file's place. */
  commit(): void {
    const { draft } = this;
    if (!draft) return;
    this.attempt(() => {
      fsyncSync(draft.descriptor);
      this.ensureUnchanged();
      renameSync(draft.path, draft.target);
      this.known = fstatSync(draft.descriptor);
    });
    this.discard();
  }

  discard(): void {
    const { draft } = this;
    this.draft = undefined;
    unfinished.delete(this);
    if (!draft) return;
    closeSync(draft.descriptor);
    rmSync(draft.path, { force: true });
  }

  replaceWith(text: string): void {
    this.write(text);
    this.commit();
  }

  /** Fails as a write would, so that it can be known before long work rather than after. */
  ensureWritable(): void {
    this.write('');
    this.discard();
  }

  private begin(): TemporaryFile {
    const { known } = this;
    this.ensureUnchanged();
    this.ensureReplaceable();
    const target = known ? realpathSync(this.path) : this.path;
    const kept = whyNameIsKept(this.path) ?? whyNameIsKept(target);
    if (kept) throw new Error(kept);
    const path = join(dirname(target), `.scoresheet-${randomUUID()}.tmp`);
    discardOnExit(this);
    const draft = (this.draft = { path, target, descriptor: openSync(path, 'wx', known && OWNER_ONLY) });
    if (known) copyAccess(target, known, draft.descriptor);
    return draft;
  }

  private ensureReplaceable(): void {
    const { known, path } = this;
    if (!known) {
      if (lstatSync(path, { throwIfNoEntry: false })) throw new Error('it is a link to a missing file');
      return;
    }
    if (!known.isFile()) throw new Error('it is not a plain file');
    // Check the mode ourselves: a rename needs only the folder's permission, and root passes every access check.
    if ((known.mode & WRITE_BITS) === 0) throw new Error('it is read-only');
    accessSync(path, constants.W_OK);
    if (known.nlink > 1) throw new Error('it has other hard links, which would keep the old text');
  }

  private ensureUnchanged(): void {
    if (versionOf(this.stat()) !== versionOf(this.known))
      throw new Error('another program has changed it meanwhile');
  }

  private stat(): Stats | undefined {
    return statSync(this.path, { throwIfNoEntry: false });
  }

  private attempt<T>(operation: () => T): T {
    try {
      return operation();
    } catch (error) {
      this.discard();
      throw unwritable(this.path, error);
    }
  }
}
