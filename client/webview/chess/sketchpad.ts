// Arrows and rings, drawn with the right mouse button or with a key.
import { t } from '@vscode/l10n';
import type { Shape } from '../../../core/chess/steps/scene';
import type { Player } from '../player';
import { squareUnder } from './squares';

const RIGHT_BUTTON = 2;

/** The keys that lichess uses. */
export function colourFor({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent | KeyboardEvent): string {
  return 'GRBY'[Number(shiftKey || ctrlKey) + 2 * Number(altKey || metaKey)];
}

export class Sketchpad {
  /** The shape so far. */
  sketch?: Shape;

  constructor(private readonly player: Player) {}

  get shapes(): Shape[] {
    return this.sketch ? [this.sketch] : [];
  }

  /** The first press starts a shape, and the second ends it. */
  mark(square: string, colour: string): void {
    const from = this.sketch?.from;
    if (from) this.finish({ from, to: square, colour });
    else this.player.announce(t('Press M again: here for a ring, or on another square for an arrow'));
    this.show(from ? undefined : { from: square, to: square, colour });
  }

  watch(board: HTMLElement): void {
    let from: string | undefined;
    const shapeTo = (event: MouseEvent): Shape | undefined => {
      const to = squareUnder(event, board, this.player.isFlipped);
      return to ? { from: from ?? to, to, colour: colourFor(event) } : undefined;
    };

    board.addEventListener('pointerdown', (event) => {
      if (event.button !== RIGHT_BUTTON) return;
      board.setPointerCapture(event.pointerId);
      from = shapeTo(event)?.from;
    });
    board.addEventListener('pointermove', (event) => from && this.show(shapeTo(event)));
    board.addEventListener('pointerup', (event) => {
      const shape = from && shapeTo(event);
      if (shape) this.finish(shape);
    });
    board.addEventListener('lostpointercapture', () => {
      from = undefined;
      this.show(undefined);
    });
    board.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  private show(sketch: Shape | undefined): void {
    this.sketch = sketch;
    this.player.redraw();
  }

  private finish(shape: Shape): void {
    this.player.actWhenSettled({ kind: 'shape', ...shape });
  }
}
