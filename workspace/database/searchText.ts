// From the text of the search box to a query.
import { LRUCache } from 'vscode-jsonrpc';
import type { Condition, Filter, Query } from '../../core/database/filters/types';
import { withKnownPlayers } from '../../core/database/knownPlayers';
import { filtersOf, readFilters, termsIn, type Term } from '../../core/database/searchBox';
import type { Refusal } from '../../core/language/contract';
import { namesRepertoire } from '../../core/repertoire/modelGames';
import { sameOrNew } from '../../core/work/memo';
import type { WorkspaceDatabase } from './database';
import { withNamedRepertoires } from './namedRepertoires';

export interface GameSearch {
  /** As typed in the search box. */
  readonly search: string;
  /** A position that the games must reach, too. */
  readonly fen?: string;
  /** The address of the one file that is searched. */
  readonly file?: string;
}

/** The same filters give the same query, so the tables that have not changed are not judged again. */
const queries = new LRUCache<string, { query: Query | Refusal; conditions: readonly Condition[] }>(4);

function termsOf({ search, fen }: GameSearch): Term[] | Refusal {
  const terms = termsIn(search);
  return fen && !('refusal' in terms) ? [{ name: 'fen', text: fen }, ...terms] : terms;
}

/** The search word by word, which needs no games. It is enough to refuse one, or to know its position. */
export function literalQueryFor(search: GameSearch): Query | Refusal {
  const terms = termsOf(search);
  return 'refusal' in terms
    ? terms
    : readFilters(filtersOf(terms).filter((filter) => !namesRepertoire(filter)));
}

/** Takes words that spell one of the database's players for that player. */
export async function filtersFor(
  database: WorkspaceDatabase,
  search: GameSearch,
): Promise<Filter[] | Refusal> {
  const terms = termsOf(search);
  if ('refusal' in terms) return terms;
  const tables = database.segments.map(({ table }) => table);
  return filtersOf(await database.run(withKnownPlayers(terms, tables)));
}

/** `first` are filters that come before. Repertoires are looked for in the `whole` database, of which `database` may be one file. */
export async function queryFor(
  database: WorkspaceDatabase,
  search: GameSearch,
  first: readonly Filter[] = [],
  whole: WorkspaceDatabase = database,
): Promise<Query | Refusal> {
  const own = await filtersFor(database, search);
  if ('refusal' in own) return own;
  const filters = await withNamedRepertoires([...first, ...own], whole);
  if ('refusal' in filters) return filters;
  const key = JSON.stringify(filters);
  const conditions = filters.flatMap(({ condition }) => condition ?? []);
  const last = queries.get(key);
  const isKnown = last && sameOrNew(conditions, last.conditions) === last.conditions;
  const query = isKnown ? last.query : readFilters(filters);
  queries.set(key, { query, conditions });
  return query;
}
