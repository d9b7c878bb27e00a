// When each position is due, by FSRS.
import { FSRSAlgorithm, Rating, type FSRSState } from 'ts-fsrs';
import { writeFen, withoutCounters } from '../chess/rules/fen';
import type { Position } from '../chess/rules/position';

const DAY = 24 * 60 * 60 * 1000;

/** An answer given. `move` is the prepared one, in UCI notation, also where another was played. */
export interface GivenAnswer {
  readonly position: string;
  readonly move: string;
  readonly right: boolean;
  /** A puzzle's own text, where its file is too long to be searched for it. */
  readonly pgn?: string;
}

export interface Attempt extends GivenAnswer {
  /** In milliseconds since 1970. */
  readonly time: number;
}

/** A FEN without its counters. Unlike our hash, it can never change. */
export function positionName(position: Position): string {
  return withoutCounters(writeFen(position));
}

export class TrainingProgress {
  private readonly algorithm = new FSRSAlgorithm({ enable_fuzz: false });
  private readonly attempts = new Map<string, Attempt[]>();

  /** Attempts may be added in any order. A duplicate counts once, since merging two logs may repeat it. */
  add(attempt: Attempt): void {
    const { position, move, time, right } = attempt;
    const known = this.attempts.get(position) ?? [];
    this.attempts.set(position, known);
    if (!known.some((each) => each.time === time && each.move === move && each.right === right))
      known.push(attempt);
  }

  get isEmpty(): boolean {
    return this.attempts.size === 0;
  }

  positions(): Iterable<string> {
    return this.attempts.keys();
  }

  /** Whether any move that was asked there is due. */
  isDue(position: string, now: number): boolean {
    const moves = new Set(this.attempts.get(position)?.map(({ move }) => move));
    return [...moves].some((move) => (this.dueTime(position, [move]) ?? Infinity) <= now);
  }

  /** The texts that the log has of the puzzles with this position. */
  textsOf(position: string): string[] {
    return [...new Set(this.attempts.get(position)?.flatMap(({ pgn }) => pgn ?? []))];
  }

  /**
   * When a position is due, or undefined if it is new. Only attempts at these moves count, so a changed move is learnt
   * anew.
   */
  dueTime(position: string, moves: readonly string[]): number | undefined {
    const history = this.attempts.get(position)?.filter(({ move }) => moves.includes(move)) ?? [];
    history.sort((a, b) => a.time - b.time || Number(a.right) - Number(b.right));
    const last = history.at(-1);
    // A missed position stays due until it is answered correctly, even if the clock that logged it was wrong.
    if (!last?.right) return last && 0;
    let memory: FSRSState | null = null;
    for (const [i, { time, right }] of history.entries()) {
      const days = i > 0 ? Math.round((time - history[i - 1].time) / DAY) : 0;
      memory = this.algorithm.next_state(memory, days, right ? Rating.Good : Rating.Again);
    }
    // Due half a day early, so that tomorrow's session may be earlier in the day than today's.
    return last.time + (this.algorithm.next_interval(memory?.stability ?? 0, 0) - 0.5) * DAY;
  }
}
