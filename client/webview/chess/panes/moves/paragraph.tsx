// One paragraph of the game. The pane listens for clicks, and finds what was clicked by its data attributes.
import { t } from '@vscode/l10n';
import type { ComponentChild, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ListedMove, ListedParagraph, ListedRun } from '../../../../../core/chess/reading/moveList';
import type { Sign } from '../../../../../core/chess/steps/scene';
import { Icon } from '../../../buttons';
import { DIAGRAM_ICON, withDrawnSigns } from './symbols';

const FOLD_ICON = 'M4 6l4 4 4-4';

function signText({ symbol, meaning }: Sign): VNode {
  return (
    <span class="sign" title={meaning}>
      {withDrawnSigns(symbol)}
    </span>
  );
}

function moveText(move: ListedMove, isMarked: boolean, isFirst: boolean): VNode {
  const { key, number, hidesNumber, san, signs, evaluation, clock, timeSpent } = move;
  const merit = signs?.suffixes.at(0);
  return (
    <span class="with-figures">
      <span
        class={merit ? `move sign-${merit.nag}` : 'move'}
        role="button"
        data-key={key}
        aria-current={isMarked}
      >
        {signs?.prefixes.map((sign) => [signText(sign), ' '])}
        {(isFirst || !hidesNumber) && <span class="number">{number} </span>}
        {san}
        {signs?.suffixes.map(signText)}
        {signs?.evaluations.map((sign) => [' ', signText(sign)])}
      </span>
      {evaluation && <small class="evaluation">{evaluation}</small>}
      {(clock ?? timeSpent) && (
        <small class="clock" title={timeSpent && t('The move took {0}', timeSpent)}>
          {clock ?? timeSpent}
        </small>
      )}
    </span>
  );
}

function runText(run: ListedRun, marked: number | undefined, isFirst: boolean): ComponentChild {
  switch (run.kind) {
    case 'move':
      return moveText(run, run.key === marked, isFirst);
    case 'start':
      return (
        <span class="start" role="button" data-key={run.key} aria-current={run.key === marked}>
          {run.text}
        </span>
      );
    case 'prose':
      return (
        <span class="comment" data-owner={run.owner} data-before={run.isBefore || undefined}>
          {withDrawnSigns(run.text)}
        </span>
      );
    case 'error':
      return (
        <button type="button" class="error" title={t('Show it in the text')} data-error={run.key}>
          {run.text}
        </button>
      );
    case 'diagram':
      return (
        <span class="diagram-mark" role="img" title={t('Diagram')}>
          <Icon outline={DIAGRAM_ICON} />
        </span>
      );
    case 'open':
      return '(';
    case 'close':
      return ')';
    case 'result':
      return <span class="result">{run.text}</span>;
  }
}

function draw(paragraph: ListedParagraph, marked: number | undefined): VNode {
  const { id, at, style, indent, variation, fold, hides, runs } = paragraph;
  const isFolded = fold === 'folded';
  const isGlued = (index: number): boolean =>
    index === 0 || runs[index - 1].kind === 'open' || runs[index].kind === 'close';
  return (
    <p class={style} style={{ '--indent': indent }} data-id={id} data-at={at}>
      {fold && (
        <span
          class="fold"
          role="button"
          aria-expanded={!isFolded}
          aria-label={t('Variation')}
          data-fold={variation}
        >
          <Icon outline={FOLD_ICON} />
        </span>
      )}
      {runs.map((run, index) => [isGlued(index) ? '' : ' ', runText(run, marked, index === 0)])}
      {isFolded && (
        <span class="folded" data-fold={variation} aria-current={marked === hides && marked !== variation}>
          …
        </span>
      )}
    </p>
  );
}

/** It is drawn again only if the mark enters it, moves in it or leaves it. */
export function Paragraph({ paragraph, marked }: { paragraph: ListedParagraph; marked?: number }): VNode {
  const holdsMark =
    paragraph.hides === marked || paragraph.runs.some((run) => 'key' in run && run.key === marked);
  const own = holdsMark ? marked : NaN;
  return useMemo(() => draw(paragraph, own), [paragraph, String(own)]);
}
