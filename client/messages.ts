// What each page and its host can call on the other. Types only: `link.ts` carries the calls.
import type { GameInView } from '../core/chess/reading/gameInView';
import type { BoardNavigation, Folds, HeldStretch, MoveList } from '../core/chess/reading/moveList';
import type { Hand } from '../core/games/chifoumi/match';
import type { Refusal } from '../core/language/contract';
import type { Action, Frame } from '../core/languages';
import type { TrainingAction } from '../core/training/session';
import type { TrainingView } from '../core/training/view';
import type { GameAddress, NotableOrder, Order, GameSearch } from '../server/src/protocol/database';
import type { CursorParams, EditorCursor, ServerRequests } from '../server/src/protocol';
import type { ListedGames, ReportQuery } from '../server/src/protocol/report';
import type { SnakeSoFar } from '../server/src/protocol/snake';
import type { AnalysisOptions, LiveAnalysis, ReviewSummary, Strength } from '../server/src/protocol/study';

export interface GameIdentity {
  readonly uri: string;
  readonly name: string;
  readonly number: number;
  readonly gamesBelow: number;
}

export interface EngineGame {
  /** The user does. */
  readonly playsBlack: boolean;
}

export interface GameView extends GameIdentity {
  /** Only if the reader has flipped the board. */
  readonly facesBlack?: boolean;
  readonly folds?: Folds;
  /** Set while the user plays against the engine in this game. */
  readonly engineGame?: EngineGame;
}

interface GroupLayout {
  /** In pixels, along the row or the column that holds it. */
  readonly size: number;
  readonly groups?: readonly GroupLayout[];
}

/** VS Code's own description of its editor groups. */
export interface EditorLayout {
  /** 0 if they stand side by side, and 1 if one above another. */
  readonly orientation: 0 | 1;
  readonly groups: readonly GroupLayout[];
}

/** All that the board shows and no text holds. The host keeps it, since VS Code destroys a hidden page. */
export interface BoardState {
  /** The one that was changed last is last. */
  readonly gameViews?: readonly GameView[];
  /** Set while the board has the whole window. */
  readonly wholeWindow?: {
    /** The commands that bring back the parts that were closed for it. */
    readonly reopen: readonly string[];
    /** As it was before, and the groups' sizes once those parts were closed. */
    readonly layout: EditorLayout;
    readonly groupSizes: readonly number[];
  } | null;
  /** The name of the pane in view. */
  readonly tab?: string;
  readonly isEngineOn?: boolean;
  /** The file whose start position is being made. */
  readonly settingUp?: string | null;
  /** The explorer and the Games view share the search. */
  readonly search?: string;
  readonly notableOrder?: NotableOrder;
  readonly gamesOrder?: Order | null;
  /** The Games view lists only the games that reach it. */
  readonly listedPosition?: {
    readonly fen: string;
    readonly label: string;
    /** It came with this search, and goes when that is replaced. */
    readonly search?: string;
  } | null;
  /** Only in the tab of a file that opens as a list of its games: that file's address. */
  readonly listedFile?: string;
  /** The board is new, and its editor group has yet to be locked. */
  readonly isLockDue?: boolean;
  readonly isGamesViewShown?: boolean;
  readonly scratchTexts?: readonly { readonly uri: string; readonly purpose: string }[];
  /** The value of each picker, by its name. A pane may keep its own options here too. */
  readonly choices?: Readonly<Record<string, string>>;
  /** In chifoumi, while the second player has yet to choose. */
  readonly firstHand?: { readonly uri: string; readonly index: number; readonly hand: Hand } | null;
  /** The game of snake that was last played here, until it ends or is given up. */
  readonly snakeInPlay?: (SnakeSoFar & { readonly uri?: string }) | null;
  /** The time that a manual game of snake had left after so many ticks. */
  readonly snakeClock?: { readonly seed: number; readonly ticks: number; readonly milliseconds: number };
}

/** Where a frame was taken. An edit names it, since a later click in the text can reach the host first. */
export interface FrameOrigin {
  readonly uri: string;
  readonly version: number;
  readonly place: EditorCursor;
  /** How often the cursor had been moved in the text by then. */
  readonly movesByHand: number;
}

export interface ShownFrame {
  readonly from: FrameOrigin;
  readonly frame: Frame;
  /** Only for chess. */
  readonly game?: GameInView;
  /** Only if the move lies outside the stretch that the page holds. */
  readonly list?: MoveList;
  readonly review?: ReviewSummary;
}

/** What VS Code keeps with the panel, so that a reloaded window finds the game again. */
export interface PageState {
  readonly uri?: string;
  readonly place?: EditorCursor;
}

/** The last argument of a call that answers many times. The caller ends it through `signal`. */
export interface Subscriber<Value> {
  readonly signal: AbortSignal;
  next(value: Value): void;
}

/** The requests that start a program. Only the host makes them, since it checks trust and names the program. */
export type EngineMethod = {
  [M in keyof ServerRequests]: 'engine' extends keyof ServerRequests[M]['params'] ? M : never;
}[keyof ServerRequests];

export type ServerMethod = Exclude<keyof ServerRequests, EngineMethod>;

