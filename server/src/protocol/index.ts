// What the server offers beyond LSP. Types only, so the client can import them.
import type { Position, Range, TextEdit } from 'vscode-languageserver';
import type { Conversion } from '../../../core/chess/convert/convert';
import type { PaperRequest } from '../../../core/chess/paper/paper';
import type { NoteKind } from '../../../core/chess/pgn/write/stripping';
import type { GameInView } from '../../../core/chess/reading/gameInView';
import type {
  BoardNavigation,
  HeldStretch,
  MoveList,
  MoveListQuery,
  StoredGraphs,
} from '../../../core/chess/reading/moveList';
import type { RuleSet } from '../../../core/chess/rules/rules';
import type { Refusal } from '../../../core/language/contract';
import type { Action, Frame } from '../../../core/languages';
import type { GameChanges } from '../../../core/versions/changes';
import type { CursorParams, EditorCursor } from './cursor';
import type { ExplorerReply, GameAddress, GameSearch, GamesReply, NotableOrder, Order } from './database';
import type { RepertoireRequests } from './repertoire';
import type { ReportRequests } from './report';
import type { GameAnswer, GameQuery } from './snake';
import type { EngineFiles, ReviewSummary, StudyNotifications, StudyRequests } from './study';
import type { TrainingRequests } from './training';

export type { CursorParams, EditorCursor };

export interface InitializationOptions {
  /** The client draws the preview and the status bar, and can show pictures in a hover. */
  readonly preview?: boolean;
  /** Translations, as in `l10n/`. */
  readonly messages?: Record<string, string>;
  readonly settings?: unknown;
}

export interface DocumentChange {
  /** The version of the text that the edits are for. */
  readonly version: number;
  readonly edits: TextEdit[];
  /** In the edited text. */
  readonly cursor: Position;
  readonly confirm?: string;
}

/** Our own client's. It takes `CursorParams`. */
export type SetUpCommand = 'scoresheet.setUpPosition';

export type ExportRequest =
  | { readonly format: 'fen' | 'pgn' | 'chess' | 'line' }
  | { readonly format: 'svg'; readonly flipped: boolean }
  | (PaperRequest & { readonly format: 'book'; readonly isWholeFile?: boolean })
  | (PaperRequest & { readonly format: 'worksheet'; readonly isWholeFile?: boolean });

export interface FrameReply {
  readonly version: number;
  readonly frame?: Frame;
  /** Only for chess. */
  readonly game?: GameInView;
  /** Only if the move lies outside the stretch that is `held`. */
  readonly list?: MoveList;
  /** The text of the move that led to the frame. */
  readonly range?: Range;
  readonly review?: ReviewSummary;
  /** The error that leaves no frame to show. */
  readonly problem?: string;
}

export interface ServerRequests extends RepertoireRequests, ReportRequests, StudyRequests, TrainingRequests {
  'scoresheet/frame': {
    params: CursorParams & { readonly isSettingUp?: boolean; readonly held?: HeldStretch };
    result: FrameReply | null;
  };
  'scoresheet/navigate': {
    params: CursorParams & {
      readonly navigation: BoardNavigation;
      readonly isOnMainLine?: boolean;
      /** A transposition may then lead into another file, which the result names. */
      readonly mayLeaveFile?: boolean;
    };
    result: (EditorCursor & { readonly uri?: string }) | null;
  };
  'scoresheet/moveList': { params: CursorParams & MoveListQuery; result: MoveList | Refusal };
  'scoresheet/graphs': { params: CursorParams; result: StoredGraphs | Refusal };
  'scoresheet/act': { params: CursorParams & { readonly action: Action }; result: DocumentChange | Refusal };
  'scoresheet/gameQuery': { params: CursorParams & { readonly query: GameQuery }; result: GameAnswer | null };
  'scoresheet/export': { params: CursorParams & ExportRequest; result: Conversion | Refusal };
  /** One SVG for each frame. */
  'scoresheet/pictures': {
    params: CursorParams & { readonly format: 'png' | 'gif'; readonly flipped: boolean };
    result: { readonly frames: readonly string[] } | Refusal;
  };
  /** For the games that the selections touch, or with none for all. It counts games. */
  'scoresheet/strip': {
    params: {
      readonly uri: string;
      readonly version: number;
      readonly kinds: readonly NoteKind[];
      readonly selections: readonly Range[];
    };
    result: { readonly edits: TextEdit[]; readonly changed: number; readonly untouched: number } | Refusal;
  };
  /** What changed from an `old` text to the open document. */
  'scoresheet/changes': {
    params: { readonly uri: string; readonly old: string };
    result: { readonly games: readonly GameChanges[] } | Refusal;
  };
  'scoresheet/explore': {
    params: CursorParams & { readonly search: string; readonly order: NotableOrder };
    result: ExplorerReply | Refusal;
  };
  'scoresheet/games': {
    params: GameSearch & { readonly order?: Order; readonly from: number; readonly count: number };
    result: GamesReply | Refusal;
  };
  /** Where to open a game: at the move that the selection matches. */
  'scoresheet/locateGame': {
    params: GameSearch & { readonly address: GameAddress };
    result: { readonly uri: string; readonly position: Position } | Refusal;
  };
  /** For a game that is shown alone. */
  'scoresheet/gameText': { params: { readonly uri: string }; result: { readonly text: string } | Refusal };
  /** Their text comes first, in `scoresheet/extracted` notifications with the same id. */
  'scoresheet/extractGames': {
    params: GameSearch & { readonly order?: Order; readonly id: number };
    result: { readonly games: number } | Refusal;
  };
  /** Names all the open documents that are no part of the database. */
  'scoresheet/leaveOut': { params: { readonly uris: readonly string[] }; result: null };
  /** The list of that file's games is closed. */
  'scoresheet/leaveFile': { params: { readonly file: string }; result: null };
  /** Why nothing may be saved under that name, if so. */
  'scoresheet/whyNameIsKept': { params: { readonly file: string }; result: string | null };
  /** Stops or resumes it. */
  'scoresheet/indexing': { params: { readonly isOn: boolean }; result: null };
}

export interface FileVersion {
  readonly uri: string;
  /** Changes whenever the file does. */
  readonly version?: string;
  readonly size?: number;
}

export interface NameSpelling {
  readonly value: string;
  readonly games: number;
}

export interface OpenedFile {
  readonly text: string;
  /** It is read in an 8-bit encoding, though some of its lines are UTF-8. */
  readonly isMixed: boolean;
}

/** What the server asks of our own client. */
export interface ClientRequests {
  /** The workspace's game files and archives. */
  'scoresheet/fileVersions': { params: object; result: FileVersion[] | null };
  'scoresheet/readFile': { params: { readonly uri: string }; result: string };
  /** Opens a file as an edit would, without showing it. */
  'scoresheet/openToEdit': { params: { readonly uri: string }; result: OpenedFile };
  /** Those of these open documents whose file is gone, and that have no unsaved changes. */
  'scoresheet/deletedFiles': { params: { readonly uris: readonly string[] }; result: string[] | null };
  /** Only in a browser. */
  'scoresheet/engineFiles': { params: object; result: EngineFiles };
  'scoresheet/chooseSpellings': {
    params: { readonly spellings: readonly NameSpelling[]; readonly newName: string };
    result: string[] | null;
  };
}

export interface Notifications extends StudyNotifications {
  'scoresheet/databaseChanged': object;
  'scoresheet/extracted': { readonly id: number; readonly text: string };
  /** The text or the settings have changed, and requests now answer for the new ones. */
  'scoresheet/status': { readonly uri: string; readonly version: number; readonly rules?: RuleSet };
}
