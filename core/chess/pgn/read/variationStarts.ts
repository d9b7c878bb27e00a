// Lets the fast reader notice a variation that repeats a move already given in the same position.
import type { Move } from '../../rules/move';
import type { Replay } from '../../tree/replay';

interface LineStarts {
  /** The moves already given in the position where this line starts. The main line has none. */
  readonly atStart?: Move[];
  /** The moves given at the line's latest branch, and the line's length at that branch. */
  atBranch: Move[];
  branchLength: number;
}

export class VariationStarts {
  private readonly lines: LineStarts[] = [{ atBranch: [], branchLength: 0 }];

  /** Call before `replay.enter`. */
  enter(replay: Replay): void {
    const line = this.lines[replay.depth];
    if (line.branchLength !== replay.length) line.atBranch = [replay.moveAt(replay.length - 1)];
    line.branchLength = replay.length;
    const atStart = (replay.length === 1 && line.atStart) || line.atBranch;
    this.lines[replay.depth + 1] = { atStart, atBranch: [], branchLength: 0 };
  }

  /** Call before `replay.leave`. Returns true if the variation's first move was new. */
  leave(replay: Replay): boolean {
    const { atStart = [] } = this.lines[replay.depth];
    const first = replay.moveAt(0);
    return !atStart.includes(first) && atStart.push(first) > 0;
  }
}
