import { leadOf, type Score } from '../engine/score';
import { EMPTY, type Colour } from '../rules/piece';
import type { MoveToExplain } from './explanation';
import { playLine, playMove, type Ply } from './line';

/** The move, and the two lines to compare. */
export interface Choice {
  readonly mover: Colour;
  readonly played: Ply;
  readonly refutation: readonly Ply[];
  readonly best: readonly Ply[];
  /** The opponent's last move, if it was a capture. */
  readonly lastCapture?: Ply;
  readonly before: Score;
  readonly after: Score;
}

export function choiceOf({ position, move, before, after, previous }: MoveToExplain): Choice {
  const played = playMove(position, move);
  const last = previous && playMove(previous.position, previous.move);
  return {
    mover: position.turn,
    played,
    refutation: playLine(played.after, after.line),
    best: playLine(position, before.line),
    lastCapture: last?.victim === EMPTY ? undefined : last,
    before: before.score,
    after: after.score,
  };
}

/** How many centipawns the move gives away. */
export function fallOf({ mover, before, after }: Choice): number {
  return leadOf(before, mover) - leadOf(after, mover);
}
