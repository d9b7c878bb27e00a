// Where the database's files are kept: on a disk, or with the client.
import type { ChessOptions } from '../../../core/chess/steps/language';
import type { IndexSegment } from '../../../core/database/segment';

export interface ShelfFile {
  readonly uri: string;
  readonly language: string;
  /** Changes whenever the file does. None where that cannot be told. */
  readonly version?: string;
  readonly size: number;
  readonly isArchive: boolean;
}

export interface Listing {
  readonly files: readonly ShelfFile[];
  readonly problems: readonly string[];
}

/** One with no run ends its file. `share` is how much of the file is done, unless it comes from the cache. */
export interface ShelfStep {
  readonly file: ShelfFile;
  readonly run?: IndexSegment;
  readonly share?: number;
  readonly problem?: string;
  /** The file changed while it was being read, so its runs are of no version. */
  readonly hasChanged?: boolean;
}

/** Games must be asked for in their order. */
export interface Texts {
  textOf(run: IndexSegment, game: number): Promise<string>;
  close(): Promise<void>;
}

export interface Shelf {
  /** The workspace's files, and those under the further paths. */
  list(paths: readonly string[]): Promise<Listing>;
  read(files: readonly ShelfFile[], options: ChessOptions): AsyncIterable<ShelfStep>;
  texts(file: ShelfFile): Texts;
}
