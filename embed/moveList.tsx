import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../client/webview/buttons';
import type { Step } from '../core/language/contract';

/** A generated game may have a million moves, so the list shows one page of them. */
const PAGE = 400;

function labelsOf(step: Step, first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => {
    const label = step.seek(first + offset).label?.() ?? String(first + offset);
    return offset === 0 ? label : label.replace(/^\d+\.\.\. /, '');
  });
}

/** The moves of the line on show, each a button that goes there. */
export function MoveList({ step, onChoose }: { step: Step; onChoose(index: number): void }): VNode {
  const first = 1 + PAGE * Math.floor(Math.max(0, step.index - 1) / PAGE);
  const last = Math.min(step.lastIndex, first + PAGE - 1);
  const labels = useMemo(() => labelsOf(step, first, last), [first, step.seek(last).span.end]);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    list.current?.children.item(step.index - first)?.scrollIntoView({ block: 'nearest' });
  }, [step]);
  return (
    <nav class="move-list" aria-label="Moves" ref={list}>
      {labels.map((label, offset) => (
        <Button aria-pressed={first + offset === step.index} onPress={() => onChoose(first + offset)}>
          {label}
        </Button>
      ))}
    </nav>
  );
}
