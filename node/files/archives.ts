// Unpacks gzip, zstd and zip as a stream.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { crc32, createGunzip } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { errorCode, messageOf } from './failure';

const UNPACKED_BYTES = 256 * 1024;
/** fzstd unpacks at once all that it is given, and so much can stand for no more than 32 MB. */
const ZSTD_STEP = 1024;
/** fzstd misreads a match from further back. */
const WIDEST_ZSTD_WINDOW = 2 ** 25;
const BETWEEN_FILES = Buffer.from('\n\n');

/** Hears how many bytes of the archive have been read. */
type OnProgress = (bytes: number) => void;

async function* bytesOf(path: string, onProgress: OnProgress): AsyncGenerator<Buffer> {
  const stream = createReadStream(path);
  for await (const bytes of stream) {
    onProgress(stream.bytesRead);
    yield bytes;
  }
}

async function* gunzipped(path: string, onProgress: OnProgress): AsyncGenerator<Uint8Array> {
  // A failure of either stream reaches whoever reads the last.
  const stream = pipeline(
    bytesOf(path, onProgress),
    createGunzip({ chunkSize: UNPACKED_BYTES }),
    () => undefined,
  );
  try {
    yield* stream;
  } catch (error) {
    // A stream tells of a failure ahead of what it had unpacked before.
    const rest = stream.read() as Buffer | null;
    if (rest) yield rest;
    throw error;
  }
}

async function* fromZstd(path: string, onProgress: OnProgress): AsyncGenerator<Uint8Array> {
  const { Decompress } = await import('fzstd');
  const blocks: Uint8Array[] = [];
  const stream = new Decompress((block) => {
    const window = (stream as unknown as { s?: { e?: number } }).s?.e ?? 0;
    if (window > WIDEST_ZSTD_WINDOW)
      throw new Error('it was packed with a window over 32 MB, as by --long or --ultra');
    blocks.push(block);
  });
  for await (const bytes of bytesOf(path, onProgress)) {
    for (let at = 0; at < bytes.length; at += ZSTD_STEP) {
      stream.push(bytes.subarray(at, at + ZSTD_STEP));
      if (blocks.length > 0) yield* blocks.splice(0);
    }
  }
  stream.push(new Uint8Array(), true);
  yield* blocks;
}

async function openZip(path: string): Promise<ZipFile> {
  // Names are only looked at, so none needs to be decoded, or refused as an unsafe path.
  return (await import('yauzl')).openPromise(path, { decodeStrings: false });
}

/** macOS adds a hidden twin of each file. */
function isPgn({ fileNameRaw }: Entry): boolean {
  return /(^|[/\\])[^./\\][^/\\]*\.pgn$/i.test(fileNameRaw.toString('latin1'));
}

async function* unzipped(path: string, onProgress: OnProgress): AsyncGenerator<Uint8Array> {
  const zip = await openZip(path);
  let count = 0;
  for await (const entry of zip.eachEntry()) {
    if (!isPgn(entry)) continue;
    if (entry.isEncrypted()) throw new Error('it needs a password');
    if (count++ > 0) yield BETWEEN_FILES;
    let [checksum, length] = [0, 0];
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

/** A zip that does not open may hold games, and whoever reads it will hear why not. */
export async function mayHoldPgn(zipPath: string): Promise<boolean> {
  try {
    for await (const entry of (await openZip(zipPath)).eachEntry()) if (isPgn(entry)) return true;
    return false;
  } catch {
    return true;
  }
}

/** A zip gives its PGN files, one after another. */
export async function* unpacked(path: string, onProgress: OnProgress): AsyncGenerator<Uint8Array> {
  try {
    yield* (/\.gz$/i.test(path) ? gunzipped : /\.zip$/i.test(path) ? unzipped : fromZstd)(path, onProgress);
  } catch (error) {
    const isOfTheDisk = String(errorCode(error)).startsWith('E');
    throw isOfTheDisk ? error : new Error(`it does not unpack: ${messageOf(error)}`, { cause: error });
  }
}
