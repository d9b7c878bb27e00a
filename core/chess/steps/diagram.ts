// A board as one self-contained SVG, for hover, export and Markdown.
import { PIECE_ART } from '../generated/pieces';
import { escapeHtml } from '../../text/printable';
import { LABEL_SHAPES } from './labelShapes';
import type { ChessScene, Shape } from './scene';

/** In pixels, for a diagram that is a file of its own. */
export const EXPORT_SIZE = 640;
export const TILE = 40;
/** Arrows that began at a square's centre would hide its piece. */
const TAIL_GAP = 15;
const LIGHT = '#f0d9b5';
const DARK = '#b58863';
const SHAPE_COLOURS: Readonly<Record<string, string>> = {
  G: '#15781b',
  R: '#882020',
  B: '#003088',
  Y: '#e68f00',
  O: '#e0560b',
  C: '#0097a7',
};
export const CREDIT = 'Pieces by Cburnett and Rfc1394, adapted by Stefan Haack, CC BY-SA 3.0';

/** As much of a scene as is drawn. */
export interface Drawing extends Pick<ChessScene, 'fen' | 'lastMove' | 'checks'> {
  readonly annotations?: { readonly shapes: readonly Shape[] };
}

export interface DiagramOptions {
  /** In pixels. */
  readonly size: number;
  readonly title: string;
  readonly flipped?: boolean;
  /** The coordinates are drawn, and not set as text. */
  readonly hasNoFont?: boolean;
}

interface Gaps {
  readonly tail: number;
  readonly tip: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

export function diagram(
  scene: Drawing,
  { size, title, flipped = false, hasNoFont = false }: DiagramOptions,
): string {
  const tint = (square: string, paint: string): string => {
    const { x, y } = cornerOf(square, flipped);
    return `<rect x="${x}" y="${y}" width="${TILE}" height="${TILE}" ${paint}/>`;
  };
  const art = [...new Set(piecesOf(scene.fen).values())].map((id) => PIECE_ART[id]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 320 320" role="img">`,
    `<title>${escapeHtml(title)}</title><desc>${CREDIT}</desc><defs>${art.join('')}</defs>`,
    drawSquares(LIGHT, DARK),
    ...scene.lastMove.map((square) => tint(square, 'fill="#9bc700" opacity=".41"')),
    ...scene.checks.map((square) => tint(square, 'rx="20" fill="#e00" opacity=".6"')),
    coordinates(flipped, hasNoFont),
    drawPieces(scene.fen, flipped),
    ...(scene.annotations?.shapes ?? []).map((shape) => {
      const colour = SHAPE_COLOURS[shape.colour];
      const paint = isRing(shape) ? `fill="none" stroke="${colour}" stroke-width="3"` : `fill="${colour}"`;
      return drawShape(shape, flipped, `${paint} opacity=".7"`);
    }),
    '</svg>',
  ].join('');
}

/** The diagram as a data URL. In an `img`, it is safe from the page's styles and ids. */
export function diagramAddress(scene: Drawing, options: DiagramOptions): string {
  return `data:image/svg+xml,${encodeURIComponent(diagram(scene, options))}`;
}

function cornerOf(square: string, flipped: boolean): Point {
  const column = square.charCodeAt(0) - 97;
  const row = 8 - Number(square[1]);
  return { x: TILE * (flipped ? 7 - column : column), y: TILE * (flipped ? 7 - row : row) };
}

/** The artwork must be defined somewhere in the document. */
export function drawPieces(fen: string, flipped: boolean): string {
  const uses = [...piecesOf(fen)].map(([square, id]) => {
    const { x, y } = cornerOf(square, flipped);
    return `<use href="#${id}" x="${x}" y="${y}"/>`;
  });
  return uses.join('');
}

/** From square name to artwork id, such as `wk`. */
export function piecesOf(fen: string): Map<string, string> {
  const cells = fen.split(' ')[0].replace(/\d/g, (gap) => ' '.repeat(Number(gap)));
  const pieces = new Map<string, string>();
  for (const [index, letter] of [...cells.replaceAll('/', '')].entries()) {
    const square = 'abcdefgh'[index % 8] + String(8 - (index >> 3));
    if (letter !== ' ') pieces.set(square, (letter < 'a' ? 'w' : 'b') + letter.toLowerCase());
  }
  return pieces;
}

export function drawSquares(light: string, dark: string): string {
  const outlines = Array.from({ length: 32 }, (_, i) => {
    const row = i >> 2;
    return `M${TILE * ((i % 4) * 2 + 1 - (row % 2))} ${TILE * row}h40v40h-40z`;
  });
  return `<rect width="320" height="320" fill="${light}"/><path d="${outlines.join('')}" fill="${dark}"/>`;
}

function coordinates(flipped: boolean, hasNoFont: boolean): string {
  const label = (text: string, x: number, y: number, colour: string): string =>
    hasNoFont
      ? `<path transform="translate(${x} ${y})" d="${LABEL_SHAPES[text]}" stroke="${colour}"/>`
      : `<text x="${x}" y="${y}" fill="${colour}">${text}</text>`;
  const labels = Array.from({ length: 8 }, (_, i) => {
    const file = 'abcdefgh'[flipped ? 7 - i : i];
    const rank = String(flipped ? i + 1 : 8 - i);
    return (
      label(file, TILE * i + 33, 317, i % 2 ? DARK : LIGHT) +
      label(rank, 2, TILE * i + 9, i % 2 ? LIGHT : DARK)
    );
  });
  const style = hasNoFont
    ? 'fill="none" stroke-width="1.1" stroke-linejoin="round"'
    : 'font-family="sans-serif" font-size="8" font-weight="bold"';
  return `<g ${style}>${labels.join('')}</g>`;
}

export function isRing({ from, to }: Shape): boolean {
  return from === to;
}

/** `paint` is the element's attributes for fill and stroke. An arrow keeps `gaps` from the centres of its squares. */
export function drawShape(
  shape: Shape,
  flipped: boolean,
  paint: string,
  gaps: Gaps = { tail: TAIL_GAP, tip: 2 },
): string {
  const from = cornerOf(shape.from, flipped);
  const to = cornerOf(shape.to, flipped);
  const centre = `translate(${from.x + TILE / 2} ${from.y + TILE / 2})`;
  if (isRing(shape)) return `<circle transform="${centre}" r="18" ${paint}/>`;
  const shaft = Math.round(Math.hypot(to.x - from.x, to.y - from.y)) - gaps.tip - 16;
  const angle = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const tail = Math.min(gaps.tail, shaft);
  const outline = `M${tail} -3H${shaft}v-8l16 11l-16 11v-8H${tail}z`;
  return `<path transform="${centre} rotate(${angle})" d="${outline}" ${paint}/>`;
}
