// The cached index of one file. It is a head, then records, and a directory of them to which the head points. Games that are
// added to the file add records and a new directory, and nothing but the head is ever written over.
import { createHash } from 'node:crypto';
import { realpathSync, rmSync, utimesSync } from 'node:fs';
import { endianness } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { SOURCE_HASH } from '../../core/chess/generated/sourceHash';
import { DamagedIndex } from '../../core/database/damagedIndex';
import type { GameTable } from '../../core/database/table';
import type { OmissionReport } from '../files/omissions';
import { CacheFile } from './cacheFile';
import { ENTRY_ENDING, cacheFolder } from './cacheFolder';
import type { DatabaseFile } from './files';
import type { RecordSource } from './record';
import { addBlockTo, sourceIn, tableFrom, type StoredBlock, type StoredTable } from './stored';

/** Where the directory starts, its length and its checksum. */
export const HEAD_BYTES = 16;
/** More than that of a billion games, so a greater length means damage. */
const LARGEST_DIRECTORY = 256 * 2 ** 20;
/** After that, the disk is not trusted with that file's index. */
const MOST_DAMAGES = 2;

export interface Directory {
  /** The stamp's. */
  readonly version: string;
  /** The size and checksum of a file to which games can be added. */
  readonly content?: { readonly size: number; readonly checksum: number };
  readonly report: OmissionReport;
  readonly tables: readonly StoredTable[];
  readonly blocks: readonly StoredBlock[];
}

/** By a file's path. */
const damages = new Map<string, number>();

/** It changes when the file does, and when its index has proved damaged. Either way the file must be read again. */
export function versionOf({ path, stamp }: DatabaseFile): string | undefined {
  return stamp && `${stamp.version} ${damages.get(path) ?? 0}`;
}

export function mayBeCached({ path }: DatabaseFile): boolean {
  return (damages.get(path) ?? 0) < MOST_DAMAGES;
}

export class CacheEntry {
  readonly path: string;
  private readonly seed: number;
  private isDamaged = false;

  /** `reading` holds the options that affect how the file is read. Each set of options gets its own entry. */
  constructor(
    private readonly source: string,
    reading: unknown,
  ) {
    const key = JSON.stringify([realpathSync.native(source), reading, SOURCE_HASH, endianness()]);
    this.path = join(cacheFolder(), createHash('sha256').update(key).digest('hex') + ENTRY_ENDING);
    this.seed = crc32(key);
  }

  /** Nothing if there is none, or it is damaged. */
  open(): { file: CacheFile; directory: Directory } | undefined {
    const file = new CacheFile(this.path);
    try {
      const head = file.read(0, Buffer.alloc(HEAD_BYTES));
      const bytes = file.read(
        head.readUIntLE(0, 6),
        Buffer.alloc(Math.min(LARGEST_DIRECTORY, head.readUInt32LE(8))),
      );
      if (bytes.length > 0 && crc32(bytes, this.seed) === head.readUInt32LE(12))
        return { file, directory: JSON.parse(bytes.toString()) as Directory };
    } catch {
      // It is made anew.
    }
    file.close();
    return undefined;
  }

  headFor(directory: Buffer, position: number): Buffer {
    const head = Buffer.alloc(HEAD_BYTES);
    head.writeUIntLE(position, 0, 6);
    head.writeUInt32LE(directory.length, 8);
    head.writeUInt32LE(crc32(directory, this.seed), 12);
    return head;
  }

  /** Different for each record of each version, so that a page of another one fails its checksum. */
  seedFor(...names: unknown[]): number {
    return crc32(names.join(), this.seed);
  }

  sourceAt(file: CacheFile, position: number): RecordSource {
    return sourceIn(file, position, (cause) => this.drop(cause));
  }

  tablesIn(file: CacheFile, directory: Pick<Directory, 'tables' | 'blocks'>): GameTable[] {
    const tables = directory.tables.map((each) =>
      tableFrom(each.heading, each, this.sourceAt(file, each.position)),
    );
    for (const block of directory.blocks)
      addBlockTo(tables.slice(block.first, block.end), block, this.sourceAt(file, block.position));
    return tables;
  }

  markUsed(): void {
    try {
      utimesSync(this.path, new Date(), new Date());
    } catch {
      // A cache that cannot be written is not trimmed either.
    }
  }

  private drop(cause: unknown): DamagedIndex {
    if (!this.isDamaged) {
      this.isDamaged = true;
      damages.set(this.source, 1 + (damages.get(this.source) ?? 0));
      try {
        rmSync(this.path, { force: true });
      } catch {
        // It fails once more, and is then left alone.
      }
    }
    return new DamagedIndex(`The index of ${this.source} is damaged`, { cause });
  }
}
