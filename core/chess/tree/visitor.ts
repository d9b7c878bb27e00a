// The visitor interface between the readers of games and everything that consumes games.
import type { Problem } from '../../language/contract';
import type { Span } from '../../text/edits';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { RuleSet } from '../rules/rules';

/** What stands beside the moves. */
export type Note = (
  | { readonly kind: 'sign'; readonly nag: number }
  | { readonly kind: 'comment'; readonly words: string }
  /** A result that closes a variation. */
  | { readonly kind: 'result'; readonly result: string }
  /** Text that says nothing of the game but must not be lost, such as a `%` line. */
  | { readonly kind: 'aside'; readonly written: string }
) & {
  /** As PGN had it, and where. A note that was not read from PGN has neither. */
  readonly written?: string;
  readonly offset?: number;
};

export interface TagPair {
  readonly name: string;
  readonly value: string;
}

/** Readers reuse it, and its position, so both are only good during the call. */
export interface PlayedMove {
  readonly move: Move;
  readonly san: string;
  /** From the first move of a move file that only the basic rules allow. `san` is then its coordinates. */
  readonly isBasicOnly?: boolean;
  readonly after: Position;
  /** Where it is written. A move that a program added is at NOWHERE. */
  readonly start: number;
  readonly end: number;
}

export const NOWHERE = -1;

export interface GameStart {
  /**
   * None for a variant that is not chess, or a FEN that does not read. Not to be played on. In a game with no moves it
   * may be a diagram, with no king.
   */
  readonly position?: Position;
  readonly rules: RuleSet;
  /** Where the tags or directives end. */
  readonly offset: number;
}

export interface GameEnd extends Span {
  /** As the moves end, or else as the tag or the final position gives it. */
  readonly result: string;
  /** How many moves of the main line were played. */
  readonly plies: number;
  readonly problems: readonly Problem[];
}

/**
 * Receives one game in text order. Readers skip the work for methods that are not defined. A visitor must not read another text during a call. A reader may ask for a
 * visitor, and then find that no game is left.
 */
export interface GameVisitor<Result> {
  /**
   * `quoted` is the value as PGN had it, with its quotes. A `number` never stands for two different tags, so it can key a
   * `TagCache`.
   */
  tag?(name: string, value: string, quoted?: string, number?: number): void;
  start?(start: GameStart): void;
  move?(played: PlayedMove): void;
  /** A word that stands for a move but cannot be played, or comes after one. */
  unplayed?(word: string, offset: number): void;
  /** Belongs to the last move of its line, or else to the line's start. */
  note?(note: Note): void;
  /** A variation opens, in place of the last move. */
  enter?(offset: number): void;
  leave?(offset: number): void;
  /**
   * A much cheaper alternative to `move`, called only for PGN with no error. The first `count` moves are valid only
   * during the call.
   */
  mainLine?(moves: ArrayLike<Move>, count: number, hasVariations: boolean): void;
  /**
   * Takes the place of every call of `move`, for a reader that has already played a game and found no variation in it.
   * Any notes are told afterwards. The first `count` moves are valid only during the call.
   */
  bareMoves?(moves: ArrayLike<Move>, count: number, piecesLeft: number): void;
  end(end: GameEnd): Result;
}
