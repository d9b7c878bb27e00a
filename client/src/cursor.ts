import * as vscode from 'vscode';
import type { EditorCursor, CursorParams } from '../../server/src/protocol';
import { isGame } from './languages';
import { holds, tabOf } from './tabs';

/** An editor that comes into view reports its old cursor, and then any place that it was opened at. */
const OPENING_MILLISECONDS = 100;
/** A browser may draw the text and the board on one thread. After a step on the board, the board is drawn first. */
const TEXT_LAG_MILLISECONDS = 80;

/** Where the board has moved the cursor while no editor showed the text. */
interface HiddenMove {
  readonly place: EditorCursor;
  /** Where the editor's own cursor was left, if we saw it. */
  readonly from?: vscode.Position;
}

/** The text has yet to follow a step, and its cursor is still at `from`. */
interface TextLag {
  readonly from: EditorCursor;
  readonly timer: ReturnType<typeof setTimeout>;
  draw?: () => void;
}

export function positionOf({ position }: EditorCursor): vscode.Position {
  return new vscode.Position(position.line, position.character);
}

/** The cursor in the game that was last active. It outlives the text editor's focus, which the preview takes. */
export class GameCursor implements vscode.Disposable {
  document?: vscode.TextDocument;
  place: EditorCursor = { position: { line: 0, character: 0 } };
  /** Counts the moves made with the keys or the mouse in the text. */
  movesByHand: number = 0;
  /** Our own moves that the editor has yet to report. A late report of one must not undo a later move. */
  private unconfirmed: vscode.Position[] = [];
  /** Our moves that were still on their way when the user made a selection, and that will take it back. */
  private overtaken?: { readonly positions: readonly vscode.Position[]; readonly by: vscode.Selection };
  private sentTo?: vscode.Position;
  private gamesBeingOpened = 0;
  private lag?: TextLag;
  private readonly hiddenMoves = new WeakMap<vscode.TextDocument, HiddenMove>();
  private readonly moved = new vscode.EventEmitter<void>();
  readonly onDidMove: vscode.Event<void> = this.moved.event;
  private readonly subscriptions: vscode.Disposable[] = [
    this.moved,
    vscode.window.onDidChangeActiveTextEditor(() => this.followActive()),
    vscode.window.onDidChangeVisibleTextEditors(() => this.onEditorsChanged()),
    vscode.window.onDidChangeTextEditorSelection((event) => this.onSelection(event)),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => this.onTabsClosed(closed)),
    // A change of language mode closes the document and opens it again.
    vscode.workspace.onDidOpenTextDocument(
      (document) => document === vscode.window.activeTextEditor?.document && this.adopt(document),
    ),
    vscode.workspace.onDidCloseTextDocument((document) => document === this.document && this.leaveDocument()),
  ];

  constructor() {
    this.followActive();
  }

  get params(): CursorParams | undefined {
    return this.document && { uri: this.document.uri.toString(), ...this.place };
  }

  get editor(): vscode.TextEditor | undefined {
    return this.document && editorOf(this.document);
  }

  /** Whether the cursor is about to go to another game. */
  get isLeaving(): boolean {
    return this.gamesBeingOpened > 0;
  }

  /** `open` takes the cursor to another game, which can take seconds in a large file. */
  async leaveBy<T>(open: () => Promise<T>): Promise<T> {
    this.gamesBeingOpened++;
    this.moved.fire();
    try {
      return await open();
    } finally {
      this.gamesBeingOpened--;
      this.moved.fire();
    }
  }

  /** Where we last sent the cursor in this document, unless it has been moved since. */
  sentToIn(document: vscode.TextDocument): vscode.Position | undefined {
    return document === this.document ? this.sentTo : undefined;
  }

  /** Takes up a document that need not be on screen. `place` is for one that is not. */
  adopt(document: vscode.TextDocument, place?: EditorCursor): void {
    if (!isGame(document)) return;
    if (document !== this.document) this.catchUp();
    const active = editorOf(document)?.selection.active;
    if (place && !active) this.hiddenMoves.set(document, { place });
    const hiddenMove = this.hiddenMoves.get(document);
    const isInPlace = document === this.document && active?.isEqual(positionOf(this.placeInText));
    this.document = document;
    if (isInPlace) this.moved.fire();
    else this.set(hiddenMove?.place ?? placeAt(active ?? new vscode.Position(0, 0)));
    this.onEditorsChanged();
  }

  moveTo(place: EditorCursor): void {
    this.showInText(place);
    this.endLag();
    this.goTo(place);
  }

  /** For a text that the user has left meanwhile: its cursor goes there once it is back in view. */
  moveOnReturn(document: vscode.TextDocument, from: EditorCursor, place: EditorCursor): void {
    if (!editorOf(document)) this.hiddenMoves.set(document, { from: positionOf(from), place });
  }

  /** Like `moveTo`, when the editor is about to report that a change has pushed its cursor elsewhere. */
  putBack(place: EditorCursor, pushedTo: vscode.Position): void {
    if (this.editor) this.unconfirmed.push(pushedTo);
    this.moveTo(place);
  }

  /** For a text whose lines now wrap in other places. */
  reveal(): void {
    const position = positionOf(this.place);
    this.editor?.revealRange(
      new vscode.Range(position, position),
      vscode.TextEditorRevealType.InCenterIfOutsideViewport,
    );
  }

  /** Like `moveTo`, but the text follows a moment later. */
  stepTo(place: EditorCursor): void {
    if (!this.editor) return this.moveTo(place);
    this.lag ??= { from: this.place, timer: setTimeout(() => this.catchUp(), TEXT_LAG_MILLISECONDS) };
    this.goTo(place);
  }

  /** Has the text follow the last step now. An edit needs that, since it moves the editor's own cursor. */
  catchUp(): void {
    if (this.lag) this.showInText(this.place);
    this.endLag();
  }

  /** Runs `draw` once the text has followed. Of several that wait, only the last is run. */
  withText(draw: () => void): void {
    if (this.lag) this.lag.draw = draw;
    else draw();
  }

  dispose(): void {
    clearTimeout(this.lag?.timer);
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private get placeInText(): EditorCursor {
    return this.lag?.from ?? this.place;
  }

  private endLag(): void {
    const { lag } = this;
    this.lag = undefined;
    clearTimeout(lag?.timer);
    lag?.draw?.();
  }

  private goTo(place: EditorCursor): void {
    this.overtaken = undefined;
    this.sentTo = positionOf(place);
    this.place = place;
    this.moved.fire();
  }

  private showInText(place: EditorCursor): void {
    const { document, editor } = this;
    const position = positionOf(place);
    if (editor) {
      this.hiddenMoves.delete(editor.document);
      const selection = new vscode.Selection(position, position);
      // Each key of a comment leaves the cursor where it is. Setting it again could take back a click in the text.
      if (this.unconfirmed.length > 0 || !editor.selection.isEqual(selection)) {
        this.unconfirmed.push(position);
        editor.selection = selection;
      }
      editor.revealRange(selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    } else if (document) {
      const { from } = this.hiddenMoves.get(document) ?? { from: positionOf(this.placeInText) };
      this.hiddenMoves.set(document, { from, place });
    }
  }

  private followActive(): void {
    const editor = vscode.window.activeTextEditor;
    if (editor) this.adopt(editor.document);
  }

  private onEditorsChanged(): void {
    if (this.editor && this.hiddenMoves.has(this.editor.document))
      setTimeout(() => this.applyHiddenMove(), OPENING_MILLISECONDS);
  }

  /** The text catches up with the board, unless it was opened at a place of its own, such as a search result. */
  private applyHiddenMove(): void {
    const { editor } = this;
    const hiddenMove = editor && this.hiddenMoves.get(editor.document);
    if (!editor || !hiddenMove) return;
    const { document, selection } = editor;
    this.hiddenMoves.delete(document);
    if (!hiddenMove.from || selection.active.isEqual(document.validatePosition(hiddenMove.from)))
      this.moveTo(hiddenMove.place);
    else this.set(placeAt(selection.active));
  }

  private onTabsClosed(closed: readonly vscode.Tab[]): void {
    const uri = this.document?.uri;
    if (uri && closed.some((tab) => holds(tab, uri)) && !tabOf(uri)) this.leaveDocument();
  }

  /** Turns to another game that is in view, if there is one. */
  private leaveDocument(): void {
    this.endLag();
    const closed = this.document;
    const other = editorsInView().find(({ document }) => document !== closed && isGame(document));
    if (closed) this.hiddenMoves.delete(closed);
    this.document = undefined;
    if (other) this.adopt(other.document);
    else this.moved.fire();
  }

  private onSelection({ textEditor, selections, kind }: vscode.TextEditorSelectionChangeEvent): void {
    const { document } = textEditor;
    if (document !== this.document) return;
    const { active } = selections[0];
    const { Keyboard, Mouse, Command } = vscode.TextEditorSelectionChangeKind;
    const isByHand = kind === Keyboard || kind === Mouse;
    if (isByHand) {
      this.movesByHand++;
      this.hiddenMoves.delete(document);
    }
    if (this.hiddenMoves.has(document)) return;
    const { overtaken, unconfirmed } = this;
    const echo = isByHand ? -1 : unconfirmed.findIndex((each) => each.isEqual(active));
    if (echo >= 0) {
      unconfirmed.splice(0, echo + 1);
    } else if (kind === Command && overtaken?.positions.some((each) => each.isEqual(active))) {
      textEditor.selection = overtaken.by;
    } else {
      this.overtaken = isByHand ? { positions: unconfirmed, by: selections[0] } : undefined;
      this.set(placeAt(active));
    }
  }

  private set(place: EditorCursor): void {
    this.endLag();
    this.unconfirmed = [];
    this.sentTo = undefined;
    this.place = place;
    this.moved.fire();
  }
}

export function placeAt({ line, character }: vscode.Position): EditorCursor {
  return { position: { line, character } };
}

/** The active one first. */
function editorsInView(): vscode.TextEditor[] {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return activeTextEditor ? [activeTextEditor, ...visibleTextEditors] : [...visibleTextEditors];
}

export function editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  return editorsInView().find((editor) => editor.document === document);
}
