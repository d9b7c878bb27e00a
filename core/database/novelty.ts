// Where a game leaves all the others.
import type { Position } from '../chess/rules/position';
import type { ChessStep } from '../chess/steps/step';
import { codeOf } from './moveCodes';
import { patternOf } from './patterns';
import { PatternSearch } from './patternSearch';
import type { GameTable } from './table';
import type { Work } from './work';

/** No two games stay together for longer, unless they are one. */
const MOST_PLIES = 200;

type IsOwn = (table: number, game: number) => boolean;

/** The moves with which some other game goes on from the position. */
function* sequelOf(
  position: Position,
  tables: readonly GameTable[],
  isOwn: IsOwn,
): Work<Uint16Array | undefined> {
  const search = new PatternSearch(patternOf(position));
  for (const [at, table] of tables.entries()) {
    let sequel: Uint16Array | undefined;
    search.inMainLines(table, undefined, (game, ply) => {
      if (!sequel && !isOwn(at, game)) sequel = table.movesOf(game).subarray(ply);
    });
    if (sequel) return sequel;
    yield;
  }
  return undefined;
}

/** The first step of the main line whose position is in no other game's. None if no other game has even the start. */
export function* firstNewMove(
  start: ChessStep,
  tables: readonly GameTable[],
  isOwn: IsOwn,
): Work<ChessStep | undefined> {
  const position = start.position();
  let sequel = start.isOrthodox ? yield* sequelOf(position, tables, isOwn) : undefined;
  for (let index = 1; sequel && index <= Math.min(start.lastIndex, MOST_PLIES); index++) {
    const step = start.seek(index);
    if (!step.isOrthodox) break;
    position.play(step.move);
    // While the game that was found plays the same moves, no search is needed.
    sequel = sequel[0] === codeOf(step.move) ? sequel.subarray(1) : yield* sequelOf(position, tables, isOwn);
    if (!sequel) return step;
  }
  return undefined;
}
