// Lines end at LF, CRLF or CR, as in LSP. U+2028 and its kind are ordinary characters.
import { CR, LF } from './codes';
import type { Span } from './edits';
import { countLeading } from './search';

export function isLineBreak(code: number): boolean {
  return code === LF || code === CR;
}

/** The offset of the next line break, or the text's length. */
export function lineEnd(text: string, from: number): number {
  let end = from;
  while (end < text.length && !isLineBreak(text.charCodeAt(end))) end++;
  return end;
}

export function lineStart(text: string, from: number): number {
  let start = from;
  while (start > 0 && !isLineBreak(text.charCodeAt(start - 1))) start--;
  return start;
}

/** The start of the line after the one that ends at `end`. */
export function nextLineStart(text: string, end: number): number {
  if (end >= text.length) return text.length;
  return text.charCodeAt(end) === CR && text.charCodeAt(end + 1) === LF ? end + 2 : end + 1;
}

/** The line that holds an offset, without its line break. */
export function lineAround(text: string, offset: number): Span {
  return { start: lineStart(text, offset), end: lineEnd(text, offset) };
}

export function* linesOf(text: string, from: number = 0): Generator<Span> {
  for (let start = from; start < text.length;) {
    const end = lineEnd(text, start);
    yield { start, end };
    start = nextLineStart(text, end);
  }
}

/** Enough to outvote a stray one, without reading a whole database. */
const LINE_BREAKS_COUNTED = 100;

/** The commonest of a text's first line breaks. */
export function usualLineBreak(text: string): string | undefined {
  const lineBreak = /\r\n?|\n/g;
  let lf = 0;
  let crlf = 0;
  let cr = 0;
  while (lf + crlf + cr < LINE_BREAKS_COUNTED && lineBreak.test(text)) {
    if (text[lineBreak.lastIndex - 1] === '\r') cr++;
    else if (text[lineBreak.lastIndex - 2] === '\r') crlf++;
    else lf++;
  }
  // A lone CR is most often a slip, so it loses a tie. Of the other two, the first wins.
  if (cr > Math.max(lf, crlf)) return '\r';
  return lf === crlf ? /\r?\n/.exec(text)?.[0] : lf > crlf ? '\n' : '\r\n';
}

/** The line break that a text already uses. */
export function lineBreakOf(text: string): string {
  return usualLineBreak(text) ?? '\n';
}

/** Both counted from 0. */
export interface LineColumn {
  readonly line: number;
  readonly column: number;
}

function indexOrLength(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index < 0 ? text.length : index;
}

/**
 * Returns a function from a line's start to the next line's, for rising offsets. After the last line it is past the
 * text's end.
 */
function lineStepper(text: string): (start: number) => number {
  let lf = -1;
  let cr = -1;
  // Two native searches beat one loop over the characters.
  return (start) => {
    if (lf < start) lf = indexOrLength(text, '\n', start);
    if (cr < start) cr = indexOrLength(text, '\r', start);
    return lf === text.length && cr === lf
      ? lf + 1
      : (cr + 1 === lf && lf < text.length ? lf : Math.min(lf, cr)) + 1;
  };
}

export function lineStarts(text: string): number[] {
  const startAfter = lineStepper(text);
  const starts: number[] = [];
  for (let start = 0; start <= text.length; start = startAfter(start)) starts.push(start);
  return starts;
}

/** Turns offsets, asked for in rising order, into lines and columns in one pass. */
export function locator(text: string): (offset: number) => LineColumn {
  const startAfter = lineStepper(text);
  let line = 0;
  let start = 0;
  let next = startAfter(0);
  return (offset) => {
    for (; next <= Math.min(offset, text.length); next = startAfter(start)) {
      start = next;
      line++;
    }
    return { line, column: offset - start };
  };
}

export const FILE_START: LineColumn = { line: 0, column: 0 };

/** A part of a file, and where it starts. */
export interface Excerpt {
  readonly text: string;
  readonly origin: LineColumn;
}

export function placeIn(origin: LineColumn, { line, column }: LineColumn): LineColumn {
  return { line: origin.line + line, column: line === 0 ? origin.column + column : column };
}

/** Unlike a locator, takes offsets in any order. */
export function placeFinder({ text, origin }: Excerpt): (offset: number) => LineColumn {
  const starts = lineStarts(text);
  return (offset) => {
    const line = countLeading(starts.length, (each) => starts[each] <= offset) - 1;
    return placeIn(origin, { line, column: offset - starts[line] });
  };
}
