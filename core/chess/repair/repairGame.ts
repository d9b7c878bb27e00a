// Repairs a game one error at a time, for as long as the best repair is certain.
import type { Problem } from '../../language/contract';
import { applyEdits } from '../../text/edits';
import { isRepair, type RepairFix } from './fixes';

/** Each repair reads the whole game again, so a generated game with thousands of errors would take hours. */
export const MOST_REPAIRS_PER_GAME = 250;
const MOST_ERRORS_SEARCHED = 20;

export interface GameError {
  /** The game as it stood when this was found. */
  readonly text: string;
  readonly error: Problem;
  /** The best first. */
  readonly repairs: readonly RepairFix[];
}

export interface RepairResult {
  readonly text: string;
  /** The errors whose best repair was made, in that order. */
  readonly repaired: readonly GameError[];
  readonly left?: GameError;
}

export type ProblemsIn = (text: string) => readonly Problem[];

/** The errors with their repairs. The main line's comes first, since it may be why a variation does not play. */
function errorsIn(text: string, problemsIn: ProblemsIn): GameError[] {
  const errors = problemsIn(text).filter(({ severity }) => severity === 'error');
  const rankOf = ({ repairs }: GameError): number =>
    repairs.length === 0 ? 2 : Number(repairs[0].repair.variation);
  return errors
    .slice(0, MOST_ERRORS_SEARCHED)
    .map((error) => ({ text, error, repairs: error.fixes?.().filter(isRepair) ?? [] }))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

export function diagnose(text: string, problemsIn: ProblemsIn): RepairResult {
  return { text, repaired: [], left: errorsIn(text, problemsIn).at(0) };
}

/** Whether a certain repair was left unmade only because MOST_REPAIRS_PER_GAME was reached. */
export function isStoppedAtLimit({ repaired, left }: RepairResult): boolean {
  return repaired.length === MOST_REPAIRS_PER_GAME && left?.repairs.at(0)?.repair.sure === true;
}

export function repairGame(original: string, problemsIn: ProblemsIn): RepairResult {
  const repaired: GameError[] = [];
  for (let text = original; ;) {
    const firstError = errorsIn(text, problemsIn).at(0);
    const best = firstError?.repairs.at(0);
    if (!firstError || !best?.repair.sure || repaired.length === MOST_REPAIRS_PER_GAME)
      return { text, repaired, left: firstError };
    repaired.push(firstError);
    text = applyEdits(text, best.notedEdits());
  }
}
