// What every game's preview has: a stage, the stepping buttons, the caption, branches and games.
import { t } from '@vscode/l10n';
import type { Navigation } from '../../core/language/frame';
import type { Action, Frame } from '../../core/languages';
import type { ToPage, Viewpoint } from '../messages';
import { button, html, iconButton, isSecondClick, setAvailable, setText } from './dom';
import { onUndoCommand } from './editorKeys';
import { FocusKeeper, isTextField } from './focus';
import { Requests } from './requests';
import type { Host, View, ViewContext, ViewFactories } from './view';
import './base.css';
import './player.css';

const NOTICE_MILLISECONDS = 6000;

const KEYS: Readonly<Record<string, Navigation>> = {
  ArrowLeft: { to: 'previous' },
  ArrowRight: { to: 'next' },
  ArrowUp: { to: 'first' },
  ArrowDown: { to: 'last' },
  Home: { to: 'first' },
  End: { to: 'last' },
  p: { to: 'previous' },
  n: { to: 'next' },
  PageUp: { to: 'previousGame' },
  PageDown: { to: 'nextGame' },
};

/** The first half of a double click may bring another view, and the second must not press a button of that. */
function keepDoubleClicksTogether(toolbar: HTMLElement): void {
  let first: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const pressed = event.target instanceof Element ? event.target.closest('button') : null;
    if (!isSecondClick(event)) first = pressed;
    else if (pressed !== first && toolbar.contains(pressed)) event.stopPropagation();
  };
  document.addEventListener('click', onClick, { capture: true });
}

export class Player implements ViewContext {
  private readonly views = new Map<string, View>();
  private view?: View;
  private shown?: Viewpoint;
  private noticeTimer?: number;

  private readonly back = [
    iconButton(t('First move (Home)'), 'M4 3v10M12 3L7 8l5 5', () => this.navigate({ to: 'first' })),
    iconButton(t('Previous move (Left arrow)'), 'M10.5 3l-5 5 5 5', () => this.navigate({ to: 'previous' })),
  ];
  private readonly forth = [
    iconButton(t('Next move (Right arrow)'), 'M5.5 3l5 5-5 5', () => this.navigate({ to: 'next' })),
    iconButton(t('Last move (End)'), 'M12 3v10M4 3l5 5-5 5', () => this.navigate({ to: 'last' })),
  ];
  private readonly previousGame = iconButton(t('Previous game (Page Up)'), 'M4 10l4-4 4 4', () =>
    this.navigate({ to: 'previousGame' }),
  );
  private readonly nextGame = iconButton(t('Next game (Page Down)'), 'M4 6l4 4 4-4', () =>
    this.navigate({ to: 'nextGame' }),
  );
  private readonly gameNumber = html('span');
  private readonly games = html('nav', { class: 'games' }, this.gameNumber, this.previousGame, this.nextGame);
  private readonly stage = html('section', { class: 'stage' });
  private readonly tools = html('span', { class: 'tools' });
  private readonly captionLead = html('strong');
  private readonly captionRest = html('span');
  private readonly caption = html(
    'p',
    { class: 'caption', 'aria-live': 'polite', 'aria-atomic': 'true' },
    this.captionLead,
    this.captionRest,
  );
  private readonly fault = html('p', { class: 'fault', role: 'status' });
  private readonly notice = html('p', { class: 'notice', role: 'alert' });
  private readonly branches = html('div', {
    class: 'branches',
    role: 'group',
    'aria-label': t('Next moves'),
  });
  private readonly details = html('div');
  private readonly announcer = html('p', { class: 'unseen', 'aria-live': 'assertive' });
  private readonly empty = html('p', { class: 'empty' });
  readonly notes: HTMLElement = html('div', { class: 'notes' });
  private readonly root = html('main', { class: 'player', tabindex: -1, hidden: '' });
  private readonly focusKeeper = new FocusKeeper(this.root);
  private readonly requests: Requests;

  constructor(
    readonly host: Host,
    private readonly factories: ViewFactories,
  ) {
    this.requests = new Requests(host);
    const undo = iconButton(t('Undo'), 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7', () => this.history('undo'));
    const buttons = [...this.back, ...this.forth, this.tools, ...(host.canEdit ? [undo] : [])];
    const toolbar = html('div', { class: 'toolbar', role: 'group', 'aria-label': t('Controls') }, ...buttons);
    keepDoubleClicksTogether(toolbar);
    this.notes.append(
      this.details,
      html('div', { class: 'passing' }, this.fault, this.notice, this.branches),
    );
    const panel = html('section', { class: 'panel' }, toolbar, this.caption, this.notes, this.games);
    this.root.append(this.stage, panel);
    document.body.append(this.root, this.empty, this.announcer);
    document.addEventListener('keydown', (event) => this.onKey(event));
    // One that comes during our own undo is that undo gone astray, and must not start another.
    if (host.canEdit) onUndoCommand((type) => this.shown && !this.focusKeeper.isLent && this.history(type));
  }

  get uri(): string | undefined {
    return this.shown?.uri;
  }

  get isSettled(): boolean {
    return this.requests.isSettled;
  }

  navigate(navigation: Navigation, isOnMainLine?: boolean): void {
    this.view?.interrupt?.();
    setText(this.notice, '');
    this.requests.sendInTurn({ type: 'navigate', navigation, isOnMainLine, uri: this.uri });
  }

  act(action: Action): void {
    if (!this.isSettled || !this.shown) return;
    setText(this.notice, '');
    this.requests.send({ type: 'act', action, from: this.shown });
  }

  whenSettled(input: () => void): void {
    this.requests.whenSettled(input);
  }

  startWriting(): (action: Action) => void {
    // Not counted from 1, since the host outlives the page.
    const series = Math.random();
    setText(this.notice, '');
    const from = this.shown;
    return (action) => from && this.requests.send({ type: 'write', action, from, series });
  }

  setUp(isOn: boolean): void {
    setText(this.notice, '');
    this.requests.sendInTurn({ type: 'setUp', isOn });
  }

  focus(): void {
    this.focusKeeper.goHome();
  }

  tell(message: string): void {
    setText(this.notice, message);
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => setText(this.notice, ''), NOTICE_MILLISECONDS);
  }

