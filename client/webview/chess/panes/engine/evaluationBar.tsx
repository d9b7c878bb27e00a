import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface BarProps {
  readonly isOn: boolean;
  /** Left out while there is no score for the position. */
  readonly chances?: number;
  readonly text?: string;
}

export function EvaluationBar({ isOn, chances, text }: BarProps): VNode {
  // It keeps its height until the next score comes, and glides from there.
  const height = useRef(50);
  if (chances !== undefined) height.current = chances;
  return (
    <div
      class={`evaluation-bar${isOn ? '' : ' off'}${chances === undefined ? ' unknown' : ''}`}
      role="meter"
      title={text}
      aria-label={t("White's winning chances")}
      aria-valuenow={Math.round(chances ?? 50)}
      aria-valuetext={text}
    >
      <div style={{ height: `${height.current}%` }} />
    </div>
  );
}
