// A person's game, by the clock.
import { LETTERS } from '../../../core/games/snake/field';
import type { SnakeGame } from '../../../core/games/snake/game';
import { snakePicture } from '../../../core/games/snake/scene';
import { eventsOf } from '../../../core/games/snake/sentences';
import { MANUAL_SECONDS } from '../../../core/games/snake/settings';
import { stdout } from '../../io/output';
import { INTERRUPT, type Screen } from '../../io/screen';
import { drawIfRoom, holds } from '../../io/window';
import { pictureLines, smallestWindow } from './picture';

const ARROWS = ['up', 'right', 'down', 'left'];
const MOST_TURNS_WAITING = 3;
const CLOCK_REDRAW_MILLISECONDS = 200;
const LEAVING_KEYS = ['escape', INTERRUPT];

export class LiveGame {
  private readonly turns: number[] = [];
  private isPaused = false;
  /** Only counted down in manual mode. */
  private millisecondsLeft = MANUAL_SECONDS * 1000;
  private nextTickAt = 0;

  constructor(
    private readonly screen: Screen,
    private readonly game: SnakeGame,
    private readonly play: (direction: number) => void,
  ) {}

  /** Resolves to the key by which the player left. */
  async run(): Promise<string> {
    const { screen, game } = this;
    while (!game.ending && this.millisecondsLeft > 0) {
      if (!this.draw(this.message(), 'Arrows or z q s d  Space pauses  Esc quits'))
        this.isPaused = game.tick > 0;
      const since = performance.now();
      const isTimed = this.isManual && game.tick > 0 && !this.isPaused;
      const key = await screen.nextKey(isTimed ? CLOCK_REDRAW_MILLISECONDS : this.untilNextTick());
      if (isTimed) this.millisecondsLeft -= performance.now() - since;
      if (key !== undefined && LEAVING_KEYS.includes(key)) return key;
      if (key !== undefined && this.millisecondsLeft > 0) this.press(key);
      if (this.untilNextTick() === 0) this.tick();
    }
    for (;;) {
      this.draw(game.ending ? eventsOf(game).join('. ') : 'Time is up', 'Enter or Esc leaves');
      const key = (await screen.nextKey()) ?? '';
      if (key === 'return' || LEAVING_KEYS.includes(key)) return key;
    }
  }

  private get isManual(): boolean {
    return this.game.settings.mode === 'manual';
  }

  /** Milliseconds until the next tick, or undefined while the snake waits for a key. */
  private untilNextTick(): number | undefined {
    if (this.isPaused || (this.game.course === undefined && this.turns.length === 0)) return undefined;
    return this.isManual ? 0 : Math.max(0, Math.floor(this.nextTickAt - performance.now()));
  }

  private press(key: string): void {
    const direction = key.length === 1 ? LETTERS.indexOf(key) : ARROWS.indexOf(key);
    if (key === 'space' && this.game.tick > 0) this.isPaused = !this.isPaused;
    if (direction < 0 || this.isPaused || !holds(this.screen, smallestWindow())) return;
    // Each turn is judged against the one before it, so two quick ones make a U-turn and neither is lost.
    const last = this.turns.at(-1);
    const isTurn =
      last === undefined
        ? this.game.heeds(direction) && direction !== this.game.course
        : (direction ^ last) % 2 === 1;
    if (isTurn && this.turns.length < MOST_TURNS_WAITING) this.turns.push(direction);
  }

  private tick(): void {
    const { game } = this;
    const direction = this.turns.shift() ?? game.course;
    if (direction !== undefined && game.heeds(direction)) this.play(direction);
    // Ticks keep to a fixed beat. After a pause or a stall it starts afresh, rather than rushing to catch up.
    const now = performance.now();
    const period = 1000 / game.ticksPerSecond;
    this.nextTickAt = (now - this.nextTickAt > period / 2 ? now : this.nextTickAt) + period;
  }

  private message(): string {
    if (this.isPaused) return 'Paused';
    if (this.game.tick === 0) return 'Steer to start';
    return this.game.blocked === undefined ? '' : 'Stopped: turn to go on';
  }

  private draw(message: string, help: string): boolean {
    const { screen, game } = this;
    const clock = this.isManual ? [`Time ${Math.max(0, Math.ceil(this.millisecondsLeft / 1000))}`] : [];
    return drawIfRoom(screen, smallestWindow(), () => [
      ...pictureLines(snakePicture(game), screen, ...clock),
      stdout.styled('bold', message),
      stdout.styled('dim', help),
    ]);
  }
}
