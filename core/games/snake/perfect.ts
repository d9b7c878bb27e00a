// The perfect player. It keeps its body in the order of one tour of the whole field, so the tour's next square is
// always free or the tail's. A short cut is a jump along the tour that passes neither the tail nor the fruit.
import { AREA, DIRECTIONS, LETTERS, ROWS, WALL, ahead, columnOf, rowOf } from './field';
import type { SnakeGame } from './game';

/** A short cut leaves a gap in the body. Past this length, waiting for fruit in gaps costs more than is saved. */
const LONGEST_FOR_SHORT_CUTS = 375;

/** The tour winds down and up the columns below the top row, then comes back along it. */
function placeOnTour(square: number): number {
  const column = columnOf(square);
  const row = rowOf(square);
  if (row === 0) return AREA - 1 - column;
  return column * (ROWS - 1) + (column % 2 === 0 ? row - 1 : ROWS - 1 - row);
}

function alongTour(from: number, to: number): number {
  return (placeOnTour(to) - placeOnTour(from) + AREA) % AREA;
}

/** The perfect player's next direction. It must have played the game from the start. */
export function perfectDirection({ snake, fruit }: SnakeGame): number {
  const { head, tail, length } = snake;
  const toTail = alongTour(head, tail) || AREA;
  // A jump to the square just behind on the tour would make the next step a reversal.
  const reach = Math.min(toTail - 1, alongTour(head, fruit ?? tail), AREA - 2);
  const longestJump = length > LONGEST_FOR_SHORT_CUTS ? 1 : Math.max(1, reach);
  let best = { direction: 0, jump: 0 };
  for (const direction of DIRECTIONS) {
    const square = ahead(head, direction);
    if (square === WALL || snake.wouldReverse(direction)) continue;
    const jump = alongTour(head, square);
    if (jump > best.jump && jump <= longestJump) best = { direction, jump };
  }
  return best.direction;
}

/** Plays the game to its end, and gives the moves. */
export function playPerfectly(game: SnakeGame): string {
  const letters: string[] = [];
  while (!game.ending) {
    const direction = perfectDirection(game);
    game.play(direction);
    letters.push(LETTERS[direction]);
  }
  return letters.join('');
}