/** Applied to each member of a union, which `Omit` alone would merge. */
type WithoutCursor<Params> = Params extends unknown ? Omit<Params, keyof CursorParams> : never;

/** A request to the language server. The board's host adds the cursor of the frame on show. */
export interface ServerQuery<M extends ServerMethod> {
  readonly method: M;
  readonly params: WithoutCursor<ServerRequests[M]['params']>;
}

export type ServerAnswer<M extends ServerMethod> = ServerRequests[M]['result'] | Refusal;

export interface GameToOpen {
  readonly address: GameAddress;
  readonly selection: GameSearch;
}

/** What the board and the Games view can both call. */
export interface CommonHost {
  remember(change: BoardState): Promise<void>;
  ask<M extends ServerMethod>(query: ServerQuery<M>): Promise<ServerAnswer<M>>;
  /** Like `ask`, and answers again whenever a game in the workspace changes. */
  watch<M extends ServerMethod>(query: ServerQuery<M>, answers: Subscriber<ServerAnswer<M>>): Promise<void>;
  openGame(game: GameToOpen): Promise<void>;
  /** Runs one of our own commands, named without `scoresheet.`. */
  runCommand(command: { readonly name: string; readonly argument?: string }): Promise<void>;
}

/** Resolves once the page has been sent the frame that results: to the reason, if nothing was done. */
export type InputResult = Promise<string | null>;

export interface EngineTurn {
  /** The user's, in UCI notation. */
  readonly move?: string;
  readonly strength: Strength;
  readonly from: FrameOrigin;
}

export interface PageSize {
  readonly width: number;
  readonly height: number;
  /** Changes only when the editor's whole window is resized. */
  readonly window: string;
}

/** The host moves the cursor and edits the text one call at a time, in order. */
export interface BoardHost extends CommonHost {
  /** Does nothing if the cursor has gone to another file than `uri`. */
  navigate(step: { navigation: BoardNavigation; isOnMainLine?: boolean; uri?: string }): InputResult;
  /** Refused if the text has changed since the frame. */
  act(edit: { action: Action; from: FrameOrigin }): InputResult;
  /** Each write of a series replaces the earlier ones, and one undo takes back the whole series. */
  write(edit: { action: Action; from: FrameOrigin; series: number }): InputResult;
  playTurn(turn: EngineTurn): InputResult;
  setUp(mode: { isOn: boolean }): InputResult;
  history(step: { command: 'undo' | 'redo' }): InputResult;
  /** Gives the board the whole window, or gives the rest back. */
  setWholeWindow(mode: { isOn: boolean }): InputResult;
  /** Gives the keyboard to the text, at the cursor. */
  showText(none: object): Promise<void>;
  /** Called when a chessboard first shows, and at each resize from then on. */
  resized(size: PageSize): Promise<void>;
  /** Saves the Moves pane a request when the cursor jumps in a long game. */
  holdStretch(stretch: HeldStretch): Promise<void>;
  /** Runs the engine on the position on show. */
  analyse(options: AnalysisOptions, results: Subscriber<LiveAnalysis | Refusal>): Promise<void>;
}

export interface CommonPage {
  /** A new page gets the whole state before anything else, and then each change that it did not make itself. */
  changeState(change: BoardState): void;
  takeFocus(): void;
}

export interface BoardPage extends CommonPage {
  showFrame(shown: ShownFrame): void;
  /** Another game is on its way. The next frame, or the reason why there is none, ends the wait. */
  showWaiting(): void;
  /** There is no game to draw. */
  showEmpty(reason: { message: string }): void;
  showError(error: { message: string }): void;
}

export interface GameListQuery extends GameSearch {
  readonly order?: Order;
}

export interface GamesHost extends CommonHost {
  saveGames(query: GameListQuery): Promise<void>;
  solvePuzzles(search: GameSearch): Promise<void>;
  showReport(games: ListedGames): Promise<void>;
  /** Steps through the game on the board. */
  step(step: { to: 'previous' | 'next' }): Promise<void>;
}

/** What VS Code keeps with a report's tab. */
export interface ReportState {
  readonly query: ReportQuery;
  readonly scrollTop: number;
}

export interface ReportHost extends Pick<CommonHost, 'watch'> {
  /** The page shows this now. It has no title until its answer has come. */
  keep(shown: { query: ReportQuery; title?: string }): Promise<void>;
  listGames(games: ListedGames): Promise<void>;
  save(none: object): Promise<void>;
}

export interface ReportPage {
  show(query: ReportQuery): void;
}

export type TrainingInput = TrainingAction | { readonly kind: 'more' } | { readonly kind: 'close' };

export interface TrainingScreen {
  readonly view: TrainingView;
  /** Input names the turn that it answers, so that it never counts for a question that was not seen. */
  readonly turn: number;
  readonly warning?: string;
}

export interface TrainingHost {
  /** Resolves to the reason, if the input changed nothing. Otherwise the page has been sent its next screen. */
  answer(given: { input: TrainingInput; turn: number }): Promise<string | null>;
}

export interface TrainingPage {
  show(screen: TrainingScreen): void;
  showError(error: { message: string }): void;
}
