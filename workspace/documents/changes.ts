import type { Position, Range, TextDocumentContentChangeEvent, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';

export function isAtOrBefore(a: Position, b: Position): boolean {
  return a.line < b.line || (a.line === b.line && a.character <= b.character);
}

export function isSamePosition(a: Position, b: Position): boolean {
  return a.line === b.line && a.character === b.character;
}

/** Each change is meant for the text as the last one left it. Editors send them bottom up, which allows one pass. */
export function applyChanges(text: string, changes: TextDocumentContentChangeEvent[]): string {
  const document = TextDocument.create('', '', 0, text);
  const edits: TextEdit[] = [];
  for (const change of changes) {
    const below = edits.at(-1);
    if (!('range' in change) || (below && !isAtOrBefore(change.range.end, below.range.start))) {
      return TextDocument.update(document, changes, 0).getText();
    }
    edits.push({ range: change.range, newText: change.text });
  }
  return TextDocument.applyEdits(document, edits.reverse());
}

export function overlaps(a: Range, b: Range): boolean {
  return isAtOrBefore(a.start, b.end) && isAtOrBefore(b.start, a.end);
}
