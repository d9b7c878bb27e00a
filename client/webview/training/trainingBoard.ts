// The board of the training tab: it plays out the pictures of a view, and takes a move.
import { t } from '@vscode/l10n';
import type { Picture } from '../../../core/training/view';
import { PlayableBoard } from '../chess/playableBoard';
import { html } from '../dom';

/** Long enough to see one move end before the next begins. */
const PICTURE_MILLISECONDS = 350;
/** Long enough to read that the line is left. */
const END_OF_LINE_MILLISECONDS = 1200;

export interface Trainee {
  isSettled(): boolean;
  whenSettled(input: () => void): void;
  play(move: string): void;
  announce(message: string): void;
}

export class TrainingBoard {
  readonly element: HTMLElement = html('div', { class: 'chess' });
  private readonly board: PlayableBoard;
  /** The side that is played is always at the bottom. */
  private readonly state = { flipped: false };
  private picture?: Picture;
  private timer?: number;

  constructor(trainee: Trainee) {
    this.board = new PlayableBoard(
      {
        host: { canEdit: true, state: this.state, remember: (change) => Object.assign(this.state, change) },
        get isSettled() {
          return trainee.isSettled();
        },
        whenSettled: (input) => trainee.whenSettled(input),
        act: (action) => action.kind === 'move' && 'move' in action && trainee.play(action.move),
        announce: (message) => trainee.announce(message),
      },
      {
        help: t('Arrows, a to h and 1 to 8 choose a square. Enter picks up and puts down.'),
        canDraw: false,
        shapes: () => this.picture?.shapes ?? [],
      },
    );
    this.element.append(this.board.element);
  }

  /** Calls off any earlier one. */
  playOut([picture, ...rest]: readonly Picture[], onEnd: () => void): void {
    clearTimeout(this.timer);
    this.picture = picture;
    this.state.flipped = picture.flipped;
    this.board.show(picture.scene);
    if (rest.length === 0) onEnd();
    else
      this.timer = setTimeout(
        () => this.playOut(rest, onEnd),
        picture.endsLine ? END_OF_LINE_MILLISECONDS : PICTURE_MILLISECONDS,
      );
  }

  /** Takes back a move that was refused. */
  putBack(): void {
    this.board.draw();
  }
}
