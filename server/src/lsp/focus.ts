// From the preview's cursor to a step, and back.
import type { ChessStep } from '../../../core/chess/steps/step';
import type { Step } from '../../../core/language/contract';
import { stepUnder, type Cursor } from '../../../core/language/frame';
import type { Scene } from '../../../core/languages';
import type { GameDocument, SectionOffset } from '../../../workspace/documents/document';
import type { Section } from '../../../workspace/documents/section';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import type { EditorCursor } from '../protocol';
import type { CursorParams } from '../protocol/cursor';

export interface Focus {
  readonly document: GameDocument;
  readonly section: Section;
  /** The section's place among the document's. */
  readonly sectionIndex: number;
  readonly cursor: Cursor;
  readonly step?: Step<Scene>;
}

/** Text above the first game counts as that game's. */
export function focusAt({ documents }: Snapshot, { uri, position, index }: CursorParams): Focus | undefined {
  const document = documents.get(uri);
  if (!document) return undefined;
  const own = document.indexAt(position);
  const isPreface = document.sections[own].content.report.games === 0 && own + 1 < document.sections.length;
  const sectionIndex = isPreface ? own + 1 : own;
  const section = document.sections[sectionIndex];
  const cursor = { offset: section.offsetAt(position), index };
  return { document, section, sectionIndex, cursor, step: stepUnder(section.analysis, cursor) };
}

export function chessStepAt(focus: Focus | undefined): ChessStep | undefined {
  const chess = focus?.section.chess;
  return chess && stepUnder(chess, focus.cursor);
}

/** The chess move that the cursor touches. */
export function moveAt({ section, offset }: SectionOffset): ChessStep | undefined {
  const step = section.chess?.stepAt(offset);
  const isOnMove = step && step.index > 0 && step.span.start <= offset && offset <= step.span.end;
  return isOnMove ? step : undefined;
}

export function editorCursorOf(section: Section, { offset, index }: Cursor): EditorCursor {
  return { position: section.positionAt(offset), index };
}
