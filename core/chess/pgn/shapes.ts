// Arrows and rings in a comment: `[%cal]` and `[%csl]`, and chess.com's `[%c_arrow]` and `[%c_highlight]`.
import type { Shape } from '../steps/scene';
import type { CommentCommand } from './comments';

/** One item of a command's list. */
export interface ShapeEntry {
  readonly written: string;
  readonly shapes: readonly Shape[];
}

const SHAPE = /([rgbyoc])([a-h][1-8])([a-h][1-8])?/g;
const SITE_SQUARES = /^([a-h][1-8])([a-h][1-8])?(?:;|$)/;

/** chess.com colours a mark by the key that was held. An arrow is orange with none, and a square red. */
const KEY_COLOURS = new Map([
  ['shift', 'G'],
  ['alt', 'B'],
]);

/** Each colour, with the hue in degrees at which it gives way to the next. */
const HUES: readonly (readonly [string, number])[] = [
  ['R', 20],
  ['O', 47],
  ['Y', 70],
  ['G', 165],
  ['C', 190],
  ['B', 300],
];

/** The red, green and blue of `#c93430` or `rgba(255, 170, 0, 0.8)`. Either may be URL-escaped. */
function channelsOf(written: string): number[] {
  const plain = written.replace(/%[\da-f]{2}/g, ' ');
  if (plain.startsWith('rgb')) return plain.match(/\d+/g)?.map(Number) ?? [];
  return plain.match(/[\da-f]{2}/g)?.map((pair) => parseInt(pair, 16)) ?? [];
}

function nearestColour([red, green, blue]: readonly number[]): string {
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return HUES.find(([, end]) => (hue + 360) % 360 < end)?.[0] ?? 'R';
}

/** `e2e4;keyPressed;shift;from;e2;to;e4`, in small letters. */
function siteShapes(entry: string): Shape[] {
  const [, from, to = from] = SITE_SQUARES.exec(entry) ?? [];
  if (!from) return [];
  const field = (name: string): string => entry.split(`;${name};`).at(1)?.split(';')[0] ?? '';
  const channels = channelsOf(field('color'));
  const key = field('keypressed');
  if (channels.length >= 3) return [{ colour: nearestColour(channels), from, to }];
  const isRed = (from === to) !== (key === 'ctrl' || key === 'control');
  return [{ colour: KEY_COLOURS.get(key) ?? (isRed ? 'R' : 'O'), from, to }];
}

function standardShapes(entry: string): Shape[] {
  return [...entry.matchAll(SHAPE)].map(([, colour, from, to = from]) => ({
    colour: colour.toUpperCase(),
    from,
    to,
  }));
}

/** None for a command that draws nothing. */
export function shapeEntriesIn({ name, value }: CommentCommand): ShapeEntry[] {
  if (name === 'cal' || name === 'csl') {
    const entries = value.split(/[\s,]+/).filter(Boolean);
    return entries.map((written) => ({ written, shapes: standardShapes(written.toLowerCase()) }));
  }
  if (name !== 'c_arrow' && name !== 'c_highlight') return [];
  return value
    .split(/,\s*(?=[a-h][1-8])/i)
    .map((written) => ({ written, shapes: siteShapes(written.replace(/[\r\n]/g, '').toLowerCase()) }));
}

export function shapesIn(command: CommentCommand): Shape[] {
  return shapeEntriesIn(command).flatMap(({ shapes }) => shapes);
}

export function writeShape({ colour, from, to }: Shape): string {
  return colour + from + (to === from ? '' : to);
}
