// The filters as they are typed in one line: `black:leko since:2000 moves:"e4 e5" unique`.
import type { Refusal } from '../language/contract';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import { FILTER_NAMES, readQuery, type Filter, type Query } from './filters';
import { askedWords } from './names';

const LONGEST_SEARCH = 4000;
/** A space may follow the colon, unless another filter comes next. */
const TERM = /(?:([\p{L}-]+):(?:\s+(?!\s|[\p{L}-]+:))?)?((?:["“”][^"“”]*["“”]?|[^\s"“”])*)/gu;
const NAME_FILTERS: readonly string[] = ['word', 'player', 'white', 'black', 'event', 'site', 'tag'];

export function filtersIn(search: string): Filter[] | Refusal {
  if (search.length > LONGEST_SEARCH)
    return { refusal: t('A search has at most {0} characters', LONGEST_SEARCH) };
  const filters: Filter[] = [];
  for (const { 0: term, 1: key, 2: value, index } of search.matchAll(TERM)) {
    const isFlag = !key && value.toLowerCase() === 'unique';
    const name = FILTER_NAMES.find((each) => each === (isFlag ? value : key)?.toLowerCase());
    if (key && !name)
      return { refusal: t('There is no filter {0}. These exist: {1}', quoted(key), FILTER_NAMES.join(', ')) };
    if (key && name === 'unique') return { refusal: t('unique takes no value: write the word alone') };
    const text = value.replace(/["“”]/g, '');
    // A filter whose value is yet to be typed, or stray punctuation.
    if (text === '' || (!name && askedWords(text).length === 0)) continue;
    const isBeingTyped = index + term.length === search.length && /[\p{L}\p{N}]$/u.test(value);
    const isPrefix = isBeingTyped && NAME_FILTERS.includes(name ?? 'word');
    filters.push({ name: name ?? 'word', text: isPrefix ? `${text}*` : text });
  }
  return filters;
}

export function readSearch(search: string): Query | Refusal {
  const filters = filtersIn(search);
  const query = 'refusal' in filters ? filters : readQuery(filters);
  return 'reason' in query ? { refusal: `${query.filter.name}: ${query.reason}` } : query;
}
