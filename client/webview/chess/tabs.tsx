import type { VNode } from 'preact';
import { Button, sidewaysStep } from '../buttons';
import type { Pane, PaneProps } from './pane';
import './tabs.css';

/** The panes share one area, so that none of them takes room from the board. */
export function Tabs({ player, frame, panes }: PaneProps & { panes: readonly Pane[] }): VNode {
  const selected = panes.find(({ name }) => name === player.state.tab) ?? panes[0];

  function onPress({ name }: Pane, { detail }: MouseEvent): void {
    player.remember({ tab: name });
    // After a click with the mouse, the arrows go on stepping through the game.
    if (detail > 0) player.focus();
  }

  function onKey(event: KeyboardEvent): void {
    const step = sidewaysStep(event);
    if (step === 0) return;
    const { name } = panes[(panes.indexOf(selected) + step + panes.length) % panes.length];
    player.remember({ tab: name });
    document.getElementById(`${name}-tab`)?.focus();
    event.preventDefault();
  }

  return (
    <div class="details">
      <div class="tabs" role="tablist" onKeyDown={onKey}>
        {panes.map((pane) => (
          <Button
            repeats
            id={`${pane.name}-tab`}
            role="tab"
            aria-selected={pane === selected}
            tabIndex={pane === selected ? 0 : -1}
            onPress={(event) => onPress(pane, event)}
          >
            {pane.label}
          </Button>
        ))}
      </div>
      <div key={selected.name} role="tabpanel" aria-labelledby={`${selected.name}-tab`}>
        <selected.Content player={player} frame={frame} />
      </div>
    </div>
  );
}
