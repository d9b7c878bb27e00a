import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ReviewPoint, ReviewSummary } from '../../../../../server/src/protocol/study';

interface GraphProps {
  readonly review: ReviewSummary;
  /** The step on show, if it is on the main line. */
  readonly current?: number;
  onChoose(index: number): void;
}

/** The stretches of moves that follow each other with no gap. */
function stretchesOf(points: readonly ReviewPoint[]): ReviewPoint[][] {
  const stretches: ReviewPoint[][] = [];
  for (const [i, point] of points.entries()) {
    if (points[i - 1]?.index === point.index - 1) stretches[stretches.length - 1].push(point);
    else stretches.push([point]);
  }
  return stretches;
}

/** White's winning chances, move by move. Moves that were not judged are left blank. */
export function ReviewGraph({ review: { points, lastIndex }, current, onChoose }: GraphProps): VNode {
  const x = (index: number): number => (100 * index) / (lastIndex + 0.5);
  const y = (chances: number): number => 96 - 0.92 * chances;

  function shares(stretch: readonly ReviewPoint[]): VNode[] {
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
    <svg class="graph" role="img" aria-label={t('Evaluation graph')}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {stretchesOf(points).map(shares)}
      </svg>
      <line class="middle" x2="100%" y1="50%" y2="50%" />
      {current !== undefined && (
        <line class="current" x1={`${x(current)}%`} x2={`${x(current)}%`} y2="100%" />
      )}
      {points.map(
        ({ index, chances, fault }) =>
          fault && <circle class={fault} cx={`${x(index)}%`} cy={`${y(chances)}%`} r={3.5} />,
      )}
      {points.map(({ index, label }) => (
        <rect
          class="ply"
          data-index={index}
          x={`${x(index - 0.5)}%`}
          width={`${x(1)}%`}
          height="100%"
          onPointerDown={() => onChoose(index)}
        >
          <title>{label}</title>
        </rect>
      ))}
    </svg>
  );
}
