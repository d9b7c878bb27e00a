import type { Grid, SpriteShape, Sprite } from '../grid/scene';
import { scorerOf, type Hand, type Match, type Pair } from './match';

const SHAPES: Readonly<Record<Hand, SpriteShape>> = { CAILLOU: 'rock', PAPIER: 'paper', CISEAUX: 'scissors' };

export interface ChifoumiScene {
  readonly kind: 'chifoumi';
  /** One square for each player's hand. */
  readonly grid: Grid;
  readonly names: Pair<string>;
  readonly scores: Pair<number>;
  readonly target?: number;
  readonly outcome: string;
  readonly isOver: boolean;
}

export function chifoumiScene(match: Match, round: number): ChifoumiScene {
  const hands = round > 0 ? match.rounds[round - 1] : undefined;
  const sprites = [0, 1].map((square): Sprite => {
    if (!hands) return { shape: 'unknown', square };
    return { shape: SHAPES[hands[square]], square, isHighlighted: scorerOf(hands) === square };
  });
  return {
    kind: 'chifoumi',
    grid: { columns: 2, rows: 1, obstacles: [], lines: [], sprites },
    names: match.names,
    scores: match.scoresAfter(round),
    target: match.target,
    outcome: match.outcomeAfter(round),
    isOver: match.isOverAfter(round),
  };
}
