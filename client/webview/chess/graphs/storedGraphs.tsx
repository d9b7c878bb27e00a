import type { VNode } from 'preact';
import { useServer } from '../../useServer';
import type { PaneProps } from '../pane';
import type { ChartProps } from './chart';
import { EvaluationGraph } from './evaluationGraph';
import { TimeGraph } from './timeGraph';

export function mainLineChart({ player, frame }: PaneProps, lastIndex: number): ChartProps {
  return {
    lastIndex,
    current: frame.scene.annotations?.inVariation ? undefined : frame.index,
    onChoose: (index) => player.navigate({ to: 'index', index }, true),
  };
}

/** The evaluations and the times that the game's comments hold, if they hold any. */
export function StoredGraphs(props: PaneProps & { onlyTimes?: boolean }): VNode | null {
  const { player } = props;
  const { answer } = useServer(
    player,
    { method: 'scoresheet/graphs', params: {} },
    player.shown?.game?.textId,
  );
  if (!answer || 'refusal' in answer) return null;
  const { lastIndex, points, times } = answer;
  const chart = mainLineChart(props, lastIndex);
  return (
    <div class="stored-graphs">
      {points.length > 1 && !props.onlyTimes && <EvaluationGraph points={points} {...chart} />}
      {times.length > 1 && <TimeGraph times={times} {...chart} />}
    </div>
  );
}
