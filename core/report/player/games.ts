// A player's games, from that player's side.
import { BLACK, WHITE, type Colour } from '../../chess/rules/piece';
import type { NameFilter } from '../../database/filters/types';
import { gamesWith } from '../../database/flags';
import type { SelectedTable } from '../../database/selection';
import { SPEEDS, speedsOf, type Speed } from '../../database/speed';
import { USUAL_START, type GameTable } from '../../database/table';
import { oncePerTag } from '../../database/tagFits';
import { BLACK_WINS, DRAW, WHITE_WINS, lastPossibleDay, yearOf, type Day } from '../../database/tagValues';
import { chapterGamesOf } from '../../repertoire/replies';
import type { Work } from '../../work/work';
import { groupedBy } from '../groups';
import { performanceIn, sumOf, type Performance, type RatedResult } from '../ratings';

/** In half-moves. */
const LONGEST_OPENING = 30;
/** A position with so many recent games is judged by those, and any other by all. */
export const FEWEST_RECENT = 5;
const WHITE_POINTS: Readonly<Record<number, number | undefined>> = {
  [WHITE_WINS]: 1,
  [DRAW]: 0.5,
  [BLACK_WINS]: 0,
};

export interface PlayerGame extends RatedResult {
  readonly table: GameTable;
  readonly game: number;
  readonly side: Colour;
  readonly day: Day;
  /** 0 if it is not known. */
  readonly rating: number;
  readonly speed?: Speed;
  /** The codes of its first moves. None for a game that does not begin from the usual start. */
  readonly opening?: Uint16Array;
}

/** As in the explorer, `games` includes those that have no result. */
export interface Results extends Performance {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly points: number;
  readonly lastYear?: number;
}

export function resultsOf(games: readonly PlayerGame[]): Results {
  const [wins, draws, losses] = [1, 0.5, 0].map((won) =>
    sumOf(games, ({ points }) => Number(points === won)),
  );
  const lastYear = yearOf(games.reduce((last, { day }) => Math.max(last, day), 0)) || undefined;
  const points = wins + draws / 2;
  return { games: games.length, wins, draws, losses, points, ...performanceIn(games), lastYear };
}

/** In the order of the speeds, and last the games that have none. */
export function bySpeed(games: readonly PlayerGame[]): [Speed | undefined, PlayerGame[]][] {
  const placeOf = (speed?: Speed): number => (speed ? SPEEDS.indexOf(speed) : SPEEDS.length);
  return [...groupedBy(games, ({ speed }) => speed)].sort(([a], [b]) => placeOf(a) - placeOf(b));
}

/** As the filter `since` judges it. */
export function isSince({ day }: PlayerGame, since: Day): boolean {
  return day > 0 && lastPossibleDay(day) >= since;
}

export function* gamesOfPlayer(
  player: NameFilter,
  spellings: readonly string[],
  selected: readonly SelectedTable[],
): Work<PlayerGame[]> {
  const sides = [WHITE, BLACK].filter((side) => player.tags.includes(side === WHITE ? 'White' : 'Black'));
  const games: PlayerGame[] = [];
  for (const { table, flags } of selected) {
    const own = gamesWith(flags);
    if (own.length === 0) continue;
    const chapters = new Set(chapterGamesOf(table));
    const isPlayer = oncePerTag(table, (name) => Number(spellings.includes(name)));
    const speedOf = speedsOf(table);
    const { white, black, whiteRating, blackRating, result, day, start } = table.columns;
    for (const game of own.filter((each) => !chapters.has(each))) {
      const side = sides.find((each) => isPlayer((each === WHITE ? white : black)[game]));
      if (side === undefined) continue;
      const ofWhite = WHITE_POINTS[result[game]];
      const isUsual = start[game] === USUAL_START;
      games.push({
        table,
        game,
        side,
        day: day[game],
        points: side === WHITE || ofWhite === undefined ? ofWhite : 1 - ofWhite,
        rating: (side === WHITE ? whiteRating : blackRating)[game],
        opponentRating: (side === WHITE ? blackRating : whiteRating)[game],
        speed: speedOf(game),
        opening: isUsual ? table.peekMoves(game).slice(0, LONGEST_OPENING) : undefined,
      });
    }
    yield;
  }
  return games;
}
