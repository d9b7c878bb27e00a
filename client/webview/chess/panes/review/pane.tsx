// A reviewed game: its graph, each side's accuracy, and the verdict on the move.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../../buttons';
import type { Player } from '../../../player';
import { EvaluationGraph } from '../../graphs/evaluationGraph';
import { StoredGraphs, mainLineChart } from '../../graphs/storedGraphs';
import type { Pane, PaneProps } from '../../pane';
import './review.css';

const ICON = 'M2 2v12h12M4.5 10l3-4 2.5 2.5L14 3.5';

function percent(value: number | undefined): string {
  return value === undefined ? '–' : `${value}%`;
}

export function reviewPane(player: Player): Pane {
  const start = (): unknown => player.host.runCommand({ name: 'reviewGame' });

  function Content(props: PaneProps): VNode {
    const review = player.shown?.review;
    if (!review)
      return (
        <div class="review">
          <div class="pane-head">
            <Button onPress={start}>{t('Start a review')}</Button>
            <p class="quiet">{t('The engine marks each mistake')}</p>
          </div>
          <StoredGraphs {...props} />
        </div>
      );
    const { white, black } = review.accuracy;
    const chart = mainLineChart(props, review.lastIndex);
    const here = review.points.find(({ index }) => index === chart.current);
    return (
      <div class="review">
        <EvaluationGraph points={review.points} {...chart} />
        <p class="quiet accuracy">{t('Accuracy: White {0}, Black {1}', percent(white), percent(black))}</p>
        <p class="quiet coverage">{review.note}</p>
        <p class={`verdict ${here?.fault ?? ''}`}>{here?.verdict}</p>
      </div>
    );
  }

  const tool = (): VNode => <IconButton label={t('Review the game')} icon={ICON} onPress={start} />;
  return { name: 'review', label: t('Review'), order: 40, Content, tool };
}
