// Keeps the keyboard in the page once the user has turned to it.
const CONTROLS = 'button, input, select, textarea, label';
/** Far more than the promises between VS Code's taking the focus for an undo and its letting go. */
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

  /** `home` has the focus whenever no control has. */
  constructor(private readonly home: HTMLElement) {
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
    this.home.focus({ preventScroll: true });
  }

  /** Back to the control that last had it, if that is still there. */
  restore(): void {
    window.focus();
    if (this.last?.checkVisibility()) this.last.focus({ preventScroll: true });
    else this.goHome();
  }

  /** VS Code itself would take 50 ms or more, and drop the keys of that time. Even a timer would let one slip by. */
  private async takeBack(): Promise<void> {
    if (!this.lossesExpected) return;
    this.lossesExpected--;
    for (let waited = 0; waited < MICROTASKS_TO_WAIT; waited++) await Promise.resolve();
    this.restore();
  }
}
