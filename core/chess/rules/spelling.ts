// Reads a move however people spell it, before any position is known.
import { plainly } from '../../text/characters';
import { readRole, type Alphabet } from './alphabets';
import { EMPTY, KING, PAWN, type Role } from './piece';
import { ANY } from './san';

export type MoveSpelling =
  | { readonly kind: 'null' }
  | { readonly kind: 'castling'; readonly kingside: boolean }
  | {
      readonly kind: 'move';
      /** EMPTY when only the two squares are given. */
      readonly role: Role;
      readonly fromFile: number;
      readonly fromRank: number;
      readonly toFile: number;
      readonly toRank: number;
      readonly captures: boolean;
      readonly promotion: Role;
    };

export type PieceSpelling = Extract<MoveSpelling, { kind: 'move' }>;

const LONGEST_SPELLING = 16;
const ENDING = /(?:[+#†‡]|e\.?p\.?)+$/;
const NULL_MOVE = /^(?:-{2,4}|Z0|0000|@@@@|<>|null|pass)$/i;
const CASTLING = /^[O0ОΟ]-?[O0ОΟ](-?[O0ОΟ])?$/i;
const MOVE =
  /^([КK][рp]|[A-ZА-Я♔-♟])?([a-h])?([1-8])?([-x:]|-x)?([a-h])([1-8])?:?(?:[+#]{0,2}(?:[=/]?([A-Za-zА-Я♔-♟])|\(([A-ZА-Я♔-♟])\)))?$/;
/** The Cyrillic letters that look like a file or the sign of a capture. */
const AS_LATIN: Readonly<Record<string, string>> = { а: 'a', с: 'c', е: 'e', х: 'x', '×': 'x', X: 'x' };

/** Every reading of a word, the likeliest first; none if it is no move in that alphabet. */
export function readSpellings(word: string, alphabet: Alphabet): MoveSpelling[] {
  if (word.length > LONGEST_SPELLING) return [];
  if (word === '—') return [{ kind: 'null' }];
  const plain = plainly(word)
    .replace(/[асех×X]/g, (letter) => AS_LATIN[letter])
    .replace(/[\s\ufe0e\ufe0f]/g, '');
  if (NULL_MOVE.test(plain)) return [{ kind: 'null' }];
  const bare = plain.replace(ENDING, '');
  const castling = CASTLING.exec(bare);
  if (castling) return [{ kind: 'castling', kingside: !castling[1] }];
  return caseVariants(bare, alphabet).flatMap((variant) => readPieceMove(variant, alphabet) ?? []);
}

/**
 * The word as written, then with its letter case mended. A capital becomes a file only where no piece could be
 * meant, so `Cf3` is never a pawn's move.
 */
function caseVariants(word: string, alphabet: Alphabet): string[] {
  const lower = word.toLowerCase();
  const capitalised = word.charAt(0).toUpperCase() + lower.slice(1);
  const isPawnInCapitals = /^(?:[A-H][1-8](?:[-x]?[A-H][1-8])?|[AEGH]x[A-Ha-h][1-8])(?:=?[A-Z])?$/.test(word);
  const couldBePiece = /^[A-Za-z].?[-x]?[A-Ha-h][1-8]$/.test(word) && !/^[a-h][1-8x-]/.test(word);
  const isLowerBishop = /^bx[a-h][1-8]$/.test(word) && !/^bx[ac]/.test(word);
  const isPieceCapture = /^.x[a-h]/.test(word) && readRole(word[0], alphabet) !== EMPTY;
  if (isPawnInCapitals) return isPieceCapture ? [word] : [word, lower];
  // Written all in capitals, the first letter may be a piece or a file.
  if (/^[BCDF]x[A-H][1-8]/.test(word)) return [capitalised, lower];
  return (couldBePiece || isLowerBishop) && capitalised !== word ? [word, capitalised] : [word];
}

function readPieceMove(word: string, alphabet: Alphabet): MoveSpelling | undefined {
  const parts = MOVE.exec(word) as (string | undefined)[] | null;
  if (!parts) return undefined;
  const [, letter, fromFile, fromRank, link, toFile, toRank, promoted = parts[8]] = parts;
  const role = letter ? readRole(letter, alphabet) : fromFile && fromRank ? EMPTY : PAWN;
  const promotion = promoted ? readRole(promoted.toUpperCase(), alphabet) : EMPTY;
  if (letter && role === EMPTY) return undefined;
  if (promoted && (promotion <= PAWN || promotion === KING)) return undefined;
  const file = (name?: string): number => (name ? name.charCodeAt(0) - 97 : ANY);
  const rank = (name?: string): number => (name ? Number(name) - 1 : ANY);
  // Only a pawn's capture is known to go without its rank: `ed`, `exd`.
  if (!toRank && (letter || fromRank || !fromFile || Math.abs(file(fromFile) - file(toFile)) !== 1)) {
    return undefined;
  }
  if (role === PAWN && fromRank && !fromFile) return undefined;
  return {
    kind: 'move',
    role,
    fromFile: file(fromFile),
    fromRank: rank(fromRank),
    toFile: file(toFile),
    toRank: rank(toRank),
    captures: link !== undefined && link !== '-',
    promotion,
  };
}
