// The ways in which PGN asks for a diagram.
import type { Span } from '../../text/edits';
import { commandsIn, withoutCommands } from './comments';

/** Scid's, and ChessPad's two. */
export const DIAGRAM_NAGS: readonly number[] = [201, 220, 221];

/** A diagram mark in a comment. "Diagram #3" is only a reference, and a bare `#` counts only as the whole comment. */
export const DIAGRAM_MARK = /(?:Diagram(?<=^\s*Diagram)\s)?\[#\]|\bDiagram\s#(?!\w)|#(?<=^\s*#)(?=\s*$)/;

/**
 * The diagram marks in a comment, in text order. The Informant writes `{#}` for mate, so that is no mark if `isMate`.
 */
export function diagramMarksIn(body: string, isMate: () => boolean): Span[] {
  if (/^[\r\n]*#[\r\n]*$/.test(body) && isMate()) return [];
  const inWords = body.includes('#')
    ? [...withoutCommands(body).matchAll(new RegExp(DIAGRAM_MARK, 'g'))]
    : [];
  return [
    ...inWords.map(({ 0: mark, index }) => ({ start: index, end: index + mark.length })),
    ...commandsIn(body).filter(({ name }) => name === 'diag'),
  ].sort((a, b) => a.start - b.start);
}
