// The one file that knows cm-chessboard, which draws the squares and pieces, animates them and lets them be dragged.
import { Chessboard } from 'cm-chessboard/src/Chessboard.js';
import { Extension } from 'cm-chessboard/src/model/Extension.js';
import { html, prefersReducedMotion, svg } from '../dom';
import PIECES from '../generated/pieces.svg';
import { marksOverPieces, marksUnderPieces, type BoardMarks } from './marks';

const ANIMATION_MILLISECONDS = 160;

export interface MoveInput {
  /** Says whether the piece may be picked up. */
  pickUp(square: string): boolean;
  /** Says whether the piece stays there. */
  drop(from: string, to: string, wasDragged: boolean): boolean;
  release(): void;
}

/** The library fetches its sprite unless it is in the page already, and our CSP allows no fetch. */
function addSprite(): void {
  const id = 'cm-chessboard-sprite';
  if (document.getElementById(id)) return;
  const sprite = html('div', { id, class: 'unseen', 'aria-hidden': 'true' });
  sprite.innerHTML = PIECES;
  document.body.append(sprite);
}

export class BoardPicture {
  /** Drawing layers under and over the pieces, in which a square is one unit wide. */
  private readonly under = svg('g');
  private readonly over = svg('g');
  private readonly board: Chessboard;
  private wanted?: { readonly fen: string; readonly flipped: boolean; readonly slides: boolean };
  private shown?: BoardPicture['wanted'];
  private shownAt = -Infinity;
  private isBusy = false;
  private hasPieces = false;
  private isRemoved = false;

  constructor(container: HTMLElement, flipped: boolean, input?: MoveInput) {
    addSprite();
    const style = { animationDuration: ANIMATION_MILLISECONDS };
    this.board = new Chessboard(container, { orientation: flipped ? 'b' : 'w', style });
    this.addLayers();
    if (input) this.accept(input);
  }

  /** Positions that come faster than they can be drawn are skipped, never queued. */
  show(fen: string, flipped: boolean, slides: boolean): void {
    const now = performance.now();
    // Under quick keys a slide would hold up the next position.
    const isHurried = now - this.shownAt < ANIMATION_MILLISECONDS;
    if (fen !== this.shown?.fen) this.shownAt = now;
    this.shown = { fen, flipped, slides: slides && !isHurried };
    this.showAgain();
  }

  showAgain(): void {
    if (this.isRemoved) return;
    this.wanted = this.shown;
    if (!this.isBusy) void this.catchUp();
  }

  showMarks(marks: BoardMarks): void {
    this.under.replaceChildren(...marksUnderPieces(marks));
    this.over.replaceChildren(...marksOverPieces(marks));
  }

  cancelDrag(): void {
    if (!this.isRemoved) this.board.cancelMoveInput();
  }

  /** The library fails if it is destroyed with an animation queued, so a last position goes through its queue. */
  destroy(): void {
    this.show('8/8/8/8/8/8/8/8', this.board.getOrientation() === 'b', false);
    this.isRemoved = true;
  }

  private async catchUp(): Promise<void> {
    this.isBusy = true;
    for (let isFirst = true; this.wanted; isFirst = false) {
      const { fen, flipped, slides } = this.wanted;
      this.wanted = undefined;
      const orientation = flipped ? 'b' : 'w';
      if (orientation !== this.board.getOrientation()) await this.board.setOrientation(orientation, false);
      await this.board.setPosition(fen, slides && isFirst && this.hasPieces && !prefersReducedMotion());
      this.hasPieces = true;
    }
    this.isBusy = false;
    if (this.isRemoved) this.board.destroy();
  }

  private addLayers(): void {
    const { board, under, over } = this;
    board.view.markersLayer.append(under);
    board.view.markersTopLayer.append(over);
    const fit = (): void => {
      for (const layer of [under, over]) layer.setAttribute('transform', `scale(${board.view.width / 8})`);
    };
    new Extension(board).registerExtensionPoint('afterRedrawBoard', fit);
    fit();
  }

  private accept(input: MoveInput): void {
    this.board.enableMoveInput(({ type, squareFrom, squareTo }) => {
      if (type === 'moveInputStarted') return input.pickUp(squareFrom);
      if (type === 'validateMoveInput') {
        const wasDragged = Boolean(this.board.view.visualMoveInput.draggablePiece);
        if (input.drop(squareFrom, squareTo, wasDragged)) this.move(squareFrom, squareTo, wasDragged);
      }
      if (type === 'moveInputCanceled') input.release();
      return false;
    });
  }

  /** Left to the library, the end of the animation would drop the next piece if it were already in hand. */
  private move(from: string, to: string, wasDragged: boolean): void {
    queueMicrotask(() => {
      this.cancelDrag();
      void this.board.movePiece(from, to, !wasDragged && !prefersReducedMotion());
    });
  }
}
