import type { Tab } from '../../messages';
import { html, repeatingButton } from '../dom';
import type { ViewContext } from '../view';

export interface Pane {
  readonly tab: Tab;
  readonly label: string;
  readonly element: HTMLElement;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The one area that notes, the explorer, the engine and the review share, so that none of them takes room from the board. */
export class Tabs {
  private readonly buttons: HTMLElement[];
  readonly element: HTMLElement;

  constructor(
    private readonly context: ViewContext,
    private readonly panes: readonly Pane[],
  ) {
    this.buttons = panes.map(({ tab, label, element }) => {
      const button = repeatingButton(label, ({ detail }) => {
        this.select(tab);
        // After a click with the mouse, the arrows go on stepping through the game.
        if (detail > 0) context.focus();
      });
      Object.assign(button, { id: `${tab}-tab`, role: 'tab' });
      element.role = 'tabpanel';
      element.setAttribute('aria-labelledby', button.id);
      return button;
    });
    const strip = html('div', { class: 'tabs', role: 'tablist' }, ...this.buttons);
    strip.addEventListener('keydown', (event) => this.onKey(event));
    this.element = html('div', { class: 'details' }, strip, ...panes.map(({ element }) => element));
    this.show();
  }

  select(tab: Tab): void {
    this.context.host.remember({ tab });
    this.show();
  }

  /** Shows the tab that the state names. */
  show(): void {
    for (const [index, button] of this.buttons.entries()) {
      const isSelected = index === this.selectedIndex;
      button.ariaSelected = String(isSelected);
      button.tabIndex = isSelected ? 0 : -1;
      this.panes[index].element.hidden = !isSelected;
    }
  }

  private get selectedIndex(): number {
    return Math.max(
      0,
      this.panes.findIndex(({ tab }) => tab === this.context.host.state.tab),
    );
  }

  private onKey(event: KeyboardEvent): void {
    if (!Object.hasOwn(STEPS, event.key)) return;
    const index = (this.selectedIndex + STEPS[event.key] + this.panes.length) % this.panes.length;
    this.select(this.panes[index].tab);
    this.buttons[index].focus();
    event.preventDefault();
  }
}
