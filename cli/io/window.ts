import type { Screen } from './screen';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export function holds(screen: Size, needed: Size): boolean {
  return screen.columns >= needed.columns && screen.rows >= needed.rows;
}

/** Draws the lines and returns true, or draws a request for a larger window and returns false. */
export function drawIfRoom(screen: Screen, needed: Size, lines: () => readonly string[]): boolean {
  const hasRoom = holds(screen, needed);
  const tooSmall = [
    'Window too small:',
    `it is ${screen.columns}x${screen.rows},`,
    `this needs ${needed.columns}x${needed.rows}.`,
    'Enlarge it, or',
    'press Esc to quit.',
  ];
  screen.draw(hasRoom ? lines() : tooSmall);
  return hasRoom;
}
