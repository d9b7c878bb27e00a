// What is said of a judged move.
import { t } from '../../text/l10n';
import { memo } from '../../work/memo';
import { showScore } from '../engine/score';
import { explain } from '../motifs/explain';
import type { Explanation } from '../motifs/explanation';
import { symbolOf } from '../pgn/signs';
import type { Move } from '../rules/move';
import { writeNumberedSan } from '../rules/san';
import { FAULT_SIGNS, type Fault, type JudgedMove } from './review';

/** In half-moves. Further on, a short search is guessing. */
export const LONGEST_BETTER_LINE = 8;

export function faultName(fault: Fault): string {
  return { inaccuracy: t('Inaccuracy'), mistake: t('Mistake'), blunder: t('Blunder') }[fault];
}

export function betterLine({ before }: JudgedMove): readonly Move[] {
  return before.line.slice(0, LONGEST_BETTER_LINE);
}

export function betterMove({ from, before }: JudgedMove): string {
  return writeNumberedSan(from.position, before.line[0]);
}

export const explanationOf: (move: JudgedMove) => Explanation = memo(
  ({ from, step, fault, before, after }: JudgedMove) =>
    explain({
      position: from.position,
      move: step.move,
      sign: fault ? symbolOf(FAULT_SIGNS[fault]) : '',
      before,
      after,
      previous: from.previous && { position: from.previous.position, move: from.step.move },
    }),
);

/** "Blunder (-0.30 to #1). 3... g6 was best." and "3... Nf6?? allows mate with 4. Qxf7#." */
export function verdictParts(move: JudgedMove, fault: Fault): string[] {
  const [before, after] = [move.before, move.after].map(({ score }) => showScore(score));
  const judgement = t('{0} ({1} to {2}). {3} was best.', faultName(fault), before, after, betterMove(move));
  return [judgement, explanationOf(move).reason];
}

export function verdictOn(move: JudgedMove, fault: Fault): string {
  return verdictParts(move, fault).join(' ');
}
