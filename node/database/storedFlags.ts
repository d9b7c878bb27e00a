// Which games of some large files count, as a file of the cache.
import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { FlagStore } from '../../core/database/selection';
import type { GameTable } from '../../core/database/table';
import { DRAFT_ENDING, FLAGS_ENDING, cacheFolder } from './cacheFolder';

function pathFor(tables: readonly GameTable[]): string {
  const hash = createHash('sha256').update(tables.map(({ storage }) => storage?.id).join('\n'));
  return join(cacheFolder(), hash.digest('hex') + FLAGS_ENDING);
}

/** Any failure only means that the flags are worked out again. gzip has a checksum. */
export const storedFlags: FlagStore = {
  read(tables) {
    const path = pathFor(tables);
    let at = 0;
    try {
      const all = new Uint8Array(gunzipSync(readFileSync(path)));
      const flags = tables.map(({ count }) => all.subarray(at, (at += count)));
      utimesSync(path, new Date(), new Date());
      return at === all.length ? flags : undefined;
    } catch {
      return undefined;
    }
  },
  write(tables, flags) {
    const path = pathFor(tables);
    const draft = `${path}.${randomUUID()}${DRAFT_ENDING}`;
    try {
      writeFileSync(draft, gzipSync(Buffer.concat(flags), { level: 1 }));
      renameSync(draft, path);
    } catch {
      // A draft that is left over is trimmed.
    }
  },
};
