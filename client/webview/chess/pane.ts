// What a pane under the board gives to the chess view. `panes/all.ts` lists them.
import type { ComponentChild, ComponentType } from 'preact';
import type { ChessScene, Shape } from '../../../core/chess/steps/scene';
import type { FrameOf } from '../../../core/language/frame';
import type { Player } from '../player';

export interface PaneProps {
  readonly player: Player;
  readonly frame: FrameOf<ChessScene>;
}

/** By the key's name in lower case. An action that returns `false` leaves the key to the player. */
export type KeyActions = Readonly<Record<string, (event: KeyboardEvent) => unknown>>;

export interface Pane {
  /** What `BoardState.tab` holds while it is in view. */
  readonly name: string;
  readonly label: string;
  /** Tabs are in the order of this number. The board opens with the first, and keeps it in view if it has room. */
  readonly order: number;
  /** Drawn only while its tab is selected, except the first pane's. */
  readonly Content: ComponentType<PaneProps>;
  /** These and the parts below work whichever tab is selected. */
  readonly keys?: KeyActions;
  /** A button for the toolbar. */
  tool?(): ComponentChild;
  besideBoard?(scene: ChessScene): ComponentChild;
  /** Arrows and rings to draw on the board. */
  shapes?(scene: ChessScene): readonly Shape[];
  /** A position for the board to show for a moment, in place of the game's. */
  otherPosition?(scene: ChessScene): Pick<ChessScene, 'fen' | 'lastMove'> | undefined;
  /** Gets each move that is made on the board, and says whether it has seen to its writing. */
  takeMove?(move: string, scene: ChessScene): boolean;
  /** Shown at the foot of the panel, in place of the opening's name. */
  status?(scene: ChessScene): string | undefined;
  /** Drawn over the whole page, such as a menu. */
  overlay?(frame: FrameOf<ChessScene>): ComponentChild;
  /** The player has a new frame, which is about to be drawn. */
  onFrame?(): void;
  /** The board is leaving the stage, or its file is. */
  onHide?(): void;
}

/** Called once for each page, so it may keep state that its parts share. */
export type PaneFactory = (player: Player) => Pane;
