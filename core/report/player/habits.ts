// What a player is likely to play, and how that has changed.
import { WHITE, type Colour } from '../../chess/rules/piece';
import type { Move } from '../../chess/rules/move';
import { moverAt } from '../../chess/rules/san';
import { dayOf, firstPossibleDay, yearOf, type Day } from '../../database/tagValues';
import { isSince, resultsOf, type PlayerGame } from './games';
import {
  lineOf,
  movesTo,
  writeEnd,
  type Branch,
  type Line,
  type OpeningPositions,
  type PositionNode,
} from './positions';

/** Fewer games, with both colours together, say nothing of a period. */
const FEWEST_IN_PERIOD = 40;
const YEARS_OF_LATELY = 3;
/** Someone who has played little in those years is judged by so many games. */
const GAMES_OF_LATELY = 200;
const MOST_HABITS = 4;
const FEWEST_IN_HABIT = 3;
const MOST_CHOICES = 3;
const RAREST_MAIN_LINE = 0.2;
/** In half-moves. */
const LONGEST_MAIN_LINE = 10;
const RAREST_CHOICE = 0.1;
const RAREST_REPLY = 0.05;
const MOST_CHANGES = 5;
/** A move has changed if its share of the games has grown or shrunk so many times. */
const CHANGE = 5;
/** With fewer games than this, to be expected and not seen, the change may well be chance. */
const FEWEST_MISSED = 4;
const LAST_CHANGED_PLY = 20;

export interface Choice extends Line {
  /** Those after the position in which the choice is made. */
  readonly moves: string;
  readonly games: number;
}

/** A position in which the player is to move. */
export interface Habit extends Line {
  readonly games: number;
  readonly choices: readonly Choice[];
  /** The most played moves after the first choice, for as long as they have a fair share of its games. */
  readonly mainLine?: Line & { readonly games: number };
}

export interface Change extends Line {
  /** How often the move was played, `of` the games that reached the position before it. */
  readonly lately: { readonly games: number; readonly of: number };
  readonly before: { readonly games: number; readonly of: number };
  readonly lastYear?: number;
}

/**
 * The first day of "lately": the last three years of play or the last 200 games, but no more than the newest quarter. It
 * is moved back to the start of a year or a month, where that leaves enough games before it. None if there are too few.
 */
export function startOfLately(games: readonly PlayerGame[]): Day | undefined {
  const days = games.flatMap(({ day }) => day || []).sort((a, b) => b - a);
  if (days.length < 2 * FEWEST_IN_PERIOD) return undefined;
  const [last, first] = [days[0], days[days.length - 1]];
  const inLastYears = days.filter((day) => yearOf(day) > yearOf(last) - YEARS_OF_LATELY).length;
  const wanted = Math.max(inLastYears, GAMES_OF_LATELY);
  const day = days[Math.max(FEWEST_IN_PERIOD, Math.min(wanted, Math.floor(days.length / 4))) - 1];
  const isByYears = yearOf(last) - yearOf(first) > YEARS_OF_LATELY;
  // Where many games have that one date, the next date may part them better.
  const starts = [day, days.findLast((each) => each > day) ?? day].flatMap((each) =>
    [dayOf(yearOf(each), 0, 0), each - (each % 100), each].slice(isByYears ? 0 : 1),
  );
  return starts.find((start) => {
    const lately = games.filter((game) => isSince(game, firstPossibleDay(start))).length;
    return lately >= FEWEST_IN_PERIOD && days.length - lately >= Math.max(FEWEST_IN_PERIOD, lately / 2);
  });
}

function mainLineAfter(first: Branch, before: readonly Move[]): Habit['mainLine'] {
  const fewest = Math.max(FEWEST_IN_HABIT, RAREST_MAIN_LINE * first.games.length);
  const moves = [...before, first.move];
  let end = first.after;
  for (let next = end.branches.at(0); next; next = end.branches.at(0)) {
    if (next.games.length < fewest || next.after.ply <= end.ply || moves.length === LONGEST_MAIN_LINE) break;
    moves.push(next.move);
    end = next.after;
  }
  return moves.length < before.length + 3 ? undefined : { ...lineOf(moves), games: end.games.length };
}

