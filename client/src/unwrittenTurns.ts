// A turn against the engine writes nothing where the text has its moves already. Undo must still take it back.
import type * as vscode from 'vscode';
import type { EditorCursor } from '../../server/src/protocol';
import { lengthOf } from './undoPlaces';

interface UnwrittenTurn {
  readonly document: vscode.TextDocument;
  /** The version would not do: it changes as later turns are written and undone. */
  readonly length: number;
  readonly before: EditorCursor;
  readonly after: EditorCursor;
}

export class UnwrittenTurns {
  private readonly turns: UnwrittenTurn[] = [];

  add(document: vscode.TextDocument, before: EditorCursor, after: EditorCursor): void {
    this.turns.push({ document, length: lengthOf(document), before, after });
  }

  /** Where the cursor was before such a turn, if the last thing that happened here was one. */
  takeBack(document: vscode.TextDocument, { position }: EditorCursor): EditorCursor | undefined {
    const last = this.turns.at(-1);
    const { line, character } = last?.after.position ?? {};
    const isLast = last?.document === document && last.length === lengthOf(document);
    return isLast && line === position.line && character === position.character
      ? this.turns.pop()?.before
      : undefined;
  }
}
