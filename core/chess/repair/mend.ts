// Repairs a game one error at a time, for as long as the best repair is certain.
import type { Problem } from '../../language/contract';
import { applyEdits } from '../../text/edits';
import { isRepair, type RepairFix } from './fixes';

/** Each repair reads the whole game again, so a generated one with thousands of slips would take hours. */
export const MOST_SLIPS = 250;
const MOST_ERRORS_SEARCHED = 20;

export interface Slip {
  /** The game as it stood when this was found. */
  readonly text: string;
  readonly error: Problem;
  /** The best first. */
  readonly repairs: readonly RepairFix[];
}

export interface RepairResult {
  readonly text: string;
  /** The slips whose best repair was made, in that order. */
  readonly mended: readonly Slip[];
  readonly left?: Slip;
}

export type ProblemsIn = (text: string) => readonly Problem[];

/** The errors with their repairs. The main line's comes first, since it may be why a variation does not play. */
function slipsIn(text: string, problemsIn: ProblemsIn): Slip[] {
  const errors = problemsIn(text).filter(({ severity }) => severity === 'error');
  const rankOf = ({ repairs }: Slip): number =>
    repairs.length === 0 ? 2 : Number(repairs[0].repair.variation);
  return errors
    .slice(0, MOST_ERRORS_SEARCHED)
    .map((error) => ({ text, error, repairs: error.fixes?.().filter(isRepair) ?? [] }))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

export function diagnose(text: string, problemsIn: ProblemsIn): RepairResult {
  return { text, mended: [], left: slipsIn(text, problemsIn).at(0) };
}

/** Whether a certain repair was left unmade only because MOST_SLIPS was reached. */
export function isStoppedAtLimit({ mended, left }: RepairResult): boolean {
  return mended.length === MOST_SLIPS && left?.repairs.at(0)?.repair.sure === true;
}

export function mend(original: string, problemsIn: ProblemsIn): RepairResult {
  const mended: Slip[] = [];
  for (let text = original; ;) {
    const slip = slipsIn(text, problemsIn).at(0);
    const best = slip?.repairs.at(0);
    if (!slip || !best?.repair.sure || mended.length === MOST_SLIPS) return { text, mended, left: slip };
    mended.push(slip);
    text = applyEdits(text, best.notedEdits());
  }
}
