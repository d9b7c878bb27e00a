import type { VNode } from 'preact';
import { Button, sidewaysStep } from '../buttons';
import type { Pane, PaneProps } from './pane';
import './tabs.css';

/**
 * The panes share one area, so that none of them takes room from the board. The first is always drawn, and the style
 * sheet shows it beside the selected one if there is room.
 */
export function Tabs({ player, frame, panes }: PaneProps & { panes: readonly Pane[] }): VNode {
  const selected = panes.find(({ name }) => name === player.state.tab) ?? panes[0];

  function onKey(event: KeyboardEvent): void {
    const step = sidewaysStep(event);
    if (step === 0) return;
    const { name } = panes[(panes.indexOf(selected) + step + panes.length) % panes.length];
    player.remember({ tab: name });
    document.getElementById(`${name}-tab`)?.focus();
    event.preventDefault();
  }

  return (
    <div class="tabbed">
      <div class="tabs" role="tablist" hidden={panes.length < 2} onKeyDown={onKey}>
        {panes.map((pane) => (
          <Button
            repeats
            id={`${pane.name}-tab`}
            role="tab"
            aria-selected={pane === selected}
            tabIndex={pane === selected ? 0 : -1}
            onPress={() => player.remember({ tab: pane.name })}
          >
            {pane.label}
          </Button>
        ))}
      </div>
      <div class="pane-area">
        <div class="panes">
          {[...new Set([panes[0], selected])].map(({ name, label, Content }) => (
            <div key={name} role={name === selected.name ? 'tabpanel' : 'region'} aria-label={label}>
              <Content player={player} frame={frame} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