function commonBranches({ games, branches }: PositionNode, rarest: number): Branch[] {
  return branches.filter((branch, at) => at === 0 || branch.games.length >= rarest * games.length);
}

function habitAt(node: PositionNode, before: readonly Move[]): Habit[] {
  const branches = commonBranches(node, RAREST_CHOICE).slice(0, MOST_CHOICES);
  if (branches.length === 0) return [];
  const choices = branches.map(({ move, games }) => {
    const moves = [...before, move];
    return { moves: writeEnd(moves, 1), ...lineOf(moves), games: games.length };
  });
  const mainLine = before.length > 0 ? mainLineAfter(branches[0], before) : undefined;
  return [{ ...lineOf(before), games: node.games.length, choices, mainLine }];
}

/** With White, the first move and the answers to the commonest replies. With Black, the answers to the first moves. */
export function habitsIn({ start }: OpeningPositions, side: Colour): Habit[] {
  const sources = side === WHITE ? commonBranches(start, RAREST_CHOICE).map(({ after }) => after) : [start];
  const replies = sources
    .flatMap((node) => commonBranches(node, RAREST_REPLY))
    .sort((a, b) => b.games.length - a.games.length)
    .filter(({ games }, at) => at === 0 || games.length >= Math.min(FEWEST_IN_HABIT, start.games.length / 10))
    .flatMap(({ before, move, after }) => habitAt(after, [...movesTo(before), move]));
  return [...(side === WHITE ? habitAt(start, []) : []), ...replies].slice(0, MOST_HABITS);
}

/** How many games the move lacks in one period, to have the share that it has in the other. */
function missedIn(rare: Change['lately'], common: Change['lately']): number {
  const share = common.games / common.of;
  const isChange =
    common.games >= FEWEST_MISSED && share >= RAREST_CHOICE && CHANGE * rare.games <= share * rare.of;
  return isChange ? share * rare.of - rare.games : 0;
}

/** The player's own moves that are new lately, and those that have been given up. The most played first. */
export function changesIn(
  positions: OpeningPositions,
  side: Colour,
  since: Day,
): { newLately: Change[]; givenUp: Change[] } {
  const split = (games: readonly PlayerGame[]): [number, number] => {
    const lately = games.filter((game) => isSince(game, since)).length;
    return [lately, games.filter(({ day }) => day > 0).length - lately];
  };
  const all = [...positions.byKey.values()]
    .filter(
      ({ games, ply, from }) =>
        games.length >= 2 * FEWEST_MISSED && ply < LAST_CHANGED_PLY && (from || ply === 0),
    )
    .flatMap((node) => {
      const moves = movesTo(node);
      const [ofLately, ofBefore] = split(node.games);
      return (moverAt(moves.length) === side ? node.branches : []).map((branch) => {
        const [lately, before] = split(branch.games);
        return {
          moves,
          branch,
          lately: { games: lately, of: ofLately },
          before: { games: before, of: ofBefore },
        };
      });
    });
  const listOf = (rare: 'lately' | 'before', common: 'lately' | 'before'): Change[] =>
    all
      .filter((each) => missedIn(each[rare], each[common]) >= FEWEST_MISSED)
      .sort((a, b) => b[common].games - a[common].games)
      .slice(0, MOST_CHANGES)
      .map(({ moves, branch, lately, before }) => ({
        ...lineOf([...moves, branch.move]),
        lately,
        before,
        lastYear: resultsOf(branch.games).lastYear,
      }));
  return { newLately: listOf('before', 'lately'), givenUp: listOf('lately', 'before') };
}
