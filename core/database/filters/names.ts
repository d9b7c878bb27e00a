// Filters on the words of a tag: players, events, sites, or any tag.
import { t } from '../../text/l10n';
import { printable, quoted } from '../../text/printable';
import { AskedName, isPlayerTag, rangeIn } from '../askedName';
import type { Clause, Filter, NameFilter } from './types';

const LONGEST_NAME = 200;
const MOST_NAMES = 100;

const TAGS_OF: Readonly<Record<string, readonly string[]>> = {
  player: ['White', 'Black'],
  white: ['White'],
  black: ['Black'],
  event: ['Event'],
  site: ['Site'],
  word: ['White', 'Black', 'Event'],
};

export function readName(filter: Filter): Clause | string {
  const { name, text } = filter;
  const pair = name === 'tag' ? /^\s*([^\s=]+)\s*=(.*)$/s.exec(text) : undefined;
  if (pair === null) return t('{0} is not NAME=TEXT, like Annotator=Tal', quoted(text));
  if (pair && /[<>!]$/.test(pair[1]))
    return t(
      'a tag is only compared with =. For a range, write {0}',
      `${printable(pair[1].slice(0, -1))}=1200..1600`,
    );
  const value = (pair?.[2] ?? text).trim();
  const tags = pair ? [pair[1]] : TAGS_OF[name];
  if (value.split('|', MOST_NAMES + 1).length > MOST_NAMES)
    return t('a filter has at most {0} names', MOST_NAMES);
  if (value.split('|').some(({ length }) => length > LONGEST_NAME))
    return t('a name has at most {0} characters', LONGEST_NAME);
  // Only a tag can be a number below zero, or a lone dash.
  if (/^\s*-/.test(text) || /^-.*\p{L}/u.test(value)) return minusRefused(filter);
  const isUnfinished = value === '*' && tags[0].toLowerCase() === 'result';
  const asked = new AskedName(isUnfinished ? '=*' : value);
  const mayBeSigns = name === 'tag' && value !== '' && !isPlayerTag(tags[0]);
  for (const { text: one, words, isExact } of asked.alternatives) {
    if (words.length === 0 && !isExact && !mayBeSigns)
      return t('{0} has no letter or digit to look for', quoted(one));
    const range = rangeIn(one);
    if (range && range.least > range.most) return t('the range {0} ends before it starts', quoted(one));
  }
  return { name: { ...filter, text: value, tags, asked } };
}

/** A filter for each of its names, so that a note can be about one of them. */
export function alternativesOf(filter: NameFilter): NameFilter[] {
  const { alternatives } = filter.asked;
  if (alternatives.length === 1) return [filter];
  return alternatives.map(({ text }) => ({ ...filter, text, asked: new AskedName(text) }));
}

function minusRefused({ name, text }: Filter): string {
  const meant = `${name}:${text.replace(/-+/, '').trim()}`;
  return t(
    '{0} starts with a minus. To leave such games out, write --not {1}, or -{1} in the search box',
    quoted(text),
    printable(meant),
  );
}
