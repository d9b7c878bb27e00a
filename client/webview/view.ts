// The contract between the player and whatever draws one kind of scene.
import type { Navigation } from '../../core/language/frame';
import type { Action, Frame } from '../../core/languages';
import type { BoardState, ToHost, ToPage } from '../messages';

/** VS Code, or the exported page's own copy of the core. */
export interface Host {
  readonly canEdit: boolean;
  readonly state: BoardState;
  remember(change: BoardState): void;
  post(message: ToHost): void;
}

export interface ViewContext {
  readonly host: Host;
  /** The file on show. */
  readonly uri?: string;
  /** Whether the frame on show is the answer to all that has been asked. */
  readonly isSettled: boolean;
  navigate(navigation: Navigation, isOnMainLine?: boolean): void;
  /** Acts on the frame on show, so it does nothing while that is about to change. */
  act(action: Action): void;
  /** For input that must count however quick it is: runs it in its turn, on the frame that the earlier input led to. */
  whenSettled(input: () => void): void;
  /** Starts a series of writes, each saying all that the earlier ones said. One undo takes them all back. */
  startWriting(): (action: Action) => void;
  /** Starts or ends the making of the game's start position. */
  setUp(isOn: boolean): void;
  /** Gives the keys back to the board. */
  focus(): void;
  /** For screen readers alone. */
  /** Shows a notice under the board. */
  tell(message: string): void;
  announce(message: string): void;
}

export interface View {
  /** Fills the stage, which is a size container. */
  readonly element: HTMLElement;
  /** Added to the toolbar. */
  readonly tools: readonly HTMLElement[];
  /** Shown under the caption. */
  readonly details: HTMLElement;
  /** The buttons that step through the game are then left out. */
  readonly hasNoSteps?: boolean;
  /** Only called with a scene of the view's own kind. */
  show(frame: Frame): void;
  /** The view is leaving the stage, or its file is: stop whatever runs. */
  hide?(): void;
  /** The user is about to step elsewhere: stop whatever steps by itself. */
  interrupt?(): void;
  /** Sees every message from the host, after the player. */
  receive?(message: ToPage): void;
  /** Gets each key before the player, and says whether it used it. */
  onKey?(event: KeyboardEvent): boolean;
}

export type ViewFactories = Partial<Record<Frame['scene']['kind'], (context: ViewContext) => View>>;
