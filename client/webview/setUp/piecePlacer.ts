// Puts any piece anywhere, by mouse or by keys.
import { t } from '@vscode/l10n';
import type { SetUpScene } from '../../../core/chess/steps/setUpFrame';
import { focusSquare, focusedSquare, type BoardControls } from '../chess/keyboardGrid';
import type { BoardMarks } from '../chess/marks';
import { pieceName } from '../chess/pieces';
import { Sketchpad } from '../chess/sketchpad';
import { pieceOn, squareUnder, withPieces, type Pieces } from '../chess/squares';
import { isSecondClick } from '../dom';
import type { Player } from '../player';
import { DragTracker, type Drag } from './dragTracker';
import { ERASER, HAND, toolName, type Tool } from './tools';

export class PiecePlacer implements BoardControls {
  tool: Tool = HAND;
  readonly sketchpad: Sketchpad;
  private readonly drags = new DragTracker(() => (this.board?.clientWidth ?? 0) / 8);
  private board?: HTMLElement;
  private scene?: SetUpScene;
  private selected?: string;
  /** The piece that is being dragged off a square. */
  private lifted?: { readonly square: string; readonly piece: string };
  /** What is drawn ahead of the text: the drags that it has yet to answer, and the one that is under way. */
  private dropped: Pieces = {};
  private dragged: Pieces = {};

  constructor(private readonly player: Player) {
    this.sketchpad = new Sketchpad(player);
  }

  attach(board: HTMLElement): void {
    this.board = board;
    this.sketchpad.watch(board);
    this.drags.watch(
      board,
      (event) => this.dragFrom(this.squareUnder(event)),
      // The grid hears the clicks of assistive technology itself.
      (event) => (event.target as Element).closest('.keyboard-grid') || this.click(this.squareUnder(event)),
    );
  }

  watchTool(button: HTMLElement, tool: Tool): void {
    const pick = ({ detail }: MouseEvent): void => {
      this.pick(tool === this.tool ? HAND : tool);
      if (detail > 0) this.player.focus();
    };
    if (tool !== HAND && tool !== ERASER) this.drags.watch(button, () => this.pieceDrag(tool), pick);
    else button.addEventListener('click', (event) => isSecondClick(event) || pick(event));
  }

  marksOf({ checks, faults, shapes = [] }: SetUpScene): BoardMarks {
    return {
      scene: { fen: withPieces(this.placement, this.dragged), checks, lastMove: [] },
      flipped: this.player.isFlipped,
      faults,
      selected: this.selected,
      targets: [],
      shapes: [...shapes, ...this.sketchpad.shapes],
    };
  }

  private get written(): string {
    return this.scene?.placement ?? '8/8/8/8/8/8/8/8';
  }

  private get placement(): string {
    return withPieces(this.written, this.dropped);
  }

  setScene(scene: SetUpScene): void {
    const { selected, lifted, written } = this;
    this.scene = scene;
    // An undo or some typing may have changed the piece in hand.
    if (selected && pieceOn(written, selected) !== pieceOn(this.written, selected)) this.selected = undefined;
    if (lifted && pieceOn(this.placement, lifted.square) !== lifted.piece) this.drags.cancel();
  }

  /** The text has taken or refused all that was sent. */
  onSettled(): void {
    this.dropped = {};
    this.player.redraw();
  }

  reset(): void {
    this.cancel();
    this.dropped = {};
    this.tool = HAND;
    this.scene = undefined;
  }

  flip(): void {
    this.cancel();
    this.player.flip();
  }

  /** Says whether it used the key. */
  onKey({ key, repeat }: KeyboardEvent): boolean {
    const square = focusedSquare() ?? this.selected;
    if (/^[kqrbnp]$/i.test(key)) {
      if (repeat) return true;
      // A small b names a file, so each capital also gives the black piece when it is typed again.
      const after = (old: string | undefined): string => (old === key ? key.toLowerCase() : key);
      if (square) this.inTurn(() => this.put({ [square]: after(pieceOn(this.written, square)) }));
      else this.pick(after(this.tool));
    } else if (key === 'Delete' || key === 'Backspace') {
      this.inTurn(() => {
        const target = square ?? this.selected;
        if (target) this.put({ [target]: '' });
      });
    } else if (key.startsWith('Arrow')) {
      focusSquare();
    } else return false;
    return true;
  }

