// Files on a disk as one collection. They are streamed, so their size does not matter.
import type { Query } from '../../core/database/filters/types';
import { selectorFor, type SearchPurpose } from '../../core/database/selector';
import { finished } from '../../core/work/work';
import type { DatabaseFile } from '../../node/database/files';
import { indexFiles, type IndexStep, type IndexerOptions } from '../../node/database/indexer';
import { GameTexts } from '../../node/database/texts';
import { ChangedFile } from '../../node/files/failure';
import type { Collection } from '../questions/collection';
import { TextReader } from '../questions/texts';
import { selectedSegments, type DiskSegment, type SelectedDiskSegment } from './selection';

export interface DiskOptions extends IndexerOptions {
  /** Called for each question, which is answered for the files as they are then. */
  list(): Promise<readonly DatabaseFile[]>;
  /** Hears of each step of a question's first reading. It may throw, to end the question. */
  onStep(step: IndexStep): void;
  /** How much of the index may be in memory at once. With more, finding the copies takes further readings. */
  readonly mostBytes: number;
  /** For a collection that is asked more than once: keeps that much between questions. */
  readonly isKept?: boolean;
  /** A pipe cannot be read again, so its text must be kept if it is to be shown. */
  readonly keepsPipedText?: boolean;
}

interface KeptFile {
  readonly version?: string;
  readonly segments: readonly DiskSegment[];
  readonly bytes: number;
}

export class DiskCollection implements Collection<DiskSegment> {
  readonly remembersCopies: boolean;
  readonly run = finished;
  /** By path. */
  private readonly kept = new Map<string, KeptFile>();

  constructor(private readonly options: DiskOptions) {
    this.remembersCopies = options.isKept === true;
  }

  async *select(query: Query, purpose: SearchPurpose): AsyncGenerator<SelectedDiskSegment> {
    const { list, onStep, mostBytes } = this.options;
    const files = await list();
    const stored = files.filter(({ stamp }) => stamp);
    const readings = {
      owner: this,
      first: this.read(files, onStep),
      again: () => this.read(stored),
      mostBytes,
    };
    yield* selectedSegments(readings, selectorFor(query, purpose));
  }

  texts(): TextReader<DatabaseFile> {
    return new TextReader((file) => new GameTexts(file, this.options.encoding));
  }

  private async *read(
    files: readonly DatabaseFile[],
    onStep?: DiskOptions['onStep'],
  ): AsyncGenerator<DiskSegment> {
    const { kept, options } = this;
    const versions = new Map(files.map(({ path, stamp }) => [path, stamp?.version]));
    for (const [path, { version }] of kept) if (versions.get(path) !== version) kept.delete(path);
    // Another question may change what is kept meanwhile.
    const known = new Map(kept);
    const steps = indexFiles(
      files.filter(({ path }) => !known.has(path)),
      options,
    );
    let room = options.isKept
      ? options.mostBytes - [...known.values()].reduce((sum, { bytes }) => sum + bytes, 0)
      : -1;
    try {
      for (const file of files) {
        const whole = known.get(file.path);
        if (whole) {
          yield* whole.segments;
          continue;
        }
        const segments: DiskSegment[] = [];
        let bytes = 0;
        for (let next = await steps.next(); !next.done; next = await steps.next()) {
          const step = next.value;
          // Some of its games have been given already, and are of no version.
          if (step.kind === 'end' && step.error instanceof ChangedFile) throw step.error;
          onStep?.(step);
          if (step.kind === 'end') break;
          const piped = options.keepsPipedText ? step.text : undefined;
          const segment = { ...step.segment, file, text: piped === undefined ? undefined : () => piped };
          if ((bytes += segment.table.bytes) <= room) segments.push(segment);
          yield segment;
        }
        if (bytes > room) continue;
        kept.set(file.path, { version: file.stamp?.version, segments, bytes });
        room -= bytes;
      }
    } finally {
      await steps.return(undefined);
    }
  }
}
