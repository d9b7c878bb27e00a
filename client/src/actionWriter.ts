import * as vscode from 'vscode';
import type { Action } from '../../core/languages';
import type { DocumentChange, EditorCursor } from '../../server/src/protocol';
import type { Connection } from './connection';
import { editorOf, type GameCursor } from './cursor';
import { isLoneGame, whyReadOnly } from './database/loneGames';
import { UndoPlaces } from './undoPlaces';

/** Where an action is to be written. */
export interface EditTarget {
  readonly document: vscode.TextDocument;
  readonly place: EditorCursor;
  /** The cursor follows the edit, unless the user has moved it since this count. */
  readonly movesByHand: number;
  /** The version that the user was looking at. */
  readonly seenVersion?: number;
  /** Only set for the writes of a series. */
  readonly joinsLastUndo?: boolean;
}

/** The cursor after an edit, or the reason why there was none. Neither, if the user said no. */
interface WriteResult {
  readonly place?: EditorCursor;
  readonly refusal?: string;
}

/** Puts a copy that can be edited in the place of the read-only game at the cursor. */
export type CopyGame = () => Promise<vscode.TextDocument | undefined>;

/** Has the server spell an action, asks the user what must be asked, and makes the edit. */
export class ActionWriter implements vscode.Disposable {
  private readonly undoPlaces: UndoPlaces;

  constructor(
    private readonly connection: Connection,
    private readonly cursor: GameCursor,
    private readonly afterDialog: () => void,
    private readonly copyGame: CopyGame,
  ) {
    this.undoPlaces = new UndoPlaces(cursor);
  }

  dispose(): void {
    this.undoPlaces.dispose();
  }

  async write(action: Action, target: EditTarget): Promise<WriteResult> {
    const { document, place, seenVersion, movesByHand } = target;
    const outdated = { refusal: vscode.l10n.t('The text has changed meanwhile, so nothing was written') };
    const uri = document.uri.toString();
    this.cursor.catchUp();
    const change = await this.connection.request('scoresheet/act', { uri, ...place, action });
    if ('refusal' in change) return change;
    if (change.version !== (seenVersion ?? change.version)) return outdated;
    if (change.edits.length > 0 && isLoneGame(document)) return this.writeInCopy(action, target);
    if (!(await this.isAgreed(change))) return {};
    if (document.version !== change.version) return outdated;
    if (!(await this.apply(target, change)))
      return { refusal: vscode.l10n.t('The file could not be edited') };
    const after = { position: change.cursor };
    const { cursor } = this;
    if (document !== cursor.document) cursor.moveOnReturn(document, place, after);
    else if (movesByHand === cursor.movesByHand) cursor.moveTo(after);
    return { place: after };
  }

  /** A comment is refused instead: turning to the copy would close its box while the user types. */
  private async writeInCopy(action: Action, target: EditTarget): Promise<WriteResult> {
    const { cursor } = this;
    const canCopy = target.joinsLastUndo === undefined && target.document === cursor.document;
    const copy = canCopy && (await this.copyGame());
    if (!copy) return { refusal: whyReadOnly() };
    return this.write(action, { document: copy, place: target.place, movesByHand: cursor.movesByHand });
  }

  private async isAgreed({ confirm }: DocumentChange): Promise<boolean> {
    if (!confirm) return true;
    const isAgreed = await isConfirmed(confirm);
    this.afterDialog();
    return isAgreed;
  }

  private async apply(target: EditTarget, change: DocumentChange): Promise<boolean> {
    const { document, place, joinsLastUndo } = target;
    const converter = this.connection.client.protocol2CodeConverter;
    const edits = change.edits.map(
      ({ range, newText }) => new vscode.TextEdit(converter.asRange(range), newText),
    );
    if (edits.length === 0) return true;
    const whole = edits[0].range.union(edits[edits.length - 1].range);
    const done = joinsLastUndo ? undefined : this.undoPlaces.track(document, whole, place);
    const isApplied = await applyEdits(target, edits);
    if (isApplied) done?.({ position: change.cursor });
    return isApplied;
  }
}

/** Only an editor can leave an undo step open, so in a hidden text each write is a step of its own. */
function applyEdits({ document, joinsLastUndo }: EditTarget, edits: vscode.TextEdit[]): Thenable<boolean> {
  const editor = editorOf(document);
  if (editor && joinsLastUndo !== undefined) {
    const stops = { undoStopBefore: !joinsLastUndo, undoStopAfter: false };
    return editor.edit(
      (builder) => edits.forEach((edit) => builder.replace(edit.range, edit.newText)),
      stops,
    );
  }
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, edits);
  return vscode.workspace.applyEdit(edit);
}

async function isConfirmed(question: string): Promise<boolean> {
  const replace = vscode.l10n.t('Replace');
  return (await vscode.window.showWarningMessage(question, { modal: true }, replace)) === replace;
}
