// The lines with which git marks a conflict.
import type { Span } from './edits';

/** A row of arrows with more arrows on its line is a decoration. */
export const OUTER_MARKER = '(?:<{7,999}|>{7,999}) [^\\r\\n]{0,999}[^\\r\\n<>](?![^\\r\\n])';
const MARKER_LINES = new RegExp(`(?<![^\\r\\n])${OUTER_MARKER}`, 'g');

/** Far quicker than looking for them. */
export function mayHoldMarkers(text: string): boolean {
  return text.includes('<<<<<<< ') || text.includes('>>>>>>> ');
}

/** The first and last line of each conflict. The `=======` between them is common in other texts. */
export function conflictMarkers(text: string, { start, end }: Span = { start: 0, end: text.length }): Span[] {
  const stretch = text.slice(start, end);
  if (!mayHoldMarkers(stretch)) return [];
  return Array.from(stretch.matchAll(MARKER_LINES), ({ 0: line, index }) => ({
    start: start + index,
    end: start + index + line.length,
  }));
}
