import { DIRECTIONS, START, WALL, ahead, aheadThroughWalls, placeFruit, placeObstacles } from './field';
import { rivalDirection } from './rival';
import { TICKS_PER_SECOND, TOP_LEVEL, type SnakeSettings } from './settings';
import { Snake } from './snake';

const CROSSWALL_LIVES = 5;
const POINTS_PER_LEVEL = 10;
/** The mirror image of the player's start, so neither is nearer the first fruit on average. */
const RIVAL_START = START - 1;

export type Hazard = 'wall' | 'obstacle' | 'body';
export type Ending = 'crashed' | 'trapped' | 'rivalTrapped' | 'full';

export class SnakeGame {
  tick: number = 0;
  snake: Snake = new Snake(START);
  rival?: Snake;
  readonly obstacles: readonly number[];
  fruit?: number;
  lives: number;
  ending?: Ending;
  /** The direction in which a crosswall snake ran into something, until it is turned. */
  blocked?: number;
  /** What happened in the last tick. */
  hit?: Hazard;
  eater?: 'snake' | 'rival';
  private fruitTick = 0;

  constructor(readonly settings: SnakeSettings) {
    const { mode, seed } = settings;
    this.obstacles = mode === 'versus' || mode === 'perfect' ? [] : placeObstacles(seed);
    this.rival = mode === 'versus' ? new Snake(RIVAL_START) : undefined;
    this.lives = mode === 'crosswall' ? CROSSWALL_LIVES : 1;
    this.serveFruit();
  }

  get level(): number {
    const { mode, level } = this.settings;
    const gained = mode === 'auto' ? Math.floor(this.snake.score / POINTS_PER_LEVEL) : 0;
    return Math.min(TOP_LEVEL, level + gained);
  }

  get ticksPerSecond(): number {
    return TICKS_PER_SECOND[this.level - 1];
  }

  /** Where the snake goes when no key is pressed. Nowhere, if it waits for one. */
  get course(): number | undefined {
    return this.settings.mode === 'manual' || this.blocked !== undefined ? undefined : this.snake.heading;
  }

  /** Whether a key for that direction does anything. */
  heeds(direction: number): boolean {
    return !this.ending && direction !== this.blocked && !this.snake.wouldReverse(direction);
  }

  /** The game must not be over, nor the direction a reversal. */
  play(direction: number): void {
    this.tick++;
    this.hit = this.eater = undefined;
    if (direction === this.blocked) return;
    this.moveSnake(direction);
    if (this.rival && this.lives > 0) this.moveRival(this.rival);
    if (this.eater) this.serveFruit();
    if (this.lives === 0) this.ending = 'crashed';
    else if (this.fruit === undefined) this.ending = 'full';
    else if (this.isTrapped(this.snake)) this.ending = 'trapped';
    else if (this.rival && this.isTrapped(this.rival)) this.ending = 'rivalTrapped';
  }

  copy(): SnakeGame {
    const snakes = { snake: this.snake.copy(), rival: this.rival?.copy() };
    return Object.assign(Object.create(SnakeGame.prototype) as SnakeGame, this, snakes);
  }

  private squareAhead({ head }: Snake, direction: number): number {
    return this.settings.mode === 'crosswall' ? aheadThroughWalls(head, direction) : ahead(head, direction);
  }

  private hazardOn(square: number, snake: Snake): Hazard | undefined {
    if (square === WALL) return 'wall';
    if (snake.wouldBite(square)) return 'body';
    return this.obstacles.includes(square) ? 'obstacle' : undefined;
  }

  private isTrapped(snake: Snake): boolean {
    return DIRECTIONS.every(
      (each) => snake.wouldReverse(each) || this.hazardOn(this.squareAhead(snake, each), snake),
    );
  }

  private moveSnake(direction: number): void {
    const { snake } = this;
    const square = this.squareAhead(snake, direction);
    const hazard = this.hazardOn(square, snake);
    this.hit = hazard ?? (ahead(snake.head, direction) === WALL ? 'wall' : undefined);
    if (this.hit) this.lives--;
    this.blocked = hazard || this.lives === 0 ? direction : undefined;
    if (this.blocked !== undefined) return;
    if (square === this.fruit) this.eater = 'snake';
    snake.stepTo(square, direction, square === this.fruit);
  }

  /** The player has moved first, and so gets a fruit that both reach at once. */
  private moveRival(rival: Snake): void {
    const direction = rivalDirection(rival, this.fruit ?? rival.head, this.tick - this.fruitTick);
    const square = ahead(rival.head, direction);
    if (square === this.fruit) this.eater ??= 'rival';
    rival.stepTo(square, direction, this.eater === 'rival');
  }

  private serveFruit(): void {
    const { snake, rival, obstacles } = this;
    const isFree = (square: number): boolean =>
      !snake.covers(square) && !rival?.covers(square) && !obstacles.includes(square);
    this.fruit = placeFruit(this.settings.seed, snake.score + (rival?.score ?? 0), isFree);
    this.fruitTick = this.tick;
  }
}
