// The filters `since` and `until`.
import { daysIn } from '../../chess/pgn/tags/dates';
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import { dayOf, firstPossibleDay, lastPossibleDay, type Day } from '../tagValues';
import type { Clause, Filter, WrongFilter } from './types';

function readBound(text: string): Day | string {
  const known = text.trim().replace(/([-./]\?\?)+$/, '');
  const [year, month, day] = (/^(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?))?)?$/.exec(known) ?? []).slice(1);
  if (!year) return t('{0} is no date: write 2015, 2015-03 or 2015.03.07', quoted(text));
  const m = Number(month ?? 1);
  const d = Number(day ?? 1);
  const exists = m >= 1 && m <= 12 && d >= 1 && d <= daysIn(Number(year), m);
  return exists
    ? dayOf(Number(year), Number(month ?? 0), Number(day ?? 0))
    : t('the calendar has no {0}', quoted(text));
}

export function readDate({ name, text }: Filter): Clause | string {
  const bound = readBound(text);
  if (typeof bound === 'string') return bound;
  const first = firstPossibleDay(bound);
  const last = lastPossibleDay(bound);
  return {
    date: (day) => (name === 'since' ? lastPossibleDay(day) >= first : firstPossibleDay(day) <= last),
  };
}

/** Refuses a range that ends before it starts. A game with an unknown month would otherwise pass both bounds. */
export function emptyRange(filters: readonly Filter[]): WrongFilter | undefined {
  const named = (name: string): Filter[] => filters.filter((each) => each.name === name);
  for (const since of named('since')) {
    const first = firstPossibleDay(Number(readBound(since.text)));
    const filter = named('until').find(({ text }) => lastPossibleDay(Number(readBound(text))) < first);
    if (filter) return { filter, reason: t('{0} is before {1}', quoted(filter.text), quoted(since.text)) };
  }
  return undefined;
}
