// A cursor, as requests give it. Types only.
import type { Position } from 'vscode-languageserver';

/** The cursor. `index` picks a step that has no text of its own. */
export interface EditorCursor {
  readonly position: Position;
  readonly index?: number;
}

export interface CursorParams extends EditorCursor {
  readonly uri: string;
}
