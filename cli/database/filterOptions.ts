// The filters as flags.
import { FILTERS, FILTER_NAMES } from '../../core/database/filters/list';
import { readNegatedFilter, readQuery } from '../../core/database/filters/query';
import type { Filter, Query, WrongFilter } from '../../core/database/filters/types';
import { withRepertoires } from '../../core/repertoire/modelGames';
import { usageFailure, type Failure } from '../../node/files/failure';
import type { Arguments, OptionTable } from '../command';
import { modelGamesIn } from '../repertoire/repertoires';

export const FILTER_OPTIONS: OptionTable = {
  ...FILTERS,
  not: { value: 'FILTER:VALUE', help: 'leave out the games that a filter matches, like event:blitz' },
};

export function filtersIn(args: Arguments): Filter[] {
  return args.every.flatMap(({ name: given, value: text = '' }) => {
    if (given === 'not') {
      const filter = readNegatedFilter(text);
      if (typeof filter === 'string') throw usageFailure(`--not: ${filter}`);
      return filter;
    }
    const name = FILTER_NAMES.find((each) => each === given);
    return name ? { name, text } : [];
  });
}

export function wrongCall({ filter, reason }: WrongFilter): Failure {
  return usageFailure(`--${filter.isNegated ? 'not ' : ''}${filter.name}: ${reason}`);
}

/** With the repertoires that they name read. */
export function loadedFiltersIn(args: Arguments): Promise<Filter[]> {
  return withRepertoires<never>(filtersIn(args), (paths) => modelGamesIn(paths, args));
}

export async function queryIn(args: Arguments): Promise<Query> {
  const query = readQuery(await loadedFiltersIn(args));
  if ('reason' in query) throw wrongCall(query);
  return query;
}
