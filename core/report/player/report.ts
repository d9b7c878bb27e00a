// All the figures on one player. `report --json` prints them as they are.
import { BLACK, WHITE, type Colour } from '../../chess/rules/piece';
import type { Speed } from '../../database/speed';
import { firstPossibleDay, writeDay, yearOf, type Day } from '../../database/tagValues';
import type { Repertoire } from '../../repertoire/repertoire';
import type { Work } from '../../work/work';
import { groupedBy } from '../groups';
import { bySpeed, isSince, resultsOf, type PlayerGame, type Results } from './games';
import { changesIn, habitsIn, startOfLately, type Change, type Habit } from './habits';
import { meetingWith, type Meeting } from './meeting';
import { OpeningPositions } from './positions';
import { medianRating, ratingHistories, type RatingHistory } from './ratingHistory';
import { standoutsIn, type Standouts } from './standouts';
import { openingTree, type OpeningRow } from './tree';

/** With fewer games lately, all of them say better what to expect. */
const FEWEST_FOR_HABITS = 15;

export interface ColourReport extends Results, Standouts {
  /** Whether the habits are those of the games since `latelySince`, or of all. */
  readonly areHabitsRecent: boolean;
  readonly habits: readonly Habit[];
  readonly openings: readonly OpeningRow[];
  readonly newLately: readonly Change[];
  readonly givenUp: readonly Change[];
  /** Against the repertoire for the other colour. */
  readonly meeting?: Meeting;
}

export interface ByColour extends Results {
  readonly white: Results;
  readonly black: Results;
}

export interface PlayerReport extends Results {
  readonly player: string;
  readonly spellings: readonly string[];
  readonly firstDate?: string;
  readonly lastDate?: string;
  readonly latelySince?: string;
  readonly white: ColourReport;
  readonly black: ColourReport;
  /** The newest first, and last the games with no date. */
  readonly years: readonly (ByColour & { readonly year?: number; readonly rating?: number })[];
  readonly speeds: readonly (ByColour & { readonly speed?: Speed })[];
  readonly ratingHistories: readonly RatingHistory[];
}

function withSide(games: readonly PlayerGame[], colour: Colour): PlayerGame[] {
  return games.filter(({ side }) => side === colour);
}

function byColour(games: readonly PlayerGame[]): ByColour {
  const [white, black] = [WHITE, BLACK].map((side) => resultsOf(withSide(games, side)));
  return { ...resultsOf(games), white, black };
}

function* colourReport(
  all: readonly PlayerGame[],
  side: Colour,
  since: Day | undefined,
  repertoires: readonly Repertoire[],
): Work<ColourReport> {
  const games = withSide(all, side);
  const positions = yield* OpeningPositions.of(games);
  const recent = since === undefined ? [] : games.filter((game) => game.opening && isSince(game, since));
  const areHabitsRecent = recent.length >= FEWEST_FOR_HABITS;
  const repertoire = repertoires.find((each) => each.side !== side);
  return {
    ...resultsOf(games),
    areHabitsRecent,
    habits: habitsIn(areHabitsRecent ? yield* OpeningPositions.of(recent) : positions, side),
    openings: openingTree(positions.start),
    ...(since === undefined ? { newLately: [], givenUp: [] } : changesIn(positions, side, since)),
    ...standoutsIn(positions, side, since),
    meeting: repertoire && (yield* meetingWith(repertoire, games, recent, positions)),
  };
}

/** `repertoires` are the reader's, at most one for each side. */
export function* playerReport(
  spellings: readonly string[],
  games: readonly PlayerGame[],
  repertoires: readonly Repertoire[],
): Work<PlayerReport> {
  const days = games.flatMap(({ day }) => day || []).sort((a, b) => a - b);
  const lately = startOfLately(games);
  const since = lately && firstPossibleDay(lately);
  const [firstDate, lastDate, latelySince] = [days.at(0), days.at(-1), lately].map((day) =>
    day ? writeDay(day) : undefined,
  );
  return {
    player: spellings[0],
    spellings,
    ...resultsOf(games),
    firstDate,
    lastDate,
    latelySince,
    white: yield* colourReport(games, WHITE, since, repertoires),
    black: yield* colourReport(games, BLACK, since, repertoires),
    years: [...groupedBy(games, ({ day }) => yearOf(day))]
      .sort(([a], [b]) => b - a)
      .map(([year, own]) => ({ year: year || undefined, rating: medianRating(own), ...byColour(own) })),
    speeds: bySpeed(games).map(([speed, own]) => ({ speed, ...byColour(own) })),
    ratingHistories: ratingHistories(games),
  };
}
