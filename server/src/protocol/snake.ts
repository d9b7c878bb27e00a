// What a small game's view asks of the server besides frames and actions. Types only.
import type { Forecast } from '../../../core/games/snake/forecast';
import type { HighScores } from '../../../core/games/snake/highScores';
import type { SnakeSettings } from '../../../core/games/snake/settings';

/** A game in progress, which may be ahead of its text. */
export interface SnakeSoFar {
  readonly settings: SnakeSettings;
  /** A letter for every tick. */
  readonly moves: string;
}

export type GameQuery =
  | ({ readonly kind: 'forecast' } & SnakeSoFar)
  /** With a game that has just stopped, its score is added first. */
  | { readonly kind: 'highScores'; readonly stopped?: SnakeSoFar };

export type GameAnswer =
  { readonly kind: 'forecast'; readonly forecast: Forecast } | ({ readonly kind: 'highScores' } & HighScores);
