import type { RuleSet } from '../rules/rules';

/** An arrow, or a ring where both squares are the same. The colour is R, G, B, Y, O for orange or C for cyan. */
export interface Shape {
  readonly from: string;
  readonly to: string;
  readonly colour: string;
}

export interface PlayerInfo {
  readonly name?: string;
  readonly rating?: string;
  readonly clock?: string;
  /** The pieces that this side has taken, as FEN letters. */
  readonly captured: string;
  /** Its lead in material, in pawns. */
  readonly lead: number;
}

export interface Sign {
  readonly nag: number;
  readonly symbol: string;
  readonly meaning: string;
}

/** What PGN adds to a position. */
export interface Annotations {
  readonly result?: string;
  /** All the words at the move, cut short if they are very long. */
  readonly comment?: string;
  readonly signs: readonly Sign[];
  /** The signs that can be given to the move; none at the start. */
  readonly signChoices: readonly (Sign & { readonly isSet: boolean })[];
  readonly shapes: readonly Shape[];
  /** Whether the text asks for a diagram here. */
  readonly hasDiagramMark: boolean;
  readonly inVariation: boolean;
  /** Only such a move can have a comment before it. */
  readonly opensVariation: boolean;
}

export interface ChessScene {
  readonly kind: 'chess';
  readonly fen: string;
  readonly rules: RuleSet;
  /** From and to. */
  readonly lastMove: readonly string[];
  /** The squares of kings in check. */
  readonly checks: readonly string[];
  /** The valid moves, in UCI notation. */
  readonly moves: readonly string[];
  /** At a fork, the squares of each next move, in the order of the frame's branches. A null move has none. */
  readonly forks: readonly (readonly string[])[];
  readonly white: PlayerInfo;
  readonly black: PlayerInfo;
  readonly notation?: string;
  readonly opening?: string;
  readonly notes: readonly string[];
  /** The move's comments, whole and as the `comment` action takes them. Left out where they are too long to edit. */
  readonly words?: { readonly before: string; readonly after: string };
  readonly annotations?: Annotations;
}
