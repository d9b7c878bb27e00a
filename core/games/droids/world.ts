// A world as its file describes it. A square is the number y * width + x.

export const LONGEST_SIDE = 10_000;
export const MOST_ROBOTS = 100_000;
export const MOST_ROBOT_TICKS = 1e9;
const FEWEST_UNSCRIPTED_TICKS = 100;
/** It takes about as long to play as this many other robots. */
const COST_OF_A_SURVIVAL_PLAYER = 20;

/** Clockwise, so a heading is also a number of quarter turns. */
export const HEADINGS = 'NESW';

export const ORDERS = '.LRF';
export const WAIT = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const FORWARD = 3;

export const EDGE = -1;

export interface Robot {
  readonly square: number;
  readonly heading: number;
  readonly pilot: 'orders' | 'random' | 'survival';
  /** Letters of ORDERS. */
  readonly orders: string;
}

export interface World {
  /** In squares: one more than the largest x. */
  readonly width: number;
  readonly height: number;
  readonly robots: readonly Robot[];
  readonly obstacles: readonly number[];
  readonly hasTrails: boolean;
  readonly seed: number;
  readonly ticks: number;
}

export function xOf({ width }: World, square: number): number {
  return square % width;
}

export function yOf({ width }: World, square: number): number {
  return Math.floor(square / width);
}

/** The next square that way, or EDGE. */
export function ahead({ width, height }: World, square: number, heading: number): number {
  switch (heading) {
    case 0:
      return square + width < width * height ? square + width : EDGE;
    case 1:
      return (square + 1) % width > 0 ? square + 1 : EDGE;
    case 2:
      return square >= width ? square - width : EDGE;
    default:
      return square % width > 0 ? square - 1 : EDGE;
  }
}

export function longestOrders(robots: readonly Robot[]): number {
  return robots.reduce((longest, { orders }) => Math.max(longest, orders.length), 0);
}

export function defaultTicks(robots: readonly Robot[]): number {
  const isScripted = robots.every(({ pilot }) => pilot === 'orders');
  return Math.max(longestOrders(robots), isScripted ? 0 : FEWEST_UNSCRIPTED_TICKS);
}

export function countSurvivalPlayers({ robots }: World): number {
  return robots.filter(({ pilot }) => pilot === 'survival').length;
}

/** The work of one tick, counted in moves of an ordinary robot ("robot-ticks"). */
export function costOfATick(world: World): number {
  return Math.max(1, world.robots.length + (COST_OF_A_SURVIVAL_PLAYER - 1) * countSurvivalPlayers(world));
}
