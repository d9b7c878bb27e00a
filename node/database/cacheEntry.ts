// The cached index of one file: each table after its length and a checksum, then an empty record that marks the end,
// and last what the file's reader left out. Each checksum is seeded with the one before it, and the first with the file's version. So a table that is damaged,
// out of order or made from an older text fails the same check.
import { createHash, randomUUID } from 'node:crypto';
import { realpathSync, rmSync } from 'node:fs';
import { mkdir, open, rename, rm, utimes, type FileHandle } from 'node:fs/promises';
import { endianness } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { onExit } from 'signal-exit';
import { SOURCE_HASH } from '../../core/chess/generated/sourceHash';
import type { TableData } from '../../core/database/table';
import type { OmissionReport } from '../files/omissions';
import { DRAFT_ENDING, ENTRY_ENDING, cacheFolder, mostCacheBytes } from './cacheFolder';
import { packed, unpacked } from './packing';
import type { Stamp } from './stamps';

const HEAD_BYTES = 8;
/** More than the table of the largest game that we read, so a greater length means damage. */
const LARGEST_TABLE = 256 * 2 ** 20;
const OWNER_ONLY = 0o700;

export class CacheEntry {
  readonly path: string;
  readonly seed: number;

  /** `reading` holds the options that affect how the file is read. Each set of options gets its own entry. */
  constructor(file: string, { version }: Stamp, reading: unknown) {
    const key = JSON.stringify([realpathSync(file), reading, SOURCE_HASH, endianness()]);
    this.path = join(cacheFolder(), createHash('sha256').update(key).digest('hex') + ENTRY_ENDING);
    this.seed = crc32(key + version);
  }

  /** Yields tables until one fails its checksum. Returns a report only if the entry was complete. */
  async *tables(): AsyncGenerator<TableData, OmissionReport | undefined> {
    const handle = await open(this.path).catch(() => undefined);
    if (!handle) return undefined;
    let checksum = this.seed;
    const nextRecord = async (): Promise<Uint8Array<ArrayBuffer>> => {
      const [length, expected] = new Uint32Array((await readBytes(handle, HEAD_BYTES)).buffer);
      const bytes = await readBytes(handle, length);
      if ((checksum = checksumOf(bytes, checksum)) !== expected) throw new RangeError('it is damaged');
      return bytes;
    };
    try {
      for (let bytes = await nextRecord(); bytes.length > 0; bytes = await nextRecord())
        yield unpacked(bytes.buffer);
      const report = JSON.parse(new TextDecoder().decode(await nextRecord())) as OmissionReport;
      await utimes(this.path, new Date(), new Date()).catch(() => undefined);
      return report;
    } catch {
      return undefined;
    } finally {
      await handle.close();
    }
  }
}

/** Includes the length, because an empty record would otherwise leave the checksum unchanged. */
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

/** Writes an entry to a temporary file, then renames it. It never throws: a failed cache only costs time. */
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

  commit(report: OmissionReport): Promise<void> {
    return this.attempt(async () => {
      await this.write(new Uint8Array());
      await this.write(Buffer.from(JSON.stringify(report)));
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
