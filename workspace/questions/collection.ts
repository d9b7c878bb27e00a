// What every question is asked of. The commands and the library read files from a disk, and the server has a snapshot.
import type { Query } from '../../core/database/filters/types';
import type { IndexSegment } from '../../core/database/segment';
import type { SelectedTable } from '../../core/database/selection';
import type { SearchPurpose } from '../../core/database/selector';
import type { Work } from '../../core/work/work';

export interface Collection<Segment extends IndexSegment> {
  /** It finds the copies among its games once, and not for each question. */
  readonly remembersCopies: boolean;
  /** Each segment in order, with a flag for each of its games. */
  select(query: Query, purpose: SearchPurpose): AsyncIterable<Segment & SelectedTable>;
  /** Does long work in the way that suits the caller: at once, or in slices. */
  run<Result>(work: Work<Result>): Result | Promise<Result>;
}

/** One game: its segment, and its number there. */
export interface Hit<Segment extends IndexSegment> {
  readonly segment: Segment;
  readonly game: number;
}
