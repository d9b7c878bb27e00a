import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';
import type { TrainingSession } from '../../../core/training/session';
import type { TurnReply } from '../../../server/src/training/protocol';
import type { FromTrainingPage, ToTrainingPage, TrainingInput } from '../../messages';
import { loadPage } from '../preview/html';
import type { Services } from '../services';

/** What the panel needs from whoever opened it. */
export interface Keeper {
  /** Resolves to a warning, if the turn's record could not be written. */
  keep(reply: TurnReply): Promise<string | undefined>;
  /** Another session on the same subject. */
  more(): Promise<TurnReply | Refusal>;
}

/** The training tab. It takes the page's input to the server, one at a time. */
export class TrainingPanel {
  private turn = 0;
  private warning?: string;
  private isDisposed = false;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    readonly panel: vscode.WebviewPanel,
    private session: TrainingSession,
    private readonly services: Services,
    private readonly keeper: Keeper,
  ) {
    loadPage(panel, services.context.extensionUri, 'training');
    const subscriptions = vscode.Disposable.from(
      panel.webview.onDidReceiveMessage((message: FromTrainingPage) =>
        this.inTurn(() => this.receive(message)),
      ),
      panel.onDidChangeViewState(() => this.updateVeil()),
    );
    panel.onDidDispose(() => {
      this.isDisposed = true;
      subscriptions.dispose();
      services.veil.set(false);
    });
    this.updateVeil();
  }

  /** Gives up the session under way for another. */
  replace(reply: TurnReply): void {
    this.inTurn(() => this.advance(reply));
  }

  private inTurn(work: () => Promise<void>): void {
    this.queue = this.queue
      .then(work)
      .catch((error: Error) => this.post({ type: 'refused', message: error.message }));
  }

  private updateVeil(): void {
    if (!this.isDisposed) this.services.veil.set(this.panel.visible && this.session.phase !== 'over');
  }

  private post(message: ToTrainingPage): void {
    if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }

  private async receive(message: FromTrainingPage): Promise<void> {
    const input = message.type === 'input' && message.turn === this.turn ? message.input : undefined;
    const reply = await this.replyTo(input);
    if (!reply) return;
    if ('refusal' in reply) this.post({ type: 'refused', message: reply.refusal });
    else if (input) await this.advance(reply);
    else this.show(reply);
  }

  private async replyTo(input: TrainingInput | undefined): Promise<TurnReply | Refusal | undefined> {
    if (input?.kind === 'close') return void this.panel.dispose();
    if (input?.kind === 'more') return this.keeper.more();
    return this.services.connection.request('scoresheet/trainingTurn', { session: this.session, input });
  }

  /** The record is written before the next question shows, so what was seen to count does count. */
  private async advance(reply: TurnReply): Promise<void> {
    this.session = reply.session;
    this.turn++;
    this.warning = await this.keeper.keep(reply);
    this.updateVeil();
    this.show(reply);
  }

  private show({ view }: TurnReply): void {
    this.post({ type: 'view', view, turn: this.turn, warning: this.warning });
  }
}
