// A game in play. It runs ahead of the text on the server's forecasts, and writes each tick as it goes.
import type { Forecast } from '../../../../core/games/snake/forecast';
import type { SnakePicture } from '../../../../core/games/snake/scene';
import type { SnakeSettings } from '../../../../core/games/snake/settings';
import type { SnakeSoFar } from '../../../../server/src/snake/protocol';
import type { Action } from '../../../../core/languages';
import type { ViewContext } from '../../view';

const MOST_TURNS_WAITING = 3;

export class LiveSnake implements SnakeSoFar {
  private now?: Forecast;
  private readonly turns: string[] = [];
  private readonly firstTick: number;
  private readonly write: (action: Action) => void;
  private nextTickAt = 0;
  private tickTimer?: number;

  constructor(
    private readonly context: ViewContext,
    readonly settings: SnakeSettings,
    public moves: string,
    private readonly onTick: (picture: SnakePicture) => void,
  ) {
    this.firstTick = moves.length;
    this.write = context.startWriting();
    this.askAhead();
  }

  steer(letter: string): void {
    const isRepeat = this.settings.mode !== 'manual' && letter === (this.turns.at(-1) ?? this.now?.course);
    if (!isRepeat && this.turns.length < MOST_TURNS_WAITING) this.turns.push(letter);
    this.tickIfDue();
  }

  /** A forecast may be a tick or two old by the time it comes. */
  learn({ settings, moves }: SnakeSoFar, forecast: Forecast): void {
    if (settings.seed !== this.settings.seed || !this.moves.startsWith(moves)) return;
    let now: Forecast | undefined = forecast;
    for (const letter of this.moves.slice(moves.length)) now = now?.next?.[letter];
    if (now?.next) this.now = now;
    this.tickIfDue();
  }

  stop(): void {
    clearTimeout(this.tickTimer);
  }

  private askAhead(): void {
    this.context.host.post({
      type: 'gameQuery',
      query: { kind: 'forecast', settings: this.settings, moves: this.moves },
    });
  }

  private tickIfDue(): void {
    const { next, course } = this.now ?? {};
    if (!next || this.tickTimer !== undefined) return;
    // A key that would reverse the snake is passed over, and costs no tick.
    while (this.turns.length > 0 && (!next[this.turns[0]] || this.turns[0] === course)) this.turns.shift();
    const letter = this.turns.shift() ?? course;
    if (!letter) return;
    this.moves += letter;
    this.now = next[letter];
    if (this.settings.mode !== 'manual') this.awaitNextTick(1000 / this.now.picture.ticksPerSecond);
    this.askAhead();
    const [after, { seed }] = [this.firstTick, this.settings];
    this.write({ kind: 'ticks', seed, after, moves: this.moves.slice(after), mayOverlap: true });
    this.onTick(this.now.picture);
  }

  /** Ticks keep to a fixed beat. After a stall it starts afresh, rather than rushing to catch up. */
  private awaitNextTick(period: number): void {
    const now = performance.now();
    this.nextTickAt = (now - this.nextTickAt > period / 2 ? now : this.nextTickAt) + period;
    this.tickTimer = setTimeout(() => {
      this.tickTimer = undefined;
      this.tickIfDue();
    }, this.nextTickAt - now);
  }
}
