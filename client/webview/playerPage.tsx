// What every game's preview has: a stage, the stepping buttons, the caption, branches and games.
import { t } from '@vscode/l10n';
import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame } from '../../core/languages';
import { Button, IconButton } from './buttons';
import { Player, type PlayerOptions } from './player';
import { listenForInput } from './playerInput';
import type { View } from './view';
import './base.css';
import './player.css';

const UNDO_ICON = 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7';
const STEP_ICONS = {
  first: 'M4 3v10M12 3L7 8l5 5',
  previous: 'M10.5 3l-5 5 5 5',
  next: 'M5.5 3l5 5-5 5',
  last: 'M12 3v10M4 3l5 5-5 5',
  previousGame: 'M4 10l4-4 4 4',
  nextGame: 'M4 6l4 4 4-4',
};

function Branches({ player, labels }: { player: Player; labels: readonly string[] }): VNode {
  const { chosenBranch } = player;
  const list = useRef<HTMLDivElement>(null);
  // A long list scrolls. `scrollIntoView` would move the page too.
  useLayoutEffect(() => {
    const chosen = list.current?.children.item(chosenBranch);
    if (chosen instanceof HTMLElement) list.current?.scrollTo(0, chosen.offsetTop - chosen.offsetHeight);
  }, [chosenBranch]);
  return (
    <div class="branches" role="group" aria-label={t('Next moves')} ref={list}>
      {labels.map((label, branch) => (
        <Button
          aria-current={labels.length > 1 && branch === chosenBranch}
          onPress={() => player.navigate({ to: 'next', branch })}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

function playerContent(player: Player, view: View, frame: Frame): VNode {
  const { scene, caption, index, lastIndex, branches, game } = frame;
  const { stage, tools, details, status, overlay } = view.render(frame);
  const [lead] = caption.split(' · ', 1);
  const step = (to: keyof typeof STEP_ICONS, label: string, isAvailable: boolean): VNode => (
    <IconButton
      label={label}
      icon={STEP_ICONS[to]}
      aria-disabled={!isAvailable}
      onPress={() => player.navigate({ to })}
    />
  );
  return (
    <>
      <section class="stage">
        <Fragment key={scene.kind}>{stage}</Fragment>
      </section>
      <section class="panel">
        <div class="toolbar" role="group" aria-label={t('Controls')}>
          {!view.hasNoSteps && (
            <>
              {step('first', t('First move (Home)'), index > 0)}
              {step('previous', t('Previous move (Left arrow)'), index > 0)}
              {/* A line that has ended may go on through a transposition. */}
              {step('next', t('Next move (Right arrow)'), index < lastIndex || branches.length > 0)}
              {step('last', t('Last move (End)'), index < lastIndex)}
            </>
          )}
          <Fragment key={scene.kind}>{tools}</Fragment>
          {player.canEdit && (
            <IconButton label={t('Undo')} icon={UNDO_ICON} onPress={() => player.history('undo')} />
          )}
        </div>
        <p class="caption" aria-live="polite" aria-atomic="true" title={caption}>
          <strong>{lead}</strong>
          <span>{caption.slice(lead.length)}</span>
        </p>
        <div class="notes">
          <div key={scene.kind}>{details}</div>
        </div>
        <div class="passing">
          <p class="fault" role="status">
            {frame.fault?.message}
          </p>
          <p class="notice" role="alert">
            {player.notice}
          </p>
        </div>
        <footer>
          <Branches key={String(branches)} player={player} labels={branches} />
          <p class="summary" title={status} hidden={branches.length > 0}>
            {status}
          </p>
          <nav class="games" hidden={game.count < 2}>
            <span>{t('Game {0} of {1}', game.number, game.count)}</span>
            {step('previousGame', t('Previous game (Page Up)'), game.number > 1)}
            {step('nextGame', t('Next game (Page Down)'), game.number < game.count)}
          </nav>
        </footer>
      </section>
      {overlay}
    </>
  );
}

export function startPlayer(options: PlayerOptions): Player {
  const page = (player: Player): VNode => {
    const { shown, view, isWaiting } = player;
    return (
      <>
        <main
          class="player"
          tabIndex={-1}
          hidden={!shown}
          data-scene={shown?.frame.scene.kind}
          aria-busy={isWaiting}
        >
          {shown && view && playerContent(player, view, shown.frame)}
        </main>
        <p class="waiting" role="status">
          {shown && isWaiting && t('Opening the game…')}
        </p>
        <p class="empty">{shown ? null : player.emptyMessage}</p>
        <p class="unseen" aria-live="assertive">
          {player.announcement}
        </p>
      </>
    );
  };
  const player = new Player(options, page);
  listenForInput(player);
  return player;
}