  /** Calls off one thing: a drag or a shape, a piece that was picked up, or the spare piece. */
  escape(ifNothing: () => void): void {
    if (this.drags.isDragging || this.sketchpad.sketch) return this.pick(this.tool);
    this.inTurn(() => {
      if (this.selected) this.pick(this.tool);
      else if (this.tool !== HAND) this.pick(HAND);
      else ifNothing();
    });
  }

  /** Clicks and keys wait for earlier input, such as Clear or Undo, and act on the pieces that it leaves. */
  private inTurn(input: () => void): void {
    this.player.whenSettled(() => this.scene && input());
  }

  private cancel(): void {
    this.drags.cancel();
    this.selected = undefined;
    this.sketchpad.sketch = undefined;
  }

  private pick(tool: Tool): void {
    this.cancel();
    this.tool = tool;
    this.player.announce(toolName(tool));
  }

  private squareUnder(event: MouseEvent): string | undefined {
    return this.board && squareUnder(event, this.board, this.player.isFlipped);
  }

  /** With nothing in hand, a click on an empty square says where the next typed piece goes. */
  private click(square: string | undefined): void {
    const isIdle = this.tool === HAND && !this.selected;
    if (square && isIdle && !pieceOn(this.placement, square)) focusSquare(square);
    this.choose(square);
  }

  /** A click, or Enter. */
  choose(square: string | undefined): void {
    const { tool } = this;
    if (square) this.inTurn(() => (tool === HAND ? this.pickUpOrPutDown(square) : this.stamp(square, tool)));
  }

  private stamp(square: string, tool: Tool): void {
    this.put({ [square]: tool === ERASER || tool === pieceOn(this.written, square) ? '' : tool });
  }

  private pickUpOrPutDown(square: string): void {
    const { selected, written, player } = this;
    const held = selected && selected !== square && pieceOn(written, selected);
    if (selected && held) return this.put({ [selected]: '', [square]: held });
    const piece = selected ? undefined : pieceOn(written, square);
    this.selected = piece && square;
    player.announce(piece ? t('Picked up: {0}', pieceName(piece)) : t('Nothing is selected'));
  }

  /** A drag from a piece carries it, whichever spare piece is chosen. */
  private dragFrom(square: string | undefined): Drag {
    const piece = square && pieceOn(this.placement, square);
    return piece && this.tool !== ERASER ? this.pieceDrag(piece, square) : this.paintDrag(square);
  }

  /** A piece that is dropped beside the board is gone. */
  private pieceDrag(piece: string, from?: string): Drag {
    const lifted = from ? { [from]: '' } : {};
    return {
      start: () => {
        this.selected = undefined;
        this.lifted = from ? { square: from, piece } : undefined;
        this.preview(lifted);
        return piece;
      },
      drop: (event) => {
        const to = this.squareUnder(event);
        this.endDrag(to ? { ...lifted, [to]: piece } : lifted);
        this.player.focus();
      },
      cancel: () => this.endDrag({}),
    };
  }

  /** The eraser clears the squares that it crosses, and a piece fills the empty ones: all as one edit. */
  private paintDrag(first: string | undefined): Drag {
    const { tool } = this;
    const paint = (square: string | undefined): undefined => {
      if (!square || tool === HAND || (tool !== ERASER && pieceOn(this.placement, square))) return;
      this.preview({ ...this.dragged, [square]: tool === ERASER ? '' : tool });
    };
    return {
      start: () => paint(first),
      move: (event) => paint(this.squareUnder(event)),
      drop: () => this.endDrag(this.dragged),
      cancel: () => this.endDrag({}),
    };
  }

  private preview(pieces: Pieces): void {
    this.dragged = pieces;
    this.player.redraw();
  }

  private endDrag(pieces: Pieces): void {
    this.lifted = undefined;
    this.dropped = { ...this.dropped, ...pieces };
    if (Object.keys(pieces).length > 0) this.inTurn(() => this.put(pieces));
    this.preview({});
  }

  private put(pieces: Pieces): void {
    const said = Object.entries(pieces).map(
      ([square, piece]) => `${square}, ${piece ? pieceName(piece) : t('empty')}`,
    );
    this.selected = undefined;
    this.player.announce(said.join('. '));
    this.player.act({ kind: 'setUp', change: { pieces } });
  }
}
