export const MODES = ['manual', 'auto', 'crosswall', 'versus', 'perfect'] as const;

export type Mode = (typeof MODES)[number];

export interface SnakeSettings {
  readonly mode: Mode;
  /** The starting level, from 1. */
  readonly level: number;
  readonly seed: number;
}

export const DEFAULT_MODE: Mode = 'auto';
/** By level. */
export const TICKS_PER_SECOND: readonly number[] = [6, 10, 15];
export const TOP_LEVEL = 3;
export const MANUAL_SECONDS = 60;
