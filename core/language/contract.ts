// The contract that every language meets. It knows no game: each brings its own scene and actions.
import type { Edit, Span } from '../text/edits';

export type Severity = 'error' | 'warning' | 'hint';

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** Only the user can tell whether it is right, so no editor may pick it for them. */
  readonly isInDoubt?: boolean;
  /** The earlier text that may be the problem's real cause, and what to say there. */
  readonly blame?: Span & { readonly message: string };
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
export interface Step<Scene = unknown> {
  /** 0 for the start, then one more for each step taken. */
  readonly index: number;
  /** The index at which this step's line of play ends. */
  readonly lastIndex: number;
  /** The text that caused the step. The start has an empty span. */
  readonly span: Span;
  previous(): this | undefined;
  /** The first continues this line; the others branch from it. */
  next(): this[];
  /** The step with that index on this line of play, clamped to its ends. */
  seek(index: number): this;
  sentence(): string;
  /** What stands under the board, where that is not the sentence. */
  caption?(): string;
  /** A few characters that tell this step from the other branches. */
  label?(): string;
  scene(): Scene;
}

export interface Game<S extends Step = Step> {
  readonly span: Span;
  readonly start: S;
}

/** How the outline names a game. */
export interface Heading extends Span {
  readonly title: string;
  readonly detail: string;
}

export interface Hover<S extends Step = Step> {
  readonly span: Span;
  /** Plain text: the caller escapes it. */
  readonly paragraphs: readonly string[];
  /** The step to draw under the text, in clients that can. */
  readonly step?: S;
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

/** A part of the text to colour. `data` is meant for programs, and `prose` for people. */
export interface Highlight extends Span {
  readonly kind: 'header' | 'main' | 'branch' | 'sign' | 'prose' | 'data' | 'result';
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

export interface Analysis<S extends Step = Step, Action = never> {
  /** In text order. */
  readonly problems: readonly Problem[];
  readonly games: readonly Game<S>[];
  /** The step in force at an offset; none only where the text describes no game. */
  stepAt(offset: number): S | undefined;
  hover(offset: number): Hover<S> | undefined;
  hints(span: Span): Hint[];
  completions?(offset: number): Completion[];
  /** Every fix that keeps the meaning, at once. */
  fixAll?(): Edit[];
  /** Writes down something done on the board. */
  act?(step: S, action: Action): Change | Refusal;
}

export interface Options {
  /** The text is being typed: an unfinished last line is no error, and replay has a time budget. */
  readonly editing?: boolean;
}

export interface Report {
  readonly games: number;
  /** Main-line steps played. */
  readonly plies: number;
  readonly problems: readonly Problem[];
}

/** How a file of many games is cut into sections, each of which reads alone as it does in the whole. */
export interface Splitter {
  /** In characters. A longer game is refused, unread. */
  readonly longestGame: number;
  endsInRefusedGame(text: string): boolean;
  /** Starts of lines, above 0, that begin a section. Cheap; whether a line qualifies never depends on later lines. */
  cuts(text: string): number[];
  /** Where each game starts: also safe to cut at, but found by reading the text from a known cut. */
  gameStarts(text: string, lineage?: object): number[];
}

/** Whether branches run on in full lines, or each starts an indented line. */
export type Layout = 'packed' | 'indented';

export const LAYOUTS: readonly Layout[] = ['packed', 'indented'];

/** What a section must know of its file in order to be formatted. */
export interface SectionContext {
  /** More games follow. */
  readonly continues: boolean;
  readonly lineBreak?: string;
  /** With none, each game keeps its own. */
  readonly layout?: Layout;
}

export interface Formatting {
  readonly edits: Edit[];
  readonly problems: readonly Problem[];
}

export interface Language<A extends Analysis = Analysis> {
  /** Also the file extension. */
  readonly id: string;
  readonly splitter?: Splitter;
  /**
   * `lineage` is any object that stays the same while the text is edited. A language may keep with it what makes the
   * next version quicker to read. It never changes an answer.
   */
  analyze(text: string, options: Options, lineage?: object): A;
  /** The same problems as `analyze`, without keeping what it would take to show the games. */
  check?(text: string, options: Options): Report;
  format?(text: string, options: Options, surroundings?: SectionContext): Edit[];
  /** What `format` and `check` give, from one reading. */
  formatAndCheck?(text: string, surroundings: SectionContext): Formatting;
  /** A file that is one nameless game has none. */
  outline?(text: string): Heading[];
  folds?(text: string): Fold[];
  /** In text order, and never overlapping. */
  highlights?(text: string): Highlight[];
}
