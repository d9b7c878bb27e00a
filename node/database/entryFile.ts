// Writes the file of a cache entry: a draft that is renamed at the end, or the end of one that is there.
import { randomUUID } from 'node:crypto';
import {
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFile,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { promisify } from 'node:util';
import { onExit } from 'signal-exit';
import { HEAD_BYTES, type CacheEntry, type Directory } from './cacheEntry';
import { CacheFile } from './cacheFile';
import { DRAFT_ENDING, cacheFolder, mostCacheBytes } from './cacheFolder';

const OWNER_ONLY = 0o700;
/** Less is written sooner than another thread would take it up. */
const LARGE_WRITE = 2 * 2 ** 20;

const drafts = new Set<string>();
let isExitWatched = false;

export class EntryFile {
  /** What has been added can be read from it, even after `discard`. */
  readonly file: CacheFile;
  private lastWrite = Promise.resolve(0);

  private constructor(
    private readonly entry: CacheEntry,
    readonly path: string,
    descriptor: number,
  ) {
    this.file = new CacheFile(path, descriptor);
  }

  static draft(entry: CacheEntry): EntryFile {
    if (!isExitWatched) onExit(() => drafts.forEach((path) => rmSync(path, { force: true })));
    isExitWatched = true;
    mkdirSync(cacheFolder(), { recursive: true, mode: OWNER_ONLY });
    const path = `${entry.path}.${randomUUID()}${DRAFT_ENDING}`;
    drafts.add(path);
    const draft = new EntryFile(entry, path, openSync(path, 'ax+'));
    // If this fails, so does the next write.
    draft.add(Buffer.alloc(HEAD_BYTES)).catch(() => undefined);
    return draft;
  }

  /** `file` is the entry as it was read. */
  static endOf(entry: CacheEntry, file: CacheFile): EntryFile {
    const end = new EntryFile(entry, entry.path, openSync(entry.path, constants.O_RDWR | constants.O_APPEND));
    if (fstatSync(end.file.descriptor).ino === fstatSync(file.descriptor).ino) return end;
    end.file.close();
    throw new Error('another program has replaced it');
  }

  /** Resolves to where the bytes start. Once it has failed, it always does. */
  add(bytes: Uint8Array): Promise<number> {
    return (this.lastWrite = this.lastWrite.then(async () => {
      const { descriptor } = this.file;
      const position = fstatSync(descriptor).size;
      if (position + bytes.length > mostCacheBytes())
        throw new Error('it is larger than the whole cache may be (SCORESHEET_CACHE_MEGABYTES)');
      if (bytes.length < LARGE_WRITE) writeFileSync(descriptor, bytes);
      else await promisify(writeFile)(descriptor, bytes);
      if (fstatSync(descriptor).size !== position + bytes.length)
        throw new Error('another program is writing it');
      return position;
    }));
  }

  async commit(directory: Directory): Promise<void> {
    const { entry, path } = this;
    const bytes = Buffer.from(JSON.stringify(directory));
    const head = entry.headFor(bytes, await this.add(bytes));
    const handle = await open(path, 'r+');
    try {
      if ((await handle.stat()).ino === fstatSync(this.file.descriptor).ino)
        await handle.write(head, 0, head.length, 0);
    } finally {
      await handle.close();
    }
    if (drafts.has(path)) {
      // Windows renames nothing over a file that is open, but does delete one.
      rmSync(entry.path, { force: true });
      renameSync(path, entry.path);
      drafts.delete(path);
    }
    this.file.settle(entry.path);
  }

  discard(): void {
    if (drafts.delete(this.path)) rmSync(this.path, { force: true });
  }
}
