// Judges each move of a game by the winning chances that it gives away.
import { t } from '../../text/l10n';
import { automaticDraw } from '../rules/automaticDraws';
import { NULL_MOVE } from '../rules/move';
import { type Colour } from '../rules/piece';
import { writeNumberedSan } from '../rules/san';
import type { ChessStep } from '../steps/step';
import { cappedLead, chancesOf, leadOf, showScore, type Evaluation } from '../engine/score';
import { visitsOf, type VisitKey } from './visits';

/** By position, so an edit outdates only the moves whose positions it changes. */
export type Evaluations = ReadonlyMap<VisitKey, Evaluation>;

export type Fault = 'inaccuracy' | 'mistake' | 'blunder';

export interface JudgedMove {
  readonly step: ChessStep;
  readonly mover: Colour;
  readonly before: Evaluation;
  readonly after: Evaluation;
  /** In percentage points of the mover's winning chances. */
  readonly loss: number;
  readonly fault?: Fault;
}

const LEAST_LOSS: readonly (readonly [Fault, number])[] = [
  ['blunder', 15],
  ['mistake', 10],
  ['inaccuracy', 5],
];
/**
 * In centipawns. Missing a mate is a lesser fault for a side that stays this far ahead, as is allowing one from this
 * far behind.
 */
const LESSER_MATE_FAULTS: readonly (readonly [Fault, number])[] = [
  ['inaccuracy', 999],
  ['mistake', 700],
];
export const FAULT_SIGNS: Readonly<Record<Fault, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** A better line is cut to this many half-moves: further on, a short search is guessing. */
export const LONGEST_BETTER_LINE = 8;
/** No real game is near this; a generated one could keep an engine busy for days. */
export const MOST_REVIEWED = 1000;

/** The half-move with which the main line is drawn by 75 moves or a fivefold repetition, whatever was played next. */
export function drawnAt(start: ChessStep): number | undefined {
  if (!start.isOrthodox) return undefined;
  const moves = start.seek(Math.min(start.lastIndex, MOST_REVIEWED)).movesSince(0);
  return automaticDraw(start.position(), moves, start.laws)?.plies;
}

/** The main line from its start, as far as the full rules allow it. */
export function reviewableSteps(start: ChessStep): ChessStep[] {
  const last = drawnAt(start) ?? Math.min(start.lastIndex, MOST_REVIEWED);
  const steps = Array.from({ length: last + 1 }, (_, index) => start.seek(index));
  return steps.filter((step) => step.isOrthodox);
}

function chancesLost(leadBefore: number, leadAfter: number): number {
  return Math.max(0, chancesOf({ centipawns: leadBefore }) - chancesOf({ centipawns: leadAfter }));
}

function mateFault(margin: number): Fault {
  return LESSER_MATE_FAULTS.find(([, beyond]) => margin > beyond)?.[0] ?? 'blunder';
}

/** By lichess's rules, from the mover's lead before and after the move. A slower mate is no fault. */
function faultOf(leadBefore: number, leadAfter: number): Fault | undefined {
  if (leadAfter >= leadBefore) return undefined;
  if (leadBefore === Infinity) return mateFault(leadAfter);
  if (leadAfter === -Infinity) return mateFault(-leadBefore);
  return LEAST_LOSS.find(([, least]) => chancesLost(leadBefore, leadAfter) >= least)?.[0];
}

function judgeMove(step: ChessStep, mover: Colour, before: Evaluation, after: Evaluation): JudgedMove {
  const move = { step, mover, before, after };
  // A deeper look may lower the score after the engine's own choice, which is no fault of the player's.
  if (step.move === before.line[0] || step.move === NULL_MOVE) return { ...move, loss: 0 };
  const leadBefore = leadOf(before.score, mover);
  const leadAfter = leadOf(after.score, mover);
  const loss = chancesLost(cappedLead(leadBefore), cappedLead(leadAfter));
  return { ...move, loss, fault: faultOf(leadBefore, leadAfter) };
}

export function judge(start: ChessStep, evaluations: Evaluations): JudgedMove[] {
  const visits = visitsOf(reviewableSteps(start));
  return visits.slice(1).flatMap(({ step, key }, index) => {
    const previous = visits[index];
    const before = evaluations.get(previous.key);
    const after = evaluations.get(key);
    // An evaluation with no line means that the game ended there when it was reviewed.
    return before?.line.length && after ? judgeMove(step, previous.turn, before, after) : [];
  });
}

/** From 0 to 100: lichess's curve for each move, then halfway between the plain and the harmonic mean. */
export function accuracyOf(moves: readonly JudgedMove[], colour: Colour): number | undefined {
  const each = moves
    .filter(({ mover }) => mover === colour)
    .map(({ loss }) => Math.max(1, 103.1668 * Math.exp(-0.04354 * loss) - 3.1669));
  if (each.length === 0) return undefined;
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  return Math.round((mean(each) + 1 / mean(each.map((value) => 1 / value))) / 2);
}

export function betterMove({ step, before }: JudgedMove): string {
  return writeNumberedSan(step.seek(step.index - 1).position(), before.line[0]);
}

/** "Blunder (-0.30 to #1). 3... g6 was best." */
export function verdictOn(move: JudgedMove): string {
  const name = { inaccuracy: t('Inaccuracy'), mistake: t('Mistake'), blunder: t('Blunder') }[
    move.fault ?? 'inaccuracy'
  ];
  const [before, after] = [move.before, move.after].map(({ score }) => showScore(score));
  return t('{0} ({1} to {2}). {3} was best.', name, before, after, betterMove(move));
}
