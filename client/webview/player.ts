// The state of the board's page, and all that changes it. `playerPage.tsx` draws it.
import type { ComponentChild } from 'preact';
import type { BoardNavigation } from '../../core/chess/reading/moveList';
import type { Action, Frame } from '../../core/languages';
import type { Strength } from '../../server/src/protocol/study';
import { isViewOutdated, viewOf, withView } from '../gameViews';
import type { BoardHost, BoardPage, BoardState, GameView, InputResult, ShownFrame } from '../messages';
import { InputQueue } from './inputQueue';
import { Renderer } from './renderer';
import type { View } from './view';

const NOTICE_MILLISECONDS = 6000;

export type ViewFactories = Partial<Record<Frame['scene']['kind'], (player: Player) => View>>;

export interface PlayerOptions {
  readonly host: BoardHost;
  /** An exported page cannot, and calls only the host's `navigate` and `remember`. */
  readonly canEdit: boolean;
  readonly views: ViewFactories;
}

function forkOf(shown: ShownFrame | undefined): string {
  return JSON.stringify([
    shown?.from.uri,
    shown?.frame.game.number,
    shown?.frame.index,
    shown?.frame.branches,
  ]);
}

export class Player implements BoardPage {
  readonly host: BoardHost;
  readonly canEdit: boolean;
  state: BoardState = {};
  shown?: ShownFrame;
  view?: View;
  /** Why there is no frame. */
  emptyMessage: string = '';
  notice: string = '';
  announcement: string = '';
  /** The frame on show is of a game that is being left. */
  isWaiting: boolean = false;
  /** At a fork, the branch that the next step takes. */
  chosenBranch: number = 0;
  /** Unless the reader flips it. */
  private facesBlack = false;
  private readonly renderer: Renderer;
  private readonly views = new Map<string, View>();
  private readonly queue = new InputQueue(() => {
    this.renderer.focus.endLending();
    this.view?.onSettled?.();
  });
  private noticeTimer?: number;

  constructor(
    private readonly options: PlayerOptions,
    page: (player: Player) => ComponentChild,
  ) {
    this.host = options.host;
    this.canEdit = options.canEdit;
    this.renderer = new Renderer(() => page(this));
  }

  get uri(): string | undefined {
    return this.shown?.from.uri;
  }

  get gameView(): GameView | undefined {
    return viewOf(this.state, this.shown);
  }

  get isFlipped(): boolean {
    return this.gameView?.facesBlack ?? this.facesBlack;
  }

  /** Whether the frame on show is the answer to all input so far. */
  get isSettled(): boolean {
    return this.queue.isSettled;
  }

  /** Whether an undo or a redo of ours is under way. */
  get isUndoing(): boolean {
    return this.renderer.focus.isLent;
  }

  /** Call it after changing anything that the page shows. */
  readonly redraw = (): void => this.renderer.redraw();

  changeState(change: BoardState): void {
    this.state = { ...this.state, ...change };
    this.redraw();
  }

  showFrame(shown: ShownFrame): void {
    this.renderer.redraw(() => {
      if (shown.from.uri !== this.uri) this.leaveFile();
      const { kind } = shown.frame.scene;
      const view = this.views.get(kind) ?? this.options.views[kind]?.(this);
      if (view) this.views.set(kind, view);
      if (view !== this.view) this.view?.onHide?.();
      if (forkOf(shown) !== forkOf(this.shown)) this.chosenBranch = 0;
      // A change of the side to move must not turn the board under the hand that sets it up.
      if (kind !== 'setUp' || !this.shown) this.facesBlack = shown.game?.facesBlack ?? false;
      this.shown = shown;
      this.view = view;
      this.isWaiting = false;
      if (isViewOutdated(this.state, shown)) this.changeGameView({});
      view?.onFrame?.(shown.frame);
    });
  }

  showWaiting(): void {
    this.isWaiting = true;
    this.redraw();
  }

  showEmpty({ message }: { message: string }): void {
    this.renderer.redraw(() => {
      this.leaveFile();
      this.emptyMessage = message;
    });
  }

