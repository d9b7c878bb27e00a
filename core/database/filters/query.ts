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

const PLAYER_FILTERS: readonly string[] = ['player', 'white', 'black'];

/** The first player who is named. A bare word of the search box may be one too. */
function playerIn(all: readonly Filter[]): NameFilter | undefined {
  const wanted = all.filter(({ isNegated }) => !isNegated);
  const filter =
    wanted.find(({ name }) => PLAYER_FILTERS.includes(name)) ?? wanted.find(({ name }) => name === 'word');
  const clause = filter && readName(filter);
  return typeof clause === 'object' && 'name' in clause ? clause.name : undefined;
}

function readExcluded(filter: Filter, player: NameFilter | undefined): Query | WrongFilter {
  if (filter.name === 'unique') return { filter, reason: t('unique cannot be negated') };
  const query = readAbout(player, [{ ...filter, isNegated: false }]);
  return 'reason' in query ? { filter, reason: query.reason } : query;
}

export function readQuery(all: readonly Filter[]): Query | WrongFilter {
  // Always the same object, so that results cached for it are shared.
  return all.length === 0 ? EVERY_GAME : readAbout(playerIn(all), all);
}

function readAbout(player: NameFilter | undefined, all: readonly Filter[]): Query | WrongFilter {
  const clauses: Clause[] = [];
  const excluded: Query[] = [];
  for (const filter of all) {
    if (filter.isNegated) {
      const query = readExcluded(filter, player);
      if ('reason' in query) return query;
      excluded.push(query);
    } else {
      const clause = filter.name === 'word' ? readName(filter) : FILTERS[filter.name].read(filter, player);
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
  return names.find(({ name }) => PLAYER_FILTERS.includes(name));
}

export function hasNames({ names, excluded }: Query): boolean {
  return names.length > 0 || excluded.some(hasNames);
}
