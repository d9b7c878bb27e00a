// What the server offers for repertoires. Types only.
import type { Location, Range, TextEdit } from 'vscode-languageserver';
import type { Refusal } from '../../../core/language/contract';
import type { GameAddress } from './database';

/** Takes the number that the server gave with a fix or a gap. */
export type AddMoveCommand = 'scoresheet.addPreparedMove';

export interface GameChoice {
  readonly range: Range;
  readonly title: string;
  readonly detail: string;
  readonly white?: string;
  readonly black?: string;
  /** Half-moves, in all its lines. */
  readonly moves: number;
  /** The name of the repertoire that it is a chapter of. */
  readonly repertoire?: string;
  /** It has moves from the usual start, and is no finished game. */
  readonly looksPrepared: boolean;
}

/** One game, with the place that a message is to name. */
export interface GameCopy {
  readonly text: string;
  readonly language: string;
  readonly uri: string;
  readonly line: number;
}

export interface ListedGap {
  readonly reply: string;
  /** From the start, with the reply. */
  readonly line: string;
  readonly likelihood: string;
  readonly games: number;
  /** It rests on too few games for its likelihood to tell much. */
  readonly isDoubtful: boolean;
  /** The move that the reply would follow. */
  readonly location: Location;
  /** For `AddMoveCommand`. None if the reply is there, and only its answer is missing. */
  readonly addition?: number;
}

export interface GapsReply {
  /** Those that reach the repertoire. */
  readonly games: number;
  readonly covered: string;
  readonly total: number;
  readonly gaps: readonly ListedGap[];
  readonly remarks: readonly string[];
}

export interface ComparedGame {
  readonly address: GameAddress;
  readonly title: string;
  readonly sentence: string;
  /** The position to open the game at. */
  readonly fen: string;
}

export interface FrequentDeparture {
  readonly line: string;
  readonly by: 'player' | 'opponent';
  readonly games: number;
  readonly first: ComparedGame;
}

export interface ComparisonReply {
  readonly totals: Readonly<Record<'player' | 'opponent' | 'end', number>>;
  readonly frequent: readonly FrequentDeparture[];
  readonly games: readonly ComparedGame[];
  readonly remarks: readonly string[];
}

interface Asked {
  readonly repertoire: string;
  /** As typed in the search box. */
  readonly search: string;
}

export interface RepertoireRequests {
  /** The games of an open document. */
  'scoresheet/gameChoices': {
    params: { readonly uri: string };
    result: { readonly version: number; readonly games: readonly GameChoice[] } | null;
  };
  /** The edits after which those games, by their places in that list, and no others are its chapters. */
  'scoresheet/markChapters': {
    params: {
      readonly uri: string;
      readonly version: number;
      readonly repertoire: string;
      readonly games: readonly number[];
    };
    result: { readonly edits: TextEdit[] } | Refusal;
  };
  'scoresheet/repertoires': {
    params: object;
    result: readonly { readonly name: string; readonly chapters: number }[];
  };
  'scoresheet/merge': {
    params: { readonly games: readonly GameCopy[]; readonly plies?: number; readonly isBare?: boolean };
    result: { readonly text: string } | Refusal;
  };
  'scoresheet/gaps': { params: Asked; result: GapsReply | Refusal };
  'scoresheet/compare': { params: Asked & { readonly player: string }; result: ComparisonReply | Refusal };
}
