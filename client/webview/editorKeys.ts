// Keeps VS Code's own handling of keys and menus from working against the page.
import { isTextField } from './focus';

/** VS Code sees keys in the page but no clicks. It would take Alt with a drag for Alt alone, and focus its menu. */
export function keepAltDragsFromMenu(): void {
  let wasUsedWithPointer = false;
  const onPointer = ({ altKey, buttons }: PointerEvent): void => {
    wasUsedWithPointer = altKey && (wasUsedWithPointer || buttons !== 0);
  };
  document.addEventListener('pointerdown', onPointer, { capture: true });
  document.addEventListener('pointermove', onPointer, { capture: true });
  document.addEventListener('keyup', (event) => {
    if (event.key !== 'Alt') return;
    if (wasUsedWithPointer) event.stopPropagation();
    wasUsedWithPointer = false;
  });
}

/**
 * Edit > Undo, and any key bound to it, reach the page as `execCommand`. The browser would undo in the field that
 * was last typed in, even one that has long lost the focus.
 */
export function onUndoCommand(listener: (command: 'undo' | 'redo') => void): void {
  const execCommand = document.execCommand.bind(document);
  document.execCommand = (command, ...rest) => {
    if ((command !== 'undo' && command !== 'redo') || isTextField(document.activeElement))
      return execCommand(command, ...rest);
    listener(command);
    return true;
  };
}
