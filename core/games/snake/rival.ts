// The computer snake of `versus`. A record holds only the player's moves, so this never changes.
import { AREA, DIRECTIONS, WALL, ahead, columnOf, rowOf } from './field';
import type { Snake } from './snake';

/** It takes this long to notice a new fruit, as a person does. Otherwise it could hardly be beaten. */
const REACTION_TICKS = 3;

function distance(a: number, b: number): number {
  return Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));
}

/** How many squares can be reached from one, counting no further than the snake's length. */
function roomFrom(entry: number, snake: Snake): number {
  const reached = new Set([entry]);
  for (const square of reached) {
    if (reached.size >= snake.length) return snake.length;
    for (const direction of DIRECTIONS) {
      const next = ahead(square, direction);
      if (next !== WALL && !snake.wouldBite(next)) reached.add(next);
    }
  }
  return reached.size;
}

/** Of the directions with the most room, the one nearest the fruit. The snake must have a move left. */
export function rivalDirection(snake: Snake, fruit: number, fruitAge: number): number {
  let best = { direction: 0, worth: -Infinity };
  for (const direction of DIRECTIONS) {
    const square = ahead(snake.head, direction);
    if (square === WALL || snake.wouldBite(square) || snake.wouldReverse(direction)) continue;
    const remoteness = fruitAge > REACTION_TICKS ? distance(square, fruit) : 0;
    const worth = AREA * roomFrom(square, snake) - 2 * remoteness + Number(direction === snake.heading);
    if (worth > best.worth) best = { direction, worth };
  }
  return best.direction;
}
