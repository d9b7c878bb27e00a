import * as vscode from 'vscode';
import { placeAt, positionOf, type GameCursor } from './cursor';
import { textBetween } from './undoPlaces';

/** How much of the text before the cursor must be found again. The least is a move with its number. */
const SAMPLE_LENGTHS = [200, 40, 8];

interface Bookmark {
  readonly offset: number;
  readonly before: string;
}

/** Where the text that stood before the cursor now ends, within the new lines. */
function findAgain(
  document: vscode.TextDocument,
  { offset, before }: Bookmark,
  { rangeOffset, rangeLength, text }: vscode.TextDocumentContentChangeEvent,
): number | undefined {
  const from = Math.max(0, rangeOffset - before.length);
  const lines = textBetween(document, from, rangeOffset) + text;
  // The old place, counted from the start of the change and from its end.
  const guesses = [offset, offset + text.length - rangeLength];
  const distance = (end: number): number => Math.min(...guesses.map((guess) => Math.abs(end - guess)));
  for (const sample of SAMPLE_LENGTHS.map((length) => before.slice(-length))) {
    const ends = guesses
      .map((guess) => guess - from - sample.length)
      .flatMap((start) => [lines.indexOf(sample, start), lines.lastIndexOf(sample, start)])
      .filter((start) => start >= 0)
      .map((start) => from + start + sample.length)
      .filter((end) => end > rangeOffset);
    if (ends.length > 0) return ends.sort((a, b) => distance(a) - distance(b))[0];
  }
  return undefined;
}

/**
 * Keeps the cursor on its move when another program changes the file. VS Code replaces all from the first changed line
 * to the last, and puts a cursor in those lines after them.
 */
export class ReloadPlaces implements vscode.Disposable {
  private bookmark?: Bookmark;
  private readonly listeners: vscode.Disposable;

  constructor(private readonly cursor: GameCursor) {
    this.listeners = vscode.Disposable.from(
      cursor.onDidMove(() => this.markPlace()),
      vscode.workspace.onDidChangeTextDocument((event) => this.onChange(event)),
    );
    this.markPlace();
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private markPlace(): void {
    const { document, place } = this.cursor;
    if (!document) return;
    const offset = document.offsetAt(positionOf(place));
    this.bookmark = {
      offset,
      before: textBetween(document, Math.max(0, offset - SAMPLE_LENGTHS[0]), offset),
    };
  }

  private onChange({ document, reason, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (document !== this.cursor.document) return;
    const [change] = contentChanges;
    const isReload =
      !document.isDirty &&
      reason === undefined &&
      contentChanges.length === 1 &&
      change.range.start.character === 0;
    if (isReload && this.bookmark) this.follow(document, this.bookmark, change);
    this.markPlace();
  }

  private follow(
    document: vscode.TextDocument,
    bookmark: Bookmark,
    change: vscode.TextDocumentContentChangeEvent,
  ): void {
    const { cursor } = this;
    const { rangeOffset, rangeLength, text } = change;
    if (bookmark.offset <= rangeOffset) return;
    if (bookmark.offset < rangeOffset + rangeLength) {
      const found = findAgain(document, bookmark, change);
      if (found !== undefined)
        cursor.putBack(placeAt(document.positionAt(found)), document.positionAt(rangeOffset + text.length));
    } else if (!cursor.editor) {
      // Only an editor shifts its cursor by itself.
      cursor.moveTo(placeAt(document.positionAt(bookmark.offset + text.length - rangeLength)));
    }
  }
}
