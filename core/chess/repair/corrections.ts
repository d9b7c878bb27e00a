// Lists the small corrections worth trying, at the unplayable move or before it.
import { NO_MOVE, type Move } from '../rules/move';
import { Position } from '../rules/position';
import { validMoves } from '../rules/rules';
import { COST, slipCost, type MarkChecker } from './costs';
import type { Correction, Scoresheet } from './scoresheet';

/**
 * In half-moves. After a missing move each side plays the other's moves, which soon becomes illegal under the full
 * rules.
 */
const LONGEST_PLAY_OUT_OF_TURN = 8;

/** The reorderings to try: two neighbouring moves, two consecutive moves of one side, and two whole move pairs. */
const SWAPS = [
  [1, 0],
  [2, 1, 0],
  [2, 3, 0, 1],
];

export class CorrectionLister {
  private readonly scratch = new Position();

  constructor(
    private readonly scoresheet: Scoresheet,
    private readonly marks: MarkChecker,
  ) {}

  /** `position` is the one before the entry. */
  *at(at: number, position: Position): Generator<Correction> {
    const moves = validMoves(position, this.scoresheet.rules);
    yield* this.changes(at, position, moves);
    if (this.scoresheet.entries[at].isPartial) return;
    yield* this.insertions(at, position, moves);
    yield* this.swaps(at, position);
    yield* this.removals(at);
  }

  private *changes(at: number, position: Position, moves: readonly Move[]): Generator<Correction> {
    const entry = this.scoresheet.entries[at];
    if (!entry.spelling) return;
    for (const move of moves) {
      if (move === this.scoresheet.played[at]) continue;
      const markCost = this.marks.play(this.scratch.copyFrom(position), move, entry);
      const cost = slipCost(entry.spelling, position, move) + markCost;
      yield { kind: 'change', at, resume: at + 1, moves: [move], cost };
    }
  }

  /** Inserts one move. Pairs of moves are too many to try, except where the move numbers show two missing. */
  private *insertions(at: number, position: Position, moves: readonly Move[]): Generator<Correction> {
    const { gap, isNumbered, rules, played } = this.scoresheet;
    const missing = gap?.places.includes(at) ? gap.length : 0;
    if (missing === 0 && rules === 'full' && at < played.length - LONGEST_PLAY_OUT_OF_TURN) return;
    const base = missing > 0 ? 0 : isNumbered ? COST.hiddenGap : COST.unnumberedGap;
    for (const move of moves) {
      const cost = base + this.marks.play(this.scratch.copyFrom(position), move);
      const lines = missing === 2 ? validMoves(this.scratch, rules).map((reply) => [move, reply]) : [[move]];
      for (const line of lines) yield { kind: 'insert', at, resume: at, moves: line, cost };
    }
  }

  private *swaps(at: number, position: Position): Generator<Correction> {
    const { entries } = this.scoresheet;
    for (const offsets of SWAPS) {
      const resume = at + offsets.length;
      if (resume > entries.length) return;
      const order = offsets.map((offset) => at + offset);
      const moves: Move[] = [];
      let cost: number = COST.swap;
      this.scratch.copyFrom(position);
      for (const index of order) {
        const move = entries[index].moveIn(this.scratch);
        if (move === NO_MOVE) break;
        cost += this.marks.play(this.scratch, move, entries[index]);
        moves.push(move);
      }
      if (moves.length === order.length) yield { kind: 'swap', at, resume, moves, order, cost };
    }
  }

  private *removals(at: number): Generator<Correction> {
    const written = (from: number, length: number): string =>
      JSON.stringify(this.scoresheet.entries.slice(from, from + length).map(({ spelling }) => spelling));
    for (const length of [1, 2]) {
      if (at >= length && written(at, length) === written(at - length, length))
        yield { kind: 'remove', at, resume: at + length, moves: [], cost: COST.doubled };
    }
  }
}
