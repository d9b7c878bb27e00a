import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PaneProps } from '../../pane';
import { CommentDraft, type CommentRequest } from './commentDraft';

interface CommentBoxProps extends PaneProps {
  readonly request: CommentRequest;
  /** Left out while the move is not in the list. The box then takes keys unseen. */
  readonly indent?: number;
  onInput(): void;
  onDone(): void;
}

/** Calls `onLeft` once the focus is elsewhere in the page. Not while a button is down: the click would miss its mark. */
function watchLeaving(field: HTMLElement, onLeft: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let isPressed = false;
  const check = (): unknown =>
    setTimeout(() => {
      const isLeft = document.hasFocus() && document.activeElement !== field;
      if (isLeft && !isPressed && !listening.signal.aborted) onLeft();
    });
  const release = (): void => {
    isPressed = false;
    check();
  };
  addEventListener('pointerdown', () => (isPressed = true), options);
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', release, options);
  addEventListener('focusin', check, options);
  return () => listening.abort();
}

/** Edits the comment after the move on show, or the one before it, in its place in the list. */
export function CommentBox({ player, frame, request, indent, onInput, onDone }: CommentBoxProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const draft = useMemo(() => new CommentDraft(player, request, () => field.current), []);
  const label = request.isBefore ? t('Comment before the move') : t('Write a comment');
  // While drawing rather than in an effect, so that a new frame is drawn once and not twice.
  useMemo(() => draft.onFrame(), [frame]);
  useLayoutEffect(() => {
    draft.open();
    return field.current ? watchLeaving(field.current, onDone) : undefined;
  }, []);
  useLayoutEffect(() => void (draft.isAbandoned && onDone()));

  function onKey(event: KeyboardEvent): void {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
    if (!isDone || event.isComposing) return;
    event.preventDefault();
    player.focus();
    onDone();
  }

  // The style sheet draws a hidden copy of `data-words`, which gives the field its height.
  return (
    <div
      class={indent === undefined || draft.isAhead ? 'comment-box unplaced' : 'comment-box'}
      style={{ '--indent': indent }}
      data-words={draft.text}
    >
      <textarea
        ref={field}
        rows={1}
        aria-label={label}
        placeholder={label}
        value={draft.text}
        readOnly={draft.isReadOnly}
        onInput={({ currentTarget, inputType }) => {
          draft.onInput(currentTarget, inputType);
          onInput();
        }}
        onKeyDown={onKey}
        onBlur={() => draft.onBlur()}
      />
    </div>
  );
}
