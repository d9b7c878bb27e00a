// The public types of an engine.
import type { Position } from './position';
import type { Evaluation, GameTree, WritableGame } from './tree';

export interface EngineOptions {
  /** A UCI engine's path or name, or `'built-in'`. The default is an installed Stockfish, or else the built-in one. */
  readonly engine?: string;
  /** The engine's own, such as `{ Hash: 256 }`. */
  readonly options?: Readonly<Record<string, string | number | boolean>>;
  /** How many engines share a review. The default is one for each core, up to four. */
  readonly jobs?: number;
  /** Told of an option that cannot be set. The default is `process.emitWarning`. */
  readonly onWarning?: (message: string) => void;
}

export interface SearchOptions {
  /** In half-moves. The default is 12. */
  readonly depth?: number;
  /** In milliseconds for a position, in place of `depth`. */
  readonly time?: number;
  /** The call then rejects with its reason. */
  readonly signal?: { readonly aborted: boolean };
}

export interface AnalyseOptions extends SearchOptions {
  /** How many of the best moves to give. The default is 1. */
  readonly lines?: number;
}

export interface EngineLine {
  readonly evaluation: Evaluation;
  readonly depth: number;
  /** Best play from the position, in each notation. */
  readonly san: string[];
  readonly uci: string[];
}

export interface ReviewedMove {
  readonly ply: number;
  readonly san: string;
  /** In pawns, or else in moves to mate, from White's side. */
  readonly evaluation: number | null;
  readonly mate: number | null;
  readonly verdict: 'inaccuracy' | 'mistake' | 'blunder' | null;
  readonly best: string | null;
  readonly allows: readonly string[];
  readonly misses: readonly string[];
  readonly text: string | null;
}

export interface GameReview {
  readonly accuracy: { readonly white: number | null; readonly black: number | null };
  readonly moves: readonly ReviewedMove[];
  /** A copy of the game, with the scores, verdicts and better lines written in. */
  readonly game: GameTree;
}

export interface Engine {
  /** As it calls itself. */
  readonly name: string;
  /** The best lines, the best first. None if the side to move has no move. */
  analyse(position: string | Position, options?: AnalyseOptions): Promise<EngineLine[]>;
  /** Judges the main line. */
  review(game: WritableGame, options?: SearchOptions): Promise<GameReview>;
  /** Until then, the engine keeps the program running. */
  close(): Promise<void>;
}
