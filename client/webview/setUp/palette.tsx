// The spare pieces above and below the board, with the hand and the eraser.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon, sidewaysStep } from '../buttons';
import { PiecePicture } from '../chess/pieces';
import type { PiecePlacer } from './piecePlacer';
import { ERASER, HAND, toolName, type Tool } from './tools';

const ICONS: Readonly<Record<Tool, string>> = {
  [HAND]: 'M4 2.5v10l3-2.7 1.8 4.2 1.7-.8-1.8-4.1h3.8z',
  [ERASER]: 'M6 13.5L2 9.5l7-7 5 5-6 6zM5.5 6l5 5M8 13.5h6',
};

/** A row is one stop for Tab, and the arrows go along it. */
export function Palette({
  placer,
  label,
  tools,
}: {
  placer: PiecePlacer;
  label: string;
  tools: Tool[];
}): VNode {
  const row = useRef<HTMLDivElement>(null);
  const [tabStop, setTabStop] = useState(0);
  const buttons = (): HTMLElement[] => [...(row.current?.querySelectorAll('button') ?? [])];
  useLayoutEffect(() => buttons().forEach((button, index) => placer.watchTool(button, tools[index])), []);

  function onKey(event: KeyboardEvent): void {
    if (sidewaysStep(event) === 0) return;
    buttons()
      .at((tabStop + sidewaysStep(event)) % tools.length)
      ?.focus();
    event.preventDefault();
  }

  return (
    <div class="palette" role="toolbar" aria-label={label} ref={row} onKeyDown={onKey}>
      {tools.map((tool, index) => (
        <button
          type="button"
          title={toolName(tool)}
          aria-label={toolName(tool)}
          aria-pressed={tool === placer.tool}
          tabIndex={index === tabStop ? 0 : -1}
          onFocus={() => setTabStop(index)}
        >
          {ICONS[tool] ? <Icon outline={ICONS[tool]} /> : <PiecePicture letter={tool} />}
        </button>
      ))}
    </div>
  );
}
