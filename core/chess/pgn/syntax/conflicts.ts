// A conflict that git has left in a text. Our side of it is read, and the markers and the other side are passed over.
import type { Problem } from '../../../language/contract';
import { OUTER_MARKER, conflictMarkers } from '../../../text/conflictMarkers';
import type { Span } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { matchAt } from './token';

const OUTER = new RegExp(OUTER_MARKER, 'y');
const INNER = /={7,999}(?![^\r\n])|\|{7,999} /y;
const NEXT_OUTER = new RegExp(`[\\r\\n]${OUTER_MARKER}`, 'g');

/** Each search goes on from the last, so that a text full of rules is still read in one pass. */
export class ConflictFinder {
  private next: Span = { start: -1, end: -1 };

  constructor(private readonly text: string) {}

  /** Where the text to pass over ends, if a marker stands at this start of a line. It never runs past `limit`. */
  endAt(start: number, limit: number): number | undefined {
    const { text } = this;
    const outer = matchAt(OUTER, text, start);
    if (outer) return start + outer.length;
    if (!matchAt(INNER, text, start)) return undefined;
    if (this.next.start < start) {
      NEXT_OUTER.lastIndex = start;
      const found = NEXT_OUTER.exec(text);
      this.next = { start: found ? found.index + 1 : Infinity, end: NEXT_OUTER.lastIndex };
    }
    return this.next.start < limit && text[this.next.start] === '>' ? this.next.end : undefined;
  }
}

export function conflictProblems(text: string, span: Span): Problem[] {
  return conflictMarkers(text, span).map((marker) => ({
    ...marker,
    severity: 'error',
    code: 'conflict-marker',
    message:
      text[marker.start] === '<'
        ? t('A merge conflict starts here: keep one side or both, and delete the markers')
        : t('A merge conflict ends here'),
  }));
}
