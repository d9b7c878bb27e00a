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

export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

export function textOf(text: string, span: Span): string {
  return text.slice(span.start, span.end);
}

/** In characters. Stretches are compared natively, which is far quicker than a loop over their characters. */
const LONGEST_COMPARED = 4096;

/** How many characters two texts have in common at their start, and then at their end. */
export function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const shared = (most: number, partOf: (text: string, from: number, to: number) => string): number => {
    let count = 0;
    for (let step = LONGEST_COMPARED; step >= 1; step /= 2)
      while (count + step <= most && partOf(a, count, count + step) === partOf(b, count, count + step))
        count += step;
    return count;
  };
  const most = Math.min(a.length, b.length);
  const head = shared(most, (text, from, to) => text.slice(from, to));
  const tail = shared(most - head, (text, from, to) => text.slice(text.length - to, text.length - from));
  return { head, tail };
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
