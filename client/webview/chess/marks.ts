// What is drawn on the squares besides the pieces. A square is one unit wide.
import type { ChessScene, Shape, Sign } from '../../../core/chess/steps/scene';
import { svg } from '../dom';
import { cellOf, pieceOn } from './squares';

const LAST_MOVE_SIGN = 6;

export interface BoardMarks {
  readonly scene: Pick<ChessScene, 'fen' | 'lastMove' | 'checks' | 'annotations'>;
  readonly flipped: boolean;
  readonly faults?: readonly string[];
  readonly selected?: string;
  readonly targets: readonly string[];
  /** Besides the game's own: one being drawn, or the engine's. */
  readonly shapes: readonly Shape[];
}

function at(square: string, flipped: boolean, kind: string, ...drawing: SVGElement[]): SVGElement {
  const { column, row } = cellOf(square, flipped);
  const transform = `translate(${column + 0.5} ${row + 0.5})`;
  return svg('g', { class: `mark ${kind}`, 'data-mark': square, transform }, ...drawing);
}

function tile(inset: number = 0): SVGElement {
  return svg('rect', { x: inset - 0.5, y: inset - 0.5, width: 1 - 2 * inset, height: 1 - 2 * inset });
}

function checkGlow(): SVGElement {
  const stop = (offset: number, opacity: number): SVGElement =>
    svg('stop', { offset, 'stop-color': '#f00', 'stop-opacity': opacity });
  return svg('radialGradient', { id: 'check-glow', r: 0.66 }, stop(0.2, 1), stop(0.95, 0));
}

export function marksUnderPieces({
  scene,
  flipped,
  faults = [],
  selected,
  targets,
}: BoardMarks): SVGElement[] {
  const target = (square: string): SVGElement =>
    pieceOn(scene.fen, square)
      ? at(square, flipped, 'target capture', svg('circle', { r: 0.455 }))
      : at(square, flipped, 'target', svg('circle', { r: 0.15 }));
  return [
    checkGlow(),
    ...scene.lastMove.map((square) => at(square, flipped, 'last-move', tile())),
    ...scene.checks.map((square) => at(square, flipped, 'check', tile())),
    ...faults.map((square) => at(square, flipped, 'faulty', tile(0.03))),
    ...(selected ? [at(selected, flipped, 'selected', tile())] : []),
    ...targets.map(target),
  ];
}

function shape({ from, to, colour }: Shape, flipped: boolean): SVGElement {
  if (from === to) return at(from, flipped, `ring colour-${colour}`, svg('circle', { r: 0.46 }));
  const start = cellOf(from, flipped);
  const end = cellOf(to, flipped);
  const across = end.column - start.column;
  const down = end.row - start.row;
  const neck = Math.hypot(across, down) - 0.5;
  const d = `M.4 -.08H${neck}v-.19l.44 .27l-.44 .27v-.19H.4a.08 .08 0 010-.16z`;
  const transform = `rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return at(from, flipped, `arrow colour-${colour}`, svg('path', { d, transform, 'data-to': to }));
}

function badge({ nag, symbol }: Sign, square: string, flipped: boolean): SVGElement {
  const { column, row } = cellOf(square, flipped);
  const transform = `translate(${column === 7 ? 0.29 : 0.42} ${row === 0 ? -0.29 : -0.42}) scale(.02)`;
  const face = svg('g', { transform }, svg('circle', { r: 10 }), svg('text', { y: 4.5 }, symbol));
  return at(square, flipped, `badge sign-${nag}`, face);
}

export function marksOverPieces({ scene, flipped, shapes }: BoardMarks): SVGElement[] {
  const sign = scene.annotations?.signs.find(({ nag }) => nag >= 1 && nag <= LAST_MOVE_SIGN);
  const landing = scene.lastMove.at(1);
  return [
    ...[...(scene.annotations?.shapes ?? []), ...shapes].map((each) => shape(each, flipped)),
    ...(sign && landing ? [badge(sign, landing, flipped)] : []),
  ];
}
