// All that the preview's page and its host say to each other. Types only.
import type { Hand } from '../core/games/chifoumi/match';
import type { Refusal } from '../core/language/contract';
import type { Navigation } from '../core/language/frame';
import type { Action, Frame } from '../core/languages';
import type { TrainingView } from '../core/training/view';
import type { TrainingAction } from '../core/training/session';
import type {
  ExplorerReply,
  GameAddress,
  NotableOrder,
  Order,
  Selection,
} from '../server/src/database/protocol';
import type { EditorCursor } from '../server/src/protocol';
import type { GameAnswer, GameQuery, SnakeSoFar } from '../server/src/snake/protocol';
import type { LiveAnalysis, ReviewSummary } from '../server/src/study/protocol';

export type Tab = 'notes' | 'explorer' | 'engine' | 'review';

/** All that the board shows and no text holds. The host keeps it, since the page can be thrown away at any moment. */
export interface BoardState {
  readonly flipped?: boolean;
  readonly tab?: Tab;
  readonly isEngineOn?: boolean;
  /** The file whose start position is being made. */
  readonly settingUp?: string | null;
  /** The explorer and the Games view share the search. */
  readonly search?: string;
  readonly notableOrder?: NotableOrder;
  readonly gamesOrder?: Order | null;
  /** The Games view lists only the games that reach it. */
  readonly listedPosition?: { readonly fen: string; readonly label: string } | null;
  /** The board is new, and its editor group has yet to be locked. */
  readonly isLockDue?: boolean;
  readonly isGamesViewShown?: boolean;
  readonly scratchTexts?: readonly { readonly uri: string; readonly purpose: string }[];
  /** The value of each picker, by its name. */
  readonly choices?: Readonly<Record<string, string>>;
  /** In chifoumi, while the second player has yet to choose. */
  readonly firstHand?: { readonly uri: string; readonly index: number; readonly hand: Hand } | null;
  /** The game of snake that was last played here, until it ends or is given up. */
  readonly snakeInPlay?: (SnakeSoFar & { readonly uri?: string }) | null;
  /** What a manual game of snake had left after so many ticks. */
  readonly snakeClock?: { readonly seed: number; readonly ticks: number; readonly milliseconds: number };
}

/** Where a frame was taken. An edit names it, since a later click in the text can reach the host first. */
export interface Viewpoint {
  readonly uri: string;
  readonly version: number;
  readonly place: EditorCursor;
  /** How often the cursor had been moved in the text by then. */
  readonly movesByHand: number;
}

export type ToPage =
  /** Comes before the first frame, and again whenever the host changes it. */
  | { readonly type: 'state'; readonly state: BoardState }
  | {
      readonly type: 'frame';
      readonly from: Viewpoint;
      readonly frame: Frame;
      readonly review?: ReviewSummary;
    }
  /** All that was asked for before the `settle` of this number is done, and its frame has been sent. */
  | { readonly type: 'settled'; readonly number: number }
  /** The keyboard was lent to a dialog or to the text, and is the page's again. */
  | { readonly type: 'focus' }
  | { readonly type: 'analysis'; readonly analysis: LiveAnalysis }
  | { readonly type: 'noAnalysis'; readonly fen: string; readonly reason: string }
  | { readonly type: 'explorer'; readonly fen: string; readonly reply: ExplorerReply | Refusal }
  | { readonly type: 'gameAnswer'; readonly query: GameQuery; readonly answer: GameAnswer | null }
  /** There is no game to draw. */
  | { readonly type: 'empty'; readonly message: string }
  /** Why an action was not carried out. */
  | { readonly type: 'notice'; readonly message: string };

/** What moves the cursor or edits the text. The host does these one at a time, in order. */
export type Request =
  /** Dropped if the cursor has gone to another file than `uri`. */
  | {
      readonly type: 'navigate';
      readonly navigation: Navigation;
      readonly isOnMainLine?: boolean;
      readonly uri?: string;
    }
  /** Refused if the text has changed since. */
  | { readonly type: 'act'; readonly action: Action; readonly from: Viewpoint }
  /** Each write of a series says all that the earlier ones said, and one undo takes back the whole series. */
  | { readonly type: 'write'; readonly action: Action; readonly from: Viewpoint; readonly series: number }
  | { readonly type: 'setUp'; readonly isOn: boolean }
  | { readonly type: 'undo' | 'redo' };

/** What the explorer and the Games view both ask for. */
export type DatabaseRequest =
  | { readonly type: 'openGame'; readonly address: GameAddress; readonly selection: Selection }
  | { readonly type: 'indexing'; readonly isOn: boolean };

export type ToHost =
  | Request
  | DatabaseRequest
  | { readonly type: 'ready' }
  | { readonly type: 'settle'; readonly number: number }
  | { readonly type: 'remember'; readonly state: BoardState }
  | { readonly type: 'review' | 'engineSettings' | 'searchGames' }
  | { readonly type: 'gameQuery'; readonly query: GameQuery };

/** What VS Code keeps with the panel, so that a reloaded window finds the game again. */
export interface PageState {
  readonly uri?: string;
  readonly place?: EditorCursor;
  /** Only in a panel that an earlier release left open. */
  readonly flipped?: boolean;
}

/** `turn` counts the views. Input names the one that it answers, so it never lands on a question that was not seen. */
export type ToTrainingPage =
  | { readonly type: 'view'; readonly view: TrainingView; readonly turn: number; readonly warning?: string }
  /** The input changed nothing. */
  | { readonly type: 'refused'; readonly message: string };

export type TrainingInput = TrainingAction | { readonly kind: 'more' } | { readonly kind: 'close' };

export type FromTrainingPage =
  | { readonly type: 'ready' }
  | { readonly type: 'input'; readonly input: TrainingInput; readonly turn: number };
