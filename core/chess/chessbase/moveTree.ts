// A game's moves, numbered as they are stored: each line to its end, and then the alternatives that it passed.
import { DEEPEST_VARIATION, MOST_MOVES, MOST_VARIATIONS } from '../pgn/syntax/limits';
import type { Move } from '../rules/move';
import { Position } from '../rules/position';
import { Damage } from './bytes';

/** The number of the start, which comes before move 0. */
export const START = -1;
/** Move 0 follows no other, so its number is free to mean "none". */
export const NONE = 0;
/** No position has as many legal moves. */
const MOST_ALTERNATIVES = 1000;

/** Reused from game to game, so its arrays may be longer than `count`. */
export class MoveTree {
  count: number = 0;
  /** The main line is the first `plies` moves. */
  plies: number = 0;
  readonly moves: Move[] = [];
  /** By a move's number: the move that goes on with its line. */
  readonly next: number[] = [];
  /** By a move's number: the next move that could be played in its place. */
  readonly alternative: number[] = [];
  /** Where the main line ends. */
  readonly last: Position = new Position();
  /** The most half-moves in a row, in any line, with no capture or pawn move. */
  longestQuietRun: number = 0;
  /** Some move is given twice in one position. */
  hasRepeats: boolean = false;
  private variations = 0;
  private readonly depths: number[] = [];

  clear(): void {
    this.count = this.plies = this.variations = this.longestQuietRun = 0;
    this.hasRepeats = false;
  }

  /** Returns the number of the new move. */
  add(parent: number, move: Move): number {
    const number = this.count++;
    if (number === MOST_MOVES) throw new Damage(`it has over ${MOST_MOVES} half-moves`);
    this.moves[number] = move;
    this.next[number] = this.alternative[number] = NONE;
    if (parent !== number - 1) {
      this.addAlternative(parent + 1, number);
    } else {
      if (parent !== START) this.next[parent] = number;
      this.depths[number] = parent === START ? 0 : this.depths[parent];
      if (this.variations === 0) this.plies++;
    }
    return number;
  }

  private addAlternative(first: number, number: number): void {
    const { moves, alternative } = this;
    if (++this.variations > MOST_VARIATIONS) throw new Damage(`it has over ${MOST_VARIATIONS} variations`);
    if ((this.depths[number] = this.depths[first] + 1) > DEEPEST_VARIATION)
      throw new Damage(`its variations are nested over ${DEEPEST_VARIATION} deep`);
    for (let other = first, count = 1; ; other = alternative[other], count++) {
      this.hasRepeats ||= moves[other] === moves[number];
      if (count === MOST_ALTERNATIVES) throw new Damage(`it has over ${count} moves in one position`);
      if (alternative[other] === NONE) return void (alternative[other] = number);
    }
  }
}
