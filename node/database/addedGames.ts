// Tells whether a file has only grown since it was indexed, so that its index can go on where it ended.
import { fstatSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { Checkpoint } from '../../core/database/table';
import type { Directory } from './cacheEntry';
import type { CacheFile } from './cacheFile';
import type { DatabaseFile } from './files';

const READ_BYTES = 2 ** 20;
/** Each addition leaves an old directory behind. An entry is made anew once it is about half waste. */
const LEAST_WASTE = 2 ** 20;

/** All the tables but the last are kept. That one holds the end of the text, which the new text may go on with. */
export interface Resumption extends Pick<Directory, 'tables' | 'blocks'> {
  readonly checkpoint: Checkpoint;
  /** Of the file up to the checkpoint. */
  readonly checksum: number;
  /** Where the text of the kept tables ends. */
  readonly characters: number;
}

/** Of the file's start, up to each of these offsets. */
async function checksumsOf(path: string, ends: readonly number[]): Promise<number[]> {
  const handle = await open(path);
  const buffers = [Buffer.allocUnsafe(READ_BYTES), Buffer.allocUnsafe(READ_BYTES)];
  const sums: number[] = [];
  try {
    let sum = 0;
    let at = 0;
    for (const end of ends) {
      const readFrom = (from: number): Promise<Buffer> =>
        handle
          .read(buffers.reverse()[0], 0, Math.min(READ_BYTES, end - from), from)
          .then(({ buffer, bytesRead }) => buffer.subarray(0, bytesRead));
      for (let bytes = await readFrom(at); bytes.length > 0;) {
        // The next piece is read while this one is summed.
        const next = readFrom((at += bytes.length));
        sum = crc32(bytes, sum);
        bytes = await next;
      }
      sums.push(sum);
    }
    return sums;
  } finally {
    await handle.close();
  }
}

function isMostlyWaste(entry: CacheFile, { tables, blocks }: Directory): boolean {
  const bytes = [...tables, ...blocks].flatMap(({ sizes }) => sizes).reduce((sum, size) => sum + size, 0);
  return fstatSync(entry.descriptor).size > 2 * bytes + LEAST_WASTE;
}

export async function resumptionOf(
  { path, size }: DatabaseFile,
  entry: CacheFile,
  directory: Directory,
): Promise<Resumption | undefined> {
  const { content, blocks } = directory;
  const tables = directory.tables.slice(0, -1);
  const checkpoint = directory.tables.at(-1)?.heading.checkpoint;
  if (!content || !checkpoint || size < content.size || tables.length === 0) return undefined;
  if (blocks.some(({ end }) => end > tables.length) || isMostlyWaste(entry, directory)) return undefined;
  const [checksum, whole] = await checksumsOf(path, [checkpoint.bytes, content.size]);
  const characters = tables.reduce((sum, { heading }) => sum + heading.textLength, 0);
  return whole === content.checksum ? { tables, blocks, checkpoint, checksum, characters } : undefined;
}
