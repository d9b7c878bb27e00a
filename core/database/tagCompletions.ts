// The values that a tag being typed has in other games.
import { writeValue } from '../chess/pgn/syntax/tags';
import { isBlank } from '../chess/pgn/tags/unknown';
import type { Completion } from '../language/contract';
import { copyOf } from '../text/copies';
import type { Span } from '../text/edits';
import { t } from '../text/l10n';
import { printable } from '../text/printable';
import type { Work } from '../work/work';
import { AskedName } from './askedName';
import type { SelectedTable } from './selection';
import { fitsIn } from './tagFits';

/** How far to look from the cursor, since a line can be megabytes long. */
const LONGEST_TAG = 200;
const MOST_OFFERED = 50;
/** Their values are seldom met twice, or are not names. */
const NOT_COMPLETED = /^(fen|.*date|.*time|.*elo|round|plycount)$/i;

export interface TypedValue {
  /** The tags that draw on the same names. */
  readonly tags: readonly string[];
  readonly typed: string;
  readonly whole: string;
  readonly span: Span;
}

export function valueBeingTyped(text: string, offset: number): TypedValue | undefined {
  const before = text.slice(Math.max(0, offset - LONGEST_TAG), offset);
  const [, name, typed] = /(?:^|[\r\n])[ \t]*\[(\w+)[ \t]+"((?:[^"\\\r\n]|\\.)*)$/.exec(before) ?? [];
  if (!name || NOT_COMPLETED.test(name)) return undefined;
  const rest = /^(?:[^"\\\r\n]|\\.)*(?=")/.exec(text.slice(offset, offset + LONGEST_TAG))?.[0] ?? '';
  const tags = /^(white|black)$/i.test(name) ? ['White', 'Black'] : [name];
  return {
    tags,
    typed,
    whole: typed + rest,
    span: { start: offset - typed.length, end: offset + rest.length },
  };
}

/** The most used first. */
export function* valuesInUse(
  { tags, typed, whole, span }: TypedValue,
  tables: readonly SelectedTable[],
): Work<Completion[]> {
  // A number is one word, whatever signs it has.
  const starts = typed.match(/\d[\d\p{L}+./:-]*|[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const asked = new AskedName(starts.map((start) => `${start}*`).join(' '));
  const uses = new Map<string, number>();
  for (const { table, flags } of tables) {
    const fits = starts.length === 0 ? () => true : fitsIn(table, asked, false);
    for (const [value, count] of fits ? table.usesOf(tags, flags, fits) : [])
      uses.set(copyOf(value), count + (uses.get(value) ?? 0));
    yield;
  }
  // The value being typed is in the index too, so leave it out if that is its only use.
  return [...uses]
    .filter(([value, count]) => (value !== whole || count > 1) && !isBlank(value))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_OFFERED)
    .map(([value, count]) => ({
      span,
      kind: 'keyword',
      label: printable(value),
      text: writeValue(value),
      filter: typed,
      detail: count === 1 ? t('1 game') : t('{0} games', count),
    }));
}
