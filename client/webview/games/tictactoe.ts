import { t } from '@vscode/l10n';
import type { TicTacToeTurn } from '../../../core/games/tictactoe/language';
import type { TicTacToeScene } from '../../../core/games/tictactoe/scene';
import type { Frame } from '../../../core/languages';
import { button, html, setAvailable, setText } from '../dom';
import type { View, ViewContext } from '../view';
import { field, keepChoice, picker, row } from './fields';
import { GridPicture } from './picture';
import './tables.css';

const SQUARES = ['A1', 'A2', 'A3', 'B1', 'B2', 'B3', 'C1', 'C2', 'C3'];

export class TicTacToeView implements View {
  private readonly picture = new GridPicture();
  private readonly squares = SQUARES.map((name) =>
    button('', () => this.context.whenSettled(() => this.play(name))),
  );
  private readonly prompt = html('p', { class: 'prompt' });
  private readonly seat = picker(
    t('Players'),
    [
      [2, t('The computer plays O')],
      [1, t('The computer plays X')],
      [0, t('Two people')],
    ],
    2,
  );
  private readonly level = picker(
    t('Level'),
    [
      ['simple', t('Simple')],
      ['perfect', t('Perfect')],
    ],
    'simple',
  );
  private readonly nudge = button(t('Let the computer play'), () => this.play(undefined));
  readonly element: HTMLElement = html('div', { class: 'tictactoe' }, this.picture.element, this.prompt);
  readonly tools: readonly HTMLElement[] = [];
  readonly details: HTMLElement = html(
    'div',
    { class: 'details' },
    row(field(this.seat), field(this.level)),
    row(
      button(t('New game'), () => this.restart()),
      this.nudge,
    ),
  );
  private frame?: Frame;
  private scene?: TicTacToeScene;

  constructor(private readonly context: ViewContext) {
    this.picture.overlay.append(...this.squares);
    keepChoice(context.host, 'tictactoe.seat', this.seat);
    keepChoice(context.host, 'tictactoe.level', this.level);
    this.seat.addEventListener('change', () => {
      this.draw();
      context.whenSettled(() => this.openIfComputersTurn());
    });
  }

  show(frame: Frame): void {
    if (frame.scene.kind !== 'tictactoe') return;
    [this.frame, this.scene] = [frame, frame.scene];
    this.picture.show(frame.scene.grid, frame.caption);
    this.draw();
  }

  private get computer(): TicTacToeTurn['computer'] {
    const seat = Number(this.seat.value);
    if (seat !== 1 && seat !== 2) return undefined;
    return { seat, level: this.level.value === 'perfect' ? 'perfect' : 'simple' };
  }

  private get isComputersTurn(): boolean {
    return this.scene?.turn === Number(this.seat.value);
  }

  private draw(): void {
    const { turn, grid } = this.scene ?? {};
    this.squares.forEach((element, square) => {
      const shape = grid?.sprites.find((sprite) => sprite.square === square)?.shape;
      element.ariaLabel = shape ? `${SQUARES[square]}, ${shape === 'cross' ? 'X' : 'O'}` : SQUARES[square];
      setAvailable(element, !shape && turn !== undefined);
    });
    this.level.disabled = !this.computer;
    this.nudge.hidden = !this.isComputersTurn;
    setText(this.prompt, turn ? t('{0} to play', turn === 1 ? 'X' : 'O') : t('The game is over'));
  }

  /** The computer's reply is written with the move, so one undo takes back both. */
  private play(move: string | undefined): void {
    if (move && this.squares[SQUARES.indexOf(move)].ariaDisabled === 'true') return;
    this.context.act({ kind: 'turn', move, computer: this.computer });
  }

  /** Only on the user's word: the computer never writes into a file that is merely being looked at. */
  private openIfComputersTurn(): void {
    if (this.isComputersTurn && this.frame?.index === this.frame?.lastIndex) this.play(undefined);
  }

  private restart(): void {
    const { context } = this;
    context.whenSettled(() => context.act({ kind: 'setUp', directives: {} }));
    context.whenSettled(() => this.frame?.lastIndex === 0 && this.openIfComputersTurn());
  }
}
