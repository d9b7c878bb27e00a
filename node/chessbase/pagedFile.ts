// Reads from anywhere in a file of a base, and keeps only the pages that were read last.
import { closeSync, fstatSync, openSync, readSync, statSync, type Stats } from 'node:fs';
import { Damage, orDamage } from '../../core/chess/chessbase/bytes';

export const MEGABYTE = 2 ** 20;
const DISK_PAGE_BYTES = 64 * 1024;

export interface Pages {
  /** As far as it can be read. */
  readonly size: number;
  readonly pageBytes: number;
  /** Throws Damage. */
  page(number: number): Uint8Array;
}

export class DiskFile implements Pages {
  readonly size: number;
  readonly pageBytes: number = DISK_PAGE_BYTES;
  private readonly descriptor: number;
  private readonly opened: Stats;

  constructor(path: string) {
    // Opening a pipe would wait for a writer.
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file');
    this.descriptor = openSync(path, 'r');
    this.opened = fstatSync(this.descriptor);
    this.size = this.opened.size;
  }

  /** Fewer bytes at the end of the file. */
  read(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - offset)));
    if (bytes.length > 0) readSync(this.descriptor, bytes, 0, bytes.length, offset);
    return bytes;
  }

  page(number: number): Uint8Array {
    return this.read(number * DISK_PAGE_BYTES, DISK_PAGE_BYTES);
  }

  hasChanged(): boolean {
    const { size, mtimeMs } = fstatSync(this.descriptor);
    return size !== this.size || mtimeMs !== this.opened.mtimeMs;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

export class PagedFile {
  readonly size: number;
  /** A page that is damaged is kept as its error, so that it is not unpacked again. */
  private readonly kept = new Map<number, Uint8Array | Damage>();

  constructor(
    readonly name: string,
    private readonly pages: Pages,
    private readonly keptBytes: number,
  ) {
    this.size = pages.size;
  }

  /** The bytes are not to be changed. Throws Damage. */
  read(offset: number, length: number): Uint8Array {
    if (offset + length > this.size) throw new Damage(`${this.name} ends too soon`);
    const { pageBytes } = this.pages;
    const first = Math.floor(offset / pageBytes);
    const start = offset - first * pageBytes;
    if (start + length <= pageBytes) return this.page(first).subarray(start, start + length);
    const bytes = new Uint8Array(length);
    for (let done = 0, number = first; done < length; number++) {
      const from = number === first ? start : 0;
      const part = this.page(number).subarray(from, from + length - done);
      bytes.set(part, done);
      done += part.length;
    }
    return bytes;
  }

  private page(number: number): Uint8Array {
    const page = this.kept.get(number) ?? this.load(number);
    if (page instanceof Damage) throw page;
    return page;
  }

  private load(number: number): Uint8Array | Damage {
    const { kept, pages } = this;
    const [oldest] = kept.keys();
    if (kept.size * pages.pageBytes > this.keptBytes) kept.delete(oldest);
    const page = orDamage(() => pages.page(number));
    const named = page instanceof Damage ? new Damage(`part of ${this.name} ${page.message}`) : page;
    kept.set(number, named);
    return named;
  }
}
