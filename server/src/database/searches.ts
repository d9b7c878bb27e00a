// What the explorer and the Games view have in common.
import type { Query } from '../../../core/database/filters';
import { adviceOn, readSearch } from '../../../core/database/searchBox';
import { Suggestions } from '../../../core/database/suggestions';
import type { Work } from '../../../core/database/work';
import type { Refusal } from '../../../core/language/contract';
import type { Snapshot } from './database';
import type { Coverage, Selection } from './protocol';

const MOST_KEPT = 4;
const MOST_REMARKS = 5;

/** The same search gives the same query, so the tables that have not changed are not judged again. */
const queries = new Map<string, Query | Refusal>();

export function queryFor({ search, fen }: Selection): Query | Refusal {
  const text = fen ? `fen:"${fen}" ${search}` : search;
  const query = queries.get(text) ?? readSearch(text);
  queries.delete(text);
  queries.set(text, query);
  if (queries.size > MOST_KEPT) queries.delete([...queries.keys()][0]);
  return query;
}

/** With suggestions, where a whole search has found nothing. */
export function* coverageFor({ parts, coverage }: Snapshot, query: Query, found: number): Work<Coverage> {
  const suggestions =
    found === 0 && !coverage.indexing && coverage.games > 0 ? new Suggestions(query) : undefined;
  for (const { table } of suggestions ? parts : []) yield suggestions?.add(table);
  const remarks = [
    ...(suggestions ? [...adviceOn(query), ...suggestions.sentences()] : []),
    ...coverage.remarks,
  ].slice(0, MOST_REMARKS);
  return { ...coverage, remarks };
}
