import { t } from '@vscode/l10n';
import type { ChessScene, Shape } from '../../../core/chess/steps/scene';
import type { Frame } from '../../../core/languages';
import type { ToPage } from '../../messages';
import { html, iconButton } from '../dom';
import type { View, ViewContext } from '../view';
import { Board } from './board';
import { enableDrawing } from './drawing';
import { EnginePanel } from './enginePanel';
import { ExplorerPane } from './explorerPane';
import { KeyboardGrid } from './keyboardGrid';
import { marksOverPieces, marksUnderPieces } from './marks';
import { NotesPane } from './notesPane';
import { PlayerBar } from './playerBar';
import { PromotionPicker } from './promotion';
import { ReviewGraph } from './reviewGraph';
import { cellOf, pieceOn } from './squares';
import { Tabs } from './tabs';
import './chess.css';
import './panes.css';
import './study.css';

const FLIP_ICON = 'M5 13V3M2 6l3-3 3 3M11 3v10M8 10l3 3 3-3';
const REVIEW_ICON = 'M2 2v12h12M4.5 10l3-4 2.5 2.5L14 3.5';

export class ChessView implements View {
  private readonly picture = html('div', { 'aria-hidden': 'true' });
  private readonly bars = [new PlayerBar(), new PlayerBar()];
  private readonly picker = new PromotionPicker();
  private readonly grid = new KeyboardGrid({
    choose: (square) => this.choose(square),
    mark: (square, colour) => this.mark(square, colour),
    cancel: () => this.select(undefined),
  });
  private readonly frame = html(
    'div',
    { class: 'board-frame' },
    this.picture,
    this.grid.element,
    this.picker.element,
  );
  private readonly row = html('div', { class: 'board-row' }, this.frame);
  private readonly notes: NotesPane;
  /** A page that cannot edit has only the notes. */
  private readonly tabs?: Tabs;
  private readonly explorer?: ExplorerPane;
  private readonly engine: EnginePanel;
  private readonly graph: ReviewGraph;
  readonly element: HTMLElement = html(
    'div',
    { class: 'chess' },
    this.bars[0].element,
    this.row,
    this.bars[1].element,
  );
  readonly tools: HTMLElement[] = [iconButton(t('Flip the board (F)'), FLIP_ICON, () => this.flip())];
  readonly details: HTMLElement;
  private board?: Board;
  private scene?: ChessScene;
  private faults: readonly string[] = [];
  private selected?: string;
  private sketch?: Shape;

  constructor(private readonly context: ViewContext) {
    this.notes = new NotesPane(context);
    this.engine = new EnginePanel(context, {
      switched: (isOn) => {
        if (isOn || context.host.state.tab === 'engine') this.tabs?.select(isOn ? 'engine' : 'notes');
      },
      changed: () => this.drawMarks(),
    });
    this.graph = new ReviewGraph(context);
    this.details = this.notes.element;
    if (!context.host.canEdit) return;
    this.explorer = new ExplorerPane(context);
    this.tabs = new Tabs(context, [
      { tab: 'notes', label: t('Notes'), element: this.notes.element },
      { tab: 'explorer', label: t('Explorer'), element: this.explorer.element },
      { tab: 'engine', label: t('Engine'), element: this.engine.element },
      { tab: 'review', label: t('Review'), element: this.graph.element },
    ]);
    this.details = this.tabs.element;
    this.row.prepend(this.engine.bar);
    this.tools.push(
      this.engine.switch,
      iconButton(t('Review the game'), REVIEW_ICON, () => context.host.post({ type: 'review' })),
    );
    enableDrawing(this.frame, {
      isFlipped: () => this.flipped,
      sketch: (shape) => {
        this.sketch = shape;
        this.drawMarks();
      },
      finish: (shape) => this.drawShape(shape),
    });
  }

  show({ scene, fault }: Frame): void {
    if (scene.kind !== 'chess') return;
    if (scene.fen !== this.scene?.fen && !this.staysInHand(scene)) this.hide();
    this.scene = scene;
    this.faults = fault?.squares ?? [];
    this.notes.show(scene);
    this.explorer?.show(scene);
    this.engine.show(scene);
    this.draw();
  }

  hide(): void {
    this.picker.cancel();
    this.board?.cancelDrag();
    this.selected = this.sketch = undefined;
  }

  receive(message: ToPage): void {
    this.engine.receive(message);
    this.explorer?.receive(message);
    if (message.type === 'state') this.tabs?.show();
    if (message.type !== 'frame') return;
    this.graph.show(message.review, this.scene?.annotations?.inVariation ? undefined : message.frame.index);
  }

  onKey(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    if (key === 'f') this.flip();
    else if (key === 'l' && this.context.host.canEdit) this.engine.toggle();
    else if (key === 'e' && this.tabs)
      this.tabs.select(this.context.host.state.tab === 'explorer' ? 'notes' : 'explorer');
    else if (key === 'c' && this.notes.canComment) this.editComment();
    else return false;
    return true;
  }

