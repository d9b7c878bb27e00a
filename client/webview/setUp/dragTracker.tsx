// Tells a click from a drag, with the mouse, a pen or a finger, and shows the piece that is dragged.
import { render } from 'preact';
import { PiecePicture } from '../chess/pieces';
import { html, isSecondClick } from '../dom';

/** The pointer moves a little during most clicks. */
const LEAST_DRAG_PIXELS = 5;

/** What a press does if it becomes a drag. */
export interface Drag {
  /** Gives the piece to show under the pointer, if any. */
  start(): string | undefined;
  move?(event: PointerEvent): void;
  drop(event: PointerEvent): void;
  cancel(): void;
}

export class DragTracker {
  /** It follows the pointer outside the page's own drawing, which each move would otherwise run. */
  private readonly carried = document.body.appendChild(html('div', { class: 'carried', hidden: '' }));
  private press?: { readonly drag: Drag; readonly x: number; readonly y: number; hasMoved: boolean };
  /** The browser ends a drag with a click too. */
  private wasDrag = false;

  constructor(private readonly squareSize: () => number) {}

  get isDragging(): boolean {
    return this.press?.hasMoved ?? false;
  }

  watch(
    element: HTMLElement,
    dragFrom: (event: PointerEvent) => Drag,
    click: (event: MouseEvent) => void,
  ): void {
    element.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      element.setPointerCapture(event.pointerId);
      this.wasDrag = false;
      this.press = { drag: dragFrom(event), x: event.clientX, y: event.clientY, hasMoved: false };
    });
    element.addEventListener('pointermove', (event) => this.onMove(event));
    element.addEventListener('pointerup', (event) => this.end()?.drop(event));
    element.addEventListener('lostpointercapture', () => this.cancel());
    element.addEventListener('click', (event) => {
      const isByKey = event.detail === 0;
      if (isByKey || !(this.wasDrag || isSecondClick(event))) click(event);
    });
  }

  cancel(): void {
    this.end()?.cancel();
  }

  /** Gives the drag, if the press had become one. */
  private end(): Drag | undefined {
    const { press } = this;
    this.press = undefined;
    this.carried.hidden = true;
    return press?.hasMoved ? press.drag : undefined;
  }

  private onMove(event: PointerEvent): void {
    const { press, carried } = this;
    if (!press) return;
    if (!press.hasMoved) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < LEAST_DRAG_PIXELS) return;
      press.hasMoved = true;
      this.wasDrag = true;
      const piece = press.drag.start();
      render(piece && <PiecePicture letter={piece} />, carried);
      carried.hidden = !piece;
      carried.style.width = `${this.squareSize()}px`;
    }
    Object.assign(carried.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    press.drag.move?.(event);
  }
}
