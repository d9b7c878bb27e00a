// Texts that are stored in one order and read in another. Beyond a few megabytes they go to a temporary file.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unwritable } from './failure';

const MOST_BYTES_HELD = 16 * 2 ** 20;

export class Spool {
  /** By a text's number, where it ends. The file holds the first `written` bytes, and `held` the rest. */
  private readonly ends: Float64Array;
  private readonly held: Buffer;
  private count = 0;
  private written = 0;
  private heldBytes = 0;
  private file?: number;

  constructor(mostTexts: number, mostBytesHeld: number = MOST_BYTES_HELD) {
    this.ends = new Float64Array(mostTexts);
    this.held = Buffer.allocUnsafe(mostBytesHeld);
  }

  /** Texts are numbered from 0. */
  add(text: string): void {
    const length = Buffer.byteLength(text);
    if (this.heldBytes + length > this.held.length) {
      this.write(this.held.subarray(0, this.heldBytes));
      this.heldBytes = 0;
    }
    if (length > this.held.length) this.write(Buffer.from(text));
    else this.heldBytes += this.held.write(text, this.heldBytes);
    this.ends[this.count++] = this.written + this.heldBytes;
  }

  textOf(number: number): string {
    const start = number === 0 ? 0 : this.ends[number - 1];
    const end = this.ends[number];
    if (this.file === undefined || start >= this.written)
      return this.held.toString('utf8', start - this.written, end - this.written);
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.toString('utf8', 0, readSync(this.file, bytes, 0, bytes.length, start));
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private write(bytes: Buffer): void {
    try {
      if (this.file === undefined) {
        const path = join(tmpdir(), `scoresheet-${randomUUID()}`);
        this.file = openSync(path, 'wx+', 0o600);
        // It lasts while it is open, so nothing is left behind however the program ends.
        rmSync(path);
      }
      writeFileSync(this.file, bytes);
      this.written += bytes.length;
    } catch (error) {
      throw unwritable(`a temporary file in ${tmpdir()}`, error);
    }
  }
}
