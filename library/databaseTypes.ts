// A database as programs see it.
import type { Filters } from './filters';
import type { GameTree } from './tree';

export interface DatabaseOptions {
  /** For bytes that have no byte order mark, and are neither UTF-8 nor Windows-1252. */
  readonly encoding?: string;
  /** How `.chess` files are read. */
  readonly rules?: 'basic' | 'full';
  readonly lenient?: boolean;
  /** How many threads may build the index. */
  readonly jobs?: number;
  /**
   * Told once of each file in another format that has damaged games, or things that are not carried over. The default
   * is `process.emitWarning`.
   */
  readonly onWarning?: (message: string) => void;
}

export interface ExploredMove {
  readonly san: string;
  readonly uci: string;
  /** Only where `fen` is a board alone, and so leaves the side to move open. */
  readonly side?: 'white' | 'black';
  /** With the unfinished ones, which are in none of the next three. */
  readonly games: number;
  readonly white: number;
  readonly draws: number;
  readonly black: number;
  /** Those of the first player that the filters name, if they name one. */
  readonly wins?: number;
  readonly losses?: number;
  /** The mean rating of those who played the move. */
  readonly rating: number | null;
  readonly lastYear: number | null;
}

export interface Exploration {
  readonly fen: string;
  /** With those that end in the position. */
  readonly games: number;
  /** The most played first. */
  readonly moves: readonly ExploredMove[];
}

export interface FoundGame extends GameTree {
  readonly path: string;
  /** The line that it starts on, and its place among the file's games, both from 1. */
  readonly line: number;
  readonly number: number;
}

/** Each call answers for the files as they are then. A filter that does not read, or a file that cannot be, throws. */
export interface Database {
  /** The position is that of `fen` or `moves`, or else the start. */
  explore(filters?: Filters): Promise<Exploration>;
  find(filters?: Filters): AsyncGenerator<FoundGame, void, undefined>;
  count(filters?: Filters): Promise<number>;
  /** Frees the memory that the index takes. */
  close(): Promise<void>;
}
