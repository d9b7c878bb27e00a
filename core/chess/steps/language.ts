// What the two chess notations offer beyond the contract of every language.
import type {
  Analysis,
  Completion,
  Language,
  Options,
  Problem,
  Report,
  SectionContext,
} from '../../language/contract';
import type { Edit } from '../../text/edits';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { RuleSet } from '../rules/rules';
import type { GameVisitor } from '../tree/visitor';
import type { ChessStep } from './step';
import type { StartChange } from './writtenStart';

/** Moves are in UCI notation. */
export type ChessAction =
  | { readonly kind: 'move'; readonly move: string }
  | { readonly kind: 'line'; readonly moves: readonly string[] }
  /** Plays on, as in a game against the engine, and ends on the last move. */
  | { readonly kind: 'moves'; readonly moves: readonly string[] }
  /** Puts the same game with other notes in the place of this one. */
  | { readonly kind: 'rewrite'; readonly text: string }
  | { readonly kind: 'shape'; readonly from: string; readonly to: string; readonly colour: string }
  | { readonly kind: 'sign'; readonly nag: number }
  /** Sets all the comment text after a move, or before a variation's first. A line break separates two comments. */
  | { readonly kind: 'comment'; readonly text: string; readonly isBefore?: boolean }
  | { readonly kind: 'diagramMark' }
  | { readonly kind: 'setUp'; readonly change: StartChange }
  | { readonly kind: 'rules'; readonly rules: RuleSet }
  | { readonly kind: 'promoteVariation' }
  | { readonly kind: 'makeMainLine' }
  | { readonly kind: 'deleteVariation' }
  /** The move and all that follows it in its line. The other moves that the position has stay. */
  | { readonly kind: 'deleteFromHere' };

/** Which opening names are hinted: the game's own, each as it arises, or none. */
export type OpeningHints = 'once' | 'every' | 'off';

export interface ChessOptions extends Options {
  /** The rules of a move file that names none. */
  readonly defaultRules?: RuleSet;
  /** Overrides the file's directive. */
  readonly forcedRules?: RuleSet;
  readonly lenient?: boolean;
  readonly openingHints?: OpeningHints;
}

export interface ChessCompletion extends Completion {
  /** For a move. All those of one list share their position. */
  readonly plays?: { readonly position: Position; readonly move: Move };
}

export interface ChessAnalysis<S extends ChessStep = ChessStep> extends Analysis<S, ChessAction> {
  readonly isChess: true;
  /** The rule set in force, in a notation that offers a choice. */
  readonly rules?: RuleSet;
  /** A text with no game in it is at the start position. */
  stepAt(offset: number): S;
  completions(offset: number): ChessCompletion[];
  /** Tells a visitor of the game at an offset. Its end lists no problems: they are the analysis's. */
  visitGameAt<Result>(offset: number, visitor: GameVisitor<Result>): Result;
  /** Writes down a line that would have been better than a step's move. No edits if it is there already. */
  suggestInsteadOf(step: S, line: readonly Move[]): readonly Edit[];
}

export interface ChessLanguage<S extends ChessStep = ChessStep> extends Language<ChessAnalysis<S>> {
  readonly isChess: true;
  analyze(text: string, options: ChessOptions, lineage?: object): ChessAnalysis<S>;
  check(text: string, options: ChessOptions): Report;
  /**
   * For each game, the result of a visitor made by `newVisitor`. `onStray` is called for each problem between games.
   */
  visit<Result>(
    text: string,
    options: ChessOptions,
    newVisitor: () => GameVisitor<Result>,
    onStray?: (problem: Problem) => void,
  ): Iterable<Result>;
  format(text: string, options: ChessOptions, surroundings?: SectionContext): Edit[];
}
