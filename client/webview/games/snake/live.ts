// A game in play. It runs ahead of the text on the server's forecasts, and writes each tick as it goes.
import type { Forecast } from '../../../../core/games/snake/forecast';
import type { SnakePicture } from '../../../../core/games/snake/scene';
import type { SnakeSettings } from '../../../../core/games/snake/settings';
import type { SnakeSoFar } from '../../../../server/src/protocol/snake';
import type { Action } from '../../../../core/languages';
import type { Player } from '../../player';

const MOST_TURNS_WAITING = 3;

export class LiveSnake implements SnakeSoFar {
  private now?: Forecast;
  private readonly turns: string[] = [];
  private readonly firstTick: number;
  private readonly write: (action: Action) => void;
  private nextTickAt = 0;
  private tickTimer?: number;
  private isStopped = false;

  constructor(
    private readonly player: Player,
    readonly settings: SnakeSettings,
    public moves: string,
    private readonly onTick: (picture: SnakePicture) => void,
    private readonly onNoForecast: () => void,
  ) {
    this.firstTick = moves.length;
    this.write = player.startWriting();
    void this.askAhead();
  }

  steer(letter: string): void {
    const isRepeat = this.settings.mode !== 'manual' && letter === (this.turns.at(-1) ?? this.now?.course);
    if (!isRepeat && this.turns.length < MOST_TURNS_WAITING) this.turns.push(letter);
    this.tickIfDue();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.tickTimer);
  }

  private async askAhead(): Promise<void> {
    const { settings, moves } = this;
    const query = { kind: 'forecast', settings, moves } as const;
    const answer = await this.player.host.ask({ method: 'scoresheet/gameQuery', params: { query } });
    if (this.isStopped) return;
    if (!answer || !('forecast' in answer)) return this.onNoForecast();
    // The game may have gone a tick or two further meanwhile.
    let now: Forecast | undefined = answer.forecast;
    for (const letter of this.moves.slice(moves.length)) now = now?.next?.[letter];
    if (now?.next) this.now = now;
    this.tickIfDue();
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
    void this.askAhead();
    const after = this.firstTick;
    const { seed } = this.settings;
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
