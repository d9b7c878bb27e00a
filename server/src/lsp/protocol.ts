// What the server offers beyond LSP. Types only, so the client can import them.
import type { Position, TextEdit } from 'vscode-languageserver';
import type { Conversion } from '../core/convert/convert';
import type { Frame, Navigation } from '../core/frame';
import type { Action, Refusal, RuleSet } from '../core/language';
import type { GameAnswer, GameQuery } from './games/protocol';
import type { EngineChoice, LiveAnalysis, ReviewSummary } from './study/protocol';

export interface InitializationOptions {
  /** The client draws the preview and the status bar, and can show pictures in a hover. */
  readonly preview?: boolean;
  /** Translations, as in `l10n/`. */
  readonly messages?: Record<string, string>;
  readonly settings?: unknown;
}

/** The cursor. `index` picks a step that has no text of its own. */
export interface Place {
  readonly position: Position;
  readonly index?: number;
}

export interface PlaceParams extends Place {
  readonly uri: string;
}

export interface DocumentChange {
  /** The version of the text that the edits are for. */
  readonly version: number;
  readonly edits: TextEdit[];
  /** In the edited text. */
  readonly cursor: Position;
  readonly confirm?: string;
}

export type ExportRequest =
  | { readonly format: 'fen' | 'pgn' | 'chess' }
  | { readonly format: 'svg'; readonly flipped: boolean }
  | { readonly format: 'page'; readonly template: string; readonly title: string };

export interface Requests {
  'scoresheet/frame': {
    params: PlaceParams;
    result: { readonly version: number; readonly frame?: Frame; readonly review?: ReviewSummary } | null;
  };
  'scoresheet/navigate': {
    params: PlaceParams & { readonly navigation: Navigation; readonly isOnMainLine?: boolean };
    result: Place | null;
  };
  'scoresheet/act': { params: PlaceParams & { readonly action: Action }; result: DocumentChange | Refusal };
  /** Runs until the search ends or is cancelled. */
  'scoresheet/analyse': { params: PlaceParams & EngineChoice; result: LiveAnalysis | Refusal };
  'scoresheet/review': {
    params: PlaceParams & EngineChoice & { readonly depth?: number };
    result: { readonly summary: string } | Refusal | null;
  };
  'scoresheet/clearReview': { params: { readonly uri: string }; result: null };
  'scoresheet/gameQuery': { params: PlaceParams & { readonly query: GameQuery }; result: GameAnswer | null };
  'scoresheet/export': { params: PlaceParams & ExportRequest; result: Conversion | Refusal };
}

/** What the server asks of our own client. */
export interface ClientRequests {
  'scoresheet/listFiles': { params: object; result: string[] };
  'scoresheet/readFile': { params: { readonly uri: string }; result: string };
}

export interface Notifications {
  'scoresheet/analysis': LiveAnalysis;
  'scoresheet/reviewProgress': { readonly done: number; readonly total: number };
  /** The text or the settings have changed, and requests now answer for the new ones. */
  'scoresheet/status': { readonly uri: string; readonly version: number; readonly rules?: RuleSet };
}
