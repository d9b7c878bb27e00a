// Where a game leaves a repertoire.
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

/** The first move after which the position is not in the repertoire, even if the game returns later. */
export function departureOf(repertoire: Repertoire, start: Position, moves: readonly Move[]): Departure {
  let [position, count] = [start, 0];
  for (; count < moves.length && repertoire.movesAt(position.after(moves[count])); count++)
    position = position.after(moves[count]);
  const [played, expected] = [moves.at(count) ?? NO_MOVE, repertoire.movesAt(position) ?? []];
  const mover = position.turn === repertoire.side ? 'player' : 'opponent';
  return {
    ply: count + 1,
    position,
    played,
    by: played === NO_MOVE || expected.length === 0 ? 'end' : mover,
    expected,
  };
}
