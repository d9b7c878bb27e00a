import { LRUCache } from 'vscode-jsonrpc';
import type { Position, Range } from 'vscode-languageserver';
import type { ChessAnalysis, ChessOptions } from '../../core/chess/steps/language';
import type { SmallGameAnalysis } from '../../core/games/languages';
import type { Problem } from '../../core/language/contract';
import type { AnyAnalysis, AnyLanguage } from '../../core/languages';
import type { Span } from '../../core/text/edits';
import { locator, type LineColumn } from '../../core/text/lines';
import { LineTable } from './lines';

/** A problem without its fixes, which would keep a whole tree alive. Its range counts from the section's start. */
export interface SectionProblem extends Pick<Problem, 'severity' | 'code' | 'message' | 'dimmed'> {
  readonly range: Range;
}

export interface SectionReport {
  readonly games: number;
  readonly problems: readonly SectionProblem[];
}

interface LargeValues {
  analysis?: ChessAnalysis | SmallGameAnalysis;
  lines?: LineTable;
  lineage?: object;
}

/** In characters. A shorter game is read in full about as quickly as it is abridged. */
const SHORTEST_ABRIDGED = 8 * 1024;

/** An analysis is many times the size of its text, so only those last used are kept. */
const inUse = new LRUCache<SectionContent, LargeValues>(32);

/** The text of a section, wherever it stands. It outlives edits elsewhere, so it is the key for what is derived from it. */
export class SectionContent {
  private knownExtent?: LineColumn;
  private knownReport?: SectionReport;

  constructor(
    readonly text: string,
    readonly language: AnyLanguage,
    readonly options: ChessOptions,
  ) {}

  get extent(): Position {
    const { line, column } = (this.knownExtent ??= locator(this.text)(this.text.length));
    return { line, character: column };
  }

  get analysis(): AnyAnalysis {
    return this.analyze();
  }

  /** The same analysis with what only chess has, if the language is chess. */
  get chess(): ChessAnalysis | undefined {
    const analysis = this.analyze();
    return analysis.isChess ? analysis : undefined;
  }

  get isChecked(): boolean {
    return this.knownReport !== undefined;
  }

  get report(): SectionReport {
    return (this.knownReport ??= this.check());
  }

  get lines(): LineTable {
    return (this.largeValues().lines ??= new LineTable(this.text));
  }

  get isLong(): boolean {
    return this.text.length >= SHORTEST_ABRIDGED;
  }

  /** What a long section hands on to its next version. What is kept with it is large, so it goes with the analysis. */
  get lineage(): object | undefined {
    return inUse.peek(this)?.lineage;
  }

  inherit(lineage: object): void {
    this.largeValues().lineage = lineage;
  }

  /** Counted from the section's start, so it stays true when text is added above. */
  localRangeOf({ start, end }: Span): Range {
    const { lines } = this;
    return { start: lines.positionAt(start), end: lines.positionAt(end) };
  }

  /** Frees memory early. What is asked for again is worked out again. */
  release(): void {
    inUse.delete(this);
  }

  private analyze(): ChessAnalysis | SmallGameAnalysis {
    const values = this.largeValues();
    if (this.isLong) values.lineage ??= {};
    return (values.analysis ??= this.language.analyze(this.text, this.options, values.lineage));
  }

  private largeValues(): LargeValues {
    let values = inUse.get(this);
    if (!values) inUse.set(this, (values = {}));
    return values;
  }

  private check(): SectionReport {
    // A file that is one game is about to be analysed anyway.
    const usesAnalysis = inUse.peek(this)?.analysis || !this.language.splitter;
    const report = usesAnalysis ? undefined : this.language.check?.(this.text, this.options);
    const problems = (report ?? this.analysis).problems.map((problem) => {
      const { severity, code, message, dimmed } = problem;
      return { range: this.localRangeOf(problem), severity, code, message, dimmed };
    });
    return { games: report?.games ?? this.analysis.games.length, problems };
  }
}
