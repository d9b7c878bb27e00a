// Reads filters into a query.
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import { emptyRange } from './dates';
import { FILTERS, FILTER_NAMES } from './list';
import { readName } from './names';
import type { Clause, Filter, NameFilter, Query, WrongFilter } from './types';

export const EVERY_GAME: Query = {
  names: [],
  conditions: [],
  dates: [],
  patterns: [],
  excluded: [],
  isUnique: false,
};

function readExcluded(filter: Filter): Query | WrongFilter {
  if (filter.name === 'unique') return { filter, reason: t('unique cannot be negated') };
  const query = readQuery([{ ...filter, isNegated: false }]);
  return 'reason' in query ? { filter, reason: query.reason } : query;
}

export function readQuery(all: readonly Filter[]): Query | WrongFilter {
  // Always the same object, so that results cached for it are shared.
  if (all.length === 0) return EVERY_GAME;
  const clauses: Clause[] = [];
  const excluded: Query[] = [];
  for (const filter of all) {
    if (filter.isNegated) {
      const query = readExcluded(filter);
      if ('reason' in query) return query;
      excluded.push(query);
    } else {
      const clause = filter.name === 'word' ? readName(filter) : FILTERS[filter.name].read(filter);
      if (typeof clause === 'string') return { filter, reason: clause };
      clauses.push(clause);
    }
  }
  const patterns = clauses.flatMap((clause) => ('pattern' in clause ? clause.pattern : []));
  return (
    emptyRange(all.filter(({ isNegated }) => !isNegated)) ?? {
      names: clauses.flatMap((clause) => ('name' in clause ? clause.name : [])),
      conditions: clauses.flatMap((clause) => ('condition' in clause ? clause.condition : [])),
      dates: clauses.flatMap((clause) => ('date' in clause ? clause.date : [])),
      patterns: patterns.sort((a, b) => Number(!a.position) - Number(!b.position)),
      excluded,
      isUnique: clauses.some((clause) => 'isUnique' in clause),
    }
  );
}

/** Reads the value of `--not`, or gives the reason that it is no filter. */
export function readNegatedFilter(text: string): Filter | string {
  const [, key, value] = /^\s*([a-z-]+):(.*)$/is.exec(text) ?? [];
  const name = FILTER_NAMES.find((each) => each === key?.toLowerCase());
  if (name) return { name, text: value, isNegated: true };
  const known = FILTER_NAMES.filter((each) => each !== 'unique').join(', ');
  return t('{0} is not FILTER:VALUE, like event:blitz. The filters are {1}', quoted(text), known);
}

/** The first filter that names a player. */
export function subjectOf({ names }: Query): NameFilter | undefined {
  return names.find(({ name }) => name === 'player' || name === 'white' || name === 'black');
}

export function hasNames({ names, excluded }: Query): boolean {
  return names.length > 0 || excluded.some(hasNames);
}
