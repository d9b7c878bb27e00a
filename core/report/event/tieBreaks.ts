// Buchholz and Sonneborn-Berger, by FIDE's tie-break regulations (C.07).
import { dayOf, lastPossibleDay, type Day } from '../../database/tagValues';
import { sumOf } from '../ratings';
import type { Entrant, Pairing } from './entrants';
import { absencesOf, type EventFormat } from './format';

/** From then on, the opponent that stands in for an unplayed round has a limit to its score (article 16.4). */
const LIMITS_SINCE = dayOf(2026, 3, 1);

export interface TieBreaks {
  readonly buchholz: number;
  readonly sonnebornBerger: number;
}

/** An opponent's score, and the points won against that opponent. */
interface Contribution {
  readonly score: number;
  readonly points: number;
}

export function pointsOf({ pairings }: Entrant): number {
  return sumOf(pairings, ({ points = 0 }) => points);
}

/** A bye that was asked for, or a loss by forfeit. */
function isMissedByChoice({ isUnplayed, points = 1 }: Pairing): boolean {
  return isUnplayed && points < 1;
}

/** The score that counts for the player's opponents: byes after the player has left the event are draws (article 16.3). */
function adjustedScore(entrant: Entrant, rounds: readonly number[]): number {
  const { pairings } = entrant;
  const lastPresent = pairings.reduce(
    (last, each) => (isMissedByChoice(each) ? last : Math.max(last, each.game.round ?? Infinity)),
    0,
  );
  const lateAbsences = absencesOf(entrant, rounds).filter((round) => round > lastPresent);
  const lateByes = pairings.filter(
    ({ game, points }) => game.isBye && points === 0 && (game.round ?? 0) > lastPresent,
  );
  return pointsOf(entrant) + (lateAbsences.length + lateByes.length) / 2;
}

/** `start` is the event's first day, or 0. A game that is not finished counts for nothing. */
export function tieBreaksOf(
  entrants: readonly Entrant[],
  { rounds, cycles, isSelection }: EventFormat,
  start: Day,
): Map<Entrant, TieBreaks> {
  // In an all-play-all, a forfeit counts as a game (article 15.2).
  const isAdjusted = cycles === undefined && !isSelection;
  const scores = new Map(
    entrants.map((each) => [each, isAdjusted ? adjustedScore(each, rounds) : pointsOf(each)]),
  );
  const hasLimits = start === 0 || lastPossibleDay(start) >= LIMITS_SINCE;

  function contributionsOf(entrant: Entrant): Contribution[] {
    const standIn = (opponent?: Entrant): number => {
      const limit = (opponent && scores.get(opponent)) ?? (rounds.length || entrant.pairings.length) / 2;
      return Math.min(pointsOf(entrant), hasLimits ? limit : Infinity);
    };
    const ofPairings = entrant.pairings.flatMap(({ opponent, points, isUnplayed }) => {
      const score = isAdjusted && isUnplayed ? standIn(opponent) : opponent && scores.get(opponent);
      return points === undefined || score === undefined ? [] : { score, points };
    });
    const absences = isAdjusted ? absencesOf(entrant, rounds) : [];
    return [...ofPairings, ...absences.map(() => ({ score: standIn(), points: 0 }))];
  }

  return new Map(
    entrants.map((entrant) => {
      const all = contributionsOf(entrant);
      const buchholz = sumOf(all, ({ score }) => score);
      return [entrant, { buchholz, sonnebornBerger: sumOf(all, ({ score, points }) => score * points) }];
    }),
  );
}
