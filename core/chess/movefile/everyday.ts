// Normalises the "everyday forms" that lenient mode accepts, such as spaces, capitals and move numbers. The strict
// grammar then checks what is left.
import { DASHES } from '../../text/characters';
import type { Span } from '../../text/edits';
import { PLAIN_MOVE_LENGTH } from './coordinates';
import { firstFault, type SyntaxFault } from './grammar';

export type EverydayForm =
  | 'empty-line'
  | 'space'
  | 'capital-letter'
  | 'separator'
  | 'move-number'
  | 'check-sign'
  | 'trailing-comment'
  | 'promotion-spelling'
  | 'final-newline';

export interface TidyLine {
  /** The clean move; empty if the line holds none. */
  readonly move: string;
  readonly moveSpan: Span;
  /** From `//` to the end of the line. */
  readonly comment: string;
  /** The first form met. */
  readonly form?: EverydayForm;
  /** What is still wrong once the forms are gone. */
  readonly fault?: SyntaxFault;
}

const SPACE = /[\s\u200b]/;
const MOVE_NUMBER = /^[\s\u200b]*\d{1,9}\s*[.…)][.…\s]*/;
const SEPARATOR = new RegExp(`[${DASHES}xX×]`);
const LONGEST_MOVE = 7;

export function tidyLine(text: string, line: Span, promotions: boolean): TidyLine {
  const source = text.slice(line.start, line.end);
  const commentAt = source.indexOf('//');
  const body = commentAt < 0 ? source : source.slice(0, commentAt);
  const numberLength = MOVE_NUMBER.exec(body)?.[0].length ?? 0;
  const forms: EverydayForm[] = numberLength > 0 ? ['move-number'] : [];
  const origins: number[] = [];
  let move = '';
  for (let at = numberLength; at < body.length && move.length <= LONGEST_MOVE; at++) {
    const [clean, form] = tidyCharacter(body, at, move, promotions);
    if (form === 'separator' && forms[0] === 'space' && origins[0] === line.start) forms.shift();
    if (form && !forms.includes(form)) forms.push(form);
    for (const unit of clean.split('')) {
      move += unit;
      origins.push(line.start + at);
    }
  }
  if (commentAt >= 0 && move !== '') forms.push('trailing-comment');
  if (commentAt < 0 && move !== '' && line.end === text.length) forms.push('final-newline');

  const isBlank = move === '' && numberLength === 0;
  const fault = isBlank ? undefined : firstFault(`${move}\n`, { start: 0, end: move.length }, promotions);
  const bodyEnd = line.start + body.trimEnd().length;
  const origin = (index: number): number => origins[index] ?? bodyEnd;
  return {
    move,
    moveSpan: { start: origin(0), end: move === '' ? bodyEnd : origin(move.length - 1) + 1 },
    comment: commentAt < 0 ? '' : source.slice(commentAt),
    form: isBlank && commentAt < 0 ? 'empty-line' : forms[0],
    fault: fault && {
      ...fault,
      start: origin(fault.start),
      end: origin(fault.start) + fault.end - fault.start,
    },
  };
}

/** What one character becomes, given the clean move so far. */
function tidyCharacter(body: string, at: number, move: string, promotions: boolean): [string, EverydayForm?] {
  const character = body[at];
  const isLast = (): boolean => /^[\s+#]*$/.test(body.slice(at + 1));
  if (SPACE.test(character)) return ['', 'space'];
  if (move.length === 2 && character !== '-' && SEPARATOR.test(character)) return ['-', 'separator'];
  if (move.length === 2 && /[a-h]/i.test(character)) return [`-${character.toLowerCase()}`, 'separator'];
  if (move.length < 4 && /[A-H]/.test(character)) return [character.toLowerCase(), 'capital-letter'];
  if (move.length < PLAIN_MOVE_LENGTH) return [character];
  if (/[+#]/.test(character) && /^[+#]{1,2}\s*$/.test(body.slice(at))) return ['', 'check-sign'];
  if (promotions && /[qrbn]/i.test(character) && isLast()) {
    const suffix = (move.endsWith('=') ? '' : '=') + character.toUpperCase();
    return suffix === character ? [character] : [suffix, 'promotion-spelling'];
  }
  return [character];
}
