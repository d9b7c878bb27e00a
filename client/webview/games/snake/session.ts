// One game as it is played in this page, from its first key, through its pauses, to its end.
import type { SnakePicture, SnakeScene } from '../../../../core/games/snake/scene';
import type { SnakeSoFar } from '../../../../server/src/protocol/snake';
import type { Player } from '../../player';
import { Countdown } from './countdown';
import { LiveSnake } from './live';

/** A manual game's time is in no record, so only the game that was last played here can be carried on. */
export function millisecondsLeft({ state }: Player, { timeLimit, resumeFrom, settings }: SnakeScene): number {
  if (!timeLimit) return Infinity;
  if (resumeFrom === '') return timeLimit * 1000;
  const clock = state.snakeClock;
  return clock?.seed === settings.seed && clock.ticks === resumeFrom?.length ? clock.milliseconds : 0;
}

export class SnakeSession {
  /** While it is not paused. */
  live?: LiveSnake;
  readonly countdown?: Countdown;
  /** The server gave no forecast, so the game cannot be played. */
  hasNoForecast: boolean = false;
  private moves: string;
  private isClosed = false;

  constructor(
    private readonly player: Player,
    /** Ahead of the text during play. */
    public scene: SnakeScene,
    private readonly onChange: () => void,
    private readonly onClose: (game: SnakeSoFar) => void,
  ) {
    this.moves = scene.resumeFrom ?? '';
    if (scene.timeLimit) this.countdown = new Countdown(millisecondsLeft(player, scene), () => this.update());
  }

  get isOutOfTime(): boolean {
    return this.countdown?.seconds === 0;
  }

  /** Whether the text still holds this game, and the cursor is at its end. */
  isAt({ settings, resumeFrom }: SnakeScene): boolean {
    return resumeFrom === this.moves && JSON.stringify(settings) === JSON.stringify(this.scene.settings);
  }

  /** Whether this game has ended, and the scene is its end. */
  endedAt({ settings, verdict }: SnakeScene): boolean {
    return (
      verdict !== undefined && this.scene.verdict !== undefined && settings.seed === this.scene.settings.seed
    );
  }

  resume(): void {
    this.isClosed = false;
    this.hasNoForecast = false;
    if (this.moves !== '') this.countdown?.start();
    const onTick = (picture: SnakePicture): void => {
      this.moves = live.moves;
      this.scene = {
        ...this.scene,
        ...picture,
        isBlank: false,
        resumeFrom: picture.verdict ? undefined : live.moves,
      };
      this.countdown?.start();
      this.update();
    };
    const live = new LiveSnake(this.player, this.scene.settings, this.moves, onTick, () => {
      this.hasNoForecast = true;
      this.pause();
    });
    this.live = live;
    this.keepGame();
    this.onChange();
  }

  pause(): void {
    this.live?.stop();
    this.live = undefined;
    this.countdown?.stop();
    this.keepClock();
    this.keepGame();
    this.onChange();
  }

  /** The game has ended or is given up, so its score counts. */
  close(): void {
    this.pause();
    if (!this.isClosed) this.onClose({ settings: this.scene.settings, moves: this.moves });
    this.isClosed = true;
    this.player.remember({ snakeInPlay: null });
  }

  private keepGame(): void {
    const { player } = this;
    // The page may have left the file already.
    const uri = player.uri ?? player.state.snakeInPlay?.uri;
    player.remember({ snakeInPlay: { uri, settings: this.scene.settings, moves: this.moves } });
  }

  private keepClock(): void {
    if (!this.countdown) return;
    const { seed } = this.scene.settings;
    const { milliseconds } = this.countdown;
    this.player.remember({ snakeClock: { seed, ticks: this.moves.length, milliseconds } });
  }

  private update(): void {
    this.keepClock();
    if (this.scene.verdict || this.isOutOfTime) this.close();
    else this.onChange();
  }
}
