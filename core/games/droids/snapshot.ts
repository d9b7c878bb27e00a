// A dance as plain data, for a saved run.
import { Dance, STILL_OUT, TRAIL_TICKS } from './dance';
import { NOBODY } from './floor';
import { xOf, yOf, type World } from './world';

type SavedRow = readonly [number, number, number, number];

export interface SavedDance {
  readonly tick: number;
  /** x, y, the heading, and 1 if it is out. */
  readonly robots: readonly SavedRow[];
  /** x, y, the robot, and the tick at which it left. */
  readonly trails: readonly SavedRow[];
}

export function snapshotOf(dance: Dance): SavedDance {
  const { world, tick } = dance;
  const row = (square: number, a: number, b: number): SavedRow => [
    xOf(world, square),
    yOf(world, square),
    a,
    b,
  ];
  return {
    tick,
    robots: Array.from(dance.squares, (square, i) => row(square, dance.headings[i], Number(dance.isOut(i)))),
    trails: Array.from(dance.trails(), (trail) => row(trail.square, trail.robot, trail.tick)),
  };
}

function isWithin(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

function areRows(world: World, rows: unknown, ...lastRanges: [number, number][]): rows is SavedRow[] {
  const ranges = [[0, world.width - 1], [0, world.height - 1], ...lastRanges];
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && ranges.every(([least, most], i) => isWithin(row[i], least, most));
  return Array.isArray(rows) && rows.every(isRow);
}

/** Nothing if the data is no state of this world. A given buffer must be new. */
export function restore(world: World, data: unknown, memory?: ArrayBufferLike): Dance | undefined {
  const { tick, robots, trails } = (data ?? {}) as Record<string, unknown>;
  const count = world.robots.length;
  if (!isWithin(tick, 0, world.ticks)) return undefined;
  if (!areRows(world, robots, [0, 3], [0, 1]) || robots.length !== count) return undefined;
  if (!areRows(world, trails, [0, count - 1], [Math.max(1, tick - TRAIL_TICKS + 1), tick])) return undefined;
  const departures = new Set(trails.map(([, , robot, left]) => left * count + robot));
  if (departures.size !== (world.hasTrails ? trails.length : 0)) return undefined;

  const dance = Dance.start(world, memory);
  dance.tick = tick;
  for (const { square } of world.robots) dance.floor.vacate(square);
  for (const [robot, [x, y, heading, isOut]] of robots.entries()) {
    if (dance.floor.occupant(y * world.width + x) !== NOBODY) return undefined;
    dance.place(robot, y * world.width + x, heading);
    if (isOut) dance.results[robot] = STILL_OUT;
  }
  for (const [x, y, robot, left] of trails) {
    if (dance.floor.painter(y * world.width + x) !== NOBODY) return undefined;
    dance.addTrail(y * world.width + x, robot, left);
  }
  return dance;
}
