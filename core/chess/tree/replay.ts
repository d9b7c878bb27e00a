// Keeps the position while a game is gone through in the order of its text, in and out of variations.
import { NO_MOVE, type Move } from '../rules/move';
import { Position } from '../rules/position';

/** One line of play. The position before its last move is only worked out when a variation asks for it. */
class LineReplay {
  readonly position = new Position();
  readonly moves: Move[] = [];
  count = 0;
  private readonly behind = new Position();
  private start = this.behind;
  private caughtUp = 0;

  /** `start` must stay as it is until the line ends. */
  begin(start: Position): void {
    this.position.copyFrom(start);
    this.start = start;
    this.count = this.caughtUp = 0;
  }

  beforeLastMove(): Position {
    if (this.caughtUp === 0) this.behind.copyFrom(this.start);
    for (; this.caughtUp < this.count - 1; this.caughtUp++) {
      if (this.moves[this.caughtUp] !== NO_MOVE) this.behind.play(this.moves[this.caughtUp]);
    }
    return this.behind;
  }
}

/** Once it has been as deep as a game goes, it allocates nothing. */
export class Replay {
  /** How many variations are open. */
  depth: number = 0;
  private level = new LineReplay();
  private readonly levels = [this.level];

  /** The same object for as long as the line is the same. */
  get position(): Position {
    return this.level.position;
  }

  /** How many moves the current line has had. */
  get length(): number {
    return this.level.count;
  }

  /** Of the current line, up to `length`. */
  get moves(): readonly Move[] {
    return this.level.moves;
  }

  /** Of the current line. */
  moveAt(index: number): Move {
    return this.level.moves[index];
  }

  /** Of the current line, which must have a move. */
  beforeLastMove(): Position {
    return this.level.beforeLastMove();
  }

  begin(start: Position): this {
    this.depth = 0;
    (this.level = this.levels[0]).begin(start);
    return this;
  }

  /** NO_MOVE stands for a move that cannot be played, so that its variations still start from the right place. */
  play(move: Move): void {
    const { level } = this;
    level.moves[level.count++] = move;
    if (move !== NO_MOVE) level.position.play(move);
  }

  enter(): void {
    const start = this.level.beforeLastMove();
    (this.level = this.levels[++this.depth] ??= new LineReplay()).begin(start);
  }

  leave(): void {
    this.level = this.levels[--this.depth];
  }
}
