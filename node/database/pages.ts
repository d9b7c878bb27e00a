// Bytes as pages that each end in a checksum, so that any part of them can be read and trusted by itself.
import { crc32 } from 'node:zlib';

const PAGE_BYTES = 2048;
const SUM_BYTES = 4;
const STORED_PAGE_BYTES = PAGE_BYTES + SUM_BYTES;

export function pagedLength(length: number): number {
  return length + SUM_BYTES * Math.ceil(length / PAGE_BYTES);
}

/** A page's checksum starts from the `seed` and its place, so it fits nowhere else. */
function sumOf(page: Uint8Array, seed: number, place: number): number {
  return crc32(page, (seed + place) >>> 0);
}

/** Returns where they end. */
export function writePages(bytes: Uint8Array, into: Buffer, start: number, seed: number): number {
  let at = start;
  for (let from = 0; from < bytes.length; from += PAGE_BYTES) {
    const page = bytes.subarray(from, from + PAGE_BYTES);
    into.set(page, at);
    at = into.writeUInt32LE(sumOf(page, seed, at), at + page.length);
  }
  return at;
}

/** What one call of `writePages` wrote. */
export interface Pages {
  readonly start: number;
  readonly length: number;
  readonly seed: number;
}

/** Some of the bytes. `read` gives a copy of what was written. Throws if a page is damaged. */
export function readPages(
  read: (position: number, length: number) => Buffer,
  { start, length, seed }: Pages,
  from: number,
  to: number,
): Buffer {
  if (from === to) return Buffer.alloc(0);
  const skipped = from - (from % PAGE_BYTES);
  const wanted = Math.min(length, Math.ceil(to / PAGE_BYTES) * PAGE_BYTES) - skipped;
  const first = start + pagedLength(skipped);
  const stored = read(first, pagedLength(wanted));
  for (let at = 0, done = 0; done < wanted; at += STORED_PAGE_BYTES, done += PAGE_BYTES) {
    const end = at + Math.min(PAGE_BYTES, wanted - done);
    if (sumOf(stored.subarray(at, end), seed, first + at) !== stored.readUInt32LE(end))
      throw new RangeError('a checksum is wrong');
    if (at > done) stored.copyWithin(done, at, end);
  }
  return stored.subarray(from - skipped, to - skipped);
}
