// The field in a terminal: two columns to a square where there is room, or else two squares to a character.
import type { Grid } from '../../../core/games/grid/scene';
import { COLUMNS, ROWS } from '../../../core/games/snake/field';
import type { SnakePicture } from '../../../core/games/snake/scene';
import { stdout } from '../../io/output';
import { holds, type Size } from '../../io/window';
import { painted } from '../colour';

/** The glyphs tell things apart with no colour. */
const LOOKS = {
  ground: { glyph: '  ', colour: 234 },
  wall: { glyph: '▒▒', colour: 242 },
  obstacle: { glyph: '##', colour: 137 },
  fruit: { glyph: '()', colour: 196 },
  snake: { glyph: 'oo', colour: 34 },
  head: { glyph: '@@', colour: 118 },
  rival: { glyph: '++', colour: 98 },
  rivalHead: { glyph: '&&', colour: 177 },
  bump: { glyph: 'XX', colour: 226 },
} as const;

type Look = (typeof LOOKS)[keyof typeof LOOKS];

/** The status line, and three lines below the field. */
const OTHER_ROWS = 4;
const LARGE: Size = { columns: 2 * (COLUMNS + 2) + 1, rows: ROWS + 2 + OTHER_ROWS };
const COMPACT: Size = { columns: 44, rows: Math.ceil((ROWS + 2) / 2) + OTHER_ROWS };

/** The compact layout needs colour, because it draws two squares in one character. */
export function smallestWindow(): Size {
  return stdout.hasColour ? COMPACT : LARGE;
}

function walledRows({ obstacles, lines, sprites }: Grid): Look[][] {
  const looks: Readonly<Record<string, Look>> = LOOKS;
  const cells = Array<Look>(COLUMNS * ROWS).fill(LOOKS.ground);
  for (const square of obstacles) cells[square] = LOOKS.obstacle;
  for (const { kind, squares } of lines) for (const square of squares) cells[square] = looks[kind];
  for (const { shape, square } of sprites) cells[square] = looks[shape];
  const wall = Array<Look>(COLUMNS + 2).fill(LOOKS.wall);
  const rowAt = (row: number): Look[] => [
    LOOKS.wall,
    ...cells.slice(row * COLUMNS, (row + 1) * COLUMNS),
    LOOKS.wall,
  ];
  return [wall, ...Array.from({ length: ROWS }, (_, row) => rowAt(row)), wall];
}

/** Colours equal neighbouring cells with one escape sequence, which keeps a frame small enough to draw at once. */
function paintedRuns(
  length: number,
  cell: (i: number) => readonly [string, number, number | undefined],
): string {
  let line = '';
  for (let start = 0, end = 1; start < length; end++) {
    const [glyph, colour, background] = cell(start);
    if (end < length && String(cell(end)) === String(cell(start))) continue;
    line += painted(glyph.repeat(end - start), colour, background);
    start = end;
  }
  return line;
}

function fieldLines(grid: Grid, window: Size): string[] {
  const rows = walledRows(grid);
  if (!stdout.hasColour) return rows.map((row) => row.map(({ glyph }) => glyph).join(''));
  if (holds(window, LARGE)) {
    return rows.map((row) => paintedRuns(row.length, (i) => [row[i].glyph, row[i].colour, row[i].colour]));
  }
  return rows.flatMap((row, y) =>
    y % 2 === 0 ? paintedRuns(row.length, (i) => ['▀', row[i].colour, rows.at(y + 1)?.[i].colour]) : [],
  );
}

export function pictureLines(picture: SnakePicture, window: Size, ...more: string[]): string[] {
  const { score, rivalScore, lives, level } = picture;
  const status = [
    `Score ${score}`,
    rivalScore === undefined ? [] : `Rival ${rivalScore}`,
    lives === undefined ? [] : `Lives ${lives}`,
    `Level ${level}`,
    more,
  ];
  return [stdout.styled('bold', status.flat().join('   ')), ...fieldLines(picture.grid, window)];
}
