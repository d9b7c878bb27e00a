import * as vscode from 'vscode';
import type { CursorParams } from '../../../server/src/protocol';
import { viewOf } from '../../gameViews';
import { PageLink } from '../../link';
import type { BoardHost, BoardPage, InputResult, PageSize, ShownFrame } from '../../messages';
import { coalesce } from '../coalesce';
import { commonHost, warnOf } from '../commonHost';
import { isLoneGame } from '../database/loneGames';
import type { Services } from '../services';
import { textColumn } from '../showPlace';
import { CurrentMove } from './currentMove';
import { playTurn } from './engineGame';
import { FrameSender, type BoardContent } from './frameSender';
import { loadPage } from './html';
import { LEAST_WIDTH, widenBoard } from './leastWidth';
import { analyse } from './liveAnalysis';
import { keepingBoardState } from './newAddress';
import { endSetUp, isSettingUp, startSetUp } from './setUp';
import { MAXIMIZE, WholeWindow } from './wholeWindow';

/** One open preview: it shows the frame at the cursor, and does what the page asks. */
export class PreviewPanel {
  private readonly link: PageLink<BoardHost, BoardPage>;
  private readonly frames: FrameSender;
  private readonly currentMove = new CurrentMove();
  private readonly wholeWindow: WholeWindow;
  private readonly widen = coalesce(() => widenBoard(this.panel).catch(warnOf));
  private lastShown?: ShownFrame;
  private lastWindow?: string;
  private isDisposed = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    private readonly services: Services,
  ) {
    const { context, connection, cursor, memory, answerHider } = services;
    this.wholeWindow = new WholeWindow(panel, memory);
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
      cursor.onDidMove(() => {
        if (cursor.isLeaving || cursor.params?.uri !== this.lastShown?.from.uri) this.link.page.showWaiting();
        refresh();
      }),
      answerHider.onDidChange(refresh),
      vscode.window.onDidChangeVisibleTextEditors(refresh),
      connection.on('scoresheet/status', ({ uri }) => uri === cursor.params?.uri && refresh()),
    );
    panel.onDidDispose(() => {
      this.isDisposed = true;
      subscriptions.dispose();
      void this.wholeWindow.leave();
    });
  }

  /** Runs a command that a key in the page gave: after the page's earlier input, and keeping the keyboard there. */
  async runForPage(work: () => Promise<void>): Promise<void> {
    await this.link.callsStarted();
    await this.keepingFocus(work);
  }

  /** For an export. Each game of several has its own side, unless this one has been flipped by hand. */
  facesBlack(isWholeFile: boolean): boolean {
    const { lastShown } = this;
    const isAlone = !isWholeFile || lastShown?.frame.game.count === 1;
    const chosen = viewOf(this.services.memory.state, lastShown)?.facesBlack;
    return chosen ?? (isAlone && lastShown?.game?.facesBlack === true);
  }

  takeFocus(): void {
    if (this.isDisposed) return;
    this.panel.reveal();
    this.link.page.takeFocus();
  }

  private methods(): BoardHost {
    const { services, wholeWindow } = this;
    const { connection, controls } = services;
    const common = commonHost(services, this, () => this.cursorShown);
    return {
      ...common,
      navigate: ({ navigation, isOnMainLine, uri }) =>
        this.resultOf(this.keepingWindow(() => controls.navigate(navigation, isOnMainLine, uri))),
      act: ({ action, from }) => this.editOrCopy(() => controls.act(action, from)),
      playTurn: (turn) => this.editOrCopy(() => playTurn(services, turn)),
      write: ({ action, from, series }) => this.edit(() => controls.write(action, from, series)),
      setUp: ({ isOn }) => this.edit(async () => (isOn ? startSetUp(services) : endSetUp(services))),
      history: ({ command }) =>
        this.edit(() => controls.history(command, wholeWindow.isOn ? [MAXIMIZE] : [])),
      openGame: (game) => this.keepingWindow(() => common.openGame(game), true),
      setWholeWindow: async ({ isOn }) => {
        await (isOn ? wholeWindow.enter() : wholeWindow.leave());
        this.takeFocus();
        return null;
      },
      showText: () => this.showText(),
      resized: (size) => this.onResize(size),
      holdStretch: async (stretch) => void (this.frames.held = stretch),
      analyse: async (options, results) => {
        const scene = this.lastShown?.frame.scene;
        if (this.panel.visible && this.cursorShown && scene?.kind === 'chess')
          await analyse(connection, this.cursorShown, options, results);
      },
    };
  }

  private get cursorShown(): CursorParams | undefined {
    const from = this.lastShown?.from;
    return from && { uri: from.uri, ...from.place };
  }

  private async keepingFocus<T>(work: () => Promise<T>): Promise<T> {
    const listener = this.services.controls.onDidTakeFocus(() => this.takeFocus());
    return this.keepingWindow(work).finally(() => listener.dispose());
  }

  /** The board keeps the whole window, though `work` may open another text. */
  private keepingWindow<T>(work: () => Promise<T>, opensText: boolean = false): Promise<T> {
    const { cursor } = this.services;
    const { document } = cursor;
    return this.wholeWindow.keptDuring(work, () => opensText || cursor.document !== document);
  }

  private async showText(): Promise<void> {
    const { cursor } = this.services;
    await this.wholeWindow.leave();
    const { document } = cursor;
    if (document) await vscode.window.showTextDocument(document, textColumn(cursor, document.uri));
  }

  /** A panel that the user has narrowed by hand stays so. */
  private async onResize(size: PageSize): Promise<void> {
    const isNewWindow = size.window !== this.lastWindow;
    this.lastWindow = size.window;
    await this.wholeWindow.onResize(size);
    const { cursor } = this.services;
    // Someone who is working in the text may have scrolled away on purpose.
    if (isNewWindow || (cursor.document && cursor.sentToIn(cursor.document))) cursor.reveal();
    if (isNewWindow && size.width < LEAST_WIDTH && !this.wholeWindow.isOn) this.widen();
  }

  private edit(work: () => Promise<unknown>): InputResult {
    return this.resultOf(this.frames.pausedDuring(() => this.keepingFocus(work)));
  }

  /** A read-only game is copied first, and the copy takes over its view. */
  private editOrCopy(work: () => Promise<string | undefined>): InputResult {
    const { services } = this;
    return this.edit(() => {
      const { document } = services.cursor;
      return document && isLoneGame(document) ? keepingBoardState(services, work) : work();
    });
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
    services.cursor.withText(() =>
      this.currentMove.show(document, panel.visible ? content.range : undefined),
    );
    // The cursor has gone from the start position to a move.
    if (content.shown.frame.scene.kind !== 'setUp' && isSettingUp(services)) endSetUp(services);
  }
}
