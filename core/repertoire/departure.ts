// Where a game leaves a repertoire.
import { positionKey } from '../chess/rules/key';
import { NO_MOVE, type Move } from '../chess/rules/move';
import type { Position } from '../chess/rules/position';
import type { Repertoire } from './repertoire';

export interface Departure {
  /** From 1. Where the game ends first, it is the half-move that was not played. */
  readonly ply: number;
  /** The position before that move. */
  readonly position: Position;
  /** NO_MOVE where the game ends first. */
  readonly played: Move;
  readonly by: 'player' | 'opponent' | 'end';
  readonly expected: readonly Move[];
}

/** A point of a game: how many half-moves have been played, and the position then. */
interface GamePoint {
  readonly count: number;
  readonly position: Position;
}

function departureAfter(from: GamePoint, repertoire: Repertoire, moves: readonly Move[]): Departure {
  let { count } = from;
  const position = from.position.clone();
  const ahead = position.clone();
  for (; count < moves.length; count++) {
    ahead.play(moves[count]);
    if (!repertoire.holds(positionKey(ahead))) break;
    position.play(moves[count]);
  }
  const played = moves.at(count) ?? NO_MOVE;
  const expected = repertoire.movesAt(position) ?? [];
  const mover = position.turn === repertoire.side ? 'player' : 'opponent';
  return {
    ply: count + 1,
    position,
    played,
    by: played === NO_MOVE || expected.length === 0 ? 'end' : mover,
    expected,
  };
}

/** Where the game next reaches the start of a chapter that is set up. */
function entryAfter(from: GamePoint, { entries }: Repertoire, moves: readonly Move[]): GamePoint | undefined {
  if (entries.size === 0) return undefined;
  const position = from.position.clone();
  for (let count = from.count; count < moves.length;) {
    position.play(moves[count++]);
    if (entries.has(positionKey(position))) return { count, position };
  }
  return undefined;
}

/**
 * The first move after which the position is not in the repertoire, even if the game returns later. Only a chapter that
 * is set up can be entered from outside, unless the player has left already. Nothing if the game is never inside.
 */
export function departureOf(
  repertoire: Repertoire,
  start: Position,
  moves: readonly Move[],
): Departure | undefined {
  const first = { count: 0, position: start };
  let entry = repertoire.movesAt(start)?.length ? first : entryAfter(first, repertoire, moves);
  let departure: Departure | undefined;
  while (entry) {
    departure = departureAfter(entry, repertoire, moves);
    const { ply, position, by } = departure;
    entry = by === 'player' ? undefined : entryAfter({ count: ply - 1, position }, repertoire, moves);
  }
  return departure;
}

/** Whether the game comes to a position where nothing more is prepared, entering and leaving as for `departureOf`. */
export function reachesLineEnd(repertoire: Repertoire, start: Position, moves: Iterable<Move>): boolean {
  const { entries, side } = repertoire;
  const position = start.clone();
  let isInside = !!repertoire.movesAt(start)?.length;
  for (const move of moves) {
    if (!isInside && entries.size === 0) return false;
    const mover = position.turn;
    position.play(move);
    const prepared: readonly Move[] | undefined = isInside ? repertoire.movesAt(position) : undefined;
    if (prepared?.length === 0) return true;
    if (prepared) continue;
    if (isInside && mover === side) return false;
    isInside = entries.has(positionKey(position));
  }
  return false;
}
