// What the four small games draw, in the preview and in a terminal. Plain JSON.

/** Squares are numbered row by row from the top left. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** One label for each column, and for each row. */
  readonly axes?: { readonly columns: readonly string[]; readonly rows: readonly string[] };
  readonly obstacles: readonly number[];
  readonly lines: readonly Stroke[];
  /** The later ones lie on top. */
  readonly sprites: readonly Sprite[];
}

/** A stroke through the middles of some squares. */
export interface Stroke {
  readonly kind: 'snake' | 'rival' | 'win';
  readonly squares: readonly number[];
}

export type SpriteShape =
  | 'robot'
  | 'wreck'
  | 'trail'
  | 'bump'
  | 'cross'
  | 'nought'
  | 'rock'
  | 'paper'
  | 'scissors'
  | 'unknown'
  | 'fruit'
  | 'head'
  | 'rivalHead';

export interface Sprite {
  readonly shape: SpriteShape;
  readonly square: number;
  /** The robot that it is, or belongs to. It gives the colour. */
  readonly owner?: number;
  /** Quarter turns clockwise from up. */
  readonly heading?: number;
  /** In degrees. */
  readonly hue?: number;
  /** Below 1 once it has begun to fade. */
  readonly strength?: number;
  readonly isHighlighted?: boolean;
}
