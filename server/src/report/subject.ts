// What the search box asks a report about.
import type { Filter } from '../../../core/database/filters/types';
import type { Refusal } from '../../../core/language/contract';
import { reportSubjectOf } from '../../../core/report/report';
import { filtersFor, queryFor } from '../../../workspace/database/searchText';
import { countGames } from '../../../workspace/questions/search';
import type { StartedSearch } from '../database/search';

/** The search's filters. If none names a player or an event, bare words do: whichever has more games. */
export async function filtersWithSubject(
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
