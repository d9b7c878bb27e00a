// The state of the training tab. It knows no answer: the host judges each move, and sends what to show.
import type { Picture } from '../../../core/training/view';
import type { TrainingHost, TrainingInput, TrainingPage, TrainingScreen } from '../../messages';
import { MoveMaker, type MoveMakerOwner } from '../chess/moveMaker';

/** Long enough to see one move end before the next begins. */
const PICTURE_MILLISECONDS = 350;
const SLOW_MILLISECONDS = 300;
/** Long enough to read that the line is left. */
const END_OF_LINE_MILLISECONDS = 1200;

export class Trainer implements TrainingPage, MoveMakerOwner {
  readonly canEdit: boolean = true;
  readonly moves: MoveMaker = new MoveMaker(this, (move) => this.send({ kind: 'move', move }));
  screen?: TrainingScreen;
  picture?: Picture;
  /** False from an input until its answer has been played out on the board. */
  isSettled: boolean = false;
  /** The host is taking a while, as when an engine judges the move. */
  isChecking: boolean = false;
  typed: string = '';
  notice: string = '';
  announcement: string = '';
  /** A move that came before the board had settled. */
  private earlyInput?: () => void;
  private timer?: number;

  constructor(
    private readonly host: TrainingHost,
    readonly redraw: () => void,
  ) {}

  show(screen: TrainingScreen): void {
    this.screen = screen;
    this.playOut(screen.view.pictures);
  }

  showError({ message }: { message: string }): void {
    this.earlyInput = undefined;
    this.notice = message;
    this.isSettled = true;
    this.moves.putBack();
    this.redraw();
  }

  announce(message: string): void {
    this.announcement = message;
    this.redraw();
  }

  whenSettled(input: () => void): void {
    if (this.isSettled) input();
    else this.earlyInput ??= input;
  }

  send(input: TrainingInput): void {
    const isLeaving = input.kind === 'finish' || input.kind === 'close';
    if (!this.screen || (!this.isSettled && !isLeaving)) return;
    this.isSettled = false;
    this.notice = '';
    const slow = setTimeout(() => this.setChecking(input.kind === 'move'), SLOW_MILLISECONDS);
    void this.host.answer({ input, turn: this.screen.turn }).then((message) => {
      clearTimeout(slow);
      if (this.isChecking) this.setChecking(false);
      if (message) this.showError({ message });
    });
    this.redraw();
  }

  /** What the main button does. */
  goOn(): void {
    const { phase, hasMore } = this.screen?.view ?? {};
    if (phase !== 'over') this.send({ kind: phase === 'asking' ? 'reveal' : 'next' });
    else if (hasMore) this.send({ kind: 'more' });
  }

  type(text: string): void {
    this.typed = text;
    this.redraw();
  }

  /** Enter with nothing typed never gives a question up. */
  enter(): void {
    const move = this.typed.trim();
    this.type('');
    if (move) this.whenSettled(() => this.send({ kind: 'move', move }));
    else if (this.screen?.view.phase !== 'asking') this.goOn();
  }

  private setChecking(isChecking: boolean): void {
    this.isChecking = isChecking;
    this.redraw();
  }

  private playOut([picture, ...rest]: readonly Picture[]): void {
    clearTimeout(this.timer);
    this.isSettled = false;
    this.moves.setScene(picture.scene);
    this.picture = picture;
    this.isSettled = rest.length === 0;
    this.redraw();
    if (rest.length > 0) {
      const pause = picture.endsLine ? END_OF_LINE_MILLISECONDS : PICTURE_MILLISECONDS;
      this.timer = setTimeout(() => this.playOut(rest), pause);
      return;
    }
    const { earlyInput } = this;
    this.earlyInput = undefined;
    // In another line it would count as a miss in a position that was never seen.
    if (this.screen?.view.followsOn) earlyInput?.();
  }
}
