// What a click in the list of moves is on.
import type { CommentRequest } from './commentDraft';

export type Clicked =
  | { readonly kind: 'move' | 'error' | 'fold'; readonly key: number }
  | { readonly kind: 'comment'; readonly key: number; readonly request: CommentRequest };

function caretIn(comment: HTMLElement, { clientX, clientY }: MouseEvent): CommentRequest['caret'] {
  const position = document.caretPositionFromPoint?.(clientX, clientY);
  if (!position || !comment.contains(position.offsetNode)) return undefined;
  const before = new Range();
  before.setStart(comment, 0);
  before.setEnd(position.offsetNode, position.offset);
  return { paragraph: comment.textContent, offset: before.toString().length };
}

/** A move's evaluation and clock count as the move. */
export function clickedIn(event: MouseEvent): Clicked | undefined {
  const target = event.target as Element;
  const element =
    target.closest<HTMLElement>('[data-key], [data-error], [data-fold], [data-owner]') ??
    target.closest('.with-figures')?.querySelector<HTMLElement>('[data-key]');
  if (!element) return undefined;
  const { key, error, fold, owner, before } = element.dataset;
  if (key) return { kind: 'move', key: Number(key) };
  if (error) return { kind: 'error', key: Number(error) };
  if (fold) return { kind: 'fold', key: Number(fold) };
  const request = { isBefore: before !== undefined, caret: caretIn(element, event) };
  return { kind: 'comment', key: Number(owner), request };
}
