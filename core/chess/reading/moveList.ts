// What the Moves pane asks for and is sent: plain JSON. Types only.
import type { Navigation } from '../../language/frame';
import type { Fault } from '../study/review';
import type { MoveSigns } from '../paper/moveSigns';

/**
 * A move's `key` is made from the moves that lead to it, so it outlives edits elsewhere in the game. `offset` is where it
 * is written, counted from the start of its section.
 */
export interface ListedMove {
  readonly kind: 'move';
  readonly key: number;
  readonly offset: number;
  /** "12." or "12...". */
  readonly number: string;
  /** It comes straight after White's move. */
  readonly hidesNumber?: boolean;
  readonly san: string;
  readonly signs?: MoveSigns;
  readonly evaluation?: string;
  readonly clock?: string;
  /** How long it took, in words. */
  readonly timeSpent?: string;
}

export type ListedRun =
  | ListedMove
  /** The game's name, which stands for its start position. */
  | { readonly kind: 'start'; readonly key: number; readonly offset: number; readonly text: string }
  /** `owner` is the key of the move whose comment it is. */
  | { readonly kind: 'prose'; readonly text: string; readonly owner?: number; readonly isBefore?: boolean }
  | { readonly kind: 'error'; readonly key: number; readonly text: string }
  | { readonly kind: 'result'; readonly text: string }
  | { readonly kind: 'open' | 'close' | 'diagram' };

export interface ListedParagraph {
  /** Unique in the list, and as lasting as the key of the nearest move. */
  readonly id: string;
  /** Where it starts, with the folds as they are. Places and lengths are in characters, roughly as they are shown. */
  readonly at: number;
  readonly style: 'heading' | 'main' | 'prose' | 'variation';
  readonly indent: number;
  /** The key of the first move of the indented variation that it is in. */
  readonly variation?: number;
  /** Set on a variation's first paragraph. A folded variation is that paragraph alone, with only its first move. */
  readonly fold?: 'open' | 'folded';
  /** The key of the move at the cursor, if this fold hides it. */
  readonly hides?: number;
  readonly runs: readonly ListedRun[];
}

export interface Folds {
  readonly areAllFolded: boolean;
  /** The variations that are not as the others. */
  readonly exceptions: readonly number[];
}

export interface MoveListQuery {
  readonly folds: Folds;
  /** The move that the pane has marked. If the cursor is on another, the folds around that one open and it is listed. */
  readonly marked?: number;
  /** The middle of the stretch that is wanted. If left out, the move at the cursor. */
  readonly around?: number;
  /** How much is wanted on each side of that. */
  readonly reach: number;
}

/** What the pane has: the offsets of its first and last move. A frame for a move outside them brings a new stretch. */
export interface HeldStretch {
  readonly textId: string;
  readonly first: number;
  readonly last: number;
  readonly query: MoveListQuery;
}

/** A stretch of a game's paragraphs. */
export interface MoveList {
  readonly textId: string;
  readonly paragraphs: readonly ListedParagraph[];
  /** Where the last of them ends, and where the game does. */
  readonly end: number;
  readonly length: number;
  /** The key of the move at the cursor. */
  readonly current: number;
  /** Only if the cursor has opened some. */
  readonly folds?: Folds;
  /** In the whole game. */
  readonly errorCount: number;
  readonly hasVariations: boolean;
}

/** Where a click in the list leads: to the move, the start or the error with that key. */
interface ListNavigation {
  readonly to: 'listed';
  readonly key: number;
}

export type BoardNavigation = Navigation | ListNavigation;

export interface GraphPoint {
  readonly index: number;
  /** White's winning chances, from 0 to 100. */
  readonly chancesBefore: number;
  readonly chances: number;
  readonly label: string;
  readonly fault?: Fault;
}

export interface MoveTime {
  readonly index: number;
  readonly isWhites: boolean;
  readonly seconds: number;
  readonly label: string;
}

/** What the comments of the main line hold. */
export interface StoredGraphs {
  readonly lastIndex: number;
  readonly points: readonly GraphPoint[];
  readonly times: readonly MoveTime[];
}
