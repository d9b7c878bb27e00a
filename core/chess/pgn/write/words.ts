// The words of movetext, the white space between them, and line wrapping.

/** The standard keeps lines under 80 characters. */
export const LINE_WIDTH = 79;

/** A line break and the empty lines after it. Other programs end a game at one that is outside a comment. */
export const EMPTY_LINES = /(\r\n|\r(?!\n)|\n)(?:[ \t]*(?:\r\n?|\n))+/g;

export interface Word {
  /** A `suffix` is a sign that is written against its move. */
  readonly kind: 'number' | 'move' | 'suffix' | 'sign' | 'comment' | 'aside' | 'open' | 'close' | 'result';
  readonly text: string;
  /** Where it was read, or NOWHERE. A number has its move's offset. */
  readonly offset: number;
}

/**
 * What goes between two words. `glued`: nothing. `tied`: a space. `loose`: a space or a line break. `broken`: a line
 * break.
 */
export type Joint = 'glued' | 'tied' | 'loose' | 'broken';

export function isEscapeLine({ kind, text }: Word): boolean {
  return kind === 'aside' && /^(?:%|[<=>|]{7})/.test(text);
}

export function takesRestOfLine(word: Word): boolean {
  return isEscapeLine(word) || (word.kind === 'comment' && word.text[0] === ';');
}

export function jointBetween(word: Word, next: Word): Joint {
  if (takesRestOfLine(word) || isEscapeLine(next)) return 'broken';
  if (word.kind === 'open' || next.kind === 'close' || next.kind === 'suffix') return 'glued';
  return word.kind === 'number' ? 'tied' : 'loose';
}

/** How much of a line the word at `index` needs, with those that must stay beside it. */
function widthFrom(words: readonly Word[], index: number): number {
  for (let width = 0, i = index; ; i++) {
    const { kind, text } = words[i];
    const lineBreak = kind === 'comment' || kind === 'aside' ? text.search(/[\r\n]/) : -1;
    if (lineBreak >= 0) return width + lineBreak;
    width += text.length;
    const joint = i + 1 < words.length ? jointBetween(words[i], words[i + 1]) : 'loose';
    if (joint === 'tied') width++;
    else if (joint !== 'glued') return width;
  }
}

export function columnAfter(column: number, text: string): number {
  const lineBreak = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
  return lineBreak < 0 ? column + text.length : text.length - lineBreak - 1;
}

/** The standard white space before the word at `index`, when its line has reached a column. */
export function gapBefore(words: readonly Word[], index: number, column: number, lineBreak: string): string {
  const joint = jointBetween(words[index - 1], words[index]);
  if (joint === 'glued') return '';
  const breaks =
    joint === 'broken' || (joint === 'loose' && column + 1 + widthFrom(words, index) > LINE_WIDTH);
  return breaks ? lineBreak : ' ';
}

/** A variation with no moves is kept as it was written, but for its empty lines. */
export function standardText({ kind, text }: Word): string {
  return kind === 'aside' ? text.replace(EMPTY_LINES, '$1') : text;
}

/** The packed layout. A word is never broken, so a long comment stays exactly as it is. */
export function layOut(words: readonly Word[], lineBreak: string): string {
  let result = '';
  let column = 0;
  for (let index = 0; index < words.length; index++) {
    const { kind, text } = words[index];
    const gap = index === 0 ? '' : gapBefore(words, index, column, lineBreak);
    column = gap === lineBreak && gap !== ' ' ? 0 : column + gap.length;
    column = kind === 'comment' || kind === 'aside' ? columnAfter(column, text) : column + text.length;
    result += gap + standardText(words[index]);
  }
  return result;
}
