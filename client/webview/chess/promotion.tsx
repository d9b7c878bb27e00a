import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../buttons';
import { PiecePicture, pieceName } from './pieces';
import type { Cell } from './squares';

const ROLES = ['q', 'n', 'r', 'b'];

interface PromotionProps {
  readonly cell: Cell;
  readonly isWhite: boolean;
  /** Gets a role's letter, or nothing if the move is called off. */
  onChoose(role?: string): void;
}

/** Asks what a pawn becomes, in a column that hangs from its square. */
export function PromotionPicker({ cell, isWhite, onChoose }: PromotionProps): VNode {
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    dialog.current?.querySelector('button')?.focus();
    return () => before?.focus();
  }, []);

  function onKey(event: KeyboardEvent): void {
    const { key } = event;
    const { nextElementSibling: next, previousElementSibling: previous } = event.target as Element;
    if (key === 'Escape') onChoose();
    else if (ROLES.includes(key)) onChoose(key);
    else if (key === 'ArrowDown' || key === 'ArrowRight') (next as HTMLElement | null)?.focus();
    else if (key === 'ArrowUp' || key === 'ArrowLeft') (previous as HTMLElement | null)?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <div
      class="promotion"
      role="dialog"
      aria-label={t('Promote to')}
      ref={dialog}
      onKeyDown={onKey}
      onMouseDown={({ target }) => target === dialog.current && onChoose()}
    >
      {ROLES.map((role, index) => {
        const letter = isWhite ? role.toUpperCase() : role;
        const gridArea = `${cell.row === 0 ? index + 1 : 8 - index} / ${cell.column + 1}`;
        return (
          <Button label={pieceName(letter)} style={{ gridArea }} onPress={() => onChoose(role)}>
            <PiecePicture letter={letter} />
          </Button>
        );
      })}
    </div>
  );
}
