import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GraphPoint } from '../../../../core/chess/reading/moveList';
import { Chart, xOf, type ChartProps } from './chart';

/** The stretches of moves that follow each other with no gap. */
function stretchesOf(points: readonly GraphPoint[]): GraphPoint[][] {
  const stretches: GraphPoint[][] = [];
  for (const [i, point] of points.entries()) {
    if (points[i - 1]?.index === point.index - 1) stretches[stretches.length - 1].push(point);
    else stretches.push([point]);
  }
  return stretches;
}

function drawing(points: readonly GraphPoint[], lastIndex: number): VNode {
  const x = (index: number): number => xOf(index, lastIndex);
  const y = (chances: number): number => 96 - 0.92 * chances;

  function shares(stretch: readonly GraphPoint[]): VNode[] {
    const end = stretch[stretch.length - 1].index;
    const left = x(stretch[0].index - 1);
    const right = end === lastIndex ? 100 : x(end);
    const outline = stretch.map(({ index, chances }) => `L${x(index)} ${y(chances)}`).join('');
    return [
      <rect class="black-share" x={left} width={right - left} height={100} />,
      <path class="white-share" d={`M${left} 100V${y(stretch[0].chancesBefore)}${outline}H${right}V100z`} />,
    ];
  }

  return (
    <g>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {stretchesOf(points).map(shares)}
      </svg>
      {points.map(
        ({ index, chances, fault }) =>
          fault && <circle class={fault} cx={`${x(index)}%`} cy={`${y(chances)}%`} r={3} />,
      )}
    </g>
  );
}

/** White's winning chances, move by move. Moves that were not judged are left blank. */
export function EvaluationGraph({ points, ...chart }: ChartProps & { points: readonly GraphPoint[] }): VNode {
  return (
    <Chart name="graph" label={t('Evaluation graph')} moves={points} {...chart}>
      {useMemo(() => drawing(points, chart.lastIndex), [points, chart.lastIndex])}
    </Chart>
  );
}
