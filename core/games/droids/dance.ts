// The changing state of a world, called a dance. It lies in one buffer, so it is quick to copy and threads can share
// it.
import { Floor, NOBODY, OBSTACLE } from './floor';
import { EDGE, FORWARD, LEFT, RIGHT, ahead, type World } from './world';

/** A colour left at tick t is deadly through tick t + TRAIL_TICKS. */
export const TRAIL_TICKS = 5;
const TRAIL_ROWS = TRAIL_TICKS + 1;

/** What came of a robot's order in the last tick. */
const OBEYED = 0;
export const COLLIDED = 1;
export const PUT_OUT = 2;
/** It was put out in an earlier tick. */
export const STILL_OUT = 3;

export interface Trail {
  readonly square: number;
  readonly robot: number;
  readonly tick: number;
}

function arrayLengths({ robots: { length: robots }, obstacles, hasTrails }: World): number[] {
  const trails = hasTrails ? TRAIL_ROWS * robots : 0;
  return [1, robots, robots, robots, robots, trails, Floor.lengthFor(obstacles.length + robots + trails)];
}

export class Dance {
  readonly squares: Int32Array;
  readonly headings: Int32Array;
  /** What each robot chose last. */
  readonly orders: Int32Array;
  readonly results: Int32Array;
  readonly floor: Floor;
  private readonly clock: Int32Array;
  /** A row for each recent tick: the square that each robot left then, plus one. */
  private readonly departures: Int32Array;

  static bytesFor(world: World): number {
    return Int32Array.BYTES_PER_ELEMENT * arrayLengths(world).reduce((sum, length) => sum + length);
  }

  /** The dance at tick 0. A given buffer must be new. */
  static start(world: World, memory: ArrayBufferLike = new ArrayBuffer(Dance.bytesFor(world))): Dance {
    const dance = new Dance(world, memory);
    for (const square of world.obstacles) dance.floor.occupy(square, OBSTACLE);
    world.robots.forEach(({ square, heading }, robot) => dance.place(robot, square, heading));
    return dance;
  }

  /** Wraps the state that the buffer already holds. */
  constructor(
    readonly world: World,
    readonly memory: ArrayBufferLike,
  ) {
    const words = new Int32Array(memory);
    let used = 0;
    const arrays = arrayLengths(world).map((length) => words.subarray(used, (used += length)));
    [this.clock, this.squares, this.headings, this.orders, this.results, this.departures] = arrays;
    this.floor = new Floor(arrays[6], world.width * world.height);
  }

  /** How many ticks have been played. */
  get tick(): number {
    return this.clock[0];
  }

  set tick(tick: number) {
    this.clock[0] = tick;
  }

  copy(): Dance {
    return new Dance(this.world, this.memory.slice(0));
  }

  isOut(robot: number): boolean {
    return this.results[robot] >= PUT_OUT;
  }

  place(robot: number, square: number, heading: number): void {
    this.squares[robot] = square;
    this.headings[robot] = heading;
    this.floor.occupy(square, robot);
  }

  addTrail(square: number, robot: number, tick: number): void {
    this.floor.paint(square, robot, tick);
    this.departures[(tick % TRAIL_ROWS) * this.squares.length + robot] = square + 1;
  }

  /** The colours that are deadly in the next tick, oldest first. */
  *trails(): Generator<Trail> {
    const count = this.world.hasTrails ? this.squares.length : 0;
    for (let tick = Math.max(1, this.tick - TRAIL_TICKS + 1); tick <= this.tick; tick++) {
      for (let robot = 0; robot < count; robot++) {
        const square = this.departures[(tick % TRAIL_ROWS) * count + robot] - 1;
        if (square >= 0 && this.floor.paintedAt(square) === tick) yield { square, robot, tick };
      }
    }
  }

  /** Plays a tick: carries out the chosen orders, in number order. */
  act(): void {
    const { orders, results, headings } = this;
    this.tick++;
    for (let robot = 0; robot < orders.length; robot++) {
      const order = orders[robot];
      if (this.isOut(robot)) results[robot] = STILL_OUT;
      else results[robot] = order === FORWARD ? this.step(robot) : OBEYED;
      if (order === LEFT || order === RIGHT)
        headings[robot] = (headings[robot] + (order === LEFT ? 3 : 1)) & 3;
    }
    if (this.world.hasTrails) this.fadeOldestTrails();
  }

  private step(robot: number): number {
    const { floor, world } = this;
    const from = this.squares[robot];
    const to = ahead(world, from, this.headings[robot]);
    if (to === EDGE || floor.occupant(to) !== NOBODY) return COLLIDED;
    const painter = world.hasTrails ? floor.painter(to) : NOBODY;
    if (world.hasTrails) this.addTrail(from, robot, this.tick);
    floor.vacate(from);
    floor.occupy(to, robot);
    this.squares[robot] = to;
    return painter === NOBODY || painter === robot ? OBEYED : PUT_OUT;
  }

  private fadeOldestTrails(): void {
    const { departures, tick } = this;
    const count = this.squares.length;
    const start = ((tick + 1) % TRAIL_ROWS) * count;
    for (let i = start; i < start + count; i++) {
      if (departures[i] > 0) this.floor.fade(departures[i] - 1, tick - TRAIL_TICKS);
      departures[i] = 0;
    }
  }
}
