// What the engine features add to the protocol. Types only.
import type { Location, Position } from 'vscode-languageserver';
import type { GraphPoint } from '../../../core/chess/reading/moveList';
import type { Shape } from '../../../core/chess/steps/scene';
import type { Fault } from '../../../core/chess/study/review';
import type { SummaryTables } from '../../../core/chess/study/summary';
import type { Refusal } from '../../../core/language/contract';
import type { CursorParams } from './cursor';
import type { GameCopy } from './repertoire';

/** The client sends these with each request, so no setting that the server is sent can start a program. */
export interface EngineChoice {
  readonly engine?: string;
  readonly options?: unknown;
  /** Of a review. */
  readonly depth?: number;
}

export interface EngineFiles {
  readonly script: Uint8Array;
  readonly wasm: Uint8Array;
}

export interface AnalysisOptions {
  readonly lineCount?: number;
  /** The search then has no limit. */
  readonly isDeep?: boolean;
  /** What the other side would play, were it to move again. */
  readonly isThreat?: boolean;
}

export interface EngineMove {
  readonly uci: string;
  /** With its number, where it needs one. */
  readonly text: string;
  /** The position after it. */
  readonly fen: string;
}

export interface EngineLine {
  readonly score: string;
  /** White's winning chances, from 0 to 100. */
  readonly chances: number;
  readonly moves: readonly EngineMove[];
}

export interface LiveAnalysis {
  readonly engine: string;
  readonly depth: number;
  readonly lines: readonly EngineLine[];
  /** The search has reached its limit. */
  readonly isDone?: boolean;
}

/** A rating, or one of the two ends that no rating reaches. */
export type Strength = number | 'beginner' | 'full';

export interface ReviewPoint extends GraphPoint {
  /** These are only for a fault. */
  readonly text?: string;
  readonly shapes?: readonly Shape[];
}

export interface ReviewSummary {
  readonly lastIndex: number;
  /** Says so, if the points are not of the whole main line. */
  readonly note?: string;
  readonly points: readonly ReviewPoint[];
  readonly accuracy: { readonly white?: number; readonly black?: number };
  /** It was read from the text. */
  readonly isSaved: boolean;
}

/** A move of a main line, in a form that outlives edits. */
export interface MoveAddress {
  readonly uri: string;
  /** Its game's tags, without white space. */
  readonly tags: string;
  readonly index: number;
  readonly positionKey: number;
}

export interface GamesReview {
  /** How many of the games have had their turn. */
  readonly done: number;
  readonly tables: SummaryTables<MoveAddress & { readonly title: string }>;
  readonly advice: readonly string[];
  /** For each game that was left out, why. */
  readonly skipped: readonly string[];
}

export interface RepertoireFault {
  readonly fault: Fault;
  readonly text: string;
  readonly chapter: string;
  readonly location: Location;
}

/** Those that run an engine give null if they are called off. */
export interface StudyRequests {
  /** Runs until the search ends or is cancelled. Its notifications repeat `id`. */
  'scoresheet/analyse': {
    params: CursorParams & EngineChoice & AnalysisOptions & { readonly id?: number };
    result: LiveAnalysis | Refusal;
  };
  /** The moves to write: the user's, if there is one, and then the engine's, unless the game is over or it fails. */
  'scoresheet/reply': {
    params: CursorParams & EngineChoice & { readonly move?: string; readonly strength: Strength };
    result: { readonly moves: readonly string[]; readonly failure?: string } | Refusal | null;
  };
  'scoresheet/review': {
    params: CursorParams & EngineChoice;
    result: { readonly summary: string } | Refusal | null;
  };
  /** Whether the game at the cursor has a review of all its moves. */
  'scoresheet/isReviewed': { params: CursorParams; result: boolean };
  /** That game as PGN, with its review written in. */
  'scoresheet/reviewedText': {
    params: CursorParams;
    result: { readonly version: number; readonly text: string } | Refusal;
  };
  'scoresheet/clearReview': { params: { readonly uri: string }; result: null };
  /** `games` are where they start. What is known so far comes in `scoresheet/gamesReviewed`. */
  'scoresheet/reviewGames': {
    params: EngineChoice & {
      readonly uri: string;
      readonly version: number;
      readonly games: readonly Position[];
      readonly player: string;
    };
    result: Refusal | null;
  };
  'scoresheet/locateMove': { params: MoveAddress; result: Position | null };
  /** The keys of the positions from which the workspace's own puzzles start. */
  'scoresheet/madePuzzles': { params: object; result: number[] };
  /** `skipped` says why this one game gives none. `made` comes back with the new puzzles' positions added. */
  'scoresheet/puzzles': {
    params: EngineChoice & {
      readonly game: GameCopy;
      readonly player: string;
      readonly made?: readonly number[];
    };
    result:
      | {
          readonly puzzles: readonly string[];
          readonly mistakes: number;
          readonly repeats: number;
          readonly made: number[];
        }
      | { readonly skipped: string }
      | Refusal
      | null;
  };
  'scoresheet/checkRepertoire': {
    params: EngineChoice & { readonly repertoire: string };
    result:
      | {
          readonly moves: number;
          readonly faults: readonly RepertoireFault[];
          readonly skipped: readonly string[];
        }
      | Refusal
      | null;
  };
}

export interface StudyNotifications {
  'scoresheet/analysis': LiveAnalysis & { readonly id?: number };
  /** `share` goes from 0 to 1. */
  'scoresheet/engineProgress': { readonly method: keyof StudyRequests; readonly share: number };
  'scoresheet/gamesReviewed': GamesReview;
}
