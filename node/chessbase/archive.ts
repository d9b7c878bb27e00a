// The files in a .cbv archive. Each is read in place, a block at a time, so nothing is written to disk.
import { Damage, littleEndian, orDamage } from '../../core/chess/chessbase/bytes';
import type { DiskFile, Pages } from './pagedFile';
import { LARGEST_BLOCK, checksumOf, unpackBlock } from './unpacking';

const SIGNATURE = 8;
const HEADER_BYTES = 8;
const NAME_BYTES = 128;
/** Where an entry has its file's packed size and then its full size. Later archives repeat them in 64 bits. */
const SIZES = 132;
const WIDE_SIZES = 157;
const LONGEST_ENTRY = 255;
/** A block's length and its checksum. */
const BLOCK_HEAD_BYTES = 4;
const SHORTEST_WHOLE_BLOCK = 1024;
/** So many blocks are tried for one that is sound. */
const BLOCKS_TRIED = 4;

export interface ArchiveEntry {
  /** Only to be compared and shown. It is never used as a path. */
  readonly name: Uint8Array;
  readonly offset: number;
  readonly packedSize: number;
  readonly size: number;
}

function sizeIn(entry: Uint8Array, which: number): number {
  const narrow = littleEndian(entry, SIZES + 4 * which, 4);
  const wide = littleEndian(entry, WIDE_SIZES + 8 * which, 8);
  return Number.isSafeInteger(wide) && wide % 2 ** 32 === narrow ? wide : narrow;
}

export function entriesOf(file: DiskFile): ArchiveEntry[] {
  const header = file.read(0, HEADER_BYTES);
  const count = littleEndian(header, 2, 2);
  const entryBytes = littleEndian(header, 4, 2);
  if (littleEndian(header, 0, 2) !== SIGNATURE || !(entryBytes >= SIZES + 8 && entryBytes <= LONGEST_ENTRY))
    throw new Error('it is no ChessBase archive');
  const list = file.read(HEADER_BYTES, count * entryBytes);
  let offset = HEADER_BYTES + count * entryBytes;
  if (offset > file.size) throw new Error('it is cut short, within its list of files');
  return Array.from({ length: count }, (_, index) => {
    const entry = list.subarray(index * entryBytes, (index + 1) * entryBytes);
    const packedSize = sizeIn(entry, 0);
    offset += packedSize;
    return {
      name: entry.subarray(0, NAME_BYTES),
      offset: offset - packedSize,
      packedSize,
      size: sizeIn(entry, 1),
    };
  });
}

/** All blocks of a file but the last unpack to one length, which is what lets a reader go straight to any of them. */
export class PackedFile implements Pages {
  readonly size: number;
  readonly pageBytes: number;
  /** Where each block starts, and last where the last one ends. */
  private readonly starts: number[];

  constructor(
    private readonly archive: DiskFile,
    private readonly entry: ArchiveEntry,
  ) {
    this.starts = this.blockStarts();
    this.pageBytes = Math.max(this.blockLength(), SHORTEST_WHOLE_BLOCK);
    this.size = Math.min(entry.size, (this.starts.length - 1) * this.pageBytes);
  }

  page(number: number): Uint8Array {
    const bytes = this.unpacked(number);
    if (bytes.length !== Math.min(this.pageBytes, this.entry.size - number * this.pageBytes))
      throw new Damage('unpacks to a wrong length');
    return bytes;
  }

  private blockStarts(): number[] {
    const { offset, packedSize, size } = this.entry;
    const end = Math.min(offset + packedSize, this.archive.size);
    const starts = [offset];
    for (let at = offset; at < end && starts.length <= Math.ceil(size / SHORTEST_WHOLE_BLOCK);) {
      const length = littleEndian(this.archive.read(at, 2), 0, 2);
      at += BLOCK_HEAD_BYTES + length;
      if (!(length > 0 && at <= end)) break;
      starts.push(at);
    }
    return starts;
  }

  private blockLength(): number {
    const { offset, packedSize, size } = this.entry;
    for (let number = 0; number < Math.min(this.starts.length - 1, BLOCKS_TRIED); number++) {
      const block = orDamage(() => this.unpacked(number));
      if (block instanceof Damage) continue;
      // If only the last block is sound, it tells how much the others hold.
      const isLast = number > 0 && this.starts[number + 1] === offset + packedSize;
      return isLast ? Math.min(LARGEST_BLOCK, Math.floor((size - block.length) / number)) : block.length;
    }
    return LARGEST_BLOCK;
  }

  private unpacked(number: number): Uint8Array {
    const stored = this.archive.read(this.starts[number], this.starts[number + 1] - this.starts[number]);
    const block = stored.subarray(BLOCK_HEAD_BYTES);
    if (checksumOf(block) !== littleEndian(stored, 2, 2)) throw new Damage('has a wrong checksum');
    return unpackBlock(block);
  }
}
