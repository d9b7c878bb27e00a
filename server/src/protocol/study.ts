// What the engine features add to the protocol. Types only.
import type { GraphPoint } from '../../../core/chess/reading/moveList';

/** The client names the program with each request, so no setting that the server is sent can start one. */
export interface EngineChoice {
  readonly engine?: string;
}

export interface EngineLine {
  readonly score: string;
  /** White's winning chances, from 0 to 100. */
  readonly chances: number;
  /** In standard notation, and move by move in UCI's. */
  readonly text: string;
  readonly moves: readonly string[];
}

export interface LiveAnalysis {
  /** The position that it is about. */
  readonly fen: string;
  readonly depth: number;
  readonly lines: readonly EngineLine[];
}

export interface ReviewPoint extends GraphPoint {
  readonly verdict?: string;
}

export interface ReviewSummary {
  readonly lastIndex: number;
  /** Says so, if the points are not of the whole main line. */
  readonly note?: string;
  readonly points: readonly ReviewPoint[];
  readonly accuracy: { readonly white?: number; readonly black?: number };
}
