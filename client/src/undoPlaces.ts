import * as vscode from 'vscode';
import type { EditorCursor } from '../../server/src/protocol';
import type { GameCursor } from './cursor';

const MOST_REMEMBERED = 200;
/** Characters kept on each side of an edit, since the range of an insertion is empty. */
const MARGIN = 40;

/** Enough of a text to recognise it after an undo or a redo, and where the cursor was in it. */
interface TextSample {
  readonly length: number;
  readonly start: number;
  readonly text: string;
  readonly place: EditorCursor;
}

export function lengthOf(document: vscode.TextDocument): number {
  return document.offsetAt(new vscode.Position(document.lineCount, 0));
}

export function textBetween(document: vscode.TextDocument, start: number, end: number): string {
  return document.getText(new vscode.Range(document.positionAt(start), document.positionAt(end)));
}

function isAt(document: vscode.TextDocument, { length, start, text }: TextSample): boolean {
  return lengthOf(document) === length && textBetween(document, start, start + text.length) === text;
}

/** Undo and redo of a board edit put the cursor back on its move. VS Code leaves it wherever the text changed. */
export class UndoPlaces implements vscode.Disposable {
  private readonly edits = new WeakMap<vscode.TextDocument, { before: TextSample; after: TextSample }[]>();
  private readonly listener = vscode.workspace.onDidChangeTextDocument((event) => this.onChange(event));

  constructor(private readonly cursor: GameCursor) {}

  /** Call this before the edit of a range, and what it returns after. */
  track(document: vscode.TextDocument, range: vscode.Range, place: EditorCursor): (to: EditorCursor) => void {
    const start = Math.max(0, document.offsetAt(range.start) - MARGIN);
    const untouchedTail = Math.max(0, lengthOf(document) - document.offsetAt(range.end) - MARGIN);
    const sample = (at: EditorCursor): TextSample => {
      const length = lengthOf(document);
      return { length, start, text: textBetween(document, start, length - untouchedTail), place: at };
    };
    const before = sample(place);
    return (to) => {
      const earlier = this.edits.get(document)?.slice(1 - MOST_REMEMBERED) ?? [];
      this.edits.set(document, [...earlier, { before, after: sample(to) }]);
    };
  }

  dispose(): void {
    this.listener.dispose();
  }

  private onChange({ document, reason }: vscode.TextDocumentChangeEvent): void {
    if (reason === undefined || document !== this.cursor.document) return;
    const side = reason === vscode.TextDocumentChangeReason.Undo ? 'before' : 'after';
    const edit = this.edits.get(document)?.findLast((each) => isAt(document, each[side]));
    if (edit) this.cursor.moveTo(edit[side].place);
  }
}
