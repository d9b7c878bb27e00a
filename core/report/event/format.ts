// How an event was played, as far as its games tell.
import { groupedBy, mostCommon } from '../groups';
import { sumOf } from '../ratings';
import type { Entrant } from './entrants';
import type { EventGame } from './games';
import { looksLikeKnockout } from './knockout';

/** Of all the pairs of players, so many must have met in an all-play-all: where its last round is there, and where not. */
const FEWEST_PAIRS_BY_LAST_ROUND = 1 / 3;
const FEWEST_PAIRS = 0.6;
/** With a larger share of the games missing, they are a selection, and the missing ones are no byes. */
const MOST_ABSENCES = 0.25;

export interface EventFormat {
  /** Those that have a game, in order. */
  readonly rounds: readonly number[];
  /** How often each pair meets in an all-play-all. None for any other event. */
  readonly cycles?: number;
  readonly isKnockout?: boolean;
  /** It is no all-play-all, and many players have no game in some round. */
  readonly isSelection: boolean;
}

/** For each opponent, how often the two met. */
export function meetingsOf({ pairings }: Entrant): Map<Entrant, number> {
  const groups = groupedBy(
    pairings.flatMap(({ opponent }) => opponent ?? []),
    (opponent) => opponent,
  );
  return new Map([...groups].map(([opponent, { length }]) => [opponent, length]));
}

export function absencesOf({ pairings }: Entrant, rounds: readonly number[]): number[] {
  const played = new Set(pairings.map(({ game }) => game.round));
  // A game with no round may be of any.
  return played.has(undefined) ? [] : rounds.filter((round) => !played.has(round));
}

export function formatOf(games: readonly EventGame[], entrants: readonly Entrant[]): EventFormat {
  const rounds = [...new Set(games.flatMap(({ round }) => round ?? []))].sort((a, b) => a - b);
  const { length: players } = entrants;
  // Each pair stands twice.
  const meetings = entrants.flatMap((entrant) => [...meetingsOf(entrant).values()]).sort((a, b) => b - a);
  const pairsMet = meetings.length / (players * (players - 1));
  // A further cycle has begun once a whole round of it is there.
  const cycles = meetings.at(2 * Math.floor(players / 2) - 1) ?? 1;
  const lastRound = rounds.at(-1);
  const looksAllPlayAll =
    pairsMet === 1 ||
    (pairsMet >= FEWEST_PAIRS && (lastRound === undefined || cycles > 1)) ||
    (pairsMet >= FEWEST_PAIRS_BY_LAST_ROUND && (lastRound ?? 0) >= players - 1);
  const type = mostCommon(games.map(({ eventType }) => eventType)) ?? '';
  const isSaidSo =
    /round.?robin|all.play.all/.test(type) ||
    (type.includes('tourn') && pairsMet >= FEWEST_PAIRS_BY_LAST_ROUND);
  if (/\bk\.?o\b|knock/.test(type) || (type === '' && looksLikeKnockout(entrants, rounds)))
    return { rounds, isKnockout: true, isSelection: true };
  const areMatches = players > 2 && cycles > 1 && meetings.length === players;
  if (players > 1 && !areMatches && !type.includes('swiss') && (looksAllPlayAll || isSaidSo))
    return { rounds, cycles, isSelection: false };
  const absences = sumOf(entrants, (entrant) => absencesOf(entrant, rounds).length);
  return { rounds, isSelection: absences > MOST_ABSENCES * players * rounds.length };
}
