// The next few ticks for every way that a player may turn. With these in hand the preview needs no rules of its own,
// and draws each tick on time however long a message takes.
import { DIRECTIONS, LETTERS } from './field';
import { SnakeGame } from './game';
import { snakePicture, type SnakePicture } from './scene';
import type { SnakeSettings } from './settings';

const TICKS_AHEAD = 3;

export interface Forecast {
  readonly picture: SnakePicture;
  /** The letter that is played when no key is pressed. */
  readonly course?: string;
  /** By the letter of each key that does something. Missing where the forecast ends. */
  readonly next?: Readonly<Record<string, Forecast>>;
}

function forecastOf(game: SnakeGame, ticks: number): Forecast {
  const now = {
    picture: snakePicture(game),
    course: game.course === undefined ? undefined : LETTERS[game.course],
  };
  if (ticks === 0) return now;
  const next: Record<string, Forecast> = {};
  for (const direction of DIRECTIONS.filter((each) => game.heeds(each))) {
    const after = game.copy();
    after.play(direction);
    next[LETTERS[direction]] = forecastOf(after, ticks - 1);
  }
  return { ...now, next };
}

/** Remembers the last game it was asked about, so a game in progress is not played again at each tick. */
export class Forecaster {
  private last?: { readonly key: string; readonly game: SnakeGame };

  /** Nothing if the moves break the rules. */
  gameAfter(settings: SnakeSettings, moves: string): SnakeGame | undefined {
    const key = `${settings.mode} ${settings.level} ${settings.seed} ${moves}`;
    const game = this.last && key.startsWith(this.last.key) ? this.last.game : new SnakeGame(settings);
    this.last = undefined;
    for (const letter of moves.slice(game.tick)) {
      const direction = LETTERS.indexOf(letter);
      if (direction < 0 || game.ending || game.snake.wouldReverse(direction)) return undefined;
      game.play(direction);
    }
    this.last = { key, game };
    return game;
  }

  forecast(settings: SnakeSettings, moves: string): Forecast | undefined {
    const game = this.gameAfter(settings, moves);
    return game && forecastOf(game, TICKS_AHEAD);
  }
}
