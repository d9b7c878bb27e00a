// The keys and clicks that the board's page takes as a whole.
import type { Navigation } from '../../core/language/frame';
import { isSecondClick } from './dom';
import { onUndoCommand } from './editorKeys';
import { isTextField } from './focus';
import type { Player } from './player';

const KEYS: Readonly<Record<string, Navigation>> = {
  ArrowLeft: { to: 'previous' },
  ArrowRight: { to: 'next' },
  ArrowUp: { to: 'first' },
  ArrowDown: { to: 'last' },
  Home: { to: 'first' },
  End: { to: 'last' },
  p: { to: 'previous' },
  n: { to: 'next' },
  PageUp: { to: 'previousGame' },
  PageDown: { to: 'nextGame' },
};

function onKey(player: Player, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || !player.shown || isTextField(event.target)) return;
  if (event.target instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ')) return;
  // The game on show is no longer the one at the cursor.
  if (player.isWaiting && !event.ctrlKey && !event.metaKey) return;
  // A held key must not run ahead of what is shown.
  const runsAhead = event.repeat && !player.isSettled;
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    if (!player.canEdit || (key !== 'z' && key !== 'y')) return;
    if (!runsAhead) player.history(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    // VS Code listens on the window, and would undo a second time.
    event.stopPropagation();
  } else if (!player.view?.onKey?.(event)) {
    const isChoosing = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (isChoosing || !Object.hasOwn(KEYS, event.key)) return;
    if (!runsAhead) player.navigate(KEYS[event.key]);
  }
  event.preventDefault();
}

/** VS Code's own Ctrl+S would overtake the input that still waits in the page. */
function saveInTurn(player: Player, event: KeyboardEvent): void {
  const isSave =
    (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key.toLowerCase() === 's';
  if (!isSave || player.isSettled) return;
  event.preventDefault();
  event.stopPropagation();
  player.whenSettled(() => void player.host.runCommand({ name: 'saveGame' }));
}

/** The first half of a double click may bring another view, and the second must not press a button of that. */
function keepDoubleClicksTogether(): void {
  let first: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const pressed = event.target instanceof Element ? event.target.closest('button') : null;
    if (!isSecondClick(event)) first = pressed;
    else if (pressed !== first && pressed?.closest('.toolbar')) event.stopPropagation();
  };
  document.addEventListener('click', onClick, { capture: true });
}

/** A button that kept the focus after a click would take Enter and Space, which read and annotate the game. */
function keepKeysAfterClick(player: Player, { target, detail }: MouseEvent): void {
  const pressed = target instanceof Element && detail > 0 ? target.closest('button') : null;
  if (pressed?.closest('[data-scene="chess"] .panel')) player.focus();
}

export function listenForInput(player: Player): void {
  document.addEventListener('click', (event) => keepKeysAfterClick(player, event), { capture: true });
  document.addEventListener('keydown', (event) => onKey(player, event));
  keepDoubleClicksTogether();
  if (!player.canEdit) return;
  document.addEventListener('keydown', (event) => saveInTurn(player, event));
  // A command that comes during our own undo is that same undo, which found the focus in the page.
  onUndoCommand((command) => player.shown && !player.isUndoing && player.history(command));
}
