import { t } from '../../core/text/l10n';
import { quoted } from '../../core/text/printable';

const MOST_TITLES = 3;

/** The first few, and a count of the rest. */
export function titleList(titles: readonly string[]): string {
  const rest = titles.length > MOST_TITLES ? [t('and {0} more', titles.length - MOST_TITLES)] : [];
  return [...titles.slice(0, MOST_TITLES).map((title) => quoted(title)), ...rest].join(', ');
}
