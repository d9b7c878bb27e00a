// Names and comments: their encoding, and the characters that ChessBase's fonts draw as chess symbols.
import { withoutTagLikeLines } from '../pgn/write/writer';

/** Nothing in a base says how a text is encoded, and one base may hold both kinds. */
export interface Charset {
  isUtf8(bytes: Uint8Array): boolean;
  utf8(bytes: Uint8Array): string;
  /** Windows-1252, unless the user has named another encoding. */
  eightBit(bytes: Uint8Array): string;
}

/** The king, queen, knight, bishop, rook and pawn of an 8-bit text. */
const FIGURINE_BYTES = Uint8Array.of(0xa2, 0xa3, 0xa4, 0xa5, 0xa6, 0xa7);
const FIGURINES = '♔♕♘♗♖♙';
/** A UTF-8 text has them as private characters, in another order. */
const FIRST_PRIVATE_FIGURINE = 0xe024;
const PRIVATE_FIGURINES = '♔♕♖♗♘♙';
const LETTERS: Readonly<Record<string, string>> = {
  '♔': 'K',
  '♕': 'Q',
  '♖': 'R',
  '♗': 'B',
  '♘': 'N',
  '♙': '',
};
const REST_OF_MOVE = /^[a-h]?[1-8]?[x:]?[a-h][1-8]/;
const LONGEST_REST_OF_MOVE = 5;

/** As Windows-1252 reads them. */
// prettier-ignore
const SYMBOLS: Readonly<Partial<Record<string, string>>> = {
  'ƒ': '↑', '†': '○', '‡': '⨀', '™': '□', 'ª': '⌊', '¬': '⊥', '®': '◨', '¯': '◼', '²': '⩲', '³': '⩱', 'µ': '∓',
  '¹': '⌓', 'º': '⌋', '÷': '∞', 'þ': '♙↑', 'ž': '[#]',
};
/** These are punctuation too, so they count as symbols only in a comment that has no words. */
// prettier-ignore
const PUNCTUATION: Readonly<Partial<Record<string, string>>> = {
  '‚': '→', '„': '⇆', '…': '∆', '‘': '⇔', '’': '⇗', '“': '⨁', '”': '⊞', '«': '⟪', '»': '⟫', '\u00ad': '◫',
};
/** A small letter that no move has. */
const WORD_LETTER = /[i-wyzÀ-ÖØ-öø-ýĀ-ŽА-я]/;
const WORD_START = /^\p{L}\p{Ll}/u;
const LETTER = /\p{L}/u;
const BEYOND_ASCII = /[^\0-\x7f]/g;
const CUT_CHARACTER = /[\xc2-\xf4][\x80-\xbf]{0,2}$/;

/** A letter where it starts a move, so that the move can be searched for and pasted. */
function figurineAt(text: string, at: number, figurine: string): string | undefined {
  return REST_OF_MOVE.test(text.slice(at + 1, at + 1 + LONGEST_REST_OF_MOVE)) ? LETTERS[figurine] : undefined;
}

function withPrivateFigurines(text: string): string {
  return text.replace(/[\ue024-\ue029]/g, (character, at: number) => {
    const figurine = PRIVATE_FIGURINES[character.charCodeAt(0) - FIRST_PRIVATE_FIGURINE];
    return figurineAt(text, at, figurine) ?? figurine;
  });
}

/** `Džindžihašvili`, `£500` and `1º` keep their characters. */
function withSymbols(text: string, charset: Charset): string {
  const figurines = charset.eightBit(FIGURINE_BYTES);
  const hasWords = WORD_LETTER.test(text);
  const isLetter = (at: number): boolean =>
    LETTER.test(text.charAt(at)) && !figurines.includes(text[at]) && !SYMBOLS[text[at]];
  return text.replace(BEYOND_ASCII, (character, at: number) => {
    const isInWord =
      hasWords && (isLetter(at - 1) || (isLetter(at + 1) && WORD_START.test(text.slice(at, at + 2))));
    const figurine = FIGURINES[figurines.indexOf(character)] as string | undefined;
    if (figurine) {
      const isAmount = hasWords && /^ ?\d/.test(text.slice(at + 1, at + 3));
      return figurineAt(text, at, figurine) ?? (isInWord || isAmount ? character : figurine);
    }
    const isOrdinal =
      'ªº'.includes(character) && /(?<![a-h\d])\d+\.?$/.test(text.slice(Math.max(0, at - 6), at));
    if (isInWord || isOrdinal) return character;
    return SYMBOLS[character] ?? (hasWords ? undefined : PUNCTUATION[character]) ?? character;
  });
}

function withoutEnd(bytes: Uint8Array): Uint8Array {
  const end = bytes.indexOf(0);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** Fit to stand between braces. */
export function commentIn(bytes: Uint8Array, charset: Charset): string {
  const text = charset.isUtf8(bytes)
    ? withPrivateFigurines(charset.utf8(bytes))
    : withSymbols(charset.eightBit(bytes), charset);
  return asComment(text);
}

/** Other programs skip a line that starts with `%`. */
export function asComment(text: string): string {
  if (!/[{}\p{Cc}\ufeff]/u.test(text)) return text.trim();
  const lines = text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n]|\ufeff/gu, ' ');
  return withoutTagLikeLines(
    lines.replaceAll('{', '(').replaceAll('}', ')').replaceAll('\n%', '\n %'),
  ).trim();
}

/** A field ends at a zero. One that is full may end in the middle of a UTF-8 character. */
export function nameIn(field: Uint8Array, charset: Charset): string {
  const bytes = withoutEnd(field);
  return (charset.isUtf8(bytes) ? charset.utf8(bytes) : otherName(bytes, field.length, charset))
    .replace(/[\p{Cc}\ufeff\u2028\u2029]/gu, ' ')
    .trim();
}

function otherName(bytes: Uint8Array, width: number, charset: Charset): string {
  const cut = bytes.length < width - 1 ? -1 : String.fromCharCode(...bytes).search(CUT_CHARACTER);
  const whole = bytes.subarray(0, Math.max(0, cut));
  const isUtf8 = whole.some((byte) => byte >= 0x80) && charset.isUtf8(whole);
  return isUtf8 ? charset.utf8(whole) : charset.eightBit(bytes);
}
