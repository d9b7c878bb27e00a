import { render, type ComponentChild } from 'preact';
import { FocusKeeper } from './focus';

/** Draws a whole page from its state. It draws at once, so the caller can then focus what has appeared. */
export class Renderer {
  readonly container: HTMLElement = document.body.appendChild(document.createElement('div'));
  readonly focus: FocusKeeper = new FocusKeeper(this.container);
  private isBusy = false;
  private isOutdated = false;

  constructor(private readonly page: () => ComponentChild) {}

  /** Makes a change, and then draws once. A call from within a change or a drawing is drawn when that ends. */
  readonly redraw = (change?: () => void): void => {
    this.isOutdated = true;
    if (this.isBusy) return change?.();
    this.isBusy = true;
    try {
      change?.();
      while (this.isOutdated) {
        this.isOutdated = false;
        this.focus.keepDuring(() => render(this.page(), this.container));
      }
    } finally {
      this.isBusy = false;
    }
  };
}
