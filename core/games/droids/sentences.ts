// What happened in the tick that a dance has just played.
import { t } from '../../text/l10n';
import { COLLIDED, PUT_OUT, STILL_OUT, type Dance } from './dance';
import { FORWARD, HEADINGS, LEFT, RIGHT, xOf, yOf } from './world';
import { poseText } from './writer';

const X_STEPS = [0, 1, 0, -1];
const Y_STEPS = [1, 0, -1, 0];

/** The x and y in front of a robot, even beyond the edge. */
function pointAhead({ world, squares, headings }: Dance, robot: number): [number, number] {
  const square = squares[robot];
  const heading = headings[robot];
  return [xOf(world, square) + X_STEPS[heading], yOf(world, square) + Y_STEPS[heading]];
}

export function hadMishap({ results }: Dance, robot: number): boolean {
  return results[robot] === COLLIDED || results[robot] === PUT_OUT;
}

export function effectOn(dance: Dance, robot: number): string {
  const { world, squares, results } = dance;
  if (results[robot] === COLLIDED) {
    // Programs read this message, so it is never translated.
    const [x, y] = pointAhead(dance, robot);
    return `Robot ID${robot} Collision en (${x}, ${y})`;
  }
  const x = xOf(world, squares[robot]);
  const y = yOf(world, squares[robot]);
  const heading = HEADINGS[dance.headings[robot]];
  if (results[robot] === PUT_OUT) return t('Robot ID{0} is put out by a trail at ({1}, {2})', robot, x, y);
  if (results[robot] === STILL_OUT) return t('Robot ID{0} is out at ({1}, {2})', robot, x, y);
  switch (dance.orders[robot]) {
    case FORWARD:
      return t('Robot ID{0} steps to ({1}, {2})', robot, x, y);
    case LEFT:
      return t('Robot ID{0} turns left to face {1}', robot, heading);
    case RIGHT:
      return t('Robot ID{0} turns right to face {1}', robot, heading);
    default:
      return t('Robot ID{0} waits at ({1}, {2})', robot, x, y);
  }
}

/** As in `0 1 W`. */
export function poseOf(dance: Dance, robot: number): string {
  const pose = poseText(dance.world, dance.squares[robot], dance.headings[robot]);
  return dance.isOut(robot) ? t('{0} out', pose) : pose;
}

/** Describes the tick, with what happened to `robot` if one is given. */
export function tickSentence(dance: Dance, robot?: number): string {
  if (dance.tick === 0) return t('Start');
  return robot === undefined
    ? t('Tick {0}', dance.tick)
    : t('Tick {0}: {1}', dance.tick, effectOn(dance, robot));
}
