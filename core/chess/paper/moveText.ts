// One move as a book prints it: its number, a figurine and its signs.
import { escapeHtml } from '../../text/printable';
import { signOf } from '../pgn/signMeanings';
import { needsNumber } from '../pgn/write/writer';
import { writeNumberAt } from '../rules/san';
import type { BookPosition } from './bookGame';
import { FIGURINE_LETTERS, figurine, withDrawnSigns } from './inkDiagram';

const PIECE_LETTER = new RegExp(`=?([${FIGURINE_LETTERS}])`);
const LAST_SUFFIX_NAG = 6;
/** "With the idea", "better is" and their like, which stand before the move. */
const FIRST_PREFIX_NAG = 140;
const LAST_PREFIX_NAG = 145;
/** Those above it mean something to one program only. */
const LAST_KNOWN_NAG = 146;

/** Books print these as the sign that they refine: the only move, and two kinds of equality. */
const PRINTED_AS: Readonly<Record<number, number>> = { 8: 7, 11: 10, 12: 10 };

function isPrefix(nag: number): boolean {
  return nag >= FIRST_PREFIX_NAG && nag <= LAST_PREFIX_NAG;
}

/** A sign that has no symbol is given in words. */
function signText(nag: number): string {
  const { symbol, meaning } = signOf(PRINTED_AS[nag] ?? nag);
  if (symbol.startsWith('$')) return escapeHtml(`(${meaning})`);
  return `<span class="sign">${withDrawnSigns(escapeHtml(symbol.replaceAll('-', '−')))}</span>`;
}

function signsText(nags: readonly number[], gap: string): string {
  return [...new Set(nags.map(signText))].join(gap);
}

/** Black's move has its number only if `isAfterBreak`. */
export function moveText({ ply, san, nags }: BookPosition, isAfterBreak: boolean): string {
  const suffixes = nags.filter((nag) => nag > 0 && nag <= LAST_SUFFIX_NAG);
  const prefixes = nags.filter(isPrefix);
  const evaluations = nags.filter((nag) => nag > LAST_SUFFIX_NAG && nag <= LAST_KNOWN_NAG && !isPrefix(nag));
  const number = needsNumber(ply - 1, !isAfterBreak) ? writeNumberAt(ply - 1) : '';
  const move = escapeHtml(san).replace(PIECE_LETTER, (_, letter: string) => figurine(letter));
  const body = `<span class="san">${number}${move}${signsText(suffixes, '')}</span>`;
  return [signsText(prefixes, ' '), body, signsText(evaluations, ' ')].filter(Boolean).join('&nbsp;');
}

/** The move without its evaluation signs, for a caption. */
export function bareMoveText(position: BookPosition): string {
  return moveText({ ...position, nags: position.nags.filter((nag) => nag <= LAST_SUFFIX_NAG) }, true);
}
