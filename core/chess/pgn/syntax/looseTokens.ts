// Scans tokens in non-standard spellings, with regular expressions.
import { DASHES, INVISIBLES } from '../../../text/characters';
import { REMARK, SIGN } from '../signs';
import { RESULT } from './results';
import { matchAt, type Token, type TokenKind } from './token';

const BLANK = '[^\\S\\r\\n]';
const NOUGHT = '[0Oo]';
const LETTER = '[\\p{L}\\p{M}\\p{Nd}♔-♟_]';
const CHECKS = `(?:[#†‡]|\\+(?![${DASHES}=/]|\\+[${DASHES}])){0,2}`;
const EN_PASSANT = `(?:e\\.${BLANK}?p\\b\\.?|ep\\b\\.?|\\(e\\.?p\\.?\\))`;

/** A move that runs straight into the next number or the result, as in `e52.Nf3`. */
const GLUED_MOVE = `(?:[A-Z♔-♟]?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[A-Z])?|O-O(?:-O)?)(?=\\d{1,4}[.…]|${RESULT})`;
/** A move that runs into the novelty sign, where the N cannot be a promotion. */
const NOVELTY = '(?:[A-Z][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][2-7])(?=N(?![\\p{L}\\d]))';
/** `e8 = N`, `e2 - e4` and `O - O`. */
const SPACED_MOVE = [
  `(?:[a-h]x)?[a-h][18]${BLANK}?=${BLANK}?[A-Z](?![\\p{L}\\d])`,
  `[A-Z♔-♟]?[a-h][1-8]${BLANK}[x${DASHES}]${BLANK}[a-h][1-8](?![\\p{L}\\d=])`,
].join('|');
const SPACED_CASTLING = `${NOUGHT}(?:${BLANK}[${DASHES}]${BLANK}${NOUGHT}){1,2}(?![\\p{L}\\d])`;
const WORD = `${LETTER}(?:(?!e\\.p)(?:[${DASHES}:=/×@]|-x)?${LETTER}){0,200}(?:\\([A-Z♔-♟]\\))?:?`;

/** `a8+=Q` */
const CHECK_THEN_PROMOTION =
  '(?:[a-h][1-8]?[-x:]?)?[a-h][18][+#]{1,2}(?:=?[A-ZА-Я♔-♟](?![\\p{L}\\d])|\\([A-Z]\\))';
const NULL_MOVE = `[${DASHES}]{2,4}(?![${DASHES}])|—|<>|@@@@`;
/** A forum's or a web page's marks around a game, a Markdown fence, or a rule after an empty line. */
const WRAPPER = [
  '\\[/?(?:pgn|PGN|code|CODE)(?:[ =][^"\\]\\r\\n]{0,200})?\\]',
  '</?(?:pgn|PGN|pre)>',
  '```\\w{0,20}',
  '(?<=\\n\\r?\\n)-{3,200}(?![^\\r\\n])',
].join('|');

const PIECE = '[A-ZА-Я♔-♟]';
const ILLEGIBLE_FORMS = [
  `${PIECE}?[a-h?][1-8?][-x](?:[a-h?][1-8?]|\\?)`,
  `(?:${PIECE}|\\?)[a-h1-8?]?x?[a-h?][1-8?]`,
  '[a-h]x\\?[1-8?]',
  '[a-h]x[a-h][18](?==\\?)',
  // The question mark stands where a rank or a square is due. With a second sign, as in `exd?!`, it is a sign too.
  `(?:[a-h]x[a-h]?|${PIECE}[a-h1-8]?x|${PIECE})\\?(?![?!])`,
  `[0Oo?](?:[${DASHES}][0Oo?]){1,2}`,
  '[a-h?][1-8?]',
];
/** `N?3`, `?xe5`, `e?`, `exd?`, `Qx?`, `O-?`. Not `ed?`, which is a whole move with a sign. */
const ILLEGIBLE_MOVE = new RegExp(
  `(?<![^\\s.…(){}])(?:${ILLEGIBLE_FORMS.join('|')})(?:=[A-Z?])?(?![\\p{L}\\d.…/${DASHES}])${CHECKS}`,
  'uy',
);

/** Tried in order. */
const PATTERNS: readonly (readonly [TokenKind, RegExp])[] = (
  [
    ['wrapper', WRAPPER],
    ['result', RESULT],
    ['word', `(?:${SPACED_CASTLING}|${SPACED_MOVE}|${CHECK_THEN_PROMOTION})${CHECKS}`],
    ['number', `(?<![(.])[1-9]\\d{0,2}[):${DASHES}](?=${BLANK}?\\p{L}[-a-hx1-8])`],
    [
      'word',
      `(?:${NOUGHT}[${DASHES}]${NOUGHT}(?:[${DASHES}]${NOUGHT})?|0000|00(?:0)?)(?![\\p{L}.${DASHES}]|\\d(?!\\d*\\.))${CHECKS}`,
    ],
    ['number', `(?:\\d{1,9}|[.…])(?:${BLANK}{0,3}[.…]){0,9}(?:(?<=\\.)-(?=${BLANK}?\\p{L}))?`],
    ['remark', REMARK],
    ['sign', SIGN],
    ['suffix', `${EN_PASSANT}|[+#†‡]{1,2}|\\(\\+\\)`],
    ['noise', '(?:(?![\\t-\\r])[\\p{Cc}\\p{Cs}\\ufffdÿ]){1,4096}'],
    ['word', `(?:${NULL_MOVE}|${GLUED_MOVE}|${NOVELTY}|${WORD})${CHECKS}`],
    ['open', '\\('],
    ['comma', ','],
    ['strayBrace', '\\}'],
    ['brokenTag', '\\[[^\\]\\r\\n]{0,2000}\\]?'],
    ['word', '[^\\s{}();]{1,200}'],
  ] as const
).map(([kind, source]) => [kind, new RegExp(source, 'uy')]);

/** Longer than any move, number, sign or result, with all that may be hidden in it. */
const LONGEST_SHORT_TOKEN = 32;
/**
 * Invisible characters to ignore inside a word. Where one word can end and another begin, they count as a space
 * instead.
 */
const HIDDEN_IN_A_WORD = new RegExp(
  `(?<![\\dOo+#!?.\\s${INVISIBLES}])[${INVISIBLES}]+|(?<=[\\dOo])[${INVISIBLES}]+(?=[x=/+#${DASHES}])`,
  'g',
);

const WRAPPER_HERE = new RegExp(WRAPPER, 'y');

export function isWrapperAt(text: string, start: number): boolean {
  return matchAt(WRAPPER_HERE, text, start) !== '';
}

function firstMatch(text: string, start: number): Token {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    if (pattern.test(text)) return { kind, start, end: pattern.lastIndex };
  }
  return { kind: 'word', start, end: start + 1 };
}

export function looseTokenAt(text: string, start: number): Token {
  const [written] = text.slice(start, start + LONGEST_SHORT_TOKEN).split(/[ \r\n]/, 1);
  const illegible = written.includes('?') ? matchAt(ILLEGIBLE_MOVE, text, start) : '';
  if (illegible.includes('?') && /[^-?+#]/.test(illegible))
    return { kind: 'word', start, end: start + illegible.length };
  if (written.search(HIDDEN_IN_A_WORD) < 0) return firstMatch(text, start);
  const { kind, end } = firstMatch(written.replace(HIDDEN_IN_A_WORD, ''), 0);
  let length = end;
  for (const { 0: hidden, index } of written.matchAll(HIDDEN_IN_A_WORD))
    if (index < length) length += hidden.length;
  return { kind, start, end: start + Math.max(1, length) };
}
