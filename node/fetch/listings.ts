// Remembers which games a site has for an account, to save requests. It is a cache, and may be deleted at any time.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolder } from '../database/cacheFolder';
import { AtomicFile } from '../files/atomicFile';

const LISTING_VERSION = 1;

function sumOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** One line with a checksum, and one of JSON. A listing that is damaged, or of another version, counts as none. */
export class Listing<T> {
  private readonly path: string;

  constructor(base: string, account: string) {
    this.path = join(dirname(cacheFolder()), 'fetch', sumOf(`${base} ${account.toLowerCase()}`).slice(0, 32));
  }

  read(): T | undefined {
    try {
      const [head, json] = readFileSync(this.path, 'utf8').split('\n');
      return head === `${LISTING_VERSION} ${sumOf(json)}` ? (JSON.parse(json) as T) : undefined;
    } catch {
      return undefined;
    }
  }

  write(value: T): void {
    const json = JSON.stringify(value);
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      new AtomicFile(this.path).replaceWith(`${LISTING_VERSION} ${sumOf(json)}\n${json}\n`);
    } catch {
      // The next fetch then asks for more than it needs.
    }
  }
}
