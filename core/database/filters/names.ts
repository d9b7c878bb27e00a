// Filters on the words of a tag: players, events, sites, or any tag.
import { t } from '../../text/l10n';
import { printable, quoted } from '../../text/printable';
import { AskedName, isPlayerTag } from '../askedName';
import type { Clause, Filter } from './types';

const LONGEST_NAME = 200;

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
  return { name: { ...filter, text: value, tags, asked } };
}

function minusRefused({ name, text }: Filter): string {
  const meant = `${name}:${text.replace(/-+/, '').trim()}`;
  return t(
    '{0} starts with a minus. To leave such games out, write --not {1}, or -{1} in the search box',
    quoted(text),
    printable(meant),
  );
}
