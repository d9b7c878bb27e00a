// A move as it is made, by mouse or by keys: the piece in hand, and the choice of a promotion.
import { t } from '@vscode/l10n';
import type { ChessScene } from '../../../core/chess/steps/scene';
import type { Player } from '../player';
import type { BoardPicture, MoveInput } from './boardPicture';
import type { BoardControls } from './keyboardGrid';
import type { Sketchpad } from './sketchpad';
import { pieceOn } from './squares';

/** The player, or the training page. */
export type MoveMakerOwner = Pick<Player, 'canEdit' | 'isSettled' | 'whenSettled' | 'announce' | 'redraw'>;

export class MoveMaker implements BoardControls, MoveInput {
  selected?: string;
  /** A pawn's move that waits for the choice of a piece. */
  promotion?: { readonly from: string; readonly to: string };
  private picture?: BoardPicture;
  private scene?: ChessScene;

  constructor(
    readonly owner: MoveMakerOwner,
    private readonly send: (move: string) => void,
    readonly sketchpad?: Sketchpad,
  ) {}

  attach(frame: HTMLElement, picture: BoardPicture): void {
    this.picture = picture;
    this.sketchpad?.watch(frame);
  }

  setScene(scene: ChessScene): void {
    if (scene.fen !== this.scene?.fen && !this.staysInHand(scene)) this.cancel();
    this.scene = scene;
  }

  /** Calls off the move or the shape that is being made. */
  cancel(): void {
    this.promotion = undefined;
    this.picture?.cancelDrag();
    this.release();
  }

  /** Takes back a piece that was dropped, and whose move was not made. */
  putBack(): void {
    this.picture?.showAgain();
  }

  targetsOf(square: string | undefined): string[] {
    const moves = square ? (this.scene?.moves.filter((move) => move.startsWith(square)) ?? []) : [];
    return [...new Set(moves.map((move) => move.slice(2, 4)))];
  }

  /** A piece that cannot move is taken too, so that the refusal of its move can give the reason. */
  pickUp(square: string | undefined): boolean {
    this.selected = square && this.pieceOn(square) ? square : undefined;
    if (this.sketchpad) this.sketchpad.sketch = undefined;
    this.owner.redraw();
    return this.selected !== undefined;
  }

  drop(from: string, to: string, wasDragged: boolean): boolean {
    return (wasDragged || !this.picksAnother(from, to)) && this.play(from, to);
  }

  release(): void {
    this.pickUp(undefined);
  }

  choose(square: string): void {
    const { owner, selected } = this;
    if (!owner.canEdit) return;
    if (selected && !this.picksAnother(selected, square)) return void this.play(selected, square);
    const targets = this.targetsOf(square).join(', ');
    if (!this.pickUp(square === selected ? undefined : square)) owner.announce(t('Nothing is selected'));
    else owner.announce(targets ? t('{0} can go to {1}', square, targets) : t('{0} cannot move', square));
  }

  /** With no role, the move is called off. */
  promote(role: string | undefined): void {
    const { promotion } = this;
    this.promotion = undefined;
    this.owner.redraw();
    if (promotion && role) this.send(promotion.from + promotion.to + role);
    else this.putBack();
  }

  private pieceOn(square: string): string | undefined {
    return this.scene && pieceOn(this.scene.fen, square);
  }

  /** A quick player picks up the next piece before the last move is answered. */
  private staysInHand({ fen }: ChessScene): boolean {
    const { selected } = this;
    return !this.owner.isSettled && !!selected && pieceOn(fen, selected) === this.pieceOn(selected);
  }

  /** Whether a click on `to` picks up the piece there, rather than trying to take it. */
  private picksAnother(from: string, to: string): boolean {
    const held = this.pieceOn(from);
    const other = this.pieceOn(to);
    if (!held || !other || this.targetsOf(from).includes(to)) return false;
    const isSameSide = (held === held.toUpperCase()) === (other === other.toUpperCase());
    return isSameSide || (this.owner.isSettled && this.targetsOf(to).length > 0);
  }

  /** Says whether the piece may stay there until the text answers. An illegal move is sent too, for its reason. */
  private play(from: string, to: string): boolean {
    const mayStay = !this.owner.isSettled || this.targetsOf(from).includes(to);
    this.release();
    this.owner.whenSettled(() => {
      const moves = this.scene?.moves.filter((move) => move.startsWith(from + to)) ?? [];
      if (moves.length < 2) return this.send(moves.at(0) ?? from + to);
      this.promotion = { from, to };
      this.owner.redraw();
    });
    return mayStay;
  }
}
