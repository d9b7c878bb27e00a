// Where the database's files come from: a disk, or the editor.
import type { ChessOptions } from '../../core/chess/steps/language';
import type { IndexSegment } from '../../core/database/segment';
import type { FlagStore } from '../../core/database/selection';
import type { FileTexts, TextSegment } from '../questions/texts';
import type { Task } from '../scheduling/task';

export interface SourceFile {
  readonly uri: string;
  readonly language: string;
  /** Changes whenever the file does. None where that cannot be told. */
  readonly version?: string;
  readonly size: number;
  /** An archive, or another format. */
  readonly isReadOnly: boolean;
  /** Puzzles, or positions from EPD. */
  readonly isPositionList?: boolean;
}

export interface FileListing {
  readonly files: readonly SourceFile[];
  readonly problems: readonly string[];
}

export type ReadingStep = { readonly file: SourceFile } &
  /** `share` is how much of the file is done, unless it comes from the cache. */
  (
    | { readonly kind: 'segment'; readonly segment: IndexSegment; readonly share?: number }
    | {
        readonly kind: 'end';
        readonly problem?: string;
        /** Says what was not carried over from another format. */
        readonly leftOut?: string;
        /** The file changed while it was being read, so its segments are of no version. */
        readonly hasChanged?: boolean;
      }
  );

export interface FileSource {
  /** The workspace's files, and those under the further paths. */
  list(paths: readonly string[]): Promise<FileListing>;
  read(files: readonly SourceFile[], options: ChessOptions, task: Task): AsyncIterable<ReadingStep>;
  texts(file: SourceFile): FileTexts;
  readonly flagStore?: FlagStore;
  /** Those of these open documents whose file is gone, and that have no unsaved changes. */
  deletedAmong(uris: readonly string[]): Promise<readonly string[]>;
}

/** The index of some games in a row. It has a file, or else the text of an open document. */
export interface FileSegment extends TextSegment<SourceFile> {
  readonly uri: string;
  readonly language: string;
  readonly options: ChessOptions;
}
