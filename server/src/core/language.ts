// The contract that every language meets. Offsets count UTF-16 units from the start of the analysed text.
import type { Scene } from './scene';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

export type Severity = 'error' | 'warning' | 'hint';

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

export interface Problem extends Span {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  /** Drawn faded rather than underlined. */
  readonly dimmed?: boolean;
  /** Squares of the scene to mark while the cursor is on the problem. */
  readonly squares?: readonly string[];
  /** The best one first. */
  readonly fixes?: () => Fix[];
}

/** One state of a game. A linear game is a tree with no branches. */
export interface Step {
  /** 0 for the start, then one more for each step taken. */
  readonly index: number;
  /** The index at which this step's line of play ends. */
  readonly lastIndex: number;
  /** The text that caused the step. The start has an empty span. */
  readonly span: Span;
  previous(): Step | undefined;
  /** The first continues this line; the others branch from it. */
  next(): Step[];
  /** The step with that index on this line of play, clamped to its ends. */
  seek(index: number): Step;
  sentence(): string;
  /** A few characters that tell this step from the other branches. */
  label?(): string;
  scene(): Scene;
}

export interface Game {
  readonly span: Span;
  readonly start: Step;
  /** How the outline names the game. A file that is one nameless game has no outline. */
  readonly heading?: () => Heading;
}

export interface Heading {
  readonly title: string;
  readonly detail: string;
}

export interface Hover {
  readonly span: Span;
  /** Plain text: the caller escapes it. */
  readonly paragraphs: readonly string[];
  /** The step to draw under the text, in clients that can. */
  readonly step?: Step;
}

export interface Hint {
  readonly offset: number;
  readonly label: string;
}

export interface Completion {
  /** The text that it replaces. */
  readonly span: Span;
  readonly kind: 'move' | 'keyword';
  readonly label: string;
  readonly detail: string;
  /** What is written, and what the typed text is matched against. Both default to the label. */
  readonly text?: string;
  readonly filter?: string;
}

export interface Fold extends Span {
  readonly kind: 'region' | 'comment';
}

/** Something done on the board. Each language takes the kinds that it can write down. */
export type Action =
  /** Chess moves are in UCI notation; other games use their record's. */
  | { readonly kind: 'move'; readonly move: string }
  | { readonly kind: 'line'; readonly moves: readonly string[] }
  | { readonly kind: 'shape'; readonly from: string; readonly to: string; readonly colour: string }
  | { readonly kind: 'sign'; readonly nag: number }
  | { readonly kind: 'rules'; readonly rules: RuleSet }
  | { readonly kind: 'promoteVariation' }
  | { readonly kind: 'deleteVariation' }
  | SetUp
  | Turn
  | Ticks;

/** Starts a new game in place of the one in the text. */
export interface SetUp {
  readonly kind: 'setUp';
  /** An empty value removes its directive. */
  readonly directives: Readonly<Record<string, string>>;
}

/** A person's move, then the computer's if it is its turn. */
export interface Turn {
  readonly kind: 'turn';
  readonly move?: string;
  readonly computer?: { readonly seat: 1 | 2; readonly level: 'simple' | 'perfect' };
}

/** More moves of a game that runs by the clock, ahead of its text. */
export interface Ticks {
  readonly kind: 'ticks';
  /** The record must have this seed and this many ticks, or it is another game's. */
  readonly seed: number;
  readonly after: number;
  readonly moves: string;
}

export interface Change {
  /** In text order, applied together as one undo step. */
  readonly edits: readonly Edit[];
  /** Where the cursor goes, as an offset in the edited text. */
  readonly cursor: number;
  /** A question to ask first, when the edits replace the user's own text. */
  readonly confirm?: string;
}

export interface Refusal {
  readonly refusal: string;
}

export interface Analysis {
  /** In text order. */
  readonly problems: readonly Problem[];
  readonly games: readonly Game[];
  /** The rule set in force, in a language that offers a choice. */
  readonly rules?: RuleSet;
  /** The step in force at an offset; none only where the text describes no game. */
  stepAt(offset: number): Step | undefined;
  hover(offset: number): Hover | undefined;
  hints(span: Span): Hint[];
  completions?(offset: number): Completion[];
  /** Every fix that keeps the meaning, at once. */
  fixAll?(): Edit[];
  act?(step: Step, action: Action): Change | Refusal;
}

export type RuleSet = 'basic' | 'full';

export interface Options {
  /** The rules of a move file that names none. */
  readonly defaultRules?: RuleSet;
  /** Beats the file's directive. */
  readonly forcedRules?: RuleSet;
  readonly lenient?: boolean;
  /** The text is being typed: an unfinished last line is no error, and replay has a time budget. */
  readonly editing?: boolean;
}

export interface Report {
  readonly games: number;
  /** Main-line steps played. */
  readonly plies: number;
  readonly problems: readonly Problem[];
}

/** How a file of many games is cut into pieces, each of which reads alone as it does in the whole. */
export interface Splitter {
  /** In characters. A longer game is refused, unread. */
  readonly longestGame: number;
  endsInRefusedGame(text: string): boolean;
  /** Starts of lines, above 0, that begin a piece. Cheap; whether a line qualifies never depends on later lines. */
  cuts(text: string): number[];
  /** Where each game starts: also safe to cut at, but found by reading the text from a known cut. */
  gameStarts(text: string): number[];
}

/** What a piece must know of its file in order to be formatted. */
export interface Surroundings {
  /** More games follow. */
  readonly continues: boolean;
  readonly lineBreak?: string;
}

export interface Language {
  /** Also the file extension. */
  readonly id: string;
  readonly splitter?: Splitter;
  analyze(text: string, options: Options): Analysis;
  /** The same verdict as `analyze`, without keeping what it would take to show the games. */
  check?(text: string, options: Options): Report;
  format?(text: string, options: Options, surroundings?: Surroundings): Edit[];
  folds?(text: string): Fold[];
}
