// The contract between the player and whatever shows one kind of scene.
import type { ComponentChild } from 'preact';
import type { FrameOf } from '../../core/language/frame';
import type { Frame } from '../../core/languages';

export interface ViewParts {
  /** Fills the stage, which is a size container. */
  readonly stage: ComponentChild;
  /** Added to the toolbar. */
  readonly tools?: ComponentChild;
  /** Shown under the caption. */
  readonly details: ComponentChild;
  /** Shown at the foot of the panel, while there is no choice of next moves. */
  readonly status?: string;
  /** Drawn over the whole page. */
  readonly overlay?: ComponentChild;
}

/** It holds what is neither in the text nor stored, such as a piece in hand. It gets only scenes of its own kind. */
export interface View<Scene = Frame['scene']> {
  /** The buttons that step through the game are then left out. */
  readonly hasNoSteps?: boolean;
  render(frame: FrameOf<Scene>): ViewParts;
  /** A new frame has come, and is about to be drawn. */
  onFrame?(frame: FrameOf<Scene>): void;
  /** The view is leaving the stage, or its file is: stop whatever runs. */
  onHide?(): void;
  /** The user is about to step elsewhere: stop whatever steps by itself. */
  onInterrupt?(): void;
  onRefused?(): void;
  /** The host has answered all input. */
  onSettled?(): void;
  /** Gets each key before the player, and says whether it used it. */
  onKey?(event: KeyboardEvent): boolean;
}
