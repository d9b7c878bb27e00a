// The one vocabulary of filters, read from text into a query.
import { daysIn } from '../chess/pgn/tags/dates';
import { standardResult } from '../chess/pgn/syntax/results';
import { t } from '../text/l10n';
import { printable, quoted } from '../text/printable';
import { AskedName, isPlayerTag } from './askedName';
import { readFenPattern, readMaterialPattern, readMovesPattern, readPiecesPattern } from './patterns';
import type { Pattern } from './patterns';
import type { Columns } from './table';
import { RESULTS, dayOf, firstPossibleDay, lastPossibleDay, readEco, type Day } from './tagValues';

export const FILTER_NAMES = [
  'player',
  'white',
  'black',
  'event',
  'site',
  'tag',
  'since',
  'until',
  'result',
  'eco',
  'min-elo',
  'fen',
  'moves',
  'pieces',
  'material',
  'unique',
] as const;

export type FilterName = (typeof FILTER_NAMES)[number];

export interface Filter {
  /** `word` is a bare word of the search box. */
  readonly name: FilterName | 'word';
  readonly text: string;
  /** It leaves out the games that it matches. */
  readonly isNegated?: boolean;
  /** Words of the search box were taken for one player, though no tag has more than an initial of one of them. */
  readonly isGuessed?: boolean;
}

export interface NameFilter extends Filter {
  /** The name may be in any of these. */
  readonly tags: readonly string[];
  readonly asked: AskedName;
}

export type Condition = (columns: Columns, game: number) => boolean;

export interface Query {
  readonly names: readonly NameFilter[];
  readonly conditions: readonly Condition[];
  readonly dates: readonly ((day: Day) => boolean)[];
  /** A game is shown where it meets the first. Whole positions come before the others. */
  readonly patterns: readonly Pattern[];
  /** One for each negated filter. */
  readonly excluded: readonly Query[];
  readonly isUnique: boolean;
}

export interface WrongFilter {
  readonly filter: Filter;
  readonly reason: string;
}

export const EVERY_GAME: Query = {
  names: [],
  conditions: [],
  dates: [],
  patterns: [],
  excluded: [],
  isUnique: false,
};

const LONGEST_NAME = 200;

const TAGS_OF: Readonly<Record<string, readonly string[]>> = {
  player: ['White', 'Black'],
  white: ['White'],
  black: ['Black'],
  event: ['Event'],
  site: ['Site'],
  word: ['White', 'Black', 'Event'],
};

function readName(filter: Filter): NameFilter | string {
  const { name, text } = filter;
  const pair = name === 'tag' ? /^\s*([^\s=]+)\s*=(.*)$/s.exec(text) : undefined;
  if (pair === null) return t('{0} is not NAME=TEXT, like Annotator=Tal', quoted(text));
  if (pair && /[<>!]$/.test(pair[1])) return t('a tag is only compared with =. For ratings there is min-elo');
  const value = (pair?.[2] ?? text).trim();
  const tags = pair ? [pair[1]] : TAGS_OF[name];
  if (value.length > LONGEST_NAME) return t('a name has at most {0} characters', LONGEST_NAME);
  // Only a tag can be a number below zero, or a lone dash.
  if (/^\s*-/.test(text) || /^-.*\p{L}/u.test(value)) return minusRefused(filter);
  const isUnfinished = value === '*' && tags[0].toLowerCase() === 'result';
  const asked = new AskedName(isUnfinished ? '=*' : value);
  const mayBeSigns = asked.isExact || (name === 'tag' && value !== '' && !isPlayerTag(tags[0]));
  if (asked.words.length === 0 && !mayBeSigns)
    return t('{0} has no letter or digit to look for', quoted(value));
  return { ...filter, text: value, tags, asked };
}

function minusRefused({ name, text }: Filter): string {
  const meant = `${name}:${text.replace(/-+/, '').trim()}`;
  return t(
    '{0} starts with a minus. To leave such games out, write --not {1}, or -{1} in the search box',
    quoted(text),
    printable(meant),
  );
}

function readBound(text: string): Day | string {
  const known = text.trim().replace(/([-./]\?\?)+$/, '');
  const [year, month, day] = (/^(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?))?)?$/.exec(known) ?? []).slice(1);
  if (!year) return t('{0} is no date: write 2015, 2015-03 or 2015.03.07', quoted(text));
  const [m, d] = [Number(month ?? 1), Number(day ?? 1)];
  const exists = m >= 1 && m <= 12 && d >= 1 && d <= daysIn(Number(year), m);
  return exists
    ? dayOf(Number(year), Number(month ?? 0), Number(day ?? 0))
    : t('the calendar has no {0}', quoted(text));
}

