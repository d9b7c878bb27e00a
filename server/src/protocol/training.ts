// What the server offers for training. Types only.
import type { Colour } from '../../../core/chess/rules/piece';
import type { Refusal } from '../../../core/language/contract';
import type { TrainingAction, TrainingMode, TrainingSession } from '../../../core/training/session';
import type { TaskPosition } from '../../../core/training/task';
import type { TrainingView } from '../../../core/training/view';
import type { CursorParams } from './cursor';
import type { EngineChoice } from './study';

export interface DrillSubject {
  readonly job: 'drill';
  readonly repertoire: string;
  /** By title, since an edit moves it. `rank` counts the earlier chapters of the file that have the same. */
  readonly chapter?: { readonly uri: string; readonly title: string; readonly rank: number };
  readonly line?: { readonly start: TaskPosition; readonly moves: readonly string[] };
}

export interface GuessSubject {
  readonly job: 'guess';
  readonly place: CursorParams;
  readonly side: Colour;
  readonly isFromStart: boolean;
}

export interface RetrySubject {
  readonly job: 'retry';
  readonly place: CursorParams;
  readonly side: Colour;
}

export interface PuzzleFileSubject {
  readonly job: 'solve';
  readonly uri: string;
}

/** The puzzles that a search finds in the database. */
export interface PuzzleSearchSubject {
  readonly job: 'solve';
  readonly search: string;
  /** A bare word is a theme and a bare number a rating, even where a player or an event has that name. */
  readonly isShort?: boolean;
  /** The address of the one file that is searched. */
  readonly file?: string;
}

/** A file in view that is named like a list of positions. */
export interface OpenList {
  readonly uri: string;
  readonly isInWorkspace: boolean;
}

/** What is to be trained. It can be started again after the text has changed. */
export type TrainingSubject =
  DrillSubject | GuessSubject | RetrySubject | PuzzleFileSubject | PuzzleSearchSubject;

export interface TrainingChoice {
  readonly label: string;
  readonly description: string;
  /** The heading that it stands under. */
  readonly group: string;
  readonly subject: TrainingSubject;
}

/** The client keeps the session, so it outlives the server. Only the view goes to the page. */
export interface TurnReply {
  readonly session: TrainingSession;
  readonly view: TrainingView;
  /** A line to add to the log, without its line break. */
  readonly record?: string;
}

export interface TrainingRequests {
  /** Replaces all that the server knows of the user's progress. */
  'scoresheet/trainingLogs': {
    params: { readonly logs: readonly { readonly name: string; readonly text: string }[] };
    result: null;
  };
  /** In all repertoires. Null where there is none. */
  'scoresheet/trainingDue': { params: object; result: number | null };
  'scoresheet/trainingChoices': {
    params: { readonly job: TrainingMode; readonly place?: CursorParams; readonly list?: OpenList };
    result: TrainingChoice[] | Refusal;
  };
  'scoresheet/startTraining': {
    params: { readonly subject: TrainingSubject; readonly notes: readonly string[] };
    result: TurnReply | Refusal;
  };
  /** With no input, it only shows the session. The engine judges the answers of a retry. */
  'scoresheet/trainingTurn': {
    params: EngineChoice & { readonly session: TrainingSession; readonly input?: TrainingAction };
    result: TurnReply | Refusal;
  };
}
