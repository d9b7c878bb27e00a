// Which games pass the filters.
import { hasNames } from '../../core/database/filters/query';
import type { NameFilter, Query } from '../../core/database/filters/types';
import { gamesWith } from '../../core/database/flags';
import { Remarks } from '../../core/database/remarks';
import type { IndexSegment } from '../../core/database/segment';
import { countSelected, type SelectedTable } from '../../core/database/selection';
import type { SearchPurpose } from '../../core/database/selector';
import { Suggestions } from '../../core/database/suggestions';
import type { Work } from '../../core/work/work';
import type { Collection, Hit } from './collection';

export async function* findGames<Segment extends IndexSegment>(
  games: Collection<Segment>,
  query: Query,
  purpose: SearchPurpose = 'listing',
): AsyncGenerator<Hit<Segment>> {
  for await (const segment of games.select(query, purpose))
    for (const game of gamesWith(segment.flags)) yield { segment, game };
}

export async function countGames(
  games: Collection<IndexSegment>,
  query: Query,
  most: number = Infinity,
): Promise<number> {
  if (most === Infinity)
    return games.withSelection(query, 'listing', (all) =>
      all.reduce((sum, { flags }) => sum + countSelected(flags), 0),
    );
  let count = 0;
  for await (const { flags } of games.select(query, 'listing')) {
    count += countSelected(flags);
    if (count >= most) return most;
  }
  return count;
}

/** What a player should know beside a search's answer. */
export class SearchNotes {
  private readonly remarks: Remarks;
  private readonly suggestions?: Suggestions;
  private readonly isAboutTags: boolean;

  /**
   * Suggesting the nearest to a name that no game has takes a look at every name. The caller itself says whom the
   * `subject` fits.
   */
  constructor(query: Query, suggestsNames: boolean, subject?: NameFilter) {
    this.isAboutTags = hasNames(query) || query.dates.length > 0;
    this.remarks = new Remarks({ ...query, names: query.names.filter((name) => name !== subject) });
    if (suggestsNames) this.suggestions = new Suggestions(query);
  }

  add(selected: SelectedTable): void {
    this.suggestions?.lookIn(selected.table);
    this.suggestions?.add(selected.table);
    this.remarks.add(selected);
  }

  *addAll(all: readonly SelectedTable[]): Work<void> {
    if (!this.isAboutTags) return;
    for (const { table } of all) yield this.suggestions?.lookIn(table);
    for (const selected of all) {
      this.suggestions?.add(selected.table);
      yield this.remarks.add(selected);
    }
  }

  /** A name can be called missing only if some file has been read to its end. */
  sentences(isAnyFileWhole: boolean = true): string[] {
    const suggested = isAnyFileWhole ? this.suggestions?.sentences() : undefined;
    return [...(suggested ?? []), ...this.remarks.sentences()];
  }
}
