// Adds up reviewed games: overall, by opening, and by the time that was left.
import type { Colour } from '../rules/piece';
import { accuracyOf, type Fault, type JudgedMove } from './review';

/** One side of a reviewed game. */
export interface JudgedSide {
  readonly colour: Colour;
  readonly moves: readonly JudgedMove[];
  readonly opening?: string;
  /** By half-move from 0, the seconds left after it. */
  readonly clocks: readonly (number | null)[];
}

/** In seconds. The last group has no bound. */
export const TIME_BOUNDS: readonly number[] = [10, 60, 300, Infinity];

export class ReviewTotals {
  moves: number = 0;
  readonly faults: Record<Fault, number> = { inaccuracy: 0, mistake: 0, blunder: 0 };
  private readonly accuracies: number[] = [];

  get games(): number {
    return this.accuracies.length;
  }

  /** The mean of each game's accuracy. One harmonic mean over all moves would be dominated by the few worst. */
  get accuracy(): number {
    return Math.round(this.accuracies.reduce((sum, each) => sum + each, 0) / this.games);
  }

  add({ colour, moves }: Pick<JudgedSide, 'colour' | 'moves'>): this {
    const accuracy = accuracyOf(moves, colour);
    if (accuracy !== undefined) this.accuracies.push(accuracy);
    this.moves += moves.length;
    for (const { fault } of moves) if (fault) this.faults[fault]++;
    return this;
  }
}

export class Summary {
  readonly overall: ReviewTotals = new ReviewTotals();
  /** By its family, as "Sicilian Defense", and the side. */
  readonly byOpening = new Map<
    string,
    { readonly family: string; readonly colour: Colour; readonly totals: ReviewTotals }
  >();
  /** One for each of TIME_BOUNDS. */
  readonly byTime: readonly ReviewTotals[] = TIME_BOUNDS.map(() => new ReviewTotals());

  add(side: JudgedSide): void {
    const { colour, moves, opening, clocks } = side;
    this.overall.add(side);
    const family = opening?.replace(/^\S+ |[:,].*/g, '') ?? '';
    const group = this.byOpening.get(family + colour) ?? { family, colour, totals: new ReviewTotals() };
    this.byOpening.set(family + colour, group);
    group.totals.add(side);
    const timeGroupOf = ({ step }: JudgedMove): number =>
      TIME_BOUNDS.findIndex((bound) => (clocks.at(step.index - 1) ?? Infinity) < bound);
    for (const [at, totals] of this.byTime.entries())
      totals.add({ colour, moves: moves.filter((move) => timeGroupOf(move) === at) });
  }
}
