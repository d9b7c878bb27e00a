// Unpacks one block of a .cbv archive: first its Huffman code, and then its runs and repeats.
import { Damage, bigEndian } from '../../core/chess/chessbase/bytes';

/** ChessBase writes 60 KB. */
export const LARGEST_BLOCK = 64 * 1024;
const HAS_REPEATS = 1;
const IS_HUFFMAN_CODED = 2;
const LONGEST_CODE = 15;

// The high half of a byte that is no literal. From 3 on it is the length of a repeat.
const SHORT_RUN = 0;
const LONG_RUN = 1;
const LONG_REPEAT = 2;

const damage = (): Damage => new Damage('does not unpack');

/** The 15 bits from a bit on. Zeros follow the end. */
function bitsAt(bytes: Uint8Array, bit: number): number {
  const at = bit >> 3;
  return (((bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2]) >> (9 - (bit & 7))) & 0x7fff;
}

/** The length in two bytes; for each of the 256 values, its code's length in four bits and its code; the codes. */
function fromHuffman(packed: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(packed.length + 3);
  bytes.set(packed);
  const end = 8 * packed.length;
  // By the next 15 bits: a value, and above it the length of its code.
  const table = new Uint16Array(1 << LONGEST_CODE);
  let bit = 16;
  for (let value = 0; value < 256; value++) {
    const length = bitsAt(bytes, bit) >> (LONGEST_CODE - 4);
    const spare = LONGEST_CODE - length;
    const first = (bitsAt(bytes, bit + 4) >> spare) << spare;
    if (length > 0) table.fill(value | (length << 8), first, first + (1 << spare));
    if ((bit += 4 + length) > end) throw damage();
  }
  const unpacked = new Uint8Array(bigEndian(bytes, 0, 2));
  for (let at = 0; at < unpacked.length; at++) {
    const entry = table[bitsAt(bytes, bit)];
    if (entry === 0 || (bit += entry >> 8) > end) throw damage();
    unpacked[at] = entry;
  }
  return unpacked;
}

/** Each two bytes of flags say which of the next 16 items are literal bytes. */
function fromRepeats(bytes: Uint8Array): Uint8Array {
  const unpacked = new Uint8Array(LARGEST_BLOCK);
  let size = 0;
  let at = 0;
  for (let flags = 0, items = 0; at < bytes.length; flags <<= 1, items--) {
    if (items === 0) {
      flags = bytes[at++] | (bytes[at++] << 8);
      items = 16;
      if (at === bytes.length) break;
    }
    if (!(flags & 0x8000)) {
      unpacked[size++] = bytes[at++];
      continue;
    }
    const kind = bytes[at] >> 4;
    const low = bytes[at++] & 15;
    if (kind === SHORT_RUN || kind === LONG_RUN) {
      const length = kind === SHORT_RUN ? low + 3 : low + (bytes[at++] << 4) + 19;
      unpacked.fill(bytes[at++], size, (size += length));
    } else {
      let from = size - (low + (bytes[at++] << 4) + 3);
      const end = size + (kind === LONG_REPEAT ? bytes[at++] + 16 : kind);
      if (from < 0) throw damage();
      while (size < end) unpacked[size++] = unpacked[from++];
    }
    if (size > LARGEST_BLOCK) throw damage();
  }
  if (at > bytes.length || size > LARGEST_BLOCK) throw damage();
  return unpacked.subarray(0, size);
}

/** The sum of its whole 16-bit words. */
export function checksumOf(block: Uint8Array): number {
  let sum = 0;
  for (let at = 1; at < block.length; at += 2) sum = (sum + block[at - 1] + (block[at] << 8)) & 0xffff;
  return sum;
}

/** Throws Damage. */
export function unpackBlock(block: Uint8Array): Uint8Array {
  const [method] = block;
  if (!(method <= (HAS_REPEATS | IS_HUFFMAN_CODED))) throw damage();
  const bytes = method & IS_HUFFMAN_CODED ? fromHuffman(block.subarray(1)) : block.subarray(1);
  return method & HAS_REPEATS ? fromRepeats(bytes) : bytes;
}
