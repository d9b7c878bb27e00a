import type { Position, Range, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Analysis, Edit, Language, Options, Problem, Span } from '../../core/language';
import { locator } from '../../core/text/lines';

/** A problem without its fixes, which would keep a whole tree alive. Lines count from the piece's first. */
export interface Finding extends Pick<Problem, 'severity' | 'code' | 'message' | 'dimmed'> {
  readonly piece: Piece;
  readonly range: Range;
}

export interface Verdict {
  readonly games: number;
  readonly findings: readonly Finding[];
}

const MOST_PIECES_IN_USE = 32;
const piecesInUse = new Set<Piece>();

/** Whole lines that read alone as they do in their document: as a rule, one game. Its text never changes. */
export class Piece {
  /** Kept up by the document. */
  startLine: number = 0;
  private knownLineBreaks?: number;
  private knownVerdict?: Verdict;
  private keptAnalysis?: Analysis;
  private keptLines?: TextDocument;

  constructor(
    readonly text: string,
    readonly language: Language,
    readonly options: Options,
  ) {}

  get lineBreaks(): number {
    return (this.knownLineBreaks ??= locator(this.text)(this.text.length).line);
  }

  get analysis(): Analysis {
    this.use();
    return (this.keptAnalysis ??= this.language.analyze(this.text, this.options));
  }

  get isChecked(): boolean {
    return this.knownVerdict !== undefined;
  }

  get verdict(): Verdict {
    return (this.knownVerdict ??= this.check());
  }

  offsetAt({ line, character }: Position): number {
    return this.lines.offsetAt({ line: line - this.startLine, character });
  }

  positionAt(offset: number): Position {
    return this.inDocument(this.localPositionAt(offset));
  }

  /** Counted from the piece's first line, so it stays true when lines are added above. */
  localPositionAt(offset: number): Position {
    return this.lines.positionAt(offset);
  }

  inDocument({ line, character }: Position): Position {
    return { line: line + this.startLine, character };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  textEdits(edits: readonly Edit[]): TextEdit[] {
    return edits.map((edit) => ({ range: this.rangeOf(edit), newText: edit.text }));
  }

  /** Drops all that can be worked out again. */
  release(): void {
    piecesInUse.delete(this);
    this.keptAnalysis = this.keptLines = undefined;
  }

  private get lines(): TextDocument {
    this.use();
    return (this.keptLines ??= TextDocument.create('', '', 0, this.text));
  }

  private use(): void {
    piecesInUse.delete(this);
    piecesInUse.add(this);
    if (piecesInUse.size > MOST_PIECES_IN_USE) piecesInUse.values().next().value?.release();
  }

  private check(): Verdict {
    // A file that is one game is about to be analysed anyway.
    const report = this.language.splitter && this.language.check?.(this.text, this.options);
    const { problems } = report ?? this.analysis;
    const findings = problems.map(({ start, end, severity, code, message, dimmed }) => {
      const range = { start: this.localPositionAt(start), end: this.localPositionAt(end) };
      return { piece: this, range, severity, code, message, dimmed };
    });
    return { games: report?.games ?? this.analysis.games.length, findings };
  }
}