  private get flipped(): boolean {
    return this.context.host.state.flipped ?? false;
  }

  /** A quick hand picks up the next piece before the last move is answered. */
  private staysInHand({ fen }: ChessScene): boolean {
    const { selected, scene, context } = this;
    return (
      !context.isSettled && !!selected && !!scene && pieceOn(fen, selected) === pieceOn(scene.fen, selected)
    );
  }

  private editComment(): void {
    this.tabs?.select('notes');
    this.notes.editComment();
  }

  private flip(): void {
    this.hide();
    this.context.host.remember({ flipped: !this.flipped });
    this.draw();
  }

  private draw(): void {
    const { scene, flipped } = this;
    if (!scene) return;
    const input = {
      pickUp: (square: string) => this.select(square),
      drop: (from: string, to: string, wasDragged: boolean) =>
        (wasDragged || !this.isAnotherChoice(from, to)) && this.play(from, to),
      release: () => this.select(undefined),
    };
    // Made here, since the library measures its container, which must be on the stage by then.
    this.board ??= new Board(this.picture, flipped, this.context.host.canEdit ? input : undefined);
    this.board.show(scene.fen, flipped);
    this.element.classList.toggle('flipped', flipped);
    this.bars[0].show(scene, flipped ? 'white' : 'black');
    this.bars[1].show(scene, flipped ? 'black' : 'white');
    this.drawMarks();
  }

  private drawMarks(): void {
    const { scene, flipped, faults, selected, sketch } = this;
    if (!scene) return;
    const shapes = [...this.engine.shapes, ...(sketch ? [sketch] : [])];
    const marks = { scene, flipped, faults, selected, targets: this.targetsOf(selected), shapes };
    this.board?.under.replaceChildren(...marksUnderPieces(marks));
    this.board?.over.replaceChildren(...marksOverPieces(marks));
    this.grid.show(marks);
  }

  private targetsOf(square: string | undefined): string[] {
    const moves = square ? (this.scene?.moves.filter((move) => move.startsWith(square)) ?? []) : [];
    return [...new Set(moves.map((move) => move.slice(2, 4)))];
  }

  /** Says whether the square holds a piece. One that cannot move is taken too, so that its move can be explained. */
  private select(square: string | undefined): boolean {
    this.selected = square && this.scene && pieceOn(this.scene.fen, square) ? square : undefined;
    this.sketch = undefined;
    this.drawMarks();
    return this.selected !== undefined;
  }

  private choose(square: string): void {
    const { context, selected } = this;
    if (!context.host.canEdit) return;
    if (selected && !this.isAnotherChoice(selected, square)) return void this.play(selected, square);
    const targets = this.targetsOf(square).join(', ');
    if (!this.select(square === selected ? undefined : square)) context.announce(t('Nothing is selected'));
    else context.announce(targets ? t('{0} can go to {1}', square, targets) : t('{0} cannot move', square));
  }

  /** Whether a click on `to` picks up the piece there, rather than trying to take it. */
  private isAnotherChoice(from: string, to: string): boolean {
    const [held, other] = [from, to].map((square) => this.scene && pieceOn(this.scene.fen, square));
    if (!held || !other || this.targetsOf(from).includes(to)) return false;
    const isSameSide = (held === held.toUpperCase()) === (other === other.toUpperCase());
    return isSameSide || (this.context.isSettled && this.targetsOf(to).length > 0);
  }

  private drawShape(shape: Shape): void {
    this.context.whenSettled(() => this.context.act({ kind: 'shape', ...shape }));
  }

  /** The first press starts a shape, and the second ends it. */
  private mark(square: string, colour: string): void {
    if (!this.context.host.canEdit) return;
    const from = this.sketch?.from;
    this.sketch = from ? undefined : { from: square, to: square, colour };
    if (from) this.drawShape({ from, to: square, colour });
    else this.context.announce(t('Press M again: here for a ring, or on another square for an arrow'));
    this.drawMarks();
  }

  /** Says whether the piece may stay there until the text answers. */
  private play(from: string, to: string): boolean {
    const mayStay = !this.context.isSettled || this.targetsOf(from).includes(to);
    this.select(undefined);
    this.context.whenSettled(() => this.write(from, to));
    return mayStay;
  }

  /** A move that is not valid is sent too: the refusal gives the reason. */
  private write(from: string, to: string): void {
    const { scene, context } = this;
    const moves = scene?.moves.filter((move) => move.startsWith(from + to)) ?? [];
    if (!scene || moves.length < 2) return context.act({ kind: 'move', move: moves.at(0) ?? from + to });
    void this.picker.ask(cellOf(to, this.flipped), pieceOn(scene.fen, from) === 'P').then((role) => {
      if (role) context.act({ kind: 'move', move: from + to + role });
      else this.draw();
    });
  }
}
