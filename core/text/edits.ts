/** Offsets count UTF-16 units from the start of the text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

/** Edits must be in text order and must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

export function insertion(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

export function replacement({ start, end }: Span, text: string): Edit {
  return { start, end, text };
}

export function textOf(text: string, span: Span): string {
  return text.slice(span.start, span.end);
}

/** One edit that makes the span read as wanted, or none where it does. */
export function smallestEdit(text: string, { start, end }: Span, wanted: string): Edit[] {
  const most = Math.min(end - start, wanted.length);
  // Only between words, so that no line break or character is cut in two.
  let head = 0;
  let tail = 0;
  for (let i = 1; i <= most && text[end - i] === wanted[wanted.length - i]; i++)
    if (text[end - i] === ' ') tail = i;
  for (let i = 0; i < most - tail && text[start + i] === wanted[i]; i++) if (wanted[i] === ' ') head = i + 1;
  const edit = { start: start + head, end: end - tail, text: wanted.slice(head, wanted.length - tail) };
  return textOf(text, edit) === edit.text ? [] : [edit];
}
