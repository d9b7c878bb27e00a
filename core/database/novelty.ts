// Finds a game's novelty: its first position that no other game in the database reaches.
import { isUsualStart } from '../chess/rules/key';
import type { Position } from '../chess/rules/position';
import type { ChessStep } from '../chess/steps/step';
import type { Work } from '../work/work';
import { SELECTED } from './flags';
import { codeOf } from './moveCodes';
import { PatternSearch } from './patternSearch';
import { patternOf } from './patterns';
import type { SelectedTable } from './selection';
import { USUAL_START, type GameTable } from './table';

/** No two different games share more half-moves than this. */
const MOST_PLIES = 200;
/** In a smaller database, well-known moves would look new. */
const FEWEST_GAMES_FOR_NOVELTY = 1000;

/** Whether a game is the one in hand, or a copy of it. */
type IsOwn = (table: GameTable, game: number) => boolean;

export function hasGamesForNovelty(tables: readonly SelectedTable[]): boolean {
  let games = 0;
  for (const { table, flags } of tables) {
    const { start } = table.columns;
    for (let game = 0; game < table.count; game++)
      if (flags[game] === SELECTED && start[game] === USUAL_START && ++games === FEWEST_GAMES_FOR_NOVELTY)
        return true;
  }
  return false;
}

/** The moves with which some other game goes on from the position. */
function* continuationOf(
  position: Position,
  tables: readonly SelectedTable[],
  isOwn: IsOwn,
): Work<Uint16Array | undefined> {
  const search = new PatternSearch(patternOf(position));
  for (const { table, flags } of tables) {
    let continuation: Uint16Array | undefined;
    search.inMainLines(table, flags, (game, ply) => {
      if (!continuation && flags[game] === SELECTED && !isOwn(table, game))
        continuation = table.peekMoves(game).slice(ply);
    });
    if (continuation) return continuation;
    yield;
  }
  return undefined;
}

/** The first step of the main line whose position is in no other game's. A set-up position has no theory to leave. */
export function* firstNewMove(
  start: ChessStep,
  tables: readonly SelectedTable[],
  isOwn: IsOwn,
): Work<ChessStep | undefined> {
  const position = start.position();
  let continuation =
    start.isOrthodox && isUsualStart(position) ? yield* continuationOf(position, tables, isOwn) : undefined;
  for (let index = 1; continuation && index <= Math.min(start.lastIndex, MOST_PLIES); index++) {
    const step = start.seek(index);
    if (!step.isOrthodox) break;
    position.play(step.move);
    // While the game that was found plays the same moves, no search is needed.
    continuation =
      continuation[0] === codeOf(step.move)
        ? continuation.subarray(1)
        : yield* continuationOf(position, tables, isOwn);
    if (!continuation) return step;
  }
  return undefined;
}
