// An event in which the loser of a match leaves.
import { groupedBy } from '../groups';
import { sumOf } from '../ratings';
import type { Entrant } from './entrants';

/** Of the matches. A file may lack the game that decided one. */
const MOST_EXCEPTIONS = 0.1;

/** A player's games in one round. */
interface Match {
  readonly round: number;
  readonly games: number;
  readonly opponents: readonly (Entrant | undefined)[];
  /** Above 0 if the player won it. */
  readonly lead: number;
}

/** In the order of the rounds. */
function matchesOf({ pairings }: Entrant): Match[] {
  return [...groupedBy(pairings, ({ game }) => game.round ?? 0)]
    .sort(([a], [b]) => a - b)
    .map(([round, games]) => ({
      round,
      games: games.length,
      opponents: [...new Set(games.map(({ opponent }) => opponent))],
      lead: sumOf(games, ({ points = 0.5 }) => points - 0.5),
    }));
}

export function looksLikeKnockout(entrants: readonly Entrant[], rounds: readonly number[]): boolean {
  const matches = new Map<Entrant | undefined, Match[]>(
    entrants.map((entrant) => [entrant, matchesOf(entrant)]),
  );
  const all = [...matches.values()].flat();
  const [semiFinal, final] = rounds.slice(-2);
  const playersIn = (round: number): number => all.filter((each) => each.round === round).length;
  if (rounds.length < 2 || all.some(({ round, opponents }) => round === 0 || opponents.length > 1))
    return false;
  if (2 * playersIn(final) > Math.max(...rounds.map(playersIn))) return false;
  // The top boards of a Swiss look much the same, but there players turn up in any round. Seeds may start in the second.
  const hasLatecomers = [...matches.values()].some(([first]) => rounds.indexOf(first.round) > 1);
  if (hasLatecomers && 2 * all.filter(({ games }) => games > 1).length < all.length) return false;
  const lastRoundOf = (entrant?: Entrant): number => matches.get(entrant)?.at(-1)?.round ?? 0;
  // The losers of the semi-finals may play for third place.
  const early = [...matches].flatMap(([entrant, own]) =>
    own.flatMap((match) =>
      match.round < (rounds.length > 2 ? semiFinal : final) ? { entrant, ...match } : [],
    ),
  );
  const exceptions = early.filter(({ entrant, round, lead, opponents }) => {
    const goesOn = lastRoundOf(entrant) > round;
    return goesOn && (lead < 0 || lastRoundOf(opponents[0]) > round);
  });
  return early.length >= 4 && exceptions.length <= (MOST_EXCEPTIONS * early.length) / 2;
}

/** The higher, the further the player came. A match for third place ranks below the final. */
export function progressOf(entrant: Entrant): number {
  const [last, before] = matchesOf(entrant).reverse();
  return (
    4 * last.round +
    (before && before.lead < 0 && before.round === last.round - 1 ? 0 : 2) +
    Number(last.lead > 0)
  );
}

/** The round of a player's last match, if the player won it. */
export function lastRoundIfWon(entrant: Entrant): number | undefined {
  const last = matchesOf(entrant).at(-1);
  return last && last.lead > 0 ? last.round : undefined;
}
