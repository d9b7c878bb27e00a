// What a pane under the board gives to the chess view. `panes/all.ts` lists them.
import type { ComponentChild, ComponentType } from 'preact';
import type { ChessScene, Shape } from '../../../core/chess/steps/scene';
import type { FrameOf } from '../../../core/language/frame';
import type { Player } from '../player';

export interface PaneProps {
  readonly player: Player;
  readonly frame: FrameOf<ChessScene>;
}

export interface Pane {
  /** What `BoardState.tab` holds while it is in view. */
  readonly name: string;
  readonly label: string;
  /** Tabs are in the order of this number. The first is the one that the board opens with. */
  readonly order: number;
  /** Drawn only while its tab is selected. */
  readonly Content: ComponentType<PaneProps>;
  /** By the key in lower case. These and the parts below work whichever tab is selected. */
  readonly keys?: Readonly<Record<string, (event: KeyboardEvent) => unknown>>;
  /** A button for the toolbar. */
  tool?(): ComponentChild;
  besideBoard?(scene: ChessScene): ComponentChild;
  /** Arrows and rings to draw on the board. */
  shapes?(scene: ChessScene): readonly Shape[];
}

/** Called once for each page, so it may keep state that its parts share. */
export type PaneFactory = (player: Player) => Pane;
