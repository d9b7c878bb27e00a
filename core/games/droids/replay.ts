// A world file played out: the dance at any tick, and where each order is written.
import type { Span } from '../../text/edits';
import type { RecordReader } from '../grid/record';
import { Rewinder } from '../grid/rewinder';
import { COLLIDED, Dance } from './dance';
import { playTick } from './pilots';
import type { WorldFile } from './reader';
import { effectOn, hadMishap } from './sentences';
import { longestOrders } from './world';

const MOST_COPIES = 64;
const MOST_BYTES_IN_COPIES = 64 * 2 ** 20;

export function rewinderFrom(start: Dance, lastTick: number): Rewinder<Dance> {
  const copies = Math.min(MOST_COPIES, Math.ceil(MOST_BYTES_IN_COPIES / start.memory.byteLength));
  return new Rewinder(start, playTick, lastTick, copies);
}

export class DanceReplay {
  private rewinder?: Rewinder<Dance>;
  private readonly knownOffsets = new Map<number, number[]>();

  constructor(
    readonly file: WorldFile,
    readonly lastTick: number,
  ) {}

  at(tick: number): Dance {
    return (this.rewinder ??= rewinderFrom(Dance.start(this.file.world), this.lastTick)).at(tick);
  }

  /** Where each of a robot's orders stands in the text. */
  offsetsOf(robot: number): number[] {
    let offsets = this.knownOffsets.get(robot);
    if (offsets) return offsets;
    this.knownOffsets.set(robot, (offsets = []));
    const { orders } = this.file.world.robots[robot];
    const line = this.file.robotLines[robot].orders;
    for (let i = 0; line && offsets.length < orders.length; i++) {
      if (line.code[i].trim() !== '') offsets.push(line.start + i);
    }
    return offsets;
  }

  /** The order for that tick, or else the nearest text that is the robot's. */
  spanOf(robot: number, tick: number): Span {
    const offsets = this.offsetsOf(robot);
    if (tick > 0 && offsets.length > 0) {
      const start = offsets[Math.min(tick, offsets.length) - 1];
      return { start, end: start + 1 };
    }
    const { end } = this.file.robotLines[robot].start;
    return { start: end, end };
  }

  /** Only a written order can carry a warning. */
  reportMishaps(reader: RecordReader): void {
    const { robots } = this.file.world;
    const lastWritten = Math.min(this.lastTick, longestOrders(robots));
    for (let tick = 1; tick <= lastWritten && reader.problems.hasRoomFor('warning'); tick++) {
      const dance = this.at(tick);
      for (let robot = 0; robot < robots.length; robot++) {
        if (!hadMishap(dance, robot) || tick > robots[robot].orders.length) continue;
        const code = dance.results[robot] === COLLIDED ? 'collision' : 'put-out';
        reader.report(this.spanOf(robot, tick), 'warning', code, effectOn(dance, robot));
      }
    }
  }
}
