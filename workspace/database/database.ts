// The games of a snapshot, all indexed in memory. It never changes.
import type { Query } from '../../core/database/filters/types';
import { adviceOn } from '../../core/database/searchBox';
import {
  selectGames,
  settledTables,
  type SelectedTable,
  type SettledTables,
} from '../../core/database/selection';
import { selectorFor, type SearchPurpose } from '../../core/database/selector';
import { fromLast, memoWork, sameOrNew } from '../../core/work/memo';
import type { Work } from '../../core/work/work';
import type { Collection, Hit } from '../questions/collection';
import { SearchNotes } from '../questions/search';
import { TextReader } from '../questions/texts';
import type { Task } from '../scheduling/task';
import type { FileSegment, FileSource, SourceFile } from '../snapshot/fileSource';
import type { Snapshot } from '../snapshot/snapshot';
import type { Coverage } from './coverage';

const MOST_REMARKS = 5;

export type SelectedSegment = FileSegment & SelectedTable;

interface DatabaseOrigin {
  readonly snapshot: Snapshot;
  readonly coverage: Coverage;
  /** Sentences for a list of games. */
  readonly leftOut: readonly string[];
  /** The files of which only the start is among the segments. */
  readonly heldInPart: readonly SourceFile[];
  readonly source: FileSource;
  readonly task: Task;
}

const keptSegments = fromLast(sameOrNew<FileSegment>);
const selectIn = memoWork(selectGames<FileSegment>);
const notesOn = memoWork(function* (
  selected: readonly SelectedTable[],
  query: Query,
  suggestsNames: boolean,
) {
  const notes = new SearchNotes(query, suggestsNames);
  yield* notes.addAll(selected);
  return notes.sentences();
});

export class WorkspaceDatabase implements Collection<FileSegment> {
  readonly keepsSearches = true;
  readonly snapshot: Snapshot;
  readonly coverage: Coverage;
  readonly segments: readonly FileSegment[];
  private readonly settled: SettledTables;

  /** Databases with the same `owner` share what is known of their segments, for as long as those stay the same. */
  constructor(
    private readonly origin: DatabaseOrigin,
    segments: readonly FileSegment[],
    owner: object = {},
  ) {
    this.snapshot = origin.snapshot;
    this.coverage = origin.coverage;
    this.segments = keptSegments(owner, segments);
    const files = segments.filter(({ file }) => file).map(({ table }) => table);
    this.settled = settledTables(owner, { files, store: origin.source.flagStore });
  }

  /** Some of its segments, in any order. */
  only(segments: readonly FileSegment[]): WorkspaceDatabase {
    return new WorkspaceDatabase(this.origin, segments);
  }

  /** The games of one file, with what is to be said of that file alone. */
  ofFile(
    file: SourceFile,
    owner: object,
    said: Pick<DatabaseOrigin, 'coverage' | 'leftOut'>,
  ): WorkspaceDatabase {
    const own = this.segments.filter((segment) => segment.file === file);
    return new WorkspaceDatabase({ ...this.origin, ...said }, own, owner);
  }

  run<Result>(work: Work<Result>): Promise<Result> {
    return this.origin.task.run(work);
  }

  /** The same list for as long as the games stay the same. */
  selectAll(query: Query, purpose: SearchPurpose): Promise<readonly SelectedSegment[]> {
    return this.run(selectIn(selectorFor(query, purpose), this.segments, this.settled));
  }

  /** A damaged index ends the whole request, which the server then runs again. */
  async withSelection<Result>(
    query: Query,
    purpose: SearchPurpose,
    use: (selected: readonly SelectedSegment[]) => Result | Promise<Result>,
  ): Promise<Result> {
    return use(await this.selectAll(query, purpose));
  }

  async *select(query: Query, purpose: SearchPurpose): AsyncGenerator<SelectedSegment> {
    const selector = selectorFor(query, purpose);
    if (!selector.leavesOutCopies) {
      // One at a time, since the caller may stop early.
      for (const segment of this.segments)
        yield { ...segment, flags: await this.run(selector.judge(segment.table)) };
      return;
    }
    for (const segment of await this.selectAll(query, purpose)) {
      await this.origin.task.pause();
      yield segment;
    }
  }

  /** The rest of each file that is held in part, read only as far as it is asked for. */
  async *selectUnheld(query: Query, onProblem: (problem: string) => void): AsyncGenerator<SelectedSegment> {
    const { heldInPart, source, task } = this.origin;
    const selector = selectorFor(query, 'listing');
    for (const file of heldInPart) {
      const last = this.segments.findLast((segment) => segment.file === file);
      if (!last) continue;
      for await (const step of source.read([file], last.options, task)) {
        await task.pause();
        if (step.kind === 'end') {
          if (step.problem) onProblem(step.problem);
        } else if (step.segment.gamesBefore > last.gamesBefore) {
          yield { ...last, ...step.segment, flags: await this.run(selector.judge(step.segment.table)) };
        }
      }
    }
  }

  texts(): TextReader<SourceFile> {
    return new TextReader((file) => this.origin.source.texts(file));
  }

  async textOf(hit: Hit<FileSegment>): Promise<string> {
    const reader = this.texts();
    return reader.textOf(hit).finally(() => reader.close());
  }

  /** With whom a name has matched and what was left out, or with suggestions where a whole search has found nothing. */
  async coverageOf(query: Query, purpose: SearchPurpose, found: number): Promise<Coverage> {
    const { coverage } = this;
    const needsAdvice = found === 0 && !coverage.indexing && coverage.games > 0;
    const notes = await this.run(notesOn(await this.selectAll(query, purpose), query, needsAdvice));
    const remarks = [...(needsAdvice ? adviceOn(query) : []), ...notes, ...coverage.remarks];
    if (purpose === 'listing') remarks.push(...this.origin.leftOut);
    return { ...coverage, remarks: remarks.slice(0, MOST_REMARKS) };
  }
}
