// What the graphs of a game's main line share: the place of each move, the cursor, and the click that goes there.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import './graphs.css';

export interface ChartProps {
  readonly lastIndex: number;
  /** The step on show, if it is on the main line. */
  readonly current?: number;
  onChoose(index: number): void;
}

/** As a percentage of the width. */
export function xOf(index: number, lastIndex: number): number {
  return (100 * index) / (lastIndex + 0.5);
}

interface FrameProps extends ChartProps {
  readonly name: string;
  readonly label: string;
  readonly moves: readonly { readonly index: number; readonly label: string }[];
  readonly children: ComponentChildren;
}

export function Chart({ name, label, moves, lastIndex, current, onChoose, children }: FrameProps): VNode {
  const x = (index: number): string => `${xOf(index, lastIndex)}%`;
  const choose = ({ target }: Event): void => {
    const index = (target as Element).getAttribute('data-index');
    if (index) onChoose(Number(index));
  };
  const targets = useMemo(
    () =>
      moves.map(({ index, label }) => (
        <rect class="ply" data-index={index} x={x(index - 0.5)} width={x(1)} height="100%">
          <title>{label}</title>
        </rect>
      )),
    [moves, lastIndex],
  );
  return (
    <svg class={`chart ${name}`} role="img" aria-label={label} onPointerDown={choose}>
      {children}
      <line class="middle" x2="100%" y1="50%" y2="50%" />
      {current !== undefined && <line class="current" x1={x(current)} x2={x(current)} y2="100%" />}
      <g>{targets}</g>
    </svg>
  );
}
