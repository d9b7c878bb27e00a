// What the explorer and the Games view have in common.
import type { Filter, Query } from '../../../core/database/filters';
import { withKnownPlayers } from '../../../core/database/knownPlayers';
import { Remarks } from '../../../core/database/remarks';
import { adviceOn, filtersOf, readFilters, termsIn, type Term } from '../../../core/database/searchBox';
import { selectGames, type SelectedTable } from '../../../core/database/selection';
import { selectorFor, type SearchPurpose } from '../../../core/database/selector';
import { Suggestions } from '../../../core/database/suggestions';
import type { GameTable } from '../../../core/database/table';
import type { Work } from '../../../core/database/work';
import type { Refusal } from '../../../core/language/contract';
import type { Part, Snapshot } from './database';
import type { Coverage, Selection } from './protocol';

const MOST_KEPT = 4;
const MOST_REMARKS = 5;

export type SelectedPart = Part & SelectedTable;

/** A search and the games that it selects. */
export interface Found {
  readonly query: Query;
  readonly parts: readonly SelectedPart[];
}

/** The same filters give the same query, so the tables that have not changed are not judged again. */
const queries = new Map<string, Query | Refusal>();

function queryOf(filters: readonly Filter[]): Query | Refusal {
  const key = JSON.stringify(filters);
  const query = queries.get(key) ?? readFilters(filters);
  queries.delete(key);
  queries.set(key, query);
  if (queries.size > MOST_KEPT) queries.delete([...queries.keys()][0]);
  return query;
}

function termsOf({ search, fen }: Selection): Term[] | Refusal {
  const terms = termsIn(search);
  return fen && !('refusal' in terms) ? [{ name: 'fen', text: fen }, ...terms] : terms;
}

/** The search word by word, which needs no games. It is enough to refuse one, or to know its position. */
export function literalQueryFor(selection: Selection): Query | Refusal {
  const terms = termsOf(selection);
  return 'refusal' in terms ? terms : readFilters(filtersOf(terms));
}

export function* selectParts(
  parts: readonly Part[],
  query: Query,
  purpose: SearchPurpose,
): Work<SelectedPart[]> {
  const tablesOf = (isOpen: boolean): GameTable[] =>
    parts.filter(({ file }) => !file === isOpen).map(({ table }) => table);
  const selected = yield* selectGames(selectorFor(query, purpose), tablesOf(false), tablesOf(true));
  const byTable = new Map(selected.map((each) => [each.table, each]));
  return parts.flatMap((part) => {
    const flags = byTable.get(part.table)?.flags;
    return flags ? { ...part, flags } : [];
  });
}

/** `first` are filters that come before those of the search. */
export function* searchIn(
  parts: readonly Part[],
  selection: Selection,
  purpose: SearchPurpose,
  first: readonly Filter[] = [],
): Work<Found | Refusal> {
  const terms = termsOf(selection);
  if ('refusal' in terms) return terms;
  const tables = parts.map(({ table }) => table);
  const query = queryOf([...first, ...filtersOf(yield* withKnownPlayers(terms, tables))]);
  return 'refusal' in query ? query : { query, parts: yield* selectParts(parts, query, purpose) };
}

/** Whom a name has matched and what was left out, or suggestions where a whole search has found nothing. */
export function* remarksOn({ coverage }: Snapshot, { query, parts }: Found, games: number): Work<string[]> {
  const remarks = new Remarks(query);
  for (const part of parts) yield remarks.add(part);
  if (games > 0 || coverage.indexing || coverage.games === 0) return remarks.sentences();
  const suggestions = new Suggestions(query);
  for (const { table } of parts) yield suggestions.add(table);
  return [...adviceOn(query), ...suggestions.sentences(), ...remarks.sentences()];
}

export function* coverageFor(snapshot: Snapshot, found: Found, games: number): Work<Coverage> {
  const { coverage } = snapshot;
  const remarks = [...(yield* remarksOn(snapshot, found, games)), ...coverage.remarks];
  return { ...coverage, remarks: remarks.slice(0, MOST_REMARKS) };
}
