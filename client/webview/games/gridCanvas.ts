// Draws a grid. The SVG is patched from frame to frame, so robots glide and nothing flickers.
import type { Grid, Stroke, Sprite } from '../../../core/games/grid/scene';
import { svg } from '../dom';
import { drawShape } from './shapes';

/** The side of a square. */
const UNIT = 100;
const MOST_LABELS = 16;
const LABEL_STEPS = [1, 2, 5, 10];

interface Figure {
  readonly element: SVGGElement;
  readonly shape: SVGGElement;
  /** In quarter turns, counted on past a full one so that it always turns the short way. */
  turns: number;
}

/** The sizes of the squares' area, of the margins that hold the axes, and of a label's letters. */
export function layoutOf({
  columns,
  rows,
  axes,
}: Grid): Record<'width' | 'height' | 'left' | 'below' | 'letter', number> {
  const letter = (Math.max(columns, rows, 5) * UNIT) / 36;
  const digits = Math.max(0, ...(axes?.rows.map((label) => label.length) ?? []));
  const left = axes ? letter * (0.9 + 0.6 * digits) : 0;
  return { width: columns * UNIT, height: rows * UNIT, left, below: axes ? letter * 1.7 : 0, letter };
}

export class GridCanvas {
  private readonly ground = svg('g', { class: 'ground' });
  private readonly trails = svg('g');
  private readonly lines = svg('g');
  private readonly sprites = svg('g');
  private figures = new Map<string, Figure>();
  private groundKey = '';

  constructor(canvas: SVGElement) {
    canvas.append(this.ground, this.trails, this.lines, this.sprites);
  }

  show(grid: Grid): void {
    const groundKey = JSON.stringify([grid.columns, grid.rows, grid.axes, grid.obstacles]);
    if (groundKey !== this.groundKey) this.drawGround(grid);
    this.groundKey = groundKey;
    this.lines.replaceChildren(...grid.lines.map((line) => strokeOf(line, grid)));
    const gone = this.figures;
    this.figures = new Map();
    for (const sprite of grid.sprites) {
      const key = `${sprite.shape} ${sprite.shape === 'robot' ? sprite.owner : sprite.square}`;
      const figure = gone.get(key) ?? this.addFigure(sprite);
      gone.delete(key);
      this.figures.set(key, figure);
      place(figure, sprite, grid);
    }
    for (const { element } of gone.values()) element.remove();
  }

  private addFigure({ shape, owner, heading = 0 }: Sprite): Figure {
    const figure = { element: svg('g'), shape: drawShape(shape), turns: heading };
    figure.element.append(figure.shape);
    if (shape === 'robot') figure.element.append(svg('text', { class: 'number' }, String(owner)));
    (shape === 'trail' ? this.trails : this.sprites).append(figure.element);
    return figure;
  }

  private drawGround(grid: Grid): void {
    const { columns, rows, obstacles } = grid;
    const { width, height, letter } = layoutOf(grid);
    const squares = Array.from({ length: columns * rows }, (_, square) => square);
    const shaded = squares.filter((square) => (square % columns) % 2 !== Math.floor(square / columns) % 2);
    this.ground.replaceChildren(
      svg('rect', { class: 'floor', width, height }),
      svg('path', { class: 'shaded', d: boxes(shaded, grid, UNIT) }),
      svg('path', { class: 'obstacles', d: boxes(obstacles, grid, 0.74 * UNIT) }),
      svg('g', { class: 'axes', 'font-size': letter }, ...labelsOf(grid, letter)),
    );
    // What stood on the old ground must not glide across the new.
    for (const { element } of this.figures.values()) element.remove();
    this.figures.clear();
  }
}

function middleOf(square: number, { columns }: Grid): [number, number] {
  return [((square % columns) + 0.5) * UNIT, (Math.floor(square / columns) + 0.5) * UNIT];
}

function boxes(squares: readonly number[], grid: Grid, side: number): string {
  const corners = squares.map((square) => middleOf(square, grid).map((middle) => middle - side / 2));
  return corners.map((corner) => `M${corner}h${side}v${side}h${-side}z`).join('');
}

function labelsOf({ axes, columns, rows }: Grid, letter: number): SVGElement[] {
  const step = LABEL_STEPS.find((each) => Math.max(columns, rows) / each <= MOST_LABELS) ?? 1;
  const along = (
    labels: readonly string[] = [],
    at: (middle: number) => Record<string, number | string>,
  ): SVGElement[] =>
    labels.flatMap((label, i) => (Number(label) % step > 0 ? [] : svg('text', at((i + 0.5) * UNIT), label)));
  return [
    ...along(axes?.columns, (x) => ({ x, y: rows * UNIT + letter })),
    ...along(axes?.rows, (y) => ({ x: -letter / 2, y, class: 'row' })),
  ];
}

/** The stroke breaks where a snake has passed through a wall. */
function strokeOf({ kind, squares }: Stroke, grid: Grid): SVGElement {
  const points = squares.map((square) => middleOf(square, grid));
  const joins = (i: number): boolean =>
    points[i].every((value, axis) => Math.abs(value - points[i - 1][axis]) <= UNIT);
  const d = points.map((point, i) => (i > 0 && joins(i) ? `L${point}` : `M${point}h0`)).join('');
  return svg('path', { class: `line ${kind}`, d });
}

function place(figure: Figure, sprite: Sprite, grid: Grid): void {
  const { element, shape } = figure;
  const [x, y] = middleOf(sprite.square, grid);
  const heading = sprite.shape === 'wreck' ? 0 : (sprite.heading ?? 0);
  figure.turns += ((heading - figure.turns + 1) & 3) - 1;
  element.setAttribute('class', `sprite ${sprite.shape}${sprite.isHighlighted ? ' highlighted' : ''}`);
  element.dataset.square = String(sprite.square);
  element.style.transform = `translate(${x}px, ${y}px)`;
  element.style.setProperty('--hue', String(sprite.hue ?? 0));
  element.style.setProperty('--strength', String(sprite.strength ?? 1));
  shape.style.transform = `rotate(${90 * figure.turns}deg)`;
}
