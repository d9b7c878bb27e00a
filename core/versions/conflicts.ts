// A merged text as parts, and how its conflicts are written.
import { diff3Merge } from 'node-diff3';
import { isLineBreak, lineStart } from '../text/lines';
import type { Side, Three } from './lists';

export type Conflict = Readonly<Record<Side, string>>;
export type Part = string | Conflict;

export interface MarkerOptions {
  /** What follows the first and the last marker. */
  readonly oursLabel?: string;
  readonly theirsLabel?: string;
  /** How many characters a marker has. */
  readonly markerSize?: number;
}

export interface MergedText {
  readonly text: string;
  readonly conflicts: number;
}

export function isConflict(part: Part): part is Conflict {
  return typeof part !== 'string';
}

/** The text with one side taken in every conflict. */
export function resolved(parts: readonly Part[], side: Side): string {
  return parts.map((part) => (isConflict(part) ? part[side] : part)).join('');
}

export function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

/** Merges line by line, as git does. */
export function mergeLines({ ours, base, theirs }: Three<string>): Part[] {
  const regions = diff3Merge(splitLines(ours), splitLines(base), splitLines(theirs));
  return regions.flatMap(({ ok, conflict }): Part[] => {
    if (!conflict) return [ok.join('')];
    const { a, b } = conflict;
    const most = Math.min(a.length, b.length);
    let [head, tail] = [0, 0];
    while (head < most && a[head] === b[head]) head++;
    while (tail < most - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
    const middle = (lines: string[]): string => lines.slice(head, lines.length - tail).join('');
    return [
      a.slice(0, head).join(''),
      { ours: middle(a), theirs: middle(b) },
      a.slice(a.length - tail).join(''),
    ];
  });
}

/** The same for texts that stop short of their last line break. */
export function mergeUnendedLines({ ours, base, theirs }: Three<string>, lineBreak: string): Part[] {
  const ended = (text: string): string => text && text + lineBreak;
  const unended = (text: string): string => text.replace(/(?:\r\n?|\n)$/, '');
  const all = mergeLines({ ours: ended(ours), base: ended(base), theirs: ended(theirs) });
  const parts = all.filter((part) => part !== '');
  const last = parts.pop() ?? '';
  return [
    ...parts,
    isConflict(last) ? { ours: unended(last.ours), theirs: unended(last.theirs) } : unended(last),
  ];
}

function endsLine(text: string): boolean {
  return isLineBreak(text.charCodeAt(text.length - 1));
}

/** A conflict in the middle of a line breaks that line, since git's markers need lines of their own. */
export function withMarkers(parts: readonly Part[], lineBreak: string, options: MarkerOptions): MergedText {
  const { oursLabel = 'ours', theirsLabel = 'theirs', markerSize = 7 } = options;
  const marker = (sign: string, label: string = ''): string =>
    `${sign.repeat(markerSize)} ${label.replace(/\s+/g, ' ')}`.trim() + lineBreak;
  const written: string[] = [];
  let plain = '';
  let isLineEnded = false;
  const takePlain = (): string => (isLineEnded ? plain.replace(/^[ \t]*(?:\r\n?|\n)?/, '') : plain);
  for (const part of parts) {
    if (!isConflict(part)) {
      plain += part;
      continue;
    }
    const above = takePlain();
    const line = above.slice(lineStart(above, above.length));
    const indent = line.trim() === '' ? line : '';
    const side = (text: string): string => text && indent + text + (endsLine(text) ? '' : lineBreak);
    written.push(
      above.slice(0, above.length - line.length),
      line === indent ? '' : line.trimEnd() + lineBreak,
    );
    written.push(
      marker('<', oursLabel),
      side(part.ours),
      marker('='),
      side(part.theirs),
      marker('>', theirsLabel),
    );
    plain = '';
    isLineEnded = !endsLine(part.ours) && !endsLine(part.theirs);
  }
  return { text: written.join('') + takePlain(), conflicts: parts.filter(isConflict).length };
}

/** All from the first conflict to the last as one, for sides that must not be mixed. */
export function asOneConflict(parts: readonly Part[]): Part[] {
  const [first, last] = [parts.findIndex(isConflict), parts.findLastIndex(isConflict)];
  if (first < 0) return [...parts];
  const middle = parts.slice(first, last + 1);
  const conflict = { ours: resolved(middle, 'ours'), theirs: resolved(middle, 'theirs') };
  return [...parts.slice(0, first), conflict, ...parts.slice(last + 1)];
}
