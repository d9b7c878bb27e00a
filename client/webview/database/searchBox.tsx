import { t } from '@vscode/l10n';
import type { VNode } from 'preact';

interface SearchBoxProps {
  readonly search: string;
  onSearch(search: string): void;
  /** On Enter, or on the arrow that points at the results. */
  onLeave(): void;
}

/** The explorer and the Games view each have one, and share its text. */
export function SearchBox({ search, onSearch, onLeave }: SearchBoxProps): VNode {
  function onKey(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    onLeave();
  }

  return (
    <input
      type="search"
      class="search"
      spellcheck={false}
      aria-label={t('Search the games')}
      placeholder={t('Search, like {0}', 'black:leko since:2000')}
      value={search}
      onInput={({ currentTarget }) => onSearch(currentTarget.value)}
      onKeyDown={onKey}
    />
  );
}
