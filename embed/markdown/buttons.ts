// The Markdown boards have only a few buttons, so their bundle does without Preact.
import { html, isSecondClick, svg } from '../../client/webview/dom';

/** A double click counts once. */
export function button(label: string, onClick: () => void): HTMLButtonElement {
  const element = html('button', { type: 'button' }, label);
  element.addEventListener('click', (event) => isSecondClick(event) || onClick());
  return element;
}

/** Every click counts, however quick. `outline` is an SVG path in a 16 by 16 box. */
export function iconButton(label: string, outline: string, onClick: () => void): HTMLButtonElement {
  const icon = svg(
    'svg',
    { viewBox: '0 0 16 16', class: 'icon', 'aria-hidden': 'true' },
    svg('path', { d: outline }),
  );
  const element = html('button', { type: 'button', title: label, 'aria-label': label }, icon);
  element.addEventListener('click', onClick);
  return element;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setAvailable(element: HTMLElement, isAvailable: boolean): void {
  element.setAttribute('aria-disabled', String(!isAvailable));
}

/** Leaves equal text alone, so a screen reader does not say it again. */
export function setText(element: HTMLElement, text: string = ''): void {
  if (element.textContent !== text) element.textContent = text;
}
