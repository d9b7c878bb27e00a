// What a player is likely to do against a repertoire, and what its owner does.
import { positionKey } from '../../chess/rules/key';
import type { Move } from '../../chess/rules/move';
import type { Position } from '../../chess/rules/position';
import { SELECTED } from '../../database/flags';
import type { Opposition } from '../../repertoire/gapGraph';
import { movesFrom, type Repertoire } from '../../repertoire/repertoire';
import { Replies } from '../../repertoire/replies';
import type { Work } from '../../work/work';
import { groupedBy, mostCommon } from '../groups';
import { sumOf } from '../ratings';
import { FEWEST_RECENT, type PlayerGame } from './games';

export interface PlayerOpposition extends Opposition {
  /** Whether `at` goes by the recent games there, or by all. */
  isRecentAt(position: Position): boolean;
}

function* repliesIn(games: readonly PlayerGame[], repertoire: Repertoire): Work<Replies> {
  const replies = new Replies();
  for (const [table, own] of groupedBy(games, (each) => each.table)) {
    const flags = new Uint8Array(table.count);
    for (const { game } of own) flags[game] = SELECTED;
    yield* replies.addFor(repertoire, { table, flags });
  }
  return replies;
}

/** The main move of most chapters. A repertoire's sidelines are not what one plays in a game that matters. */
function mainMoveAt({ places }: Repertoire, position: Position): Move[] {
  const move = mostCommon(
    places.placesOf(positionKey(position)).flatMap((place) => movesFrom(place).slice(0, 1)),
  );
  return move === undefined ? [] : [move];
}

export function* oppositionTo(
  repertoire: Repertoire,
  games: readonly PlayerGame[],
  recentGames: readonly PlayerGame[],
): Work<PlayerOpposition> {
  const all = yield* repliesIn(games, repertoire);
  const recent = yield* repliesIn(recentGames, repertoire);
  const isRecentAt = (position: Position): boolean =>
    sumOf(recent.at(position), ([, count]) => count) >= FEWEST_RECENT;
  const repliesAt = (position: Position): Replies => (isRecentAt(position) ? recent : all);
  return {
    isRecentAt,
    at: (position) => repliesAt(position).at(position),
    ownMovesAt: (position) => mainMoveAt(repertoire, position),
    enteringAfter: (position, move) => repliesAt(position).enteringAfter(position, move),
    entered: all.entered,
    reached: all.reached,
  };
}
