// Judges each move of a game by the winning chances that it gives away.
import { cappedLead, chancesOf, leadOf, type Evaluation } from '../engine/score';
import { NULL_MOVE } from '../rules/move';
import { BLACK, WHITE, type Colour } from '../rules/piece';
import { openingName, LAST_OPENING_PLY } from '../steps/openings';
import type { ChessStep } from '../steps/step';
import { mainLineOf, type Visit, type VisitKey, type VisitedLine } from './visits';

/** By position, so an edit outdates only the moves whose positions it changes. */
export type Evaluations = ReadonlyMap<VisitKey, Evaluation>;

export type Fault = 'inaccuracy' | 'mistake' | 'blunder';

/** Which moves a review is of. */
export interface ReviewScope {
  /** The main line is first. */
  readonly lines: readonly VisitedLine[];
  readonly sides: readonly Colour[];
  /** Moves of those sides that are not judged either. */
  readonly skipped?: ReadonlySet<Visit>;
}

export interface Review extends ReviewScope {
  readonly evaluations: Evaluations;
}

export interface ScoredMove {
  readonly from: Visit;
  readonly to: Visit;
  readonly before: Evaluation;
  readonly after: Evaluation;
}

export interface JudgedMove extends ScoredMove {
  readonly step: ChessStep;
  readonly mover: Colour;
  /** In percentage points of the mover's winning chances. */
  readonly loss: number;
  /** False for a move outside the scope, which has only its scores. */
  readonly isJudged: boolean;
  readonly fault?: Fault;
}

export const BOTH_SIDES: readonly Colour[] = [WHITE, BLACK];
export const FAULTS: readonly Fault[] = ['inaccuracy', 'mistake', 'blunder'];
export const FAULT_SIGNS: Readonly<Record<Fault, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };

const LEAST_LOSS: readonly (readonly [Fault, number])[] = [
  ['blunder', 15],
  ['mistake', 10],
  ['inaccuracy', 5],
];

/** A little under an inaccuracy, since a deeper search may also find that the loss is larger. */
const SUSPECT_LOSS = 4;

/**
 * In centipawns. Missing a mate is a lesser fault for a side that stays this far ahead, as is allowing one from this
 * far behind.
 */
const LESSER_MATE_FAULTS: readonly (readonly [Fault, number])[] = [
  ['inaccuracy', 999],
  ['mistake', 700],
];

export function mainLineScope(start: ChessStep, sides: readonly Colour[] = BOTH_SIDES): ReviewScope {
  return { lines: [mainLineOf(start)], sides };
}

function chancesLost(leadBefore: number, leadAfter: number): number {
  const chances = (lead: number): number => chancesOf({ centipawns: lead });
  return Math.max(0, chances(leadBefore) - chances(leadAfter));
}

function mateFault(margin: number): Fault {
  return LESSER_MATE_FAULTS.find(([, beyond]) => margin > beyond)?.[0] ?? 'blunder';
}

/** By lichess's rules, from the mover's lead before and after the move. A slower mate is no fault. */
export function faultOf(leadBefore: number, leadAfter: number): Fault | undefined {
  if (leadAfter >= leadBefore) return undefined;
  if (leadBefore === Infinity) return mateFault(leadAfter);
  if (leadAfter === -Infinity) return mateFault(-leadBefore);
  return LEAST_LOSS.find(([, least]) => chancesLost(leadBefore, leadAfter) >= least)?.[0];
}

function leadsOf({ from, before, after }: ScoredMove): [number, number] {
  return [leadOf(before.score, from.position.turn), leadOf(after.score, from.position.turn)];
}

function isNamedOpening({ step, position }: Visit): boolean {
  return step.index <= LAST_OPENING_PLY && openingName(position) !== undefined;
}

function provenFault(move: ScoredMove): Fault | undefined {
  const { to, before, after } = move;
  const best = before.line.at(0);
  // A deeper look may lower the score after the engine's own choice, which is no fault of the player's.
  if (before.isRough || after.isRough || best === undefined || best === to.step.move) return undefined;
  const fault = faultOf(...leadsOf(move));
  // Masters play these on purpose, and engines disagree on them by as much as an inaccuracy.
  return fault === 'inaccuracy' && isNamedOpening(to) ? undefined : fault;
}

/** Whether a deeper search may show it to be a fault. */
export function isSuspect(move: JudgedMove): boolean {
  return move.isJudged && (move.loss >= SUSPECT_LOSS || faultOf(...leadsOf(move)) !== undefined);
}

export function isInScope({ sides, skipped }: ReviewScope, to: Visit): boolean {
  const mover = to.previous?.position.turn;
  return mover !== undefined && sides.includes(mover) && to.step.move !== NULL_MOVE && !skipped?.has(to);
}

/** The moves of a line that have a score before and after them. */
export function judge(review: Review, line: VisitedLine = review.lines[0]): JudgedMove[] {
  return line.slice(1).flatMap((to, at) => {
    const from = line[at];
    const before = review.evaluations.get(from.key);
    const after = review.evaluations.get(to.key);
    // The game may have gone on since it was reviewed.
    if (!before || before.isFinal || !after) return [];
    const move = { from, to, before, after };
    const [leadBefore, leadAfter] = leadsOf(move);
    const isJudged = isInScope(review, to);
    return {
      ...move,
      step: to.step,
      mover: from.position.turn,
      loss: chancesLost(cappedLead(leadBefore), cappedLead(leadAfter)),
      isJudged,
      fault: isJudged ? provenFault(move) : undefined,
    };
  });
}

export function judgeAllLines(review: Review): JudgedMove[] {
  return review.lines.flatMap((line) => judge(review, line));
}
