// Unpacks zstd frame by frame (RFC 8878). The frames are walked here, since fzstd skips their checksums.
import type { XXHashAPI } from 'xxhash-wasm';

const FRAME = 0xfd2fb528;
/** With any value in its last four bits. */
const SKIPPABLE_FRAME = 0x184d2a50;
const IS_SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const DICTIONARY_ID_BYTES = [0, 1, 2, 4];
const REPEATED_BYTE_BLOCK = 1;
const SKIPPED_AT_ONCE = 2 ** 16;
/** fzstd misreads a match from further back. */
const WIDEST_WINDOW = 2 ** 25;

export const CUT_SHORT = 'it is cut short';

class ByteReader {
  private held: Buffer = Buffer.alloc(0);

  constructor(private readonly parts: AsyncIterator<Buffer>) {}

  async has(length: number): Promise<boolean> {
    while (this.held.length < length) {
      const part = await this.parts.next();
      if (part.done) return false;
      this.held = Buffer.concat([this.held, part.value]);
    }
    return true;
  }

  async take(length: number): Promise<Buffer> {
    if (!(await this.has(length))) throw new Error(CUT_SHORT);
    const taken = this.held.subarray(0, length);
    this.held = this.held.subarray(length);
    return taken;
  }

  async skip(length: number): Promise<void> {
    for (let left = length; left > 0; left -= SKIPPED_AT_ONCE)
      await this.take(Math.min(left, SKIPPED_AT_ONCE));
  }
}

/** What follows a frame's first byte of flags. */
async function restOfHeader(reader: ByteReader, flags: number): Promise<Buffer> {
  const isSingleSegment = (flags & IS_SINGLE_SEGMENT) !== 0;
  const sizeBytes = flags >> 6 > 0 ? 1 << (flags >> 6) : Number(isSingleSegment);
  const rest = await reader.take(Number(!isSingleSegment) + DICTIONARY_ID_BYTES[flags & 3] + sizeBytes);
  // A frame of one segment has its own size as its window.
  const window = isSingleSegment
    ? rest.subarray(-sizeBytes).reduceRight((size, byte) => 256 * size + byte, 0)
    : 2 ** (10 + (rest[0] >> 3)) * (1 + (rest[0] & 7) / 8);
  if (window > WIDEST_WINDOW)
    throw new Error('it was packed with a window over 32 MB, as by --long or --ultra');
  return rest;
}

async function* frame(reader: ByteReader, magic: Buffer, hashes: XXHashAPI): AsyncGenerator<Uint8Array> {
  const { Decompress } = await import('fzstd');
  const hash = hashes.create64();
  const blocks: Uint8Array[] = [];
  const stream = new Decompress((block) => void blocks.push(block));
  const flags = await reader.take(1);
  const packed = [magic, flags, await restOfHeader(reader, flags[0])];
  for (let isLast = false; !isLast;) {
    const header = await reader.take(3);
    const fields = header.readUIntLE(0, 3);
    isLast = (fields & 1) === 1;
    const body = await reader.take(((fields >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : fields >> 3);
    const checksum = await reader.take(isLast && flags[0] & HAS_CHECKSUM ? 4 : 0);
    stream.push(Buffer.concat([...packed.splice(0), header, body, checksum]), isLast);
    for (const block of blocks.splice(0)) {
      hash.update(block);
      yield block;
    }
    if (checksum.length > 0 && checksum.readUInt32LE() !== Number(BigInt.asUintN(32, hash.digest())))
      throw new Error('its checksum is wrong');
  }
}

export async function* fromZstd(parts: AsyncGenerator<Buffer>): AsyncGenerator<Uint8Array> {
  const hashes = await (await import('xxhash-wasm')).default();
  const reader = new ByteReader(parts);
  try {
    while (await reader.has(1)) {
      const magic = await reader.take(4);
      const kind = magic.readUInt32LE();
      if (kind === FRAME) yield* frame(reader, magic, hashes);
      else if (kind >>> 4 === SKIPPABLE_FRAME >>> 4) await reader.skip((await reader.take(4)).readUInt32LE());
      else throw new Error('invalid zstd data');
    }
  } finally {
    await parts.return(undefined);
  }
}
