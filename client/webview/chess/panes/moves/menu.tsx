// The menu of the move on show.
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Annotations } from '../../../../../core/chess/steps/scene';
import { Button, sidewaysStep } from '../../../buttons';
import type { PaneProps } from '../../pane';
import type { MoveCommand } from './commands';
import { withDrawnSigns } from './symbols';
import './menu.css';

/** The NAGs of the signs for a move's merit, which are also their keys. */
export const MERIT_SIGNS: readonly number[] = [1, 2, 3, 4, 5, 6];
const EDGE = 4;

/** The menu opens under this box, or else above it. */
export type MenuPlace = Pick<DOMRect, 'left' | 'top' | 'bottom'>;

interface MenuProps extends PaneProps {
  readonly place: MenuPlace;
  readonly commands: readonly MoveCommand[];
  onClose(): void;
}

function keyName({ key = '', withShift }: MoveCommand): string {
  const name = key === 'Delete' ? t('Del') : key.toUpperCase();
  return withShift ? t('Shift+{0}', name) : name;
}

function moveFocus(menu: HTMLElement, event: KeyboardEvent): boolean {
  const around = <T,>(all: readonly T[], own: T, step: number): T =>
    all[(all.indexOf(own) + step + all.length) % all.length];
  const focused = document.activeElement as HTMLElement;
  const rows = [...menu.querySelectorAll<HTMLElement>(':scope > :is(button, .signs)')];
  const row = rows.find((each) => each.contains(focused)) ?? rows[0];
  const down = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
  const inRow = [...row.querySelectorAll('button')];
  const next = { Home: rows[0], End: rows.at(-1) }[event.key] ?? (down ? around(rows, row, down) : undefined);
  if (next) (next.querySelector('button') ?? next).focus();
  else if (sidewaysStep(event) && inRow.length > 0)
    around<HTMLElement>(inRow, focused, sidewaysStep(event)).focus();
  return next !== undefined || sidewaysStep(event) !== 0;
}

export function MoveMenu({ player, frame, place, commands, onClose }: MenuProps): VNode {
  const { annotations, notation } = frame.scene;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const menu = root.current as HTMLElement;
    const { offsetWidth: width, offsetHeight: height } = menu;
    const top = place.bottom + height + EDGE <= innerHeight ? place.bottom : place.top - height;
    menu.style.left = `${Math.max(0, Math.min(place.left, innerWidth - width - EDGE))}px`;
    menu.style.top = `${Math.max(EDGE, Math.min(top, innerHeight - height - EDGE))}px`;
    menu.querySelector('button')?.focus({ preventScroll: true });
  }, [place]);

  function close(): void {
    player.focus();
    onClose();
  }

  /** Any other key closes the menu and goes on to the board, so each command's own key works here too. */
  function onKey(event: KeyboardEvent): void {
    const isPress = event.key === 'Enter' || event.key === ' ';
    if (isPress && event.repeat) event.preventDefault();
    if (isPress || ['Shift', 'Control', 'Alt', 'Meta'].includes(event.key)) return;
    const hasMoved = moveFocus(event.currentTarget as HTMLElement, event);
    if (hasMoved || event.key === 'Escape' || event.key === 'Tab') event.preventDefault();
    if (!hasMoved) close();
  }

  function choose(run: () => unknown): void {
    close();
    run();
  }

  function signRow(signs: Annotations['signChoices']): VNode | false {
    return (
      signs.length > 0 && (
        <div class="signs" role="group">
          {signs.map(({ nag, symbol, meaning, isSet }) => (
            <Button
              role="menuitemcheckbox"
              class={`sign-${nag}`}
              label={MERIT_SIGNS.includes(nag) ? `${meaning} (${nag})` : meaning}
              aria-checked={isSet}
              onPress={() => choose(() => player.actWhenSettled({ kind: 'sign', nag }))}
            >
              {withDrawnSigns(symbol)}
            </Button>
          ))}
        </div>
      )
    );
  }

  function item(command: MoveCommand): VNode {
    const isChecked = command.isChecked?.(annotations);
    return (
      <Button
        role={isChecked === undefined ? 'menuitem' : 'menuitemcheckbox'}
        aria-checked={isChecked}
        onPress={() => choose(command.run)}
      >
        {command.label}
        <kbd aria-hidden="true">{keyName(command)}</kbd>
      </Button>
    );
  }

  const [first, ...others] = commands.filter((command) => command.isOffered(frame, annotations)).map(item);
  const signs = annotations?.signChoices ?? [];
  const title = notation ?? (frame.index === 0 ? t('Start') : frame.caption);
  return (
    <div
      class="move-menu"
      role="menu"
      tabIndex={-1}
      aria-label={title}
      ref={root}
      onKeyDown={onKey}
      onFocusOut={({ relatedTarget }) => root.current?.contains(relatedTarget as Node | null) || onClose()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <p>{title}</p>
      {first}
      {signRow(signs.filter(({ nag }) => MERIT_SIGNS.includes(nag)))}
      {signRow(signs.filter(({ nag }) => !MERIT_SIGNS.includes(nag)))}
      {others}
    </div>
  );
}
