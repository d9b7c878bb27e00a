import type { Position, Range, TextEdit } from 'vscode-languageserver';
import type { ChessAnalysis } from '../../core/chess/steps/language';
import type { AnyAnalysis } from '../../core/languages';
import type { Edit, Span } from '../../core/text/edits';
import { inFileFrom } from './lines';
import type { SectionContent } from './sectionContent';

/** A part of a document that reads alone as it does in the whole: as a rule, one game. Offsets count from its start. */
export class Section {
  constructor(
    readonly content: SectionContent,
    readonly start: Position,
  ) {}

  get text(): string {
    return this.content.text;
  }

  get analysis(): AnyAnalysis {
    return this.content.analysis;
  }

  get chess(): ChessAnalysis | undefined {
    return this.content.chess;
  }

  get end(): Position {
    return inFileFrom(this.start, this.content.extent);
  }

  offsetAt({ line, character }: Position): number {
    const { start } = this;
    const column = line === start.line ? Math.max(0, character - start.character) : character;
    return this.content.lines.offsetAt({ line: line - start.line, character: column });
  }

  positionAt(offset: number): Position {
    return inFileFrom(this.start, this.content.lines.positionAt(offset));
  }

  rangeOf(span: Span): Range {
    return this.inDocument(this.content.localRangeOf(span));
  }

  /** From a range that counts from the section's start. */
  inDocument({ start, end }: Range): Range {
    return { start: inFileFrom(this.start, start), end: inFileFrom(this.start, end) };
  }

  textEdits(edits: readonly Edit[]): TextEdit[] {
    return edits.map((edit) => ({ range: this.rangeOf(edit), newText: edit.text }));
  }
}
