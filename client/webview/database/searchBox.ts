import { t } from '@vscode/l10n';
import { html } from '../dom';

/** The explorer and the Games view each have one, and share its text. */
export class SearchBox {
  readonly element: HTMLInputElement = html('input', {
    type: 'search',
    class: 'search',
    spellcheck: 'false',
    'aria-label': t('Search the games'),
    placeholder: t('Search, like {0}', 'black:leko since:2000'),
  });

  /** `leave` is called on Enter, or on the arrow that points at the results. */
  constructor(onSearch: (search: string) => void, leave: () => void) {
    const { element } = this;
    element.addEventListener('input', () => onSearch(element.value));
    element.addEventListener('keydown', (event) => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
      event.preventDefault();
      leave();
    });
  }

  /** What is being typed is newer than anything that the host can send. */
  show(search: string = ''): void {
    const isBeingTyped = document.hasFocus() && document.activeElement === this.element;
    if (!isBeingTyped && this.element.value !== search) this.element.value = search;
  }
}