function readDateTest({ name, text }: Filter): ((day: Day) => boolean) | string {
  const bound = readBound(text);
  if (typeof bound === 'string') return bound;
  const [first, last] = [firstPossibleDay(bound), lastPossibleDay(bound)];
  return name === 'since' ? (day) => lastPossibleDay(day) >= first : (day) => firstPossibleDay(day) <= last;
}

function readResultCondition({ text }: Filter): Condition | string {
  const code = RESULTS.indexOf(standardResult(text.trim()) ?? '');
  if (code < 0) return t('{0} is no result: write 1-0, 0-1, 1/2-1/2 or *', quoted(text));
  return ({ result }, game) => result[game] === code;
}

function readEcoCondition({ text }: Filter): Condition | string {
  const [, from, to = from] = /^([A-E]\d{0,2})(?:\s*[-–]\s*([A-E]\d{0,2}))?$/i.exec(text.trim()) ?? [];
  const [first, last] = from ? [readEco(from.padEnd(3, '0')), readEco(to.padEnd(3, '9'))] : [1, 0];
  if (first > last) return t('{0} is no opening code or range: write B, B90 or B90-B99', quoted(text));
  return ({ eco }, game) => eco[game] >= first && eco[game] <= last;
}

function readRatingCondition({ text }: Filter): Condition | string {
  if (!/^\d{1,4}$/.test(text.trim())) return t('{0} is no rating: write a number like 2600', quoted(text));
  const least = Number(text);
  return ({ whiteRating, blackRating }, game) => whiteRating[game] >= least && blackRating[game] >= least;
}

function readFilter(filter: Filter): NameFilter | Condition | Pattern | string {
  switch (filter.name) {
    case 'result':
      return readResultCondition(filter);
    case 'eco':
      return readEcoCondition(filter);
    case 'min-elo':
      return readRatingCondition(filter);
    case 'fen':
      return readFenPattern(filter.text);
    case 'moves':
      return readMovesPattern(filter.text);
    case 'pieces':
      return readPiecesPattern(filter.text);
    case 'material':
      return readMaterialPattern(filter.text);
    default:
      return readName(filter);
  }
}

/** Each bound alone would let a game of unknown month through, so a range that holds no day is refused. */
function emptyRange(filters: readonly Filter[]): WrongFilter | undefined {
  const named = (name: FilterName): Filter[] => filters.filter((each) => each.name === name);
  for (const since of named('since')) {
    const first = firstPossibleDay(Number(readBound(since.text)));
    const filter = named('until').find(({ text }) => lastPossibleDay(Number(readBound(text))) < first);
    if (filter) return { filter, reason: t('{0} is before {1}', quoted(filter.text), quoted(since.text)) };
  }
  return undefined;
}

function readExcluded(filter: Filter): Query | WrongFilter {
  if (filter.name === 'unique') return { filter, reason: t('unique cannot be negated') };
  const query = readQuery([{ ...filter, isNegated: false }]);
  return 'reason' in query ? { filter, reason: query.reason } : query;
}

export function readQuery(all: readonly Filter[]): Query | WrongFilter {
  // What is remembered about a query is then shared by all who ask for every game.
  if (all.length === 0) return EVERY_GAME;
  const names: NameFilter[] = [];
  const conditions: Condition[] = [];
  const dates: ((day: Day) => boolean)[] = [];
  const patterns: Pattern[] = [];
  const excluded: Query[] = [];
  for (const filter of all) {
    if (filter.isNegated) {
      const query = readExcluded(filter);
      if ('reason' in query) return query;
      excluded.push(query);
    } else if (filter.name === 'since' || filter.name === 'until') {
      const test = readDateTest(filter);
      if (typeof test === 'string') return { filter, reason: test };
      dates.push(test);
    } else if (filter.name !== 'unique') {
      const read = readFilter(filter);
      if (typeof read === 'string') return { filter, reason: read };
      if (typeof read === 'function') conditions.push(read);
      else if ('asked' in read) names.push(read);
      else patterns.push(read);
    }
  }
  patterns.sort((a, b) => Number(!a.position) - Number(!b.position));
  const isUnique = all.some(({ name }) => name === 'unique');
  const wrongRange = emptyRange(all.filter(({ isNegated }) => !isNegated));
  return wrongRange ?? { names, conditions, dates, patterns, excluded, isUnique };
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
