// The bases behind a path: that of a .cbh file, or those in a .cbv archive.
import { basename } from 'node:path';
import { Damage, orDamage } from '../../core/chess/chessbase/bytes';
import { HEADER_BYTES } from '../../core/chess/chessbase/header';
import { nameIn, type Charset } from '../../core/chess/chessbase/text';
import { causeOf } from '../files/failure';
import type { Omissions } from '../files/omissions';
import { PackedFile, entriesOf, type ArchiveEntry } from './archive';
import { Base, type BaseFiles } from './base';
import { DiskFile, MEGABYTE } from './pagedFile';
import { filesOfBase } from './sisters';

/** Games pack to about half their size. Their files are the ones that are read from end to end. */
const HIGHEST_RATIO = 200;
const FILES_OF_GAMES = ['cbh', 'cbg', 'cba'];
const OTHER_DATABASE = /\.(pgn|cbf|2cbh)$/i;
const ONLY_CBH =
  'only a .cbh base is read from an archive: open it in ChessBase, and copy its games to a new .cbh or .pgn database';

/** Holds its files open, and so must be closed. */
export class Bases {
  private readonly opened: DiskFile[] = [];
  /** Of the file at the path, and of the records in all its bases. Known once the first base is open. */
  size: number = 0;
  records: number = 0;

  constructor(
    private readonly path: string,
    private readonly charset: Charset,
    private readonly omissions: Omissions,
  ) {}

  /** One at a time, so that only one's pages are in memory. */
  *all(): Generator<Base> {
    const file = this.open(this.path);
    this.size = file.size;
    if (/\.cbv$/i.test(this.path)) return yield* this.inArchive(file);
    const base = new Base(this.onDisk(file), this.charset, 0);
    this.records = base.count;
    yield base;
  }

  hasChanged(): boolean {
    return this.opened.some((file) => file.hasChanged());
  }

  close(): void {
    for (const file of this.opened.splice(0)) file.close();
  }

  private open(path: string): DiskFile {
    const file = new DiskFile(path);
    this.opened.push(file);
    return file;
  }

  private onDisk(headers: DiskFile): BaseFiles {
    const paths = filesOfBase(this.path);
    return {
      name: basename(paths.get('cbh') ?? '').replace(/\.cbh$/i, ''),
      open: (extension) => {
        const path = paths.get(extension);
        if (extension === 'cbh' || !path) return path ? headers : undefined;
        try {
          return this.open(path);
        } catch (error) {
          throw new Error(`${basename(path)}: ${causeOf(error)}`, { cause: error });
        }
      },
    };
  }

  private *inArchive(archive: DiskFile): Generator<Base> {
    const entries = entriesOf(archive);
    const names = entries.map(({ name }) => nameIn(name, this.charset));
    const byName = new Map(entries.map((entry, index) => [names[index].toLowerCase(), entry]));
    const bases = new Map(
      names.filter((name) => /\.cbh$/i.test(name)).map((name) => [name.toLowerCase(), name]),
    );
    const others = names.filter((name) => OTHER_DATABASE.test(name));
    if (bases.size === 0)
      throw new Error(others.length > 0 ? `it holds ${others[0]}, and ${ONLY_CBH}` : 'it holds no .cbh base');
    this.omissions.leaveOut('database in another format', 'databases in other formats', others.length);
    for (const key of bases.keys()) this.records += (byName.get(key)?.size ?? 0) / HEADER_BYTES;
    let before = 0;
    for (const file of bases.values()) {
      const name = file.slice(0, -'.cbh'.length);
      const open = (extension: string): PackedFile | undefined => {
        const entry = byName.get(`${name}.${extension}`.toLowerCase());
        if (entry && FILES_OF_GAMES.includes(extension) && isBomb(entry))
          throw new Damage(
            `${name}.${extension} unpacks to over ${HIGHEST_RATIO} times its size, which is the limit`,
          );
        return entry && new PackedFile(archive, entry);
      };
      const base = orDamage(() => new Base({ name, open }, this.charset, before));
      if (base instanceof Damage && bases.size === 1) throw base;
      if (base instanceof Damage) {
        this.omissions.damaged(`the base ${name}`, base.message);
      } else {
        before += base.count;
        yield base;
      }
    }
  }
}

function isBomb({ size, packedSize }: ArchiveEntry): boolean {
  return size > HIGHEST_RATIO * packedSize + MEGABYTE / 16;
}
