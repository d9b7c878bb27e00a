import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { BoardNavigation } from '../../core/chess/reading/moveList';
import type { Action } from '../../core/languages';
import type { EditorCursor } from '../../server/src/protocol';
import type { FrameOrigin } from '../messages';
import { ActionWriter, type CopyGame, type EditTarget } from './actionWriter';
import type { Connection } from './connection';
import type { GameCursor } from './cursor';
import { stepHistory } from './history';
import { showPlace } from './showPlace';
import { UnwrittenTurns } from './unwrittenTurns';

/** Writes of which each replaces the earlier ones, such as a comment as it is typed. One undo takes all back. */
interface WriteSeries {
  readonly id: number;
  /** The latest action, until its turn comes. */
  waiting?: Action;
  /** The cursor and the text's version after the last write. */
  last?: { readonly place: EditorCursor; readonly version: number; readonly hasEdited: boolean };
  /** The user said no to a question, and is not asked again at each key. */
  isDeclined?: boolean;
}

/** Moves through the game and edits it, one thing at a time, each from where the last one left the cursor. */
export class Controls implements vscode.Disposable {
  private readonly inTurn = pLimit(1);
  private series?: WriteSeries;
  private readonly writer: ActionWriter;
  private readonly unwrittenTurns = new UnwrittenTurns();
  private readonly tookFocus = new vscode.EventEmitter<void>();
  /** A dialog or the text was given the keyboard, and is done with it. */
  readonly onDidTakeFocus: vscode.Event<void> = this.tookFocus.event;

  constructor(
    private readonly connection: Connection,
    private readonly cursor: GameCursor,
    copyGame: CopyGame,
  ) {
    this.writer = new ActionWriter(connection, cursor, () => this.tookFocus.fire(), copyGame);
  }

  navigate(navigation: BoardNavigation, isOnMainLine?: boolean, uri?: string): Promise<void> {
    return this.inTurn(async () => {
      const { params, document } = this.cursor;
      if (uri !== undefined && uri !== params?.uri) return;
      const version = document?.version;
      const asked = params && { ...params, navigation, isOnMainLine, mayLeaveFile: true };
      const place = asked && (await this.connection.request('scoresheet/navigate', asked));
      if (!place || document !== this.cursor.document || document?.version !== version) return;
      if (place.uri === undefined) this.cursor.stepTo(place);
      else await showPlace(this.cursor, place.uri, place.position);
    });
  }

  /** Resolves to the reason, if the action could not be carried out. With no `from` it is done at the cursor. */
  act(action: Action, from?: FrameOrigin): Promise<string | undefined> {
    return this.inTurn(async () => {
      const target = this.targetOf(from);
      if (!target) return vscode.l10n.t('There is no game here');
      const { document } = target;
      const { version } = document;
      const { place, refusal } = await this.writer.write(action, { ...target, seenVersion: from?.version });
      if (place && action.kind === 'moves' && document.version === version)
        this.unwrittenTurns.add(document, target.place, place);
      return refusal;
    });
  }

  /** Like `act`, for one of a series: an action that still waits when the next comes is skipped. */
  write(action: Action, from: FrameOrigin, id: number): Promise<string | undefined> {
    const series = (this.series = this.series?.id === id ? this.series : { id });
    series.waiting = action;
    return this.inTurn(async () => {
      const { waiting, last, isDeclined } = series;
      const target = this.targetOf({ ...from, place: last?.place ?? from.place });
      series.waiting = undefined;
      if (!waiting || !target || isDeclined) return undefined;
      const { document } = target;
      const { version } = document;
      const joinsLastUndo = last?.version === version && last.hasEdited;
      const { place, refusal } = await this.writer.write(waiting, { ...target, joinsLastUndo });
      const hasEdited = joinsLastUndo || document.version !== version;
      if (place) series.last = { place, version: document.version, hasEdited };
      series.isDeclined = !place && !refusal;
      return refusal;
    });
  }

  history(command: 'undo' | 'redo', afterwards: readonly string[] = []): Promise<void> {
    return this.inTurn(async () => {
      const { document } = this.cursor;
      this.cursor.catchUp();
      const before =
        document && command === 'undo' && this.unwrittenTurns.takeBack(document, this.cursor.place);
      if (before) return this.cursor.moveTo(before);
      // The text's tab may have been under the board's.
      if (document && (await stepHistory(document, command, afterwards))) this.tookFocus.fire();
    });
  }

  /** A new game is given a name, and so becomes another document. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      const { document, place } = this.cursor;
      const uri = document && (await vscode.workspace.save(document.uri));
      if (!document?.isUntitled) return;
      if (uri) {
        const saved = await vscode.workspace.openTextDocument(uri);
        this.cursor.adopt(saved);
        if (saved === this.cursor.document) this.cursor.moveTo(place);
      }
      this.tookFocus.fire();
    });
  }

  dispose(): void {
    this.writer.dispose();
    this.tookFocus.dispose();
  }

  /** The current cursor, which follows our own edits. If the user has moved it since the frame, the frame's. */
  private targetOf(from: FrameOrigin | undefined): EditTarget | undefined {
    const { document, place, movesByHand, params } = this.cursor;
    if (!from || (from.uri === params?.uri && from.movesByHand === movesByHand))
      return document && { document, place, movesByHand };
    const seen = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === from.uri);
    return seen && { document: seen, place: from.place, movesByHand: from.movesByHand };
  }
}
