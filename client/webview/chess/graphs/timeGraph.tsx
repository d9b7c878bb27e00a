import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MoveTime } from '../../../../core/chess/reading/moveList';
import { Chart, xOf, type ChartProps } from './chart';

function bars(times: readonly MoveTime[], lastIndex: number): VNode {
  const longest = Math.max(1, ...times.map(({ seconds }) => seconds));
  return (
    <g>
      {times.map(({ index, isWhites, seconds }) => {
        // By the square root, so that one long think does not flatten the rest.
        const height = 48 * Math.sqrt(seconds / longest);
        return (
          <rect
            class={isWhites ? 'white-share' : 'black-share'}
            x={`${xOf(index - 0.7, lastIndex)}%`}
            width={`${xOf(1.4, lastIndex)}%`}
            y={`${isWhites ? 50 - height : 50}%`}
            height={`${height}%`}
          />
        );
      })}
    </g>
  );
}

/** How long each move took: White's upwards, and Black's downwards. */
export function TimeGraph({ times, ...chart }: ChartProps & { times: readonly MoveTime[] }): VNode {
  return (
    <Chart name="times" label={t('Time for each move')} moves={times} {...chart}>
      {useMemo(() => bars(times, chart.lastIndex), [times, chart.lastIndex])}
    </Chart>
  );
}
