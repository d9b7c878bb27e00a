import { dice } from '../grid/random';
import { defaultTicks, type Robot, type World } from './world';

/** Robots use the streams from 0 up. */
const GENERATOR_STREAM = -1;
/** Steps come up most, so the robots get somewhere. */
const ORDER_BAG = 'FFFFFLLRR.';

/** A small valid world, which fits a terminal. */
export function randomWorld(seed: number): World {
  const below = dice(seed, GENERATOR_STREAM);
  const width = 6 + below(11);
  const height = 6 + below(7);
  const free = Array.from({ length: width * height }, (_, square) => square);
  const takeSquare = (): number => free.splice(below(free.length), 1)[0];
  const robots = Array.from({ length: 2 + below(5) }, (): Robot => {
    const orders = Array.from({ length: 8 + below(17) }, () => ORDER_BAG[below(ORDER_BAG.length)]).join('');
    return { square: takeSquare(), heading: below(4), pilot: 'orders', orders };
  });
  const obstacles = Array.from({ length: 2 + below(Math.floor((width * height) / 12)) }, takeSquare);
  return { width, height, robots, obstacles, hasTrails: false, seed, ticks: defaultTicks(robots) };
}
