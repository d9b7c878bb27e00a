// Accuracy by the formula that lichess publishes, so that the same evaluations give the same figure.
import { cappedLead, chancesOf, leadOf, type Score } from '../engine/score';
import { isUsualStart } from '../rules/key';
import { WHITE, type Colour } from '../rules/piece';
import { BOTH_SIDES, type JudgedMove } from './review';

export interface RatedMove extends JudgedMove {
  /** From 0 to 100. */
  readonly accuracy: number;
  /** How much the winning chances swing around it. */
  readonly weight: number;
}

/** lichess takes this for the usual start, whatever its engine says. */
export const USUAL_START: Score = { centipawns: 15 };

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function deviation(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

function whitesChances(score: Score): number {
  return chancesOf({ centipawns: cappedLead(leadOf(score, WHITE)) });
}

/** One point is added for the engine's own doubt. */
function moveAccuracy(loss: number): number {
  if (loss <= 0) return 100;
  return clamp(103.1668100711649 * Math.exp(-0.04354415386753951 * loss) - 3.166924740191411 + 1, 0, 100);
}

/** Takes the moves of a main line, both sides'. */
export function rateMoves(moves: readonly JudgedMove[]): RatedMove[] {
  const scoreBefore = ({ from, before }: JudgedMove): Score =>
    from.step.index === 0 && isUsualStart(from.position) ? USUAL_START : before.score;
  const scores = [...moves.slice(0, 1).map(scoreBefore), ...moves.map(({ after }) => after.score)];
  const chances = scores.map(whitesChances);
  const span = clamp(Math.floor(moves.length / 10), 2, 8);
  return moves.map((move, at) => {
    // The positions up to the one after this move, or for an early move the game's first ones.
    const first = Math.max(0, at + 2 - span);
    const gain = chances[at + 1] - whitesChances(scoreBefore(move));
    return {
      ...move,
      accuracy: moveAccuracy(move.mover === WHITE ? -gain : gain),
      weight: clamp(deviation(chances.slice(first, first + span)), 0.5, 12),
    };
  });
}

/** Halfway between the weighted and the harmonic mean of one side's moves. It is not rounded. */
export function accuracyOf(moves: readonly RatedMove[], colour: Colour): number | undefined {
  const own = moves.filter(({ mover, isJudged }) => mover === colour && isJudged);
  if (own.length === 0) return undefined;
  const weighted =
    mean(own.map((move) => move.accuracy * move.weight)) / mean(own.map(({ weight }) => weight));
  const harmonic = 1 / mean(own.map(({ accuracy }) => 1 / Math.max(1, accuracy)));
  return (weighted + harmonic) / 2;
}

export function accuracyOfSides(moves: readonly JudgedMove[]): { white?: number; black?: number } {
  const rated = rateMoves(moves);
  const [white, black] = BOTH_SIDES.map((colour) => accuracyOf(rated, colour)).map(
    (each) => each && Math.round(each),
  );
  return { white, black };
}
