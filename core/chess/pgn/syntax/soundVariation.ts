// What is remembered of a variation that has no problem, so that it need not be read again. Types only.
import type { Span } from '../../../text/edits';
import type { Move } from '../../rules/move';
import type { Token } from './token';

/** With all that is nested in it. */
export interface VariationSize {
  readonly tokens: number;
  readonly moves: number;
  readonly brackets: number;
  /** 1 if it holds no other. */
  readonly depth: number;
  readonly queenMoves: number;
}

export interface SoundMove extends Span {
  readonly move: Move;
  readonly nags: readonly number[];
  readonly variations: readonly { readonly open: number; readonly variation: SoundVariation }[];
}

/** The position that a variation is played from, as far as it decides how that reads. */
export interface VariationStart {
  readonly key: number;
  readonly ply: number;
  readonly chess960: boolean;
}

/**
 * Its offsets count from its `(`, so it is the same object wherever edits move it. That makes it the key for what is
 * derived from it.
 */
export interface SoundVariation {
  /** Up to the end of its `)`. */
  readonly length: number;
  readonly playedFrom: VariationStart;
  readonly moves: readonly SoundMove[];
  /** What a reader may pass over: all after the first move and its notes. None if that move has variations. */
  readonly rest?: Span;
  readonly size: VariationSize;
}

/** Stands for the rest of a sound variation. */
export interface Unread extends Token {
  readonly kind: 'unread';
  readonly variation: SoundVariation;
}

/** For the offset of a `(`, what to pass over in that variation. */
export type Abridger = (open: number) => Unread | undefined;
