import type { Card } from '../../../core/training/selection';

/** What a drill or a file of puzzles has to ask. */
export interface Material {
  readonly title: string;
  readonly cards: readonly Card[];
  /** There may be more new ones than these. */
  readonly isCapped?: boolean;
  /** What was left out, and why. */
  readonly notes: readonly string[];
}
