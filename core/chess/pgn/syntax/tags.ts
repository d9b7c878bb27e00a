// Tag pairs: reading them however they are quoted, and writing them.
import { INVISIBLES } from '../../../text/characters';
import { BACKSLASH, QUOTE } from '../../../text/codes';
import { textOf, type Span } from '../../../text/edits';
import { isLineBreak } from '../../../text/lines';
import type { TagPair } from '../../tree/visitor';
import { matchAt, type Tag } from './token';

/** Bounds the search for a loose tag's end, in a file that is one long line. */
const LONGEST_LOOSE_TAG = 2000;

const DEEPEST_INDENT = 80;

const NAME = '[\\p{L}\\d][\\p{L}\\w+#=:-]{0,254}';
const GAP = `[\\s${INVISIBLES}]{0,40}`;
const OPENING = new RegExp(`\\[${GAP}(${NAME})${GAP}`, 'uy');
/** `[White Elo "1800"]` */
const SPACED_NAME = new RegExp(`\\[(${NAME}(?: ${NAME}){1,3}) "([^"\\r\\n]{0,2000})"\\]`, 'uy');
const CLOSING = new RegExp(`${GAP}\\]`, 'uy');
const NEXT_TAG = /\[[A-Z]\w* "/;
const MORE_VALUE = /[^[{;\r\n]{0,2000}"\s{0,40}\]/y;

/** The value's text is the first group. In order: stray quotes, a line break, no bracket, no closing quote, no quotes. */
const LOOSE_VALUES = [
  /^["“”„«'‘](.*?)["“”»'’][ \t]*\](?![^[{;\r\n]*"[ \t]*\])/,
  /^"([^"\r\n]*(?:\r\n?|\n)[^"[\r\n]*)"[ \t]*\]/,
  /^"(.*)"(?=[ \t]*(?:[\r\n]|$))/,
  /^"([^\]\r\n]*)\](?=[ \t]*(?:[\r\n]|$))/,
  /^([^"[\]\r\n]*)\]/,
];

function withoutEscapes(value: string): string {
  return value.includes('\\') ? value.replace(/\\(["\\])/g, '$1') : value;
}

/** The closing quote of a standard string, or -1. */
function closingQuote(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at;
    if (isLineBreak(code)) break;
    if (code === BACKSLASH && !isLineBreak(text.charCodeAt(at + 1))) at++;
  }
  return -1;
}

export function readTag(text: string, start: number): Tag | undefined {
  OPENING.lastIndex = start;
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const [{ length }, name] = opening;
  const at = start + length;
  const quote = text.charCodeAt(at) === QUOTE ? closingQuote(text, at + 1) : -1;
  const end = quote < 0 ? 0 : quote + 1 + matchAt(CLOSING, text, quote + 1).length;
  if (end > quote + 1 && !matchAt(MORE_VALUE, text, end)) {
    return {
      kind: 'tag',
      start,
      end,
      name,
      value: withoutEscapes(text.slice(at + 1, quote)),
      isStandard: true,
    };
  }
  SPACED_NAME.lastIndex = start;
  const spaced = SPACED_NAME.exec(text);
  if (spaced) {
    const [whole, words, value] = spaced;
    return {
      kind: 'tag',
      start,
      end: start + whole.length,
      name: words.replaceAll(' ', ''),
      value: withoutEscapes(value),
      isStandard: false,
    };
  }
  // Without this, `[Nf3 was better]` in the moves would start a new game.
  const isOnOwnLine = /(?:^|[\r\n\]\ufeff])[ \t]*$/.test(
    text.slice(Math.max(0, start - DEEPEST_INDENT), start),
  );
  if (/[\r\n]/.test(opening[0]) || !/^[A-Z][A-Za-z]{2}/i.test(name)) return undefined;
  // In a file of one line, a value that ran on to another tag's end would swallow the moves between.
  const [rest] = text.slice(at, at + LONGEST_LOOSE_TAG).split(NEXT_TAG, 1);
  for (const pattern of isOnOwnLine || text[at] === '"' ? LOOSE_VALUES : LOOSE_VALUES.slice(0, 1)) {
    const loose = pattern.exec(rest);
    if (!loose) continue;
    const value = withoutEscapes(loose[1]).replace(/[\r\n]+/, ' ');
    return { kind: 'tag', start, end: at + loose[0].length, name, value, isStandard: false };
  }
  return undefined;
}

/** Escapes a tag's value, to be written between quotes. */
export function writeValue(value: string): string {
  const needsEscapes = value.includes('"') || value.includes('\\');
  return needsEscapes ? value.replace(/["\\]/g, '\\$&') : value;
}

export function writeTag(name: string, value: string): string {
  return `[${name} "${writeValue(value)}"]`;
}

/** The span of a tag's value. A non-standard tag may have no quotes, so its whole span is returned. */
export function valueSpan(text: string, tag: Tag): Span {
  if (!tag.isStandard) return { start: tag.start, end: tag.end };
  const written = textOf(text, tag);
  return { start: tag.start + written.indexOf('"') + 1, end: tag.start + written.lastIndexOf('"') };
}

/** Ignores letter case. If a tag is repeated, the last one counts, as in other programs. */
export function findTag<T extends TagPair>(tags: readonly T[], name: string): T | undefined {
  const wanted = name.toLowerCase();
  return tags.findLast((tag) => tag.name.length === name.length && tag.name.toLowerCase() === wanted);
}
