import { t } from '@vscode/l10n';
import { button, html } from '../dom';
import { pieceName, piecePicture, type Cell } from './squares';

const ROLES = ['q', 'n', 'r', 'b'];

/** Asks what a pawn becomes, in a column that hangs from its square. */
export class PromotionPicker {
  readonly element: HTMLElement = html('div', {
    class: 'promotion',
    role: 'dialog',
    'aria-label': t('Promote to'),
    hidden: '',
  });
  private settle?: (role?: string) => void;

  constructor() {
    this.element.addEventListener('mousedown', ({ target }) => target === this.element && this.cancel());
    this.element.addEventListener('keydown', (event) => this.onKey(event) && event.preventDefault());
  }

  /** Resolves to a role's letter, or to nothing if the move is called off. */
  ask({ column, row }: Cell, isWhite: boolean): Promise<string | undefined> {
    const focused = document.activeElement;
    const choices = ROLES.map((role, index) => {
      const letter = isWhite ? role.toUpperCase() : role;
      const choice = button(pieceName(letter), () => this.settle?.(role), piecePicture(letter));
      choice.style.gridArea = `${row === 0 ? index + 1 : 8 - index} / ${column + 1}`;
      return choice;
    });
    this.element.replaceChildren(...choices);
    this.element.hidden = false;
    choices[0].focus();
    return new Promise((resolve) => {
      this.settle = (role) => {
        this.settle = undefined;
        this.element.hidden = true;
        if (focused instanceof HTMLElement) focused.focus();
        resolve(role);
      };
    });
  }

  cancel(): void {
    this.settle?.();
  }

  private onKey({ key }: KeyboardEvent): boolean {
    const focused = document.activeElement;
    if (key === 'Escape') this.cancel();
    else if (ROLES.includes(key)) this.settle?.(key);
    else if (key.startsWith('Arrow')) {
      const isOnward = key === 'ArrowDown' || key === 'ArrowRight';
      (
        (isOnward ? focused?.nextElementSibling : focused?.previousElementSibling) as HTMLElement | null
      )?.focus();
    } else return false;
    return true;
  }
}
