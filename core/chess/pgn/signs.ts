// Numeric annotation glyphs: how they are spelled.
import { DASHES, plainly } from '../../text/characters';
import { BLACK, opponent, type Colour } from '../rules/piece';

export const MOVE_SIGNS: readonly number[] = [3, 1, 5, 6, 2, 4];
export const EVALUATION_SIGNS: readonly number[] = [18, 16, 14, 10, 13, 15, 17, 19];
/** A move has one sign of each kind at most. $11 and $12 are other signs for equality, and $20 and $21 for a won game. */
export const KINDS_OF_SIGN: readonly (readonly number[])[] = [
  MOVE_SIGNS,
  [...EVALUATION_SIGNS, 11, 12, 20, 21],
];
export const LAST_NAG = 255;

/** The first spelling of each is the one shown. */
// prettier-ignore
const SPELLINGS: Readonly<Record<number, string>> = {
  1: '!', 2: '?', 3: '!! ‼', 4: '?? ⁇', 5: '!? ⁉', 6: '?! ⁈', 7: '□ ◻ ☐', 10: '=', 13: '∞ ~',
  14: '⩲ += +/=', 15: '⩱ =+ =/+', 16: '± +/-', 17: '∓ -/+', 18: '+-', 19: '-+', 20: '+-- ++-', 21: '--+ -++',
  22: '⨀ ⊙ ʘ', 26: '○ ◯', 32: '⟳ ↻ ⇈ ↑↑', 36: '↑', 40: '→', 44: '=/∞ =∞ ∞/= ∞= ~= ~/= =/~ ⯹ ©', 132: '⇆ ⇄',
  138: '⨁ ⊕', 140: '∆ Δ △', 141: '∇ ▽', 142: '⌓ ≥', 143: '≤', 145: 'RR', 146: 'N TN', 201: 'D',
};

/** Books print these as the sign that they refine: the only move, and two kinds of equality. */
const SHOWN_AS: Readonly<Record<number, number>> = { 8: 7, 11: 10, 12: 10 };

const ZUGZWANG = 22;
/** From here to the last sided NAG, one symbol serves both sides. White's NAG is even, and Black's the next. */
const FIRST_SHARED_SYMBOL = ZUGZWANG;
export const FIRST_SIDED_NAG = 14;
export const LAST_SIDED_NAG = 139;

export const DRAW_OFFER = '(=)';

const NAGS_BY_SPELLING = new Map(
  Object.entries(SPELLINGS).flatMap(([nag, all]) =>
    all.split(' ').map((each) => [each, Number(nag)] as const),
  ),
);

/** The source of a pattern for every sign, the longest first. Letters count only as a whole word. */
export const SIGN: string = [...NAGS_BY_SPELLING.keys()]
  .sort((a, b) => b.length - a.length)
  .map((each) => each.replace(/[+?()]/g, '\\$&').replaceAll('-', `[${DASHES}]`))
  .map((each) => (/^[A-Z]/.test(each) ? `${each}(?![^\\s{}()$!?;,*])` : each))
  .concat('\\$\\d{1,9}')
  .join('|');

/** The source of a pattern for what the standard has no NAG for: a draw offer, a forfeit, the Informant's other symbols. */
export const REMARK = `\\(=\\)|[+${DASHES}]:[+${DASHES}]|[${DASHES}]/[${DASHES}]|[⇔⟺⇗⊞⟫⟪≫≪⊥✕⨯⨉◨◫◇∟⌊⌋]`;

function sharesItsSymbol(nag: number): boolean {
  return nag >= FIRST_SHARED_SYMBOL && nag <= LAST_SIDED_NAG;
}

/**
 * The NAG for a written sign. A symbol shared by both sides applies to the mover, except zugzwang, which applies to the
 * side to move next.
 */
export function readNag(written: string, mover: Colour): number {
  if (written.startsWith('$')) return Number(plainly(written).slice(1));
  const nag = NAGS_BY_SPELLING.get(written) ?? NAGS_BY_SPELLING.get(plainly(written)) ?? 0;
  const side = nag === ZUGZWANG ? opponent(mover) : mover;
  return sharesItsSymbol(nag) && side === BLACK ? nag + 1 : nag;
}

export function symbolOf(nag: number): string {
  const whites = sharesItsSymbol(nag) ? nag - (nag % 2) : nag;
  return SPELLINGS[SHOWN_AS[nag] ?? whites]?.split(' ')[0] ?? `$${nag}`;
}

/** `$n`, and the six suffixes that the standard also allows. */
export function isStandardSign(written: string): boolean {
  return /^[$!?]/.test(written);
}
