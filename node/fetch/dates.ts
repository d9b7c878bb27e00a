// Dates as times. Days and months are those of UTC.
import type { TagPair } from '../../core/chess/tree/visitor';
import { readQuery } from '../../core/database/filters/query';
import type { Filter, WrongFilter } from '../../core/database/filters/types';
import { readDay, yearOf } from '../../core/database/tagValues';
import { tagValue } from '../../core/fetch/identity';
import type { Period } from '../../core/fetch/period';

/** The whole of `2015`, `2015-03` or `2015.03.07`. */
export function periodOfDate(text: string): Period {
  const known = readDay(text);
  const year = yearOf(known);
  const month = Math.floor(known / 100) % 100;
  const day = known % 100;
  if (month === 0) return { from: Date.UTC(year, 0), to: Date.UTC(year + 1, 0) };
  if (day === 0) return { from: Date.UTC(year, month - 1), to: Date.UTC(year, month) };
  return { from: Date.UTC(year, month - 1, day), to: Date.UTC(year, month - 1, day + 1) };
}

/** What the filters `since` and `until` leave. */
export function readPeriod(filters: readonly Filter[]): Period | WrongFilter {
  const query = readQuery(filters);
  if ('reason' in query) return query;
  const named = (name: string): Period[] =>
    filters.flatMap((filter) => (filter.name === name ? periodOfDate(filter.text) : []));
  return {
    from: Math.max(0, ...named('since').map(({ from }) => from)),
    to: Math.min(...named('until').map(({ to }) => to)),
  };
}

/** When the game began, to the second. */
export function startOf(tags: readonly TagPair[]): number | undefined {
  const time = Date.parse(`${tagValue(tags, 'UTCDate').replaceAll('.', '-')}T${tagValue(tags, 'UTCTime')}Z`);
  return Number.isNaN(time) ? undefined : time;
}
