// The AI robot. It keeps no state, so a save needs none for it. Its behaviour must never change, because world files
// are replayed with it.
import { draw } from '../grid/random';
import { TRAIL_TICKS, type Dance } from './dance';
import { EDGE, FORWARD, LEFT, RIGHT, ahead } from './world';

/** A direction that leads to this many squares is not a dead end. */
const AMPLE_ROOM = 10;
const WORTH_OF_A_SQUARE = 6;
const COST_OF_A_TURN = 10;
const COST_OF_RETRACING = 12;
/** A random bonus can outweigh one turn, so that the robot wanders instead of circling along the edge. */
const LARGEST_RANDOM_BONUS = 18;
/** The random bonus lasts longer than a half turn takes, so that the robot does not keep changing its mind. */
const RANDOM_BONUS_TICKS = 8;

/** Both are indexed by the direction, in quarter turns to the right of the robot's heading. */
const TURNS_NEEDED = [0, 1, 2, 1];
const FIRST_ORDER = [FORWARD, RIGHT, RIGHT, LEFT];

const reached = new Int32Array(AMPLE_ROOM);
const reachedAt = new Int32Array(AMPLE_ROOM);

/** A square with a robot on it is never safe: the robot may leave, and colour it, earlier in the same tick. */
function isSafe({ floor }: Dance, robot: number, square: number, tick: number): boolean {
  return square !== EDGE && floor.isSafe(square, robot, tick - TRAIL_TICKS - 1);
}

/** How many squares the robot could go on to from one that it enters at that tick, as trails fade meanwhile. */
function roomFrom(dance: Dance, robot: number, entry: number, tick: number): number {
  reached[0] = entry;
  reachedAt[0] = tick;
  let count = 1;
  for (let i = 0; i < count; i++) {
    for (let heading = 0; heading < 4; heading++) {
      const square = ahead(dance.world, reached[i], heading);
      let earlier = 0;
      while (earlier < count && reached[earlier] !== square) earlier++;
      if (earlier < count || !isSafe(dance, robot, square, reachedAt[i] + 1)) continue;
      reached[count] = square;
      reachedAt[count] = reachedAt[i] + 1;
      if (++count === AMPLE_ROOM) return count;
    }
  }
  return count;
}

/** Heads for the best of the four squares around. Shut in, it turns on the spot until a way opens. */
export function survivalOrder(dance: Dance, robot: number): number {
  const { world, floor, tick } = dance;
  const from = dance.squares[robot];
  const robotSeed = world.seed ^ Math.imul(robot, 0x9e3779b1);
  let bestOrder = LEFT;
  let bestWorth = -Infinity;
  for (let quarterTurns = 0; quarterTurns < 4; quarterTurns++) {
    const heading = (dance.headings[robot] + quarterTurns) & 3;
    const square = ahead(world, from, heading);
    const arrival = tick + 1 + TURNS_NEEDED[quarterTurns];
    if (!isSafe(dance, robot, square, arrival)) continue;
    const worth =
      WORTH_OF_A_SQUARE * roomFrom(dance, robot, square, arrival) +
      draw(robotSeed, 4 * from + heading, Math.floor(tick / RANDOM_BONUS_TICKS), LARGEST_RANDOM_BONUS) -
      COST_OF_A_TURN * TURNS_NEEDED[quarterTurns] -
      (floor.painter(square) === robot ? COST_OF_RETRACING : 0);
    if (worth <= bestWorth) continue;
    bestWorth = worth;
    bestOrder = FIRST_ORDER[quarterTurns];
  }
  return bestOrder;
}
