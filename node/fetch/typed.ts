// What is typed in the editor's box: a name or an address, and dates as the search box spells them.
import { sourcesMeantBy } from '../../core/fetch/source';
import { t } from '../../core/text/l10n';
import { readPeriod } from './dates';
import type { TypedFetch } from './types';

const DATE = /(?<!\S)(since|until):\s*(?!\S*:)(\S*)/gi;

export function readTyped(typed: string): TypedFetch | string {
  const sources = sourcesMeantBy(typed.replace(DATE, ''));
  if (typeof sources === 'string') return sources;
  const filters = [...typed.matchAll(DATE)].flatMap(([, name, text]) =>
    text ? { name: name.toLowerCase(), text } : [],
  );
  if (filters.length > 0 && sources.some(({ kind }) => kind !== 'player' && kind !== 'masters'))
    return t('since: and until: narrow only a player’s games, or masters');
  const period = readPeriod(filters);
  if ('reason' in period) return `${period.filter.name}: ${period.reason}`;
  return { sources, dates: { period, text: filters.map(({ name, text }) => `${name}:${text}`).join(' ') } };
}
