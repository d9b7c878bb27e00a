import type { Filter, Query } from '../../../core/database/filters/types';
import { filtersOf, termsIn } from '../../../core/database/searchBox';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { hasPuzzleWord, themesIn, withPuzzleWords } from '../../../core/training/puzzleSearch';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import { literalQueryFor, queryFor, type GameSearch } from '../../../workspace/database/searchText';
import type { Patience } from '../../../workspace/database/workspaceIndex';
import { countGames } from '../../../workspace/questions/search';
import type { Context } from '../lsp/server';
import { databaseOfFile } from './oneFile';

export interface StartedSearch {
  readonly database: WorkspaceDatabase;
  readonly query: Query;
}

/** `fork 1200..1600` means puzzles, but only where it finds no players and events: Short is a player too. */
async function queryMeantBy(
  database: WorkspaceDatabase,
  whole: WorkspaceDatabase,
  search: GameSearch,
  first: readonly Filter[] = [],
): Promise<Query | Refusal> {
  const query = await queryFor(database, search, first, whole);
  const terms = termsIn(`${search.search} `);
  if ('refusal' in query || 'refusal' in terms || terms.every(({ name }) => name !== 'word')) return query;
  const themes = await database.run(themesIn(database.segments.map(({ table }) => table)));
  if (!hasPuzzleWord(terms, themes) || (await countGames(database, query, 1)) > 0) return query;
  const meant = withPuzzleWords(terms, themes);
  return 'refusal' in meant
    ? meant
    : queryFor(database, { ...search, search: '' }, [...first, ...filtersOf(meant)], whole);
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
  const database = await (search.file
    ? databaseOfFile(search.file, patience, context)
    : context.database(patience));
  if ('refusal' in database) return database;
  if (patience === 'whole' && database.coverage.indexing)
    return { refusal: t('Indexing is stopped, so some games would be missing. Resume it first') };
  const whole =
    search.file && /in-repertoire:/i.test(search.search) ? await context.database(patience) : database;
  const query = await queryMeantBy(database, whole, search, first);
  return 'refusal' in query ? query : { database, query };
}
