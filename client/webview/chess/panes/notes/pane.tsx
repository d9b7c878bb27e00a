// What the game says about the move, and the means to annotate it.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Annotations } from '../../../../../core/chess/steps/scene';
import { Button, Icon } from '../../../buttons';
import type { Player } from '../../../player';
import type { Pane, PaneProps } from '../../pane';
import { CommentBox } from './commentBox';
import './notes.css';

const PROMOTE_ICON = 'M8 14V5M4.5 8.5L8 5l3.5 3.5M3 2h10';
const DIAGRAM_ICON = 'M2.5 2.5h11v11h-11zM6.2 2.5v11M9.8 2.5v11M2.5 6.2h11M2.5 9.8h11';
const DELETE_ICON = 'M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4';

function AnnotationTools({ player, annotations }: { player: Player; annotations: Annotations }): VNode {
  const { signChoices, hasDiagramMark = false, inVariation } = annotations;
  const signs = signChoices.filter(({ symbol }) => /^[!?]+$/.test(symbol));
  return (
    <div class="annotate" role="group" aria-label={t('Annotate')}>
      {signs.map(({ nag, symbol, meaning, isSet }) => (
        <Button
          label={meaning}
          aria-pressed={isSet}
          onPress={() => player.actWhenSettled({ kind: 'sign', nag })}
        >
          {symbol}
        </Button>
      ))}
      <Button
        label={t('Diagram here (D)')}
        aria-pressed={hasDiagramMark}
        onPress={() => player.actWhenSettled({ kind: 'diagramMark' })}
      >
        <Icon outline={DIAGRAM_ICON} />
      </Button>
      {inVariation && (
        <>
          <Button label={t('Promote variation')} onPress={() => player.act({ kind: 'promoteVariation' })}>
            <Icon outline={PROMOTE_ICON} />
            <span>{t('Promote')}</span>
          </Button>
          <Button label={t('Delete variation')} onPress={() => player.act({ kind: 'deleteVariation' })}>
            <Icon outline={DELETE_ICON} />
            <span>{t('Delete')}</span>
          </Button>
        </>
      )}
    </div>
  );
}

function Notes(props: PaneProps): VNode {
  const { player } = props;
  const { notation, opening, notes, annotations } = props.frame.scene;
  const signs = annotations?.signs.map(({ symbol, meaning }) => `${symbol} ${meaning}`) ?? [];
  return (
    <div class="details">
      {player.canEdit && annotations && <AnnotationTools player={player} annotations={annotations} />}
      {player.canEdit && (
        <CommentBox key="before" {...props} side="before" label={t('Comment before the move')} />
      )}
      {player.canEdit && <CommentBox key="after" {...props} side="after" label={t('Write a comment (C)')} />}
      <p class="comment">{!(player.canEdit && annotations?.words) && annotations?.comment}</p>
      <p class="outcome">{notes.join('. ')}</p>
      <p class="summary">
        {/* In PGN the caption starts with the move already. */}
        <strong>{!annotations && notation}</strong>
        <span>{[...signs, annotations?.evaluation, opening].filter(Boolean).join(' · ')}</span>
      </p>
      <p class="quiet">{annotations?.event}</p>
    </div>
  );
}

export function notesPane(player: Player): Pane {
  function editComment(): void {
    const scene = player.shown?.frame.scene;
    if (scene?.kind !== 'chess' || !scene.annotations?.words) return;
    player.remember({ tab: 'notes' });
    const field = document.querySelector<HTMLTextAreaElement>('.comment-box.after textarea');
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  return {
    name: 'notes',
    label: t('Notes'),
    order: 10,
    Content: Notes,
    keys: { c: editComment, d: ({ repeat }) => repeat || player.actWhenSettled({ kind: 'diagramMark' }) },
  };
}
