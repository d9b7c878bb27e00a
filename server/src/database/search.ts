import type { Filter, Query } from '../../../core/database/filters/types';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import { literalQueryFor, queryFor, type GameSearch } from '../../../workspace/database/searchText';
import type { Patience } from '../../../workspace/database/workspaceIndex';
import type { Context } from '../lsp/server';

export interface StartedSearch {
  readonly database: WorkspaceDatabase;
  readonly query: Query;
}

/** A search that does not read is refused before anything is indexed. One for the `whole` database is never partial. */
export async function startSearch(
  context: Context,
  patience: Patience,
  search: GameSearch,
  first?: readonly Filter[],
): Promise<StartedSearch | Refusal> {
  const literal = literalQueryFor(search);
  if ('refusal' in literal) return literal;
  const database = await context.database(patience);
  if (patience === 'whole' && database.coverage.indexing)
    return { refusal: t('Indexing is stopped, so some games would be missing. Resume it first') };
  const query = await queryFor(database, search, first);
  return 'refusal' in query ? query : { database, query };
}
