// The stored index of one file: its tables in turn, each after its length and a checksum, and then one of length 0.
// Each checksum continues the last, and the first continues that of the file's version. So a part that is damaged,
// out of place or for an older text fails alike.
import { createHash, randomUUID } from 'node:crypto';
import { realpathSync, rmSync } from 'node:fs';
import { mkdir, open, rename, rm, utimes, type FileHandle } from 'node:fs/promises';
import { endianness } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { onExit } from 'signal-exit';
import { SOURCE_HASH } from '../../core/chess/generated/sourceHash';
import type { TableData } from '../../core/database/table';
import { DRAFT_ENDING, ENTRY_ENDING, cacheFolder, mostCacheBytes } from './cacheFolder';
import { packed, unpacked } from './packing';
import type { Stamp } from './stamps';

const HEAD_BYTES = 8;
/** Above the table of the largest game that is read. */
const LARGEST_TABLE = 256 * 2 ** 20;
const OWNER_ONLY = 0o700;

export class CacheEntry {
  readonly path: string;
  readonly seed: number;

  /** `reading` is all else that decides what is made of the file's bytes. */
  constructor(file: string, { version }: Stamp, reading: unknown) {
    const key = JSON.stringify([realpathSync(file), reading, SOURCE_HASH, endianness()]);
    this.path = join(cacheFolder(), createHash('sha256').update(key).digest('hex') + ENTRY_ENDING);
    this.seed = crc32(key + version);
  }

  /** Gives tables for as long as they are sound, and returns whether those were all. */
  async *tables(): AsyncGenerator<TableData, boolean> {
    const handle = await open(this.path).catch(() => undefined);
    if (!handle) return false;
    try {
      for (let checksum = this.seed; ;) {
        const [length, expected] = new Uint32Array((await readBytes(handle, HEAD_BYTES)).buffer);
        const bytes = await readBytes(handle, length);
        if ((checksum = checksumOf(bytes, checksum)) !== expected) return false;
        if (length === 0) break;
        yield unpacked(bytes.buffer);
      }
      await utimes(this.path, new Date(), new Date()).catch(() => undefined);
      return true;
    } catch {
      return false;
    } finally {
      await handle.close();
    }
  }
}

/** The length goes in too, since no bytes would leave the checksum as it was. */
function checksumOf(bytes: Uint8Array, last: number): number {
  const withLength = crc32(String(bytes.length), last);
  return bytes.length === 0 ? withLength : crc32(bytes, withLength);
}

async function readBytes(handle: FileHandle, length: number): Promise<Uint8Array<ArrayBuffer>> {
  if (length > LARGEST_TABLE) throw new RangeError('no table is so large');
  const bytes = new Uint8Array(length);
  if ((await handle.read(bytes, 0, length)).bytesRead < length) throw new RangeError('it is cut short');
  return bytes;
}

const drafts = new Set<string>();
let isExitWatched = false;

/** Writes an entry beside its place, and renames it there. It never throws: a cache that fails costs only time. */
export class EntryWriter {
  /** Why the entry was not stored. */
  failure?: unknown;
  private readonly path: string;
  private handle?: FileHandle;
  private checksum: number;
  private size = 0;

  constructor(private readonly entry: CacheEntry) {
    this.path = `${entry.path}.${randomUUID()}${DRAFT_ENDING}`;
    this.checksum = entry.seed;
  }

  add(table: TableData): Promise<void> {
    return this.attempt(() => this.write(packed(table)));
  }

  commit(): Promise<void> {
    return this.attempt(async () => {
      await this.write(new Uint8Array());
      await this.handle?.close();
      await rename(this.path, this.entry.path);
      drafts.delete(this.path);
    });
  }

  async discard(): Promise<void> {
    if (!drafts.delete(this.path)) return;
    await this.handle?.close().catch(() => undefined);
    await rm(this.path, { force: true }).catch(() => undefined);
  }

  private async write(bytes: Uint8Array): Promise<void> {
    if ((this.size += HEAD_BYTES + bytes.length) > mostCacheBytes())
      throw new Error('it is larger than the whole cache may be (SCORESHEET_CACHE_MEGABYTES)');
    this.handle ??= await this.begin();
    this.checksum = checksumOf(bytes, this.checksum);
    await this.handle.writeFile(new Uint8Array(Uint32Array.of(bytes.length, this.checksum).buffer));
    await this.handle.writeFile(bytes);
  }

  private async begin(): Promise<FileHandle> {
    if (!isExitWatched) onExit(() => drafts.forEach((path) => rmSync(path, { force: true })));
    isExitWatched = true;
    await mkdir(cacheFolder(), { recursive: true, mode: OWNER_ONLY });
    drafts.add(this.path);
    return open(this.path, 'wx');
  }

  private async attempt(operation: () => Promise<void>): Promise<void> {
    try {
      if (!this.failure) await operation();
    } catch (error) {
      this.failure = error;
      await this.discard();
    }
  }
}
