// Tells a skim that a variation starts with a move which is given there already.
import type { Move } from '../../rules/move';
import type { Replay } from '../../tree/replay';

interface LineRivals {
  /** The moves given where the line's first move stands. The main line has none. */
  readonly atStart?: Move[];
  /** The same for the last of its moves that had a variation, and how long the line was then. */
  atBranch: Move[];
  branchLength: number;
}

export class Rivals {
  private readonly lines: LineRivals[] = [{ atBranch: [], branchLength: 0 }];

  /** Before the replay enters. */
  enter(replay: Replay): void {
    const line = this.lines[replay.depth];
    if (line.branchLength !== replay.length) line.atBranch = [replay.moveAt(replay.length - 1)];
    line.branchLength = replay.length;
    const atStart = (replay.length === 1 && line.atStart) || line.atBranch;
    this.lines[replay.depth + 1] = { atStart, atBranch: [], branchLength: 0 };
  }

  /** Before the replay leaves. Says whether the variation's first move was new. */
  leave(replay: Replay): boolean {
    const { atStart = [] } = this.lines[replay.depth];
    const first = replay.moveAt(0);
    return !atStart.includes(first) && atStart.push(first) > 0;
  }
}