  announce(message: string): void {
    setText(this.announcer, message);
  }

  receive(message: ToPage): void {
    if (message.type === 'frame') {
      if (message.from.uri !== this.uri) this.leaveFile();
      this.shown = message.from;
      this.show(message.frame);
    } else if (message.type === 'empty') {
      this.leaveFile();
      this.root.hidden = true;
      setText(this.empty, message.message);
    } else if (message.type === 'settled') {
      this.requests.settle(message.number);
      if (this.isSettled) this.focusKeeper.endLending();
    } else if (message.type === 'focus') {
      this.focusKeeper.restore();
    } else if (message.type === 'notice') {
      this.tell(message.message);
    }
    for (const view of this.views.values()) view.receive?.(message);
  }

  private history(type: 'undo' | 'redo'): void {
    this.view?.interrupt?.();
    this.focusKeeper.lend();
    this.requests.sendInTurn({ type });
  }

  private leaveFile(): void {
    this.shown = undefined;
    this.requests.dropWaiting();
    // What is typed next was meant for the file that has gone.
    if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
    setText(this.notice, '');
    this.view?.hide?.();
  }

  private show(frame: Frame): void {
    this.root.hidden = false;
    setText(this.empty, '');
    this.viewFor(frame)?.show(frame);
    const [lead] = frame.caption.split(' · ', 1);
    setText(this.captionLead, lead);
    setText(this.captionRest, frame.caption.slice(lead.length));
    setText(this.fault, frame.fault?.message);
    for (const each of this.back) setAvailable(each, frame.index > 0);
    const [next, last] = this.forth;
    // A line that has ended may go on through a transposition.
    setAvailable(next, frame.index < frame.lastIndex || frame.branches.length > 0);
    setAvailable(last, frame.index < frame.lastIndex);
    this.showBranches(frame.branches);
    const { number, count } = frame.game;
    this.games.hidden = count < 2;
    setText(this.gameNumber, t('Game {0} of {1}', number, count));
    setAvailable(this.previousGame, number > 1);
    setAvailable(this.nextGame, number < count);
  }

  /** Buttons that stay the same are kept, so that a click or the focus survives a new frame. */
  private showBranches(labels: readonly string[]): void {
    if (String([...this.branches.children].map(({ textContent }) => textContent)) === String(labels)) return;
    if (this.branches.contains(document.activeElement)) this.focus();
    this.branches.replaceChildren(
      ...labels.map((label, branch) => button(label, () => this.navigate({ to: 'next', branch }))),
    );
  }

  private viewFor({ scene }: Frame): View | undefined {
    const view = this.views.get(scene.kind) ?? this.factories[scene.kind]?.(this);
    if (!view || view === this.view) return view;
    const hadFocus = this.root.contains(document.activeElement) && document.hasFocus();
    this.view?.hide?.();
    this.views.set(scene.kind, view);
    this.stage.replaceChildren(view.element);
    this.tools.replaceChildren(...view.tools);
    this.details.replaceChildren(view.details);
    for (const each of [...this.back, ...this.forth]) each.hidden = view.hasNoSteps ?? false;
    if (hadFocus && !this.root.contains(document.activeElement)) this.focus();
    return (this.view = view);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || !this.shown || isTextField(event.target)) return;
    if (event.ctrlKey || event.metaKey) {
      const key = event.key.toLowerCase();
      if (!this.host.canEdit || (key !== 'z' && key !== 'y')) return;
      // A held key must not run ahead of what is shown.
      if (!event.repeat || this.isSettled) this.history(key === 'y' || event.shiftKey ? 'redo' : 'undo');
      // VS Code listens on the window, and would undo a second time.
      event.stopPropagation();
    } else if (!this.view?.onKey?.(event)) {
      const isChoosing =
        event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
      if (isChoosing || !Object.hasOwn(KEYS, event.key)) return;
      this.navigate(KEYS[event.key]);
    }
    event.preventDefault();
  }
}
