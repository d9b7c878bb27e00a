import * as vscode from 'vscode';
import type { CursorParams } from '../../../server/src/protocol';
import { PageLink } from '../../link';
import type { BoardHost, BoardPage, InputResult, ShownFrame } from '../../messages';
import { commonHost } from '../commonHost';
import { isLoneGame } from '../database/loneGames';
import type { Services } from '../services';
import { CurrentMove } from './currentMove';
import { FrameSender, type BoardContent } from './frameSender';
import { loadPage } from './html';
import { analyse } from './liveAnalysis';
import { endSetUp, isSettingUp, keepingSetUp, startSetUp } from './setUp';

/** One open preview: it shows the frame at the cursor, and does what the page asks. */
export class PreviewPanel {
  private readonly link: PageLink<BoardHost, BoardPage>;
  private readonly frames: FrameSender;
  private readonly currentMove = new CurrentMove();
  private lastShown?: ShownFrame;
  private isDisposed = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    private readonly services: Services,
  ) {
    const { context, connection, cursor, memory, answerHider } = services;
    this.frames = new FrameSender(services, (content) => this.show(content));
    const { refresh } = this.frames;
    this.link = new PageLink(panel.webview, this.methods(), () => {
      this.link.page.changeState(memory.state);
      refresh();
    });
    loadPage(panel, context.extensionUri, 'preview');
    const subscriptions = vscode.Disposable.from(
      this.link,
      this.frames,
      this.currentMove,
      panel.onDidChangeViewState(() => panel.visible || this.onHidden()),
      memory.onDidChange(({ change, source }) => {
        if (source !== this) this.link.page.changeState(change);
        if ('settingUp' in change) refresh();
      }),
      cursor.onDidMove(refresh),
      answerHider.onDidChange(refresh),
      vscode.window.onDidChangeVisibleTextEditors(refresh),
      connection.on('scoresheet/status', ({ uri }) => uri === cursor.params?.uri && refresh()),
    );
    panel.onDidDispose(() => {
      this.isDisposed = true;
      subscriptions.dispose();
    });
  }

  /** Runs a command that a key in the page gave: after the page's earlier input, and keeping the keyboard there. */
  async runForPage(work: () => Promise<void>): Promise<void> {
    await this.link.callsStarted();
    await this.keepingFocus(work);
  }

  takeFocus(): void {
    if (this.isDisposed) return;
    this.panel.reveal();
    this.link.page.takeFocus();
  }

  private methods(): BoardHost {
    const { services } = this;
    const { connection, controls, cursor } = services;
    return {
      ...commonHost(services, this, () => this.cursorShown),
      navigate: ({ navigation, isOnMainLine, uri }) =>
        this.resultOf(controls.navigate(navigation, isOnMainLine, uri)),
      act: ({ action, from }) =>
        this.edit(() => {
          const act = (): Promise<string | undefined> => controls.act(action, from);
          return cursor.document && isLoneGame(cursor.document) ? keepingSetUp(services, act) : act();
        }),
      write: ({ action, from, series }) => this.edit(() => controls.write(action, from, series)),
      setUp: ({ isOn }) => this.edit(async () => (isOn ? startSetUp(services) : endSetUp(services))),
      history: ({ command }) => this.edit(() => controls.history(command)),
      analyse: async (_, results) => {
        const scene = this.lastShown?.frame.scene;
        if (this.panel.visible && this.cursorShown && scene?.kind === 'chess')
          await analyse(connection, this.cursorShown, scene.fen, results);
      },
    };
  }

  private get cursorShown(): CursorParams | undefined {
    const from = this.lastShown?.from;
    return from && { uri: from.uri, ...from.place };
  }

  private async keepingFocus<T>(work: () => Promise<T>): Promise<T> {
    const listener = this.services.controls.onDidTakeFocus(() => this.takeFocus());
    return work().finally(() => listener.dispose());
  }

  private edit(work: () => Promise<unknown>): InputResult {
    return this.resultOf(this.frames.pausedDuring(() => this.keepingFocus(work)));
  }

  /** `work` resolves to a text if it was refused. */
  private async resultOf(work: Promise<unknown>): InputResult {
    const refusal = await work.catch(({ message }: Error) => message);
    await this.frames.sent();
    return typeof refusal === 'string' ? refusal : null;
  }

  private onHidden(): void {
    this.link.endSubscriptions();
    this.currentMove.show();
  }

  private show(content: BoardContent): void {
    const { panel, services, link } = this;
    if (content.kind === 'error') return link.page.showError(content);
    const { document } = services.cursor;
    const name = document?.uri.path.split('/').at(-1);
    panel.title = name ? vscode.l10n.t('Board: {0}', name) : vscode.l10n.t('Board');
    if (content.kind !== 'frame') {
      this.currentMove.show();
      return link.page.showEmpty(content);
    }
    this.lastShown = content.shown;
    link.page.showFrame(content.shown);
    this.currentMove.show(document, panel.visible ? content.range : undefined);
    // The cursor has gone from the start position to a move.
    if (content.shown.frame.scene.kind !== 'setUp' && isSettingUp(services)) endSetUp(services);
  }
}
