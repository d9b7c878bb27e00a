import type { Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { wholeNumber, type RecordLine, type RecordReader } from '../grid/record';
import { fits, tokensOf, type RecordToken } from '../grid/tokens';
import { HEADINGS, LONGEST_SIDE, MOST_ROBOTS, MOST_ROBOT_TICKS, defaultTicks, type Robot } from './world';
import type { World } from './world';

const NUMBER = /\d/;
const TOKEN = /\d+|\S/g;
const SWITCHES = { on: true, yes: true, true: true, off: false, no: false, false: false };

/** Where a robot is written. */
export interface RobotLines {
  readonly start: RecordLine;
  orders?: RecordLine;
}

export interface WorldFile {
  readonly world: World;
  readonly sizeLine: RecordLine;
  readonly robotLines: readonly RobotLines[];
}

/** A faulty line is reported and left out, so the rest can still be drawn. */
class WorldReader {
  private size?: { readonly width: number; readonly height: number; readonly line: RecordLine };
  private hasSeenFirstLine = false;
  private readonly robots: Robot[] = [];
  private readonly robotLines: RobotLines[] = [];
  /** The robot on each square, or nothing for an obstacle. */
  private readonly taken = new Map<number, number | undefined>();
  /** Whom an order line would belong to. */
  private ordersOwner: 'robot' | 'faulty line' | 'nobody' = 'nobody';

  constructor(private readonly reader: RecordReader) {}

  read(): WorldFile | undefined {
    const { reader, robots, robotLines } = this;
    const advice = t('A world holds numbers from 0, the headings N E S W, the orders L R F and ., AI and #');
    for (const line of reader.lines()) {
      const isPlacing = NUMBER.test(line.code[0]);
      if (reader.hasStrayCharacter(line, /[^\dneswlrf.ai#\s]/i, advice)) {
        if (!isPlacing && this.ordersOwner === 'robot')
          this.steer(line, /^[lrf.\s]*/i.exec(line.code)?.[0] ?? '');
        this.ordersOwner = 'faulty line';
      } else if (!this.hasSeenFirstLine) this.readSize(line);
      else if (isPlacing) this.readThing(line);
      else this.readOrders(line);
      this.hasSeenFirstLine = true;
    }
    const end = reader.text.length;
    if (!this.hasSeenFirstLine) reader.parseError({ start: end, end }, sizeAdvice());
    if (!this.size) return undefined;
    const { width, height, line: sizeLine } = this.size;
    const obstacles = [...this.taken].flatMap(([square, robot]) => (robot === undefined ? square : []));
    const hasTrails = reader.setting('trails', t('on or off'), ({ value }) => readSwitch(value)) ?? false;
    const ticks = this.readTicks(sizeLine);
    const world = { width, height, robots, obstacles, hasTrails, seed: reader.seed(), ticks };
    return { world, sizeLine, robotLines };
  }

  private readSize(line: RecordLine): void {
    const tokens = tokensOf(line, TOKEN, 3);
    this.ordersOwner = 'faulty line';
    if (!fits(this.reader, tokens, [NUMBER, NUMBER], sizeAdvice())) return;
    this.ordersOwner = 'nobody';
    const tooLarge = tokens.find(({ text }) => Number(text) >= LONGEST_SIDE);
    if (!tooLarge)
      this.size = { width: Number(tokens[0].text) + 1, height: Number(tokens[1].text) + 1, line };
    else
      this.reader.overLimit(
        tooLarge,
        t('A side has at most {0} squares, from 0 to {1}', LONGEST_SIDE, LONGEST_SIDE - 1),
      );
  }

  private readThing(line: RecordLine): void {
    const { reader, robots } = this;
    const tokens = tokensOf(line, TOKEN, 4);
    const advice = t('A robot is x, y and a heading, as in 1 1 N, and an obstacle is 2 3 #');
    this.ordersOwner = 'faulty line';
    if (!fits(reader, tokens, [NUMBER, NUMBER, /[NESW#]/], advice)) return;
    const square = this.freeSquare(tokens[0], tokens[1]);
    if (square === undefined) return;
    if (tokens[2].text === '#') {
      this.taken.set(square, undefined);
      this.ordersOwner = 'nobody';
    } else if (robots.length < MOST_ROBOTS) {
      this.taken.set(square, robots.length);
      robots.push({ square, heading: HEADINGS.indexOf(tokens[2].text), pilot: 'random', orders: '' });
      this.robotLines.push({ start: line });
      this.ordersOwner = 'robot';
    } else if (reader.isSound) {
      reader.overLimit(line, t('A world holds at most {0} robots', MOST_ROBOTS));
    }
  }

  private freeSquare(xToken: RecordToken, yToken: RecordToken): number | undefined {
    if (!this.size) return undefined;
    const { width, height } = this.size;
    const x = Number(xToken.text);
    const y = Number(yToken.text);
    const span = { start: xToken.start, end: yToken.end };
    const square = y * width + x;
    if (x >= width || y >= height) {
      const message = t(
        '({0}, {1}) is outside the grid, which ends at ({2}, {3})',
        x,
        y,
        width - 1,
        height - 1,
      );
      this.reader.report(span, 'error', 'outside-grid', message);
    } else if (this.taken.has(square)) {
      const robot = this.taken.get(square);
      const message =
        robot === undefined
          ? t('({0}, {1}) already holds an obstacle', x, y)
          : t('({0}, {1}) already holds Robot ID{2}', x, y, robot);
      this.reader.report(span, 'error', 'square-taken', message);
    } else {
      return square;
    }
    return undefined;
  }

  private readOrders(line: RecordLine): void {
    const misfit = /^a\s*i$/i.test(line.code) ? -1 : line.code.search(/[^lrf.\s]/i);
    if (this.ordersOwner === 'nobody') {
      this.reader.parseError(
        line,
        t('These orders have no robot: a robot has one order line, just below it'),
      );
    } else if (misfit >= 0) {
      const start = line.start + misfit;
      this.reader.parseError({ start, end: start + 1 }, t('An order line holds L, R, F and ., or only AI'));
    }
    if (this.ordersOwner === 'robot') this.steer(line, misfit < 0 ? line.code : line.code.slice(0, misfit));
    this.ordersOwner = 'nobody';
  }

  private steer(line: RecordLine, written: string): void {
    const last = this.robots.length - 1;
    const orders = written.replace(/\s+/g, '').toUpperCase();
    const steering: Partial<Robot> = orders === 'AI' ? { pilot: 'survival' } : { pilot: 'orders', orders };
    this.robots[last] = { ...this.robots[last], ...steering };
    this.robotLines[last].orders = line;
  }

  private readTicks(sizeLine: Span): number {
    const { reader, robots } = this;
    const asked = reader.setting('ticks', t('a whole number'), (directive) =>
      wholeNumber(directive.value, 0, Infinity) === undefined ? undefined : directive,
    );
    const ticks = asked ? Number(asked.value) : defaultTicks(robots);
    const most = Math.floor(MOST_ROBOT_TICKS / Math.max(1, robots.length));
    if (ticks <= most) return ticks;
    const message = t('A run has at most {0} robot-ticks, which here is {1} ticks', MOST_ROBOT_TICKS, most);
    reader.overLimit(asked ?? sizeLine, message);
    return most;
  }
}

function sizeAdvice(): string {
  return t('A world starts with its largest x and largest y, as in 5 5');
}

function readSwitch(value: string): boolean | undefined {
  return Object.entries(SWITCHES).find(([word]) => word === value.toLowerCase())?.[1];
}

/** Nothing if the size does not read. */
export function readWorld(reader: RecordReader): WorldFile | undefined {
  return new WorldReader(reader).read();
}
