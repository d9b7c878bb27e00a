// A file of the cache that is read in many small pieces. It stays open, so it can be read even after it has been replaced.
import { closeSync, openSync, readSync } from 'node:fs';

/** Beyond this, the one opened first is closed. It is opened again by its name when it is needed. */
const MOST_OPEN = 100;

interface Handle {
  descriptor?: number;
}

const closable = new Set<Handle>();

function close(handle: Handle): void {
  if (handle.descriptor !== undefined) closeSync(handle.descriptor);
  handle.descriptor = undefined;
  closable.delete(handle);
}

const unused = new FinalizationRegistry(close);

export class CacheFile {
  private readonly handle: Handle = {};

  /** With a `descriptor`, it is being written, and stays open until `settle` is called. */
  constructor(
    private path: string,
    descriptor?: number,
  ) {
    this.handle.descriptor = descriptor;
    unused.register(this, this.handle);
  }

  get descriptor(): number {
    if (this.handle.descriptor !== undefined) return this.handle.descriptor;
    const descriptor = (this.handle.descriptor = openSync(this.path, 'r'));
    this.settle(this.path);
    return descriptor;
  }

  /** Says that it can be found again under this name. */
  settle(path: string): void {
    this.path = path;
    closable.add(this.handle);
    const [oldest] = closable;
    if (closable.size > MOST_OPEN) close(oldest);
  }

  /** Fills the bytes, and returns them. Throws if the file has less. */
  read(position: number, bytes: Buffer): Buffer {
    const { length } = bytes;
    if (readSync(this.descriptor, bytes, 0, length, position) < length)
      throw new RangeError('it is cut short');
    return bytes;
  }

  close(): void {
    close(this.handle);
  }
}
