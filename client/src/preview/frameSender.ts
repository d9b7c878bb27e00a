import * as vscode from 'vscode';
import type { HeldStretch } from '../../../core/chess/reading/moveList';
import type { ShownFrame } from '../../messages';
import { coalesce } from '../coalesce';
import type { Services } from '../services';
import { isAnotherGameComing } from './comingGame';
import { isSettingUp } from './setUp';

/** A frame with the text of the move that led to it, or the reason why there is none. */
export type BoardContent =
  | { readonly kind: 'frame'; readonly shown: ShownFrame; readonly range?: vscode.Range }
  | { readonly kind: 'empty' | 'error'; readonly message: string };

/** Asks the server for the frame at the cursor, and passes on only one that is still current. */
export class FrameSender implements vscode.Disposable {
  /** At most one request is under way, so a held key builds no backlog. */
  readonly refresh: () => void = coalesce((isOutdated) => this.sendCurrent(isOutdated));
  held?: HeldStretch;
  private editsUnderWay = 0;
  private isAsking = false;
  private isDisposed = false;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly services: Services,
    private readonly send: (content: BoardContent) => void,
  ) {}

  /** Resolves once a frame of the text and cursor as they are now has been sent. */
  sent(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      // A request that is under way will do: each change since it began has called `refresh`.
      if (!this.isAsking) this.refresh();
    });
  }

  /** The page may be ahead of the text, so it gets no frame until the text has caught up or refused. */
  async pausedDuring<T>(edit: () => Promise<T>): Promise<T> {
    this.editsUnderWay++;
    try {
      return await edit();
    } finally {
      this.editsUnderWay--;
    }
  }

  dispose(): void {
    this.isDisposed = true;
  }

  private get isPaused(): boolean {
    return this.isDisposed || this.editsUnderWay > 0;
  }

  private async sendCurrent(isOutdated: () => boolean): Promise<void> {
    if (this.isPaused) return;
    this.isAsking = true;
    const content = await this.contentAtCursor().catch(({ message }: Error): BoardContent => ({
      kind: 'error',
      message,
    }));
    this.isAsking = false;
    if (!content || isOutdated() || this.isPaused) return;
    this.send(content);
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  /** Nothing while the server is behind the text: its status follows, and brings another refresh. */
  private async contentAtCursor(): Promise<BoardContent | undefined> {
    const { connection, cursor, answerHider } = this.services;
    const { params, document, place, movesByHand } = cursor;
    const empty = (message: string): BoardContent => ({ kind: 'empty', message });
    if (answerHider.isHiding) return empty(vscode.l10n.t('Hidden while you train'));
    if (cursor.isLeaving) return undefined;
    if (!params && (await isAnotherGameComing(cursor))) return undefined;
    if (!params) return empty(vscode.l10n.t('Open a game file to see its board.'));
    const reply = await connection.request('scoresheet/frame', {
      ...params,
      isSettingUp: isSettingUp(this.services),
      held: this.held,
    });
    if (!reply || reply.version !== document?.version) return undefined;
    const { version, frame, game, list, review, range, problem } = reply;
    if (!frame) return empty(problem ?? vscode.l10n.t('There is no game here'));
    return {
      kind: 'frame',
      shown: { from: { uri: params.uri, version, place, movesByHand }, frame, game, list, review },
      range: connection.client.protocol2CodeConverter.asRange(range),
    };
  }
}
