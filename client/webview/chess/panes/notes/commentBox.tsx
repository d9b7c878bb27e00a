import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { PaneProps } from '../../pane';
import { CommentDraft } from './commentDraft';

/** Edits the comment after the move on show, or the one before it. That one shows only if there is one. */
export function CommentBox({
  player,
  frame,
  label,
  side,
}: PaneProps & { label: string; side: 'before' | 'after' }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const draft = useMemo(() => new CommentDraft(player, side === 'before', () => field.current), []);
  const { fen, annotations } = frame.scene;
  const words = annotations?.words?.[side];
  // While drawing rather than in an effect, so that a new frame is drawn once and not twice.
  useMemo(() => draft.onFrame(words ?? '', `${player.uri} ${fen}`), [frame]);

  function onKey(event: KeyboardEvent): void {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
    if (!isDone || event.isComposing) return;
    event.preventDefault();
    player.focus();
  }

  // The style sheet draws a hidden copy of `data-words`, which gives the field its height.
  return (
    <div
      class={`comment-box ${side}`}
      data-words={draft.text}
      hidden={words === undefined || (side === 'before' && words === '' && !draft.isInUse)}
    >
      <textarea
        ref={field}
        rows={1}
        aria-label={label}
        placeholder={label}
        value={draft.text}
        readOnly={draft.isReadOnly}
        onInput={({ currentTarget, inputType }) => draft.onInput(currentTarget, inputType)}
        onKeyDown={onKey}
        onFocus={() => draft.onFocus()}
        onBlur={() => draft.onBlur()}
      />
    </div>
  );
}
