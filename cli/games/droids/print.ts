// A dance as lines of text.
import { TRAIL_TICKS, type Dance } from '../../../core/games/droids/dance';
import { gridOf } from '../../../core/games/droids/scene';
import { effectOn, hadMishap, poseOf } from '../../../core/games/droids/sentences';
import type { World } from '../../../core/games/droids/world';
import { poseText } from '../../../core/games/droids/writer';
import type { Grid, Sprite } from '../../../core/games/grid/scene';
import { stdout } from '../../io/output';
import type { ProgressLine } from '../../io/progress';
import { colourOfHue, painted } from '../colour';

const ARROWS = '⬆➡⬇⬅';
/** From the faintest. */
const SHADES = '░░▒▒▓';
const WIDEST_IN_A_PIPE = 130;
const MOST_ROWS = 200;

/** Two columns wide, as the 🤖 is. */
function glyphOf({ shape, heading = 0, hue = 0, strength = 1 }: Sprite): string {
  if (shape === 'wreck') return '🤖';
  const shade = SHADES[Math.round(strength * TRAIL_TICKS) - 1];
  return painted(shape === 'robot' ? `${ARROWS[heading]} ` : shade.repeat(2), colourOfHue(hue));
}

function labelWidth(side: number): number {
  return String(side - 1).length;
}

function cellWidth({ width }: World): number {
  return Math.max(2, labelWidth(width)) + 1;
}

/** How many squares fit across so many columns of text. */
export function squaresAcross(world: World, columns: number): number {
  return Math.floor((columns - labelWidth(world.height) - 1) / cellWidth(world));
}

export function gridLines(world: World, { columns, rows, axes, obstacles, sprites }: Grid): string[] {
  const cells = Array<string>(columns * rows).fill('. ');
  for (const square of obstacles) cells[square] = '# ';
  for (const sprite of sprites) if (sprite.shape !== 'bump') cells[sprite.square] = glyphOf(sprite);
  const margin = labelWidth(world.height);
  const cell = cellWidth(world);
  const lines = Array.from({ length: rows }, (_, row) => {
    const squares = cells.slice(row * columns, (row + 1) * columns).join(' '.repeat(cell - 2));
    return `${stdout.styled('dim', axes?.rows[row].padStart(margin) ?? '')} ${squares}`.trimEnd();
  });
  const labels = axes?.columns.map((label) => label.padEnd(cell)).join('') ?? '';
  return [...lines, `${' '.repeat(margin)} ${stdout.styled('dim', labels.trimEnd())}`];
}

export function printGrid(dance: Dance): void {
  const { world } = dance;
  const { width, height } = world;
  const isTooWide =
    width > squaresAcross(world, (stdout.isTerminal && process.stdout.columns) || WIDEST_IN_A_PIPE);
  const lines =
    isTooWide || height > MOST_ROWS
      ? [
          `The grid is too ${isTooWide ? 'wide' : 'tall'} to read, at ${width} by ${height} squares, and is left out`,
        ]
      : gridLines(world, gridOf(dance, width, height));
  stdout.line(`\nTick ${dance.tick}\n${lines.join('\n')}\n`);
}

export function printOpening(dance: Dance): void {
  const { world } = dance;
  stdout.line(`Field ${world.width - 1} ${world.height - 1}: ${world.width} by ${world.height} squares`);
  world.robots.forEach(({ square, heading, pilot, orders }, robot) => {
    const steering = { orders: `orders ${orders}`, random: 'random orders', survival: 'AI' }[pilot];
    stdout.line(`Robot ID${robot} starts at ${poseText(world, square, heading)} with ${steering}`);
  });
  printGrid(dance);
}

export function printMishaps(dance: Dance, progress: ProgressLine): void {
  for (let robot = 0; robot < dance.results.length; robot++) {
    if (!hadMishap(dance, robot)) continue;
    if (stdout.isTerminal) progress.clear();
    stdout.line(effectOn(dance, robot));
  }
}

export function printFinalPoses(dance: Dance): void {
  dance.world.robots.forEach((_, robot) => stdout.line(`Robot ID${robot} ${poseOf(dance, robot)}`));
}
