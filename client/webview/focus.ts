// Keeps the keyboard in the page once the user has turned to it.
const CONTROLS = 'button, input, select, textarea, label';
/** During an undo, VS Code holds the focus for a chain of promises. This is far longer than that chain. */
const MICROTASKS_TO_WAIT = 1000;

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type !== 'range')
  );
}

export class FocusKeeper {
  private last?: HTMLElement;
  /** Counted, so that the page never fights a dialog for the focus. */
  private lossesExpected?: number;

  /** The `main` element in `page` has the focus whenever no control has. */
  constructor(private readonly page: HTMLElement) {
    // The board cancels the mouse's own effect on the focus, in order to drag.
    const onPress = ({ target }: Event): void => {
      if (!(target instanceof Element) || !target.closest(CONTROLS)) this.goHome();
    };
    document.addEventListener('pointerdown', onPress, { capture: true });
    document.addEventListener('focusin', ({ target }) => {
      if (target instanceof HTMLElement) this.last = target;
    });
    addEventListener('blur', () => void this.takeBack());
  }

  get isLent(): boolean {
    return this.lossesExpected !== undefined;
  }

  /** The host is about to move the focus to the text, and from there to the frame around the page. */
  lend(): void {
    this.lossesExpected = (this.lossesExpected ?? 0) + 2;
  }

  endLending(): void {
    this.lossesExpected = undefined;
  }

  goHome(): void {
    this.page.querySelector<HTMLElement>('main[tabindex]')?.focus({ preventScroll: true });
  }

  /** If `draw` removes or hides the control that has the focus, the keys still reach the page. */
  keepDuring(draw: () => void): void {
    const hadFocus = document.hasFocus() && this.page.contains(document.activeElement);
    draw();
    const focused = document.activeElement;
    if (hadFocus && (!this.page.contains(focused) || focused?.closest('[hidden]'))) this.goHome();
  }

  /** Back to the control that last had it, if that is still there. */
  restore(): void {
    window.focus();
    if (this.last?.checkVisibility()) this.last.focus({ preventScroll: true });
    else this.goHome();
  }

  /** VS Code takes 50 ms or more to give it back, and drops keys meanwhile. A timer would be too slow as well. */
  private async takeBack(): Promise<void> {
    if (!this.lossesExpected) return;
    this.lossesExpected--;
    for (let waited = 0; waited < MICROTASKS_TO_WAIT; waited++) await Promise.resolve();
    this.restore();
  }
}
