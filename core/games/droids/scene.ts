import { t } from '../../text/l10n';
import type { Grid, Sprite } from '../grid/scene';
import { COLLIDED, TRAIL_TICKS, type Dance } from './dance';
import { effectOn, hadMishap } from './sentences';
import { xOf, yOf } from './world';

/** The golden angle keeps neighbouring numbers far apart in colour. */
const HUE_STEP = 137.5;
const FIRST_HUE = 210;
const LONGEST_SIDE_SHOWN = 48;
const MOST_NOTES = 6;

export interface DroidsScene {
  readonly kind: 'droids';
  readonly grid: Grid;
  /** What went wrong for the other robots in this tick, and what the picture leaves out. */
  readonly notes: readonly string[];
}

function hueOf(robot: number): number {
  return Math.round(FIRST_HUE + robot * HUE_STEP) % 360;
}

/** Moves in strides of half a view, so the picture holds still while the robot walks. */
function viewStart(centre: number, shown: number, side: number): number {
  const stride = Math.ceil(shown / 2);
  const start = Math.round((centre - shown / 2) / stride) * stride;
  return Math.max(0, Math.min(start, side - shown));
}

/** The whole world, or the part of it around one robot. North is at the top. */
export function gridOf(dance: Dance, mostColumns: number, mostRows: number, followed?: number): Grid {
  const { world } = dance;
  const columns = Math.min(world.width, mostColumns);
  const rows = Math.min(world.height, mostRows);
  const centre = dance.squares.at(followed ?? 0) ?? 0;
  const left = viewStart(xOf(world, centre), columns, world.width);
  const top = viewStart(yOf(world, centre), rows, world.height) + rows - 1;
  const inView = (square: number): number => {
    const column = xOf(world, square) - left;
    const row = top - yOf(world, square);
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
  };

  const sprites: Sprite[] = [];
  for (const { square: place, robot: owner, tick } of dance.trails()) {
    const square = inView(place);
    const strength = 1 - (dance.tick - tick) / TRAIL_TICKS;
    if (square >= 0) sprites.push({ shape: 'trail', square, owner, hue: hueOf(owner), strength });
  }
  dance.squares.forEach((place, owner) => {
    const square = inView(place);
    const heading = dance.headings[owner];
    if (square < 0) return;
    const shape = dance.isOut(owner) ? 'wreck' : 'robot';
    if (dance.results[owner] === COLLIDED) sprites.push({ shape: 'bump', square, heading });
    sprites.push({ shape, square, owner, heading, hue: hueOf(owner), isHighlighted: owner === followed });
  });
  const axes = {
    columns: Array.from({ length: columns }, (_, column) => String(left + column)),
    rows: Array.from({ length: rows }, (_, row) => String(top - row)),
  };
  const obstacles = world.obstacles.map(inView).filter((square) => square >= 0);
  return { columns, rows, axes, obstacles, lines: [], sprites };
}

/** At most `most` of them. */
export function notesOn(dance: Dance, grid: Grid, followed: number | undefined, most: number): string[] {
  const { width, height, robots } = dance.world;
  const notes: string[] = [];
  if (grid.columns < width || grid.rows < height) {
    notes.push(t('Showing {0} by {1} of the {2} by {3} squares', grid.columns, grid.rows, width, height));
  }
  const unlucky = [...robots.keys()].filter((robot) => robot !== followed && hadMishap(dance, robot));
  const room = most - notes.length;
  const told = unlucky.length > room ? unlucky.slice(0, room - 1) : unlucky;
  notes.push(...told.map((robot) => effectOn(dance, robot)));
  return told === unlucky ? notes : [...notes, t('and {0} more', unlucky.length - told.length)];
}

export function droidsScene(dance: Dance, followed: number | undefined, caveat?: string): DroidsScene {
  const grid = gridOf(dance, LONGEST_SIDE_SHOWN, LONGEST_SIDE_SHOWN, followed);
  return { kind: 'droids', grid, notes: [caveat ?? [], notesOn(dance, grid, followed, MOST_NOTES)].flat() };
}
