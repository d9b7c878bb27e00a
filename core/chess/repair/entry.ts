// One move as a scoresheet has it, which may be wrong or only partly legible.
import { plainly } from '../../text/characters';
import { readRole, type Alphabet } from '../rules/alphabets';
import { NO_MOVE, type Move } from '../rules/move';
import { EMPTY, PAWN, pieceLetter, type Role } from '../rules/piece';
import { readPlainWord } from '../rules/plainSan';
import type { Position } from '../rules/position';
import { resolveSpellings } from '../rules/resolve';
import { validMove, type Gesture, type RuleSet } from '../rules/rules';
import { ANY } from '../rules/san';
import { readSpellings, type PieceSpelling, type MoveSpelling } from '../rules/spelling';
import { fileName, fileOf, rankOf } from '../rules/square';

/** The role of a letter that could not be read. */
export const SOME_PIECE: Role = 7;

export type EntrySpelling = MoveSpelling | { readonly kind: 'either castling' };

export interface ScoresheetEntry {
  /** Illegible parts are ANY. Missing for a word that looks nothing like a move. */
  readonly spelling?: EntrySpelling;
  readonly isPartial: boolean;
  /** `+`, `#` or nothing. */
  readonly sign: string;
  /** NO_MOVE unless it means exactly one. */
  moveIn(position: Position): Move;
}

const ILLEGIBLE: PieceSpelling = {
  kind: 'move',
  role: EMPTY,
  fromFile: ANY,
  fromRank: ANY,
  toFile: ANY,
  toRank: ANY,
  captures: false,
  promotion: EMPTY,
};

/** A letter or digit that is off the board is as good as a question mark. */
const PARTIAL_SQUARES = /^([a-z?_])([\d?_])([-x])([a-z?_])([\d?_])(?:=?[QRBN?_])?$/;
const PARTIAL_CASTLING = /^[O0o?_]-[O0o?_](-[O0o?_])?$/;
const PARTIAL_PAWN = /^(?:([a-h])x)?([a-h?_]|[i-z](?=\d))([\d?_])(?:=?[QRBN?_])?$/;
const PARTIAL_PIECE = /^([\p{Lu}♔-♟?_])([a-h]??|[?_])([1-8]?)([-x]?)([a-wyz?_])([\d?_])(?:=?[QRBN?_])?$/u;

function indexIn(names: string, name: string | undefined): number {
  return name ? names.indexOf(name) : ANY;
}

function partly(role: Role, [fromFile, fromRank, link, toFile, toRank]: string[]): PieceSpelling {
  return {
    ...ILLEGIBLE,
    role,
    fromFile: indexIn('abcdefgh', fromFile),
    fromRank: indexIn('12345678', fromRank),
    toFile: indexIn('abcdefgh', toFile),
    toRank: indexIn('12345678', toRank),
    captures: link === 'x',
  };
}

/** `N?3`, `?xe5`, `e2-e?`, `Nf9`, `O-?`. A last question mark may stand for a whole square, as in `Qx?`. */
export function readPartialSpelling(word: string, alphabet: Alphabet): EntrySpelling | undefined {
  const bare = plainly(word).replace(/[+#]+$/, '');
  if (/^[?_]{1,7}$/.test(bare)) return ILLEGIBLE;
  const castling = PARTIAL_CASTLING.exec(bare);
  if (castling) return castling[1] ? { kind: 'castling', kingside: false } : { kind: 'either castling' };
  return partialMove(bare, alphabet) ?? (bare.endsWith('?') ? partialMove(`${bare}?`, alphabet) : undefined);
}

function partialMove(bare: string, alphabet: Alphabet): PieceSpelling | undefined {
  const squares = PARTIAL_SQUARES.exec(bare);
  if (squares) return partly(EMPTY, squares.slice(1));
  const pawn = PARTIAL_PAWN.exec(bare);
  if (pawn) return partly(PAWN, [pawn[1], '', pawn[1] ? 'x' : '', pawn[2], pawn[3]]);
  const piece = PARTIAL_PIECE.exec(bare);
  return piece ? partly(readRole(piece[1], alphabet) || SOME_PIECE, piece.slice(2)) : undefined;
}

/** Spells the move for `readPlainWord`, which takes only English letters. */
function plainWord(spelling: MoveSpelling): string {
  if (spelling.kind !== 'move') return spelling.kind === 'null' ? '--' : spelling.kingside ? 'O-O' : 'O-O-O';
  const { role, fromFile, fromRank, captures, toFile, toRank, promotion } = spelling;
  const origin = (fromFile === ANY ? '' : fileName(fromFile)) + (fromRank === ANY ? '' : fromRank + 1);
  const target = `${captures ? 'x' : ''}${fileName(toFile)}${toRank + 1}`;
  return `${role > PAWN ? pieceLetter(role) : ''}${origin}${target}${promotion ? `=${pieceLetter(promotion)}` : ''}`;
}

export function partialEntry(spelling: EntrySpelling | undefined, sign: string = ''): ScoresheetEntry {
  return { spelling, isPartial: spelling !== undefined, sign, moveIn: () => NO_MOVE };
}

/** `marks` is what stands apart right after the word, such as a check sign. */
export function wordEntry(word: string, marks: string, alphabet: Alphabet): ScoresheetEntry {
  const sign = /[#‡]/.test(word + marks) ? '#' : /[+†]/.test(word + marks) ? '+' : '';
  const spellings = readSpellings(word, alphabet);
  if (spellings.length === 0) return partialEntry(readPartialSpelling(word, alphabet), sign);
  const plain = plainWord(spellings[0]);
  const codes = Uint8Array.from(`${plain}    `, (letter) => letter.charCodeAt(0));
  return {
    spelling: spellings[0],
    isPartial: false,
    sign,
    moveIn(position) {
      const move = readPlainWord(position, codes, 0, plain.length);
      if (move !== NO_MOVE) return move;
      const moves = resolveSpellings(position, spellings);
      return moves.length === 1 ? moves[0] : NO_MOVE;
    },
  };
}

export function gestureEntry(gesture: Gesture, rules: RuleSet): ScoresheetEntry {
  const { from, to, promotion } = gesture;
  return {
    spelling: {
      ...ILLEGIBLE,
      fromFile: fileOf(from),
      fromRank: rankOf(from),
      toFile: fileOf(to),
      toRank: rankOf(to),
      promotion,
    },
    isPartial: false,
    sign: '',
    moveIn: (position) => validMove(position, gesture, rules),
  };
}
