// A game's moves, numbered as they are stored: each line to its end, and then the alternatives that it passed.
import { DEEPEST_VARIATION, MOST_MOVES, MOST_VARIATIONS } from '../pgn/syntax/limits';
import type { Move } from '../rules/move';
import { Damage } from './bytes';

/** The number of the start, which comes before move 0. */
export const START = -1;
/** No position has as many legal moves. */
const MOST_ALTERNATIVES = 1000;

/** Reused from game to game, so `moves` may be longer than `count`. */
export class MoveTree {
  count: number = 0;
  readonly moves: Move[] = [];
  /** By a move's number: those of the moves that could be played in its place. */
  readonly alternatives: Map<number, number[]> = new Map();
  /** Where the main line ends. */
  piecesLeft: number = 0;
  /** Its last position may be mate or stalemate, or leave a side too little to mate with. */
  mayBeDecided: boolean = true;
  /** The most half-moves in a row, in any line, with no capture or pawn move. */
  longestQuietRun: number = 0;
  /** Some move is given twice in one position. */
  hasRepeats: boolean = false;
  private readonly variationStarts = new Set<number>();
  private firstVariation = MOST_MOVES;

  /** The main line is the first so many moves. */
  get plies(): number {
    return Math.min(this.count, this.firstVariation);
  }

  get hasVariations(): boolean {
    return this.firstVariation < this.count;
  }

  /** Otherwise the move with the next number follows it. */
  endsLine(number: number): boolean {
    return number + 1 === this.count || (this.hasVariations && this.variationStarts.has(number + 1));
  }

  clear(): void {
    if (this.variationStarts.size > 0) {
      this.alternatives.clear();
      this.variationStarts.clear();
    }
    this.count = this.longestQuietRun = 0;
    this.firstVariation = MOST_MOVES;
    this.hasRepeats = false;
    this.mayBeDecided = true;
  }

  /** Returns the number of the new move. */
  add(move: Move): number {
    if (this.count === MOST_MOVES) throw new Damage(`it has over ${MOST_MOVES} half-moves`);
    this.moves[this.count] = move;
    return this.count++;
  }

  /** Makes the move just added an alternative to an earlier one. */
  startVariation(replaced: number, depth: number): void {
    const { moves, alternatives, variationStarts } = this;
    const number = this.count - 1;
    const others = alternatives.get(replaced) ?? [];
    if (variationStarts.size === MOST_VARIATIONS)
      throw new Damage(`it has over ${MOST_VARIATIONS} variations`);
    if (depth > DEEPEST_VARIATION)
      throw new Damage(`its variations are nested over ${DEEPEST_VARIATION} deep`);
    if (others.length === MOST_ALTERNATIVES)
      throw new Damage(`a move has over ${MOST_ALTERNATIVES} alternatives`);
    this.hasRepeats ||= [replaced, ...others].some((other) => moves[other] === moves[number]);
    others.push(number);
    alternatives.set(replaced, others);
    variationStarts.add(number);
    this.firstVariation = Math.min(this.firstVariation, number);
  }
}
