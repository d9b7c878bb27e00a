import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';
import type { TrainingSession } from '../../../core/training/session';
import type { TurnReply } from '../../../server/src/protocol/training';
import { PageLink } from '../../link';
import type { TrainingHost, TrainingInput, TrainingPage } from '../../messages';
import { engineChoice } from '../engine/choice';
import { loadPage } from '../preview/html';
import type { Services } from '../services';

/** What the panel needs from whoever opened it. */
export interface TrainingOwner {
  /** Stores a turn. Resolves to a warning, if its record could not be written. */
  save(reply: TurnReply): Promise<string | undefined>;
  /** Starts another session on the same subject. */
  more(): Promise<TurnReply | Refusal>;
}

/** The training tab. It takes the page's input to the server, one at a time. */
export class TrainingPanel {
  private readonly link: PageLink<TrainingHost, TrainingPage>;
  private readonly queue = pLimit(1);
  private turn = 0;
  private warning?: string;
  private isDisposed = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    private session: TrainingSession,
    private readonly services: Services,
    private readonly owner: TrainingOwner,
  ) {
    const methods: TrainingHost = {
      // Input for an earlier turn only brings the current one into view.
      answer: ({ input, turn }) => this.inTurn(() => this.play(turn === this.turn ? input : undefined)),
    };
    this.link = new PageLink(panel.webview, methods, () => void this.update(() => this.play(undefined)));
    loadPage(panel, services.context.extensionUri, 'training');
    const listener = panel.onDidChangeViewState(() => this.hideAnswers());
    panel.onDidDispose(() => {
      this.isDisposed = true;
      this.link.dispose();
      listener.dispose();
      services.answerHider.set(false);
    });
    this.hideAnswers();
  }

  /** Gives up the session under way for another. */
  replace(reply: TurnReply): void {
    void this.update(() => this.advance(reply));
  }

  /** Resolves to the reason, if the work was refused or failed. */
  private inTurn(work: () => Promise<string | null>): Promise<string | null> {
    return this.queue(work).catch(({ message }: Error) => message);
  }

  /** For work that the page did not ask for, and so gets no reply to. */
  private async update(work: () => Promise<string | null>): Promise<void> {
    const message = await this.inTurn(work);
    if (message) this.link.page.showError({ message });
  }

  private hideAnswers(): void {
    if (!this.isDisposed) this.services.answerHider.set(this.panel.visible && this.session.phase !== 'over');
  }

  /** With no input, it shows the current turn again. */
  private async play(input: TrainingInput | undefined): Promise<string | null> {
    if (input?.kind === 'close') {
      this.panel.dispose();
      return null;
    }
    const choice = engineChoice();
    const turn = { ...('refusal' in choice ? {} : choice), session: this.session };
    const reply = await (input?.kind === 'more'
      ? this.owner.more()
      : this.services.connection.request('scoresheet/trainingTurn', { ...turn, input }));
    if ('refusal' in reply) return reply.refusal;
    if (input) return this.advance(reply);
    this.show(reply);
    return null;
  }

  /** The record is written before the next question shows, so closing the tab then loses no answer. */
  private async advance(reply: TurnReply): Promise<null> {
    this.session = reply.session;
    this.turn++;
    this.warning = await this.owner.save(reply);
    this.hideAnswers();
    this.show(reply);
    return null;
  }

  private show({ view }: TurnReply): void {
    this.link.page.show({ view, turn: this.turn, warning: this.warning });
  }
}
