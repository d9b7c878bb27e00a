// Stretches of time, in milliseconds since 1970. Days and months are those of UTC.
import { readQuery } from '../database/filters/query';
import type { Filter, WrongFilter } from '../database/filters/types';
import { readDay, yearOf } from '../database/tagValues';

/** From `from`, up to but not including `to`. */
export interface Period {
  readonly from: number;
  readonly to: number;
}

export const ALL_TIME: Period = { from: 0, to: Infinity };

export function isWithin({ from, to }: Period, time: number): boolean {
  return time >= from && time < to;
}

export function overlap(a: Period, b: Period): Period | undefined {
  const both = { from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) };
  return both.from < both.to ? both : undefined;
}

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
