// The filters as they are typed in one line: `black:leko since:2000 moves:"e4 e5" unique`.
import type { Refusal } from '../language/contract';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import { FILTER_NAMES, readQuery, type Filter, type Query } from './filters';
import { askedWords } from './names';
import { RESULTS } from './tagValues';

const LONGEST_SEARCH = 4000;
/** A space may follow the colon, unless another filter comes next. */
const TERM = /(?:([\p{L}-]+):(?:\s+(?!\s|[\p{L}-]+:))?)?((?:["“”][^"“”]*["“”]?|[^\s"“”])*)/gu;
const NAME_FILTERS: readonly string[] = ['word', 'player', 'white', 'black', 'event', 'site', 'tag'];

/** For the filters whose values have spaces, the words that go on with a value that is not in quotes. */
const SEQUELS: Partial<Record<Filter['name'], RegExp>> = {
  fen: /^([wb]|-|[KQkq]{1,4}|[A-H]{1,2}[a-h]{0,2}|[a-h][36]|\d{1,3})$/,
  moves: /^(\d+\.+)?([\p{Lu}♔-♟]?[a-h]?[1-8]?[-x:]?[a-h][1-8]\S{0,4}|[O0]-[O0]\S{0,4}|--)?$/u,
  pieces: /^[pnbrqk][a-h][1-8],?$/i,
};
const BETWEEN_PLAYERS = /^vs\.?$/i;

export function filtersIn(search: string): Filter[] | Refusal {
  if (search.length > LONGEST_SEARCH)
    return { refusal: t('A search has at most {0} characters', LONGEST_SEARCH) };
  const filters: Filter[] = [];
  let sequel: RegExp | undefined;
  for (const { 0: term, 1: key, 2: value, index } of search.matchAll(TERM)) {
    if (term === '') continue;
    const last = filters.at(-1);
    if (!key && last && sequel?.test(value)) {
      filters[filters.length - 1] = { ...last, text: `${last.text} ${value}` };
      continue;
    }
    const isFlag = !key && value.toLowerCase() === 'unique';
    const name = FILTER_NAMES.find((each) => each === (isFlag ? value : key)?.toLowerCase());
    if (key && !name)
      return { refusal: t('There is no filter {0}. These exist: {1}', quoted(key), FILTER_NAMES.join(', ')) };
    if (key && name === 'unique') return { refusal: t('unique takes no value: write the word alone') };
    const text = value.replace(/["“”]/g, '');
    sequel = name && text !== '' && text === value ? SEQUELS[name] : undefined;
    // A filter whose value is yet to be typed, or what only stands between names.
    if (text === '' || (!name && (askedWords(text).length === 0 || BETWEEN_PLAYERS.test(value)))) continue;
    const isBeingTyped = index + term.length === search.length && /[\p{L}\p{N}]$/u.test(value);
    const isPrefix = isBeingTyped && NAME_FILTERS.includes(name ?? 'word');
    filters.push({ name: name ?? 'word', text: isPrefix ? `${text}*` : text });
  }
  return filters;
}

/** For bare words that look as if they were meant for a filter. */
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

export function readSearch(search: string): Query | Refusal {
  const filters = filtersIn(search);
  const query = 'refusal' in filters ? filters : readQuery(filters);
  return 'reason' in query ? { refusal: `${query.filter.name}: ${query.reason}` } : query;
}
