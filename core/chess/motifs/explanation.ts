// What a review says of one move, beyond its verdict.
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { Shape } from '../steps/scene';
import type { Evaluation } from '../engine/score';

/** By lichess's names. */
export type Motif =
  | 'mate'
  | 'backRankMate'
  | 'hangingPiece'
  | 'fork'
  | 'pin'
  | 'skewer'
  | 'discoveredAttack'
  | 'trappedPiece'
  | 'promotion';

export interface MoveToExplain {
  /** Before the move. */
  readonly position: Position;
  readonly move: Move;
  /** `?!`, `?` or `??`. Empty for a move that is no fault. */
  readonly sign: string;
  /** Of the position before the move. Its line starts with the best move. */
  readonly before: Evaluation;
  /** Of the position after it. Its line is the refutation, and is empty if the game is over or none is known. */
  readonly after: Evaluation;
  /** The opponent's move that led to `position`, and the position in which that was played. */
  readonly previous?: { readonly position: Position; readonly move: Move };
}

export interface Explanation {
  readonly allows: readonly Motif[];
  readonly misses: readonly Motif[];
  /** The one of those that the reason names. */
  readonly told?: { readonly way: 'allows' | 'misses'; readonly motif: Motif };
  /** "18... Nf6?? allows a fork: 19. Nc7+ wins the rook on a8." */
  readonly reason: string;
  /** The reason, and the better move if the reason does not name it: "… 18... Kd7 held." */
  readonly text: string;
  /** For the board as it is after the move. */
  readonly shapes: readonly Shape[];
}
