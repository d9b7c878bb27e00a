// A reviewed game: its graph, each side's accuracy, and the verdict on the move.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../../buttons';
import type { Player } from '../../../player';
import type { Pane, PaneProps } from '../../pane';
import { ReviewGraph } from './graph';
import './review.css';

const ICON = 'M2 2v12h12M4.5 10l3-4 2.5 2.5L14 3.5';

function percent(value: number | undefined): string {
  return value === undefined ? '–' : `${value}%`;
}

export function reviewPane(player: Player): Pane {
  const start = (): unknown => player.host.runCommand({ name: 'reviewGame' });

  function Content({ frame }: PaneProps): VNode {
    const review = player.shown?.review;
    if (!review)
      return (
        <div class="pane-head">
          <Button onPress={start}>{t('Start a review')}</Button>
          <p class="quiet">{t('The engine marks each mistake')}</p>
        </div>
      );
    const { white, black } = review.accuracy;
    const current = frame.scene.annotations?.inVariation ? undefined : frame.index;
    const here = review.points.find(({ index }) => index === current);
    return (
      <div class="review">
        <ReviewGraph
          review={review}
          current={current}
          onChoose={(index) => player.navigate({ to: 'index', index }, true)}
        />
        <p class="quiet accuracy">{t('Accuracy: White {0}, Black {1}', percent(white), percent(black))}</p>
        <p class="quiet coverage">{review.note}</p>
        <p class={`verdict ${here?.fault ?? ''}`}>{here?.verdict}</p>
      </div>
    );
  }

  const tool = (): VNode => <IconButton label={t('Review the game')} icon={ICON} onPress={start} />;
  return { name: 'review', label: t('Review'), order: 40, Content, tool };
}
