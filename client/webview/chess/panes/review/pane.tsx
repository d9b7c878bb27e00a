// A reviewed game: its graph, each side's accuracy, and its faults with their reasons.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ReviewPoint, ReviewSummary } from '../../../../../server/src/protocol/study';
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

function faultHere({ shown }: Player): ReviewPoint | undefined {
  const scene = shown?.frame.scene;
  if (scene?.kind !== 'chess' || scene.annotations?.inVariation) return undefined;
  return shown?.review?.points.find(({ index, fault }) => fault && index === shown.frame.index);
}

/** `scrollIntoView` would move the page too. */
function reveal(row: Element, box: Element): void {
  const [inner, outer] = [row.getBoundingClientRect(), box.getBoundingClientRect()];
  box.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}

function Faults({ review, ...props }: PaneProps & { review: ReviewSummary }): VNode {
  const { player } = props;
  const here = faultHere(player);
  const faults = review.points.filter(({ fault }) => fault);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector('[aria-current="true"]');
    for (const box of [list.current, list.current?.closest('[role="tabpanel"]')])
      if (row && box) reveal(row, box);
  }, [here?.index]);
  return (
    <div class="faults" role="group" aria-label={t('Faults')} ref={list}>
      {faults.length === 0 && <p class="quiet">{t('No fault was found.')}</p>}
      {faults.map(({ index, fault, text }) => (
        <Button
          key={index}
          class={`verdict ${fault}`}
          aria-current={index === here?.index}
          onPress={() => player.navigate({ to: 'index', index }, true)}
        >
          {text}
        </Button>
      ))}
      <StoredGraphs {...props} onlyTimes />
    </div>
  );
}

export function reviewPane(player: Player): Pane {
  const run = (name: string) => (): unknown => player.host.runCommand({ name });

  function Content(props: PaneProps): VNode {
    const review = player.shown?.review;
    if (!review)
      return (
        <div class="review">
          <div class="pane-head">
            <Button onPress={run('reviewGame')}>{t('Start a review')}</Button>
            <p class="quiet">{t('The engine marks each mistake, and says why')}</p>
          </div>
          <StoredGraphs {...props} />
        </div>
      );
    const { white, black } = review.accuracy;
    return (
      <div class="review">
        <EvaluationGraph points={review.points} {...mainLineChart(props, review.lastIndex)} />
        <div class="pane-row">
          <p class="quiet accuracy">{t('Accuracy: White {0}, Black {1}', percent(white), percent(black))}</p>
          <Button
            hidden={!review.points.some(({ fault }) => fault)}
            label={t('Retry my mistakes')}
            onPress={run('retryMistakes')}
          >
            {t('Retry')}
          </Button>
          <Button hidden={review.isSaved} label={t('Save review')} onPress={run('saveReview')}>
            {t('Save')}
          </Button>
        </div>
        <p class="quiet coverage">{review.note}</p>
        <Faults {...props} review={review} />
      </div>
    );
  }

  return {
    name: 'review',
    label: t('Review'),
    order: 40,
    Content,
    tool: () => <IconButton label={t('Review the game')} icon={ICON} onPress={run('reviewGame')} />,
    shapes: () => faultHere(player)?.shapes ?? [],
  };
}
