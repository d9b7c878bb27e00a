// Unpacks gzip, zstd and zip as a stream.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { crc32, createGunzip } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { isZip } from './archiveNames';
import { errorCode, messageOf } from './failure';
import { packerOf, whyPackedIsUnread } from './signatures';
import { CUT_SHORT, fromZstd } from './zstd';

const UNPACKED_BYTES = 256 * 1024;
const PGN_START_BYTES = 64;

/** Called with the number of archive bytes read so far. */
type OnProgress = (bytes: number) => void;

/** Marks the boundary between two files of a zip, which may have different encodings. */
export interface NextFile {
  readonly isNextFile: true;
}

/** The file is another kind of archive than its name says, or one that is not read. */
class WrongKind extends Error {}

async function* bytesOf(
  path: string,
  kind: string | undefined,
  onProgress: OnProgress,
): AsyncGenerator<Buffer> {
  const stream = createReadStream(path);
  let isFirst = true;
  for await (const bytes of stream as AsyncIterable<Buffer>) {
    const packer = isFirst ? packerOf(bytes) : undefined;
    if (packer && packer.name !== kind) throw new WrongKind(whyPackedIsUnread(packer, true));
    if (isFirst && /^\s*\[\w+ "/.test(bytes.toString('utf8', 0, PGN_START_BYTES)))
      throw new WrongKind('it is plain PGN: give it a name that ends in .pgn');
    isFirst = false;
    onProgress(stream.bytesRead);
    yield bytes;
  }
}

async function* gunzipped(packed: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  // `pipeline` passes an error in either stream on to the reader of the last.
  const stream = pipeline(packed, createGunzip({ chunkSize: UNPACKED_BYTES }), () => undefined);
  try {
    yield* stream;
  } catch (error) {
    // A stream reports an error before the data still in its buffer, so yield that data first.
    const rest = stream.read() as Buffer | null;
    if (rest) yield rest;
    throw error;
  }
}

async function openZip(path: string): Promise<ZipFile> {
  // Names are only looked at, so none needs to be decoded, or refused as an unsafe path.
  return (await import('yauzl')).openPromise(path, { decodeStrings: false });
}

/** Skips hidden files, such as the `._name.pgn` that macOS adds for each file. */
function isPgn({ fileNameRaw }: Entry): boolean {
  return /(^|[/\\])[^./\\][^/\\]*\.pgn$/i.test(fileNameRaw.toString('latin1'));
}

async function* unzipped(path: string, onProgress: OnProgress): AsyncGenerator<Uint8Array | NextFile> {
  const zip = await openZip(path).catch(async (error: unknown) => {
    throw await whyZipIsUnread(path, error);
  });
  let count = 0;
  for await (const entry of zip.eachEntry()) {
    if (!isPgn(entry)) continue;
    if (entry.isEncrypted()) throw new Error('it needs a password');
    if (count++ > 0) yield { isNextFile: true };
    let checksum = 0;
    let length = 0;
    for await (const bytes of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(bytes, checksum);
      length += bytes.length;
      onProgress(
        entry.relativeOffsetOfLocalHeader + (entry.compressedSize * length) / entry.uncompressedSize,
      );
      yield bytes;
    }
    if (checksum !== entry.crc32) throw new Error('its checksum is wrong');
  }
  if (count === 0) throw new Error('it holds no .pgn file');
}

/** True also for a zip that cannot be opened, so that reading it later reports the cause. */
export async function mayHoldPgn(zipPath: string): Promise<boolean> {
  try {
    for await (const entry of (await openZip(zipPath)).eachEntry()) if (isPgn(entry)) return true;
    return false;
  } catch {
    return true;
  }
}

/**
 * A zip's directory is at its end. If that is missing, the first bytes tell a truncated zip from a file that is no zip.
 */
async function whyZipIsUnread(path: string, error: unknown): Promise<unknown> {
  if (!/central directory record signature not found|invalid comment length/i.test(messageOf(error)))
    return error;
  for await (const bytes of bytesOf(path, 'zip', () => undefined)) {
    if (!packerOf(bytes)) break;
    return new Error(`${CUT_SHORT} or damaged at its end, where a zip lists its files`);
  }
  return new Error('it is no zip file');
}

async function* byName(path: string, onProgress: OnProgress): AsyncGenerator<Uint8Array | NextFile> {
  if (isZip(path)) return yield* unzipped(path, onProgress);
  if (/\.gz$/i.test(path)) return yield* gunzipped(bytesOf(path, 'gzip', onProgress));
  if (/\.zst$/i.test(path)) return yield* fromZstd(bytesOf(path, 'zstd', onProgress));
  // Other kinds are not supported. Reading the first bytes throws an error that names the kind, if they show it.
  for await (const bytes of bytesOf(path, undefined, onProgress)) if (bytes.length > 0) break;
  throw new Error('it is not the archive that its name says. If it is plain PGN, rename it');
}

/** A zip gives its PGN files, one after another. */
export async function* unpacked(path: string, onProgress: OnProgress): AsyncGenerator<Uint8Array | NextFile> {
  try {
    yield* byName(path, onProgress);
  } catch (error) {
    if (error instanceof WrongKind || String(errorCode(error)).startsWith('E')) throw error;
    const cause = errorCode(error) === 'Z_BUF_ERROR' ? CUT_SHORT : messageOf(error);
    throw new Error(`it does not unpack: ${cause}`, { cause: error });
  }
}
