// The public types of a game tree. They are declared apart from the core's, so that the core's internals stay private.
import type { AnyMove } from './moves';
import type { Position } from './position';
import type { Problem } from './problems';

/** From White's side: a lead in pawns, or the number of moves to mate, which is below zero if Black mates. */
export type Evaluation =
  | { readonly pawns: number; readonly mate?: undefined }
  | { readonly mate: number; readonly pawns?: undefined };

export type ArrowColour = 'green' | 'red' | 'blue' | 'yellow' | 'orange' | 'cyan';

/** One that ends where it starts is a ring round that square. */
export interface Arrow {
  readonly from: string;
  /** The default is `from`. */
  readonly to?: string;
  /** The default is green. */
  readonly colour?: ArrowColour;
}

/** The start of a game, or the place after a move. */
export interface TreeNode {
  /** The position here, made when asked for. */
  readonly fen: string;
  readonly position: Position;
  /** The seconds left, from `[%clk]`. Setting this, `evaluation` or `arrows` rewrites the command in `comments`. */
  clock: number | undefined;
  /** From `[%eval]`. */
  evaluation: Evaluation | undefined;
  /** From `[%cal]` and `[%csl]`. To change them, assign a new array. */
  get arrows(): readonly Required<Arrow>[];
  set arrows(arrows: readonly Arrow[]);
  /** The words of each comment, without its braces. */
  comments: string[];
  /** The moves from here: the first continues the line, and the others are its variations. */
  children: MoveNode[];
  /** The child that plays a move. It is added last if it is not there. Throws if it is illegal. */
  add(move: AnyMove): MoveNode;
}

export interface MoveNode extends TreeNode {
  readonly san: string;
  readonly uci: string;
  /** 1 is `!`, 2 is `?`, 14 is `⩲`. */
  nags: number[];
  /** The comments before a variation's first move. */
  startingComments: string[];
}

export interface GameTree extends TreeNode {
  /** Of a repeated tag, the last value. */
  tags: Record<string, string>;
  /** `1-0`, `0-1`, `1/2-1/2` or `*`, or an arbiter's rarer result as written. */
  result: string;
  /** Each line of the tree stops before its first error. */
  readonly problems: readonly Problem[];
}

/** What `writePgn` needs of a move: a node, or a plain object. */
export interface WritableMove {
  readonly san: string;
  readonly nags?: readonly number[];
  readonly comments?: readonly string[];
  readonly startingComments?: readonly string[];
  readonly children?: readonly WritableMove[];
}

export interface WritableGame {
  readonly tags?: Readonly<Record<string, string>>;
  readonly fen?: string;
  readonly result?: string;
  readonly comments?: readonly string[];
  readonly children?: readonly WritableMove[];
}
