// The filters as they are typed in one line: `black:leko since:2000 -event:blitz moves:"e4 e5" unique`.
import type { Refusal } from '../language/contract';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import { FILTER_NAMES } from './filters/list';
import { readQuery } from './filters/query';
import type { Filter, Query } from './filters/types';
import { RESULTS } from './tagValues';

const LONGEST_SEARCH = 4000;
/** A space may follow the colon, unless another filter comes next. */
const TERM =
  /(-(?=[\p{L}\p{N}"“”=]))?(?:([\p{L}-]+):(?:\s+(?!\s|[\p{L}-]+:))?)?((?:["“”][^"“”]*["“”]?|[^\s"“”])*)/gu;
const NAME_FILTERS: readonly string[] = ['word', 'player', 'white', 'black', 'event', 'site', 'tag'];

/** For the filters whose values have spaces, the words that go on with a value that is not in quotes. */
const VALUE_CONTINUATIONS: Partial<Record<Filter['name'], RegExp>> = {
  fen: /^([wb]|-|[KQkq]{1,4}|[A-H]{1,2}[a-h]{0,2}|[a-h][36]|\d{1,3})$/,
  moves: /^(\d+\.+)?([\p{Lu}♔-♟]?[a-h]?[1-8]?[-x:]?[a-h][1-8]\S{0,4}|[O0]-[O0]\S{0,4}|--)?$/u,
  pieces: /^[pnbrqk][a-h][1-8],?$/i,
};
const BETWEEN_PLAYERS = /^vs\.?$/i;

export interface Term extends Filter {
  /** It ends the search with no space after it, so its last word may be unfinished. */
  readonly isBeingTyped?: boolean;
  /** It is a bare word straight after a value that has no quotes, so the two may be one name. */
  readonly followsOn?: boolean;
}

export function termsIn(search: string): Term[] | Refusal {
  if (search.length > LONGEST_SEARCH)
    return { refusal: t('A search has at most {0} characters', LONGEST_SEARCH) };
  const terms: Term[] = [];
  let continuation: RegExp | undefined;
  let isOpenEnded = false;
  for (const { 0: written, 1: minus, 2: key, 3: value, index } of search.matchAll(TERM)) {
    if (written === '') continue;
    const last = terms.at(-1);
    if (!key && last && continuation?.test(written)) {
      terms[terms.length - 1] = { ...last, text: `${last.text} ${written}` };
      continue;
    }
    const isFlag = !key && value.toLowerCase() === 'unique';
    const name = FILTER_NAMES.find((each) => each === (isFlag ? value : key)?.toLowerCase());
    if (key && !name)
      return { refusal: t('There is no filter {0}. These exist: {1}', quoted(key), FILTER_NAMES.join(', ')) };
    if (key && name === 'unique') return { refusal: t('unique takes no value: write the word alone') };
    const text = value.replace(/["“”]/g, '');
    const hasQuotes = text !== value;
    const followsOn: boolean = isOpenEnded && !name && !minus && !hasQuotes;
    continuation = name && text !== '' && !hasQuotes ? VALUE_CONTINUATIONS[name] : undefined;
    // A filter whose value is yet to be typed, or what only stands between names.
    const isEmpty =
      text === '' || text === '=' || (!name && (!/[\p{L}\p{N}*]/u.test(text) || BETWEEN_PLAYERS.test(value)));
    isOpenEnded = !isEmpty && !hasQuotes;
    if (isEmpty) continue;
    const isBeingTyped = index + written.length === search.length && /[\p{L}\p{N}]$/u.test(value);
    terms.push({ name: name ?? 'word', text, isNegated: !!minus, isBeingTyped, followsOn });
  }
  return terms;
}

/** A number or an exact value is never taken for a prefix: `tag:Round=1` is not round 10. */
function filterOf({ name, text, isNegated, isGuessed, isBeingTyped }: Term): Filter {
  const value = name === 'tag' ? text.slice(text.indexOf('=') + 1) : text;
  const isPrefix =
    isBeingTyped && NAME_FILTERS.includes(name) && !value.startsWith('=') && /\p{L}\S*$/u.test(value);
  return { name, text: isPrefix ? `${text}*` : text, isNegated, isGuessed };
}

export function filtersOf(terms: readonly Term[]): Filter[] {
  return terms.map(filterOf);
}

/** A search that reads as these filters. The box has no way to write a quote, so a name with one is sought by its words. */
export function writeSearch(filters: readonly Filter[]): string {
  const terms = filters.map(({ name, text, isNegated }) => {
    const plain = /["“”]/.test(text) ? text.replace(/["“”]|(?<=^|\|)=/g, '') : text;
    const value = /^[\p{L}\p{N}.*]+$/u.test(plain) && name !== 'word' ? plain : `"${plain}"`;
    return `${isNegated ? '-' : ''}${name === 'unique' ? name : name === 'word' ? value : `${name}:${value}`} `;
  });
  return [...new Set(terms)].join('');
}

/** Suggests a filter for each bare word that looks like a year, an opening code or a result. */
export function adviceOn({ names }: Query): string[] {
  return names.flatMap(({ name, text }) => {
    const word = name === 'word' ? text.replace(/\*$/, '') : '';
    const meant = /^\d{4}$/.test(word)
      ? `since:${word} until:${word}`
      : /^[A-E]\d\d$/i.test(word)
        ? `eco:${word.toUpperCase()}`
        : RESULTS.includes(word) && `result:${word}`;
    return meant ? t('A bare word is a player or an event. Did you mean {0}?', meant) : [];
  });
}

export function readFilters(filters: readonly Filter[]): Query | Refusal {
  const query = readQuery(filters);
  return 'reason' in query ? { refusal: `${query.filter.name}: ${query.reason}` } : query;
}
