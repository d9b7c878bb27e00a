// What every question is asked of. The commands and the library read files from a disk, and the server has a snapshot.
import type { Query } from '../../core/database/filters/types';
import type { IndexSegment } from '../../core/database/segment';
import type { SelectedTable } from '../../core/database/selection';
import type { SearchPurpose } from '../../core/database/selector';
import type { Work } from '../../core/work/work';

export interface Collection<Segment extends IndexSegment> {
  /** What a query selects is kept for the next question with that query. */
  readonly keepsSearches: boolean;
  /** Each segment in order, with a flag for each of its games. One in which nothing is found may be left out. */
  select(query: Query, purpose: SearchPurpose): AsyncIterable<Segment & SelectedTable>;
  /** Gives `use` all the segments at once. If the index proves damaged meanwhile, it may be called again. */
  withSelection<Result>(
    query: Query,
    purpose: SearchPurpose,
    use: (selected: readonly (Segment & SelectedTable)[]) => Result | Promise<Result>,
  ): Promise<Result>;
  /** Does long work in the way that suits the caller: at once, or in slices. */
  run<Result>(work: Work<Result>): Result | Promise<Result>;
}

/** One game: its segment, and its number there. */
export interface Hit<Segment extends IndexSegment> {
  readonly segment: Segment;
  readonly game: number;
}
