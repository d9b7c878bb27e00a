// A game's start position as its text gives it, in either notation, and what a change on the board makes of it.
import type { Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { rearranged, replaced, type Rearrangement, type Replacement } from '../rules/arranging';
import type { Position } from '../rules/position';

export interface WrittenStart {
  /** The tag or the directive's value, if there is one. */
  readonly span?: Span;
  readonly fen: string;
  /** Playable or not. A string is the reason why the FEN does not read. */
  readonly position: Position | string;
  /** Left out where the FEN decides. */
  readonly chess960?: boolean;
  /** Why nothing can be written. */
  readonly obstacle?: string;
  /** Playable or not. */
  readonly hasMoves: boolean;
}

export type StartChange = Rearrangement | Replacement;

/** The position to write, or the reason that there is none. */
export function changedStart(start: WrittenStart, change: StartChange): Position | string {
  const { position, obstacle, chess960 } = start;
  if (obstacle) return obstacle;
  if ('board' in change || 'pasted' in change) return replaced(change, chess960);
  if ('chess960' in change && chess960 === false) return t('Chess960 needs a PGN file');
  return typeof position === 'string'
    ? t('Mend the FEN first, or replace it with Clear, Reset or another FEN')
    : rearranged(position, change);
}

/** A cheap test, for either notation, that saves reading games with no FEN. */
export function mayHaveFen(text: string): boolean {
  return /\[\s*fen\b|\/\/\s*fen\s*:/i.test(text);
}
