// What the search box asks a report about.
import type { Filter, NameFilter } from '../../../core/database/filters/types';
import type { Refusal } from '../../../core/language/contract';
import { reportSubjectOf } from '../../../core/report/report';
import { t } from '../../../core/text/l10n';
import { filtersFor, queryFor } from '../../../workspace/database/searchText';
import { countGames } from '../../../workspace/questions/search';
import { startSearch, type StartedSearch } from '../database/search';
import type { Context } from '../lsp/server';
import type { ListedGames } from '../protocol/report';

export interface ReportSearch extends StartedSearch {
  readonly subject: NameFilter;
  readonly filters: readonly Filter[];
}

/** The search's filters. If none names a player or an event, bare words do: whichever has more games. */
async function filtersWithSubject(
  { database, query }: StartedSearch,
  search: string,
): Promise<Filter[] | Refusal> {
  const filters = await filtersFor(database, { search });
  if ('refusal' in filters || reportSubjectOf(query)) return filters;
  const words = filters.filter(({ name, isNegated }) => name === 'word' && !isNegated);
  if (words.length === 0) return filters;
  const others = filters.filter((filter) => !words.includes(filter));
  const readings = [
    [{ name: 'event', text: words.map(({ text }) => text).join(' ') }, ...others],
    ...words.map((word) => [{ ...word, name: 'player' }, ...filters.filter((filter) => filter !== word)]),
  ];
  let best = { filters: readings[1], games: 0 };
  for (const reading of readings) {
    const read = await queryFor(database, { search: '' }, reading);
    const games = 'refusal' in read ? 0 : await countGames(database, read);
    if (games > best.games) best = { filters: reading, games };
  }
  return best.filters;
}

/** A position narrows a report on a player. A table of only the games that reach it would be of no use. */
export async function startReportSearch(
  { search, position }: ListedGames,
  context: Context,
): Promise<ReportSearch | Refusal> {
  const typed = await startSearch(context, 'whole', { search });
  if ('refusal' in typed) return typed;
  const named = await filtersWithSubject(typed, search);
  if ('refusal' in named) return named;
  const hasPlayer = named.some(
    ({ name, isNegated }) => ['player', 'white', 'black'].includes(name) && !isNegated,
  );
  const filters = position && hasPlayer ? [...named, { name: 'fen', text: position.fen }] : named;
  const { database } = typed;
  const query = await queryFor(database, { search: '' }, filters);
  if ('refusal' in query) return query;
  const subject = reportSubjectOf(query);
  return subject
    ? { database, query, subject, filters }
    : { refusal: t('Search for a player or an event in the Games view, and then press Report.') };
}
