// The moves of a file that have been played, held compactly: a file may have millions.
import { whyIllegal } from '../rules/fen';
import { fullMove } from '../rules/fullRules';
import { NO_MOVE } from '../rules/move';
import type { Position } from '../rules/position';
import { validMove, type Gesture } from '../rules/rules';
import { CHECKPOINT_INTERVAL } from '../steps/step';
import type { MoveFileHeader } from './header';

const SHORTEST_MOVE = 'e2e4'.length;

export class MoveFileGame {
  /** How many moves have been played. The two arrays are longer, so that they never grow. */
  length: number = 0;
  readonly moves: Int32Array;
  /** Where each move's line starts. */
  readonly lineStarts: Int32Array;
  /** After the last move. */
  readonly position: Position;
  /** The last step that is legal under the full rules, or -1 if the start position is not. */
  lastOrthodoxIndex: number;
  private readonly checkpoints: Position[];

  constructor(
    readonly header: MoveFileHeader,
    textLength: number,
  ) {
    this.moves = new Int32Array(Math.ceil(textLength / SHORTEST_MOVE));
    this.lineStarts = new Int32Array(this.moves.length);
    this.position = header.start.clone();
    this.checkpoints = [header.start];
    this.lastOrthodoxIndex = whyIllegal(header.start) ? -1 : 0;
  }

  get isOrthodox(): boolean {
    return this.lastOrthodoxIndex === this.length;
  }

  /** Plays the move if it is valid, and says whether it was. */
  play(gesture: Gesture, lineStart: number): boolean {
    const { position, header } = this;
    const move = validMove(position, gesture, header.rules);
    if (move === NO_MOVE) return false;
    const { from, to, promotion } = gesture;
    if (this.isOrthodox && (header.rules === 'full' || fullMove(position, from, to, promotion) === move)) {
      this.lastOrthodoxIndex++;
    }
    position.play(move);
    this.moves[this.length] = move;
    this.lineStarts[this.length] = lineStart;
    if (++this.length % CHECKPOINT_INTERVAL === 0) this.checkpoints.push(position.clone());
    return true;
  }

  positionAt(index: number): Position {
    const checkpoint = Math.floor(index / CHECKPOINT_INTERVAL);
    const position = this.checkpoints[checkpoint].clone();
    for (let i = checkpoint * CHECKPOINT_INTERVAL; i < index; i++) position.play(this.moves[i]);
    return position;
  }
}
