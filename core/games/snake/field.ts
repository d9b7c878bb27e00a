// The field inside the walls. Squares are numbered row by row from the top left. The rules and random draws in this
// folder must never change, because records are replayed with them.
import { dice, draw } from '../grid/random';

export const COLUMNS = 30;
export const ROWS = 25;
export const AREA: number = COLUMNS * ROWS;
export const START: number = 12 * COLUMNS + 15;
export const WALL = -1;

/** Clockwise from up, so a direction is also a number of quarter turns. */
export const LETTERS = 'zdsq';
export const DIRECTIONS: readonly number[] = [0, 1, 2, 3];

const OBSTACLE_COUNT = 12;
const OBSTACLE_STREAM = 0;
const FRUIT_STREAM = 1;
const COLUMN_STEPS = [0, 1, 0, -1];
const ROW_STEPS = [-1, 0, 1, 0];

export function columnOf(square: number): number {
  return square % COLUMNS;
}

export function rowOf(square: number): number {
  return Math.floor(square / COLUMNS);
}

/** The next square that way, or WALL. */
export function ahead(square: number, direction: number): number {
  const column = columnOf(square) + COLUMN_STEPS[direction];
  const row = rowOf(square) + ROW_STEPS[direction];
  return column < 0 || column >= COLUMNS || row < 0 || row >= ROWS ? WALL : row * COLUMNS + column;
}

/** The next square that way, coming out of the opposite wall if need be. */
export function aheadThroughWalls(square: number, direction: number): number {
  const column = (columnOf(square) + COLUMN_STEPS[direction] + COLUMNS) % COLUMNS;
  return ((rowOf(square) + ROW_STEPS[direction] + ROWS) % ROWS) * COLUMNS + column;
}

function touch(a: number, b: number): boolean {
  return Math.abs(columnOf(a) - columnOf(b)) <= 1 && Math.abs(rowOf(a) - rowOf(b)) <= 1;
}

/** No obstacle touches a wall or another, even at a corner, so none can help to wall a square in. */
export function placeObstacles(seed: number): number[] {
  const below = dice(seed, OBSTACLE_STREAM);
  const obstacles: number[] = [];
  while (obstacles.length < OBSTACLE_COUNT) {
    const square = (1 + below(ROWS - 2)) * COLUMNS + 1 + below(COLUMNS - 2);
    if (![START, ...obstacles].some((other) => touch(square, other))) obstacles.push(square);
  }
  return obstacles;
}

/** Next to the start only when nowhere else is free, and nowhere on a full field. */
export function placeFruit(
  seed: number,
  eaten: number,
  isFree: (square: number) => boolean,
): number | undefined {
  const far: number[] = [];
  const near: number[] = [];
  for (let square = 0; square < AREA; square++) {
    if (isFree(square)) (touch(square, START) ? near : far).push(square);
  }
  const choices = far.length > 0 ? far : near;
  return choices.at(draw(seed, FRUIT_STREAM, eaten, choices.length));
}
