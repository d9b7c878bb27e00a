import { t } from '../../text/l10n';
import { writeNumberedSan } from '../rules/san';
import type { Explanation, MoveToExplain } from './explanation';

export function explain({ position, before }: MoveToExplain): Explanation {
  const text = t('{0} was best.', writeNumberedSan(position, before.line[0]));
  return { allows: [], misses: [], reason: text, text, shapes: [] };
}
