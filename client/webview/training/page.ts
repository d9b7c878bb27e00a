// The training tab. It knows no answer: the host judges each move, and sends what to show.
import { t } from '@vscode/l10n';
import type { TrainingView } from '../../../core/training/view';
import type { FromTrainingPage, ToTrainingPage, TrainingInput } from '../../messages';
import { button, html, setText } from '../dom';
import { FocusKeeper, isTextField } from '../focus';
import { TrainingBoard } from './trainingBoard';
import './training.css';

function paragraphs(texts: readonly string[], kind: string): HTMLElement[] {
  return texts.map((text) => html('p', { class: kind }, text));
}

export class TrainingPage {
  private view?: TrainingView;
  private turn = 0;
  /** From an input until its answer has been played out on the board. */
  private isBusy = true;
  /** A move that came meanwhile. */
  private early?: () => void;

  private readonly title = html('h1');
  private readonly counts = html('span', { class: 'counts' });
  private readonly done = html('progress', { max: 1, 'aria-label': t('Done in this session') });
  private readonly prompt = html('strong');
  private readonly verdict = html('p', { class: 'verdict' });
  private readonly notice = html('p', { class: 'notice', role: 'alert' });
  private readonly warning = html('p', { class: 'fault', role: 'alert' });
  private readonly line = html('p', { class: 'moves-so-far' });
  private readonly remarks = html('div', { class: 'details' });
  private readonly announcer = html('p', { class: 'unseen', 'aria-live': 'assertive' });
  private readonly typed = html('input', {
    'aria-label': t('Type a move'),
    placeholder: t('Type a move'),
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  private readonly onward = button('', () => this.goOn());
  private readonly leave = button('', () =>
    this.send({ kind: this.view?.phase === 'over' ? 'close' : 'finish' }),
  );
  private readonly root = html('main', { class: 'player training', tabindex: -1, hidden: '' });
  private readonly focusKeeper = new FocusKeeper(this.root);
  private readonly board = new TrainingBoard({
    isSettled: () => !this.isBusy,
    whenSettled: (input) => this.whenSettled(input),
    play: (move) => this.send({ kind: 'move', move }),
    announce: (message) => setText(this.announcer, message),
  });

  constructor(private readonly post: (message: FromTrainingPage) => void) {
    const status = html(
      'div',
      { class: 'details', 'aria-live': 'polite' },
      this.verdict,
      this.remarks,
      this.line,
    );
    const panel = html(
      'section',
      { class: 'panel' },
      html('header', {}, this.title, this.counts),
      this.done,
      html('p', { class: 'caption', 'aria-live': 'polite' }, this.prompt),
      html('div', { class: 'answer' }, this.typed, this.onward, this.leave),
      html('div', { class: 'notes' }, this.warning, this.notice, status),
    );
    this.root.append(html('section', { class: 'stage' }, this.board.element), panel);
    document.body.append(this.root, this.announcer);
    document.addEventListener('keydown', (event) => this.onKey(event));
    // VS Code hands the keyboard to the page as a whole.
    addEventListener('focus', () => document.activeElement === document.body && this.focusKeeper.restore());
  }

  receive(message: ToTrainingPage): void {
    if (message.type === 'refused') {
      this.early = undefined;
      // With no view yet, there is no panel to say it in.
      if (!this.view) return document.body.append(html('p', { class: 'empty' }, message.message));
      setText(this.notice, message.message);
      this.board.putBack();
      return this.setBusy(false);
    }
    const { view, turn, warning } = message;
    const isFirst = !this.view;
    [this.view, this.turn] = [view, turn];
    this.root.hidden = false;
    this.setBusy(true);
    setText(this.warning, warning);
    this.show(view);
    if (isFirst && document.hasFocus()) this.focusKeeper.goHome();
    this.board.playOut(view.pictures, () => {
      const { early } = this;
      this.early = undefined;
      this.setBusy(false);
      // Elsewhere it would be a miss in a position that was never seen.
      if (view.followsOn) early?.();
    });
  }

  private show({ phase, title, counts, done, prompt, verdict, line, hasMore, ...view }: TrainingView): void {
    const isOver = phase === 'over';
    const hadFocus = document.activeElement;
    this.root.dataset.phase = phase;
    setText(this.title, title);
    this.title.title = title;
    setText(this.counts, counts);
    this.done.value = done;
    setText(this.prompt, prompt);
    setText(this.verdict, verdict?.text);
    this.verdict.classList.toggle('right', verdict?.isRight ?? false);
    setText(this.line, line);
    this.remarks.replaceChildren(
      ...paragraphs(view.paragraphs, 'comment'),
      ...paragraphs(view.notes, 'quiet'),
    );
    this.typed.hidden = isOver;
    this.onward.hidden = isOver && !hasMore;
    this.onward.classList.toggle('main', phase !== 'asking');
    setText(this.onward, phase === 'asking' ? t('Show the move') : isOver ? t('Train more') : t('Go on'));
    this.onward.title = phase === 'asking' ? '?' : t('Enter');
    setText(this.leave, isOver ? t('Close') : t('Finish'));
    if (hadFocus instanceof HTMLElement && hadFocus.hidden) this.focusKeeper.goHome();
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.root.setAttribute('aria-busy', String(isBusy));
  }

  private whenSettled(input: () => void): void {
    if (this.isBusy) this.early ??= input;
    else input();
  }

  private send(input: TrainingInput): void {
    const isLeaving = input.kind === 'finish' || input.kind === 'close';
    if (this.isBusy && !isLeaving) return;
    this.setBusy(true);
    setText(this.notice, '');
    this.post({ type: 'input', input, turn: this.turn });
  }

  private goOn(): void {
    const { phase, hasMore } = this.view ?? {};
    if (phase !== 'over') this.send({ kind: phase === 'asking' ? 'reveal' : 'next' });
    else if (hasMore) this.send({ kind: 'more' });
  }

  /** Enter alone never gives a question up. */
  private enter(): void {
    const move = this.typed.value.trim();
    this.typed.value = '';
    if (move) this.whenSettled(() => this.send({ kind: 'move', move }));
    else if (this.view?.phase !== 'asking') this.goOn();
  }

  private onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Enter' && event.repeat) event.preventDefault();
    else if (key === 'Enter' && !(target instanceof HTMLButtonElement)) this.enter();
    else if (key === 'Escape') this.typed.value = '';
    else if (key === '?' && this.typed.value === '') {
      event.preventDefault();
      if (this.view?.phase === 'asking') this.goOn();
    } else if (/^\w$/.test(key) && !isTextField(target)) this.typed.focus();
  }
}
