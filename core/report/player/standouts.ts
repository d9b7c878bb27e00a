// The lines in which a player scores worst and best, beside what the ratings predict.
import { WHITE, type Colour } from '../../chess/rules/piece';
import { moverAt } from '../../chess/rules/san';
import type { Day } from '../../database/tagValues';
import { expectedPoints, sumOf } from '../ratings';
import { FEWEST_RECENT, isSince, resultsOf, type PlayerGame, type Results } from './games';
import { lineOf, movesTo, type Line, type OpeningPositions, type PositionNode } from './positions';

export const FEWEST_GAMES = 5;
/** A line is ranked as if it also had so many games that went as predicted. */
const USUAL_GAMES = 20;
/** In points for each game. */
const SMALLEST_GAP = 0.05;
/** In standard errors. Hundreds of lines are looked at, so several will pass two by chance. */
const CLEAR_GAP = 3;
const MOST_LISTED = 4;
/** A line that the player is at least so likely to enter comes before worse ones. */
const LIKELY_TARGET = 0.2;
/** Of the player's games with that colour. More is no longer a line. */
const LARGEST_SHARE = 0.8;

export interface Standout extends Line, Results {
  readonly expectedPoints: number;
  /** Chance would hardly explain it. */
  readonly isClear: boolean;
  /** How many of its games were played lately, if that can be told. */
  readonly gamesLately?: number;
}

export interface Target extends Standout {
  /** That the player makes the line's moves, if the opponent makes the others. */
  readonly likelihood: number;
}

export interface Standouts {
  readonly worst: readonly Standout[];
  readonly best: readonly Standout[];
  /** The worst of those that the player still plays, and that an opponent can steer for. */
  readonly target?: Target;
}

interface Ranked {
  readonly node: PositionNode;
  readonly finished: readonly PlayerGame[];
  /** The points scored, less those expected. */
  readonly surplus: number;
  readonly weight: number;
}

/** For each finished game. Where a rating is missing, the player's usual score in such games is what is expected. */
function surplusesOf(games: readonly PlayerGame[]): Map<PlayerGame, number> {
  const finished = games.filter(({ points }) => points !== undefined);
  const isRated = ({ rating, opponentRating }: PlayerGame): boolean => rating > 0 && opponentRating > 0;
  const unrated = finished.filter((game) => !isRated(game));
  const usual = sumOf(unrated, ({ points = 0 }) => points) / unrated.length;
  return new Map(
    finished.map((game) => {
      const { points = 0, rating, opponentRating, side } = game;
      return [
        game,
        points - (isRated(game) ? expectedPoints(rating, opponentRating, side === WHITE) : usual),
      ];
    }),
  );
}

/** The first few, without those that have much the same games as an earlier one. */
function distinct(lines: readonly Ranked[]): Ranked[] {
  const taken: { line: Ranked; games: Set<PlayerGame> }[] = [];
  for (const line of lines) {
    const overlaps = taken.some(({ games }) => {
      const shared = line.finished.filter((game) => games.has(game)).length;
      return 3 * shared > Math.max(games.size, line.finished.length);
    });
    if (!overlaps && taken.push({ line, games: new Set(line.finished) }) === MOST_LISTED) break;
  }
  return taken.map(({ line }) => line);
}

export function standoutsIn(
  { start, byKey }: OpeningPositions,
  side: Colour,
  since: Day | undefined,
): Standouts {
  const surpluses = surplusesOf(start.games);
  const deviation = Math.sqrt(sumOf([...surpluses.values()], (each) => each ** 2) / surpluses.size);
  const lately = ({ games }: Pick<PositionNode, 'games'>): number | undefined =>
    since === undefined ? undefined : games.filter((game) => isSince(game, since)).length;
  const ranked = [...byKey.values()]
    .filter(
      ({ from, games }) =>
        from && games.length >= FEWEST_GAMES && games.length <= LARGEST_SHARE * start.games.length,
    )
    .map((node) => {
      const finished = node.games.filter((game) => surpluses.has(game));
      const surplus = sumOf(finished, (game) => surpluses.get(game) ?? 0);
      return { node, finished, surplus, weight: Math.abs(surplus) / (finished.length + USUAL_GAMES) };
    })
    .filter(
      ({ finished: { length }, surplus }) =>
        length >= FEWEST_GAMES && Math.abs(surplus) >= SMALLEST_GAP * length,
    )
    .sort((a, b) => b.weight - a.weight || a.node.ply - b.node.ply);
  const standoutOf = ({ node, finished, surplus }: Ranked): Standout => {
    const results = resultsOf(node.games);
    return {
      ...lineOf(movesTo(node)),
      ...results,
      expectedPoints: Math.round(100 * (results.points - surplus)) / 100,
      isClear: Math.abs(surplus) >= CLEAR_GAP * deviation * Math.sqrt(finished.length),
      gamesLately: lately(node),
    };
  };
  const bad = ranked.filter(({ surplus }) => surplus < 0);
  const likelihoodOf = ({ from }: PositionNode): number => {
    if (!from) return 1;
    const { before } = from;
    const recent = lately(before) ?? 0;
    const share =
      recent >= FEWEST_RECENT ? (lately(from) ?? 0) / recent : from.games.length / before.games.length;
    return (moverAt(before.ply) === side ? share : 1) * likelihoodOf(before);
  };
  // White's first move alone is nothing that Black can aim for.
  const open = bad.filter(({ node }) => (lately(node) ?? Infinity) >= 2 && (node.ply > 1 || side !== WHITE));
  const target = open.find(({ node }) => likelihoodOf(node) >= LIKELY_TARGET) ?? open.at(0);
  return {
    worst: distinct(bad).map(standoutOf),
    best: distinct(ranked.filter(({ surplus }) => surplus > 0)).map(standoutOf),
    target: target && { ...standoutOf(target), likelihood: likelihoodOf(target.node) },
  };
}
