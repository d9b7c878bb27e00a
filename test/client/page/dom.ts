// Looks at and handles a page in happy-dom, as a user would.
import { afterEach, beforeEach, vi } from 'vitest';

export { flush } from '../channel';

// The board library measures its pixels, which happy-dom has none of.
vi.mock('../../../client/webview/chess/boardPicture', () => ({
  BoardPicture: class {
    constructor(readonly element) {}
    show = (fen) => (this.element.dataset.fen = fen);
    showMarks = ({ shapes }) =>
      (this.element.dataset.arrows = shapes.map(({ from, to }) => from + to).join());
    showAgain() {}
    cancelDrag() {}
    destroy() {}
  },
}));

// happy-dom has none, and the player wraps it.
document.execCommand = () => false;

let listening;
beforeEach(() => void (listening = vi.spyOn(document, 'addEventListener')));
afterEach(() => {
  for (const call of listening.mock.calls) document.removeEventListener(...call);
  listening.mockRestore();
  document.body.replaceChildren();
  vi.useRealTimers();
});

export const find = (selector) => document.querySelector(selector);
export const textOf = (selector) => find(selector)?.textContent;
export const textsOf = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);

/** The control in view whose name starts so. */
export const control = (name) =>
  [...document.querySelectorAll('button, input, select, textarea')].find(
    (each) =>
      !each.closest('[hidden]') && (each.getAttribute('aria-label') ?? each.textContent).startsWith(name),
  );

export function click(target, detail = 1) {
  (typeof target === 'string' ? control(target) : target).dispatchEvent(
    new MouseEvent('click', { bubbles: true, detail }),
  );
}

export const clickSquares = (...squares) =>
  squares.forEach((square) => click(find(`[data-cell="${square}"]`)));

export function press(...keys) {
  for (const key of keys)
    document.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
    );
}

export function fill(field, value, inputType = 'insertText') {
  field.focus();
  field.value = value;
  field.dispatchEvent(
    new InputEvent(field.tagName === 'SELECT' ? 'change' : 'input', { bubbles: true, inputType }),
  );
}

export const type = (text) => fill(document.activeElement, document.activeElement.value + text);