  /** Shows a notice under the board for a while. */
  showError({ message }: { message: string }): void {
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => this.clearNotice(), NOTICE_MILLISECONDS);
    this.notice = message;
    this.isWaiting = false;
    this.redraw();
  }

  takeFocus(): void {
    this.renderer.focus.restore();
  }

  /** Changes the state here, and has the host store it. */
  remember(change: BoardState): void {
    void this.host.remember(change);
    this.changeState(change);
  }

  changeGameView(change: Partial<GameView>): void {
    if (this.shown) this.remember(withView(this.state, this.shown, change));
  }

  /** Once the board is back on the side that the game asks for, it follows the game's tags again. */
  flip(): void {
    this.changeGameView({ facesBlack: this.isFlipped === this.facesBlack ? !this.facesBlack : undefined });
  }

  navigate(navigation: BoardNavigation, isOnMainLine?: boolean): void {
    const { uri } = this;
    this.view?.onInterrupt?.();
    this.clearNotice();
    this.queue.inOrder(() => this.step(navigation, uri, isOnMainLine));
  }

  /** Up and Down: they choose at a fork, and elsewhere go to the line's ends. */
  stepVertically(direction: -1 | 1): void {
    this.clearNotice();
    this.whenSettled(() => {
      const branches = this.shown?.frame.branches ?? [];
      if (branches.length < 2) return this.step({ to: direction < 0 ? 'first' : 'last' }, this.uri);
      this.chosenBranch = (this.chosenBranch + direction + branches.length) % branches.length;
      this.announce(branches[this.chosenBranch]);
    });
  }

  setWholeWindow(isOn: boolean): void {
    this.queue.inOrder(() => this.send(this.host.setWholeWindow({ isOn })));
  }

  /** Acts on the frame on show, so it does nothing while that is about to change. */
  act(action: Action): void {
    if (!this.isSettled || !this.shown) return;
    this.send(this.host.act({ action, from: this.shown.from }));
    this.clearNotice();
  }

  /** Like `act`, for a move that the engine is to answer. With none, the engine moves alone. */
  playTurn(move: string | undefined, strength: Strength): InputResult | undefined {
    if (!this.isSettled || !this.shown) return undefined;
    const result = this.host.playTurn({ move, strength, from: this.shown.from });
    this.send(result);
    this.clearNotice();
    return result;
  }

  /** For input that must count however quick it is: runs it on the frame that the earlier input leads to. */
  whenSettled(input: () => void): void {
    this.queue.whenSettled(input);
  }

  actWhenSettled(action: Action): void {
    this.whenSettled(() => this.act(action));
  }

  /** Starts a series of writes. Each replaces the earlier ones, and one undo takes them all back. */
  startWriting(): (action: Action) => void {
    // Not counted from 1, since the host outlives the page.
    const series = Math.random();
    const from = this.shown?.from;
    this.clearNotice();
    return (action) => from && this.send(this.host.write({ action, from, series }));
  }

  /** Starts or ends the making of the game's start position. */
  setUp(isOn: boolean): void {
    this.clearNotice();
    this.queue.inOrder(() => this.send(this.host.setUp({ isOn })));
  }

  history(command: 'undo' | 'redo'): void {
    this.view?.onInterrupt?.();
    this.renderer.focus.lend();
    this.queue.inOrder(() => this.send(this.host.history({ command })));
  }

  /** Gives the keys back to the board. */
  focus(): void {
    this.renderer.focus.goHome();
  }

  /** For screen readers alone. */
  announce(message: string): void {
    this.announcement = message;
    this.redraw();
  }

  private step(asked: BoardNavigation, uri: string | undefined, isOnMainLine?: boolean): void {
    const navigation = asked.to === 'next' ? { branch: this.chosenBranch, ...asked } : asked;
    this.chosenBranch = 0;
    this.send(this.host.navigate({ navigation, isOnMainLine, uri }));
  }

  private send(result: InputResult): void {
    this.queue.track(
      result.then((refusal) => {
        if (!refusal) return;
        this.showError({ message: refusal });
        this.view?.onRefused?.();
      }),
    );
  }

  private clearNotice(): void {
    if (!this.notice) return;
    this.notice = '';
    this.redraw();
  }

  private leaveFile(): void {
    this.shown = undefined;
    this.notice = '';
    this.queue.dropWaiting();
    // What is typed next was meant for the file that has gone.
    if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
    this.view?.onHide?.();
  }
}
