// A diagram for print. It uses only greys and no CSS backgrounds, which printers leave out.
import { escapeHtml } from '../../text/printable';
import { PIECE_ART } from '../generated/pieces';
import { TILE, drawPieces, drawShape, drawSquares, isRing, piecesOf, type Drawing } from '../steps/diagram';

const DARK = '#c4c4c4';
/** Paper has no colours, so each has a look of its own. A white edge keeps a dark arrow apart from a black piece. */
const INKS: Readonly<Record<string, { readonly arrow: string; readonly dashes: string }>> = {
  G: { arrow: 'fill="#333" stroke="#fff"', dashes: 'none' },
  R: { arrow: 'fill="#fff" stroke="#000" stroke-width="1.3"', dashes: '8 4' },
  B: { arrow: 'fill="#888" stroke="#000"', dashes: '2 3' },
  Y: { arrow: 'fill="#fff" stroke="#000" stroke-width="1.3" stroke-dasharray="2 2"', dashes: '8 3 2 3' },
  O: { arrow: 'fill="#bbb" stroke="#000" stroke-width="1.3" stroke-dasharray="5 2"', dashes: '14 4' },
  C: { arrow: 'fill="#555" stroke="#000" stroke-dasharray="2 2"', dashes: '4 4' },
};
/** With no colour to see it by, an arrow must leave the pieces at its ends uncovered. */
const GAPS_AT_A_PIECE = { tail: 20, tip: 12 };

export const FIGURINE_LETTERS = 'KQRBN';

function emptyBoard(flipped: boolean): string {
  const labels = Array.from({ length: 8 }, (_, i) => {
    const middle = TILE * i + TILE / 2;
    return (
      `<text x="${middle}" y="336">${'abcdefgh'[flipped ? 7 - i : i]}</text>` +
      `<text x="-11" y="${middle + 4}">${flipped ? i + 1 : 8 - i}</text>`
    );
  });
  return (
    `<g id="${boardId(flipped)}">${drawSquares('#fff', DARK)}` +
    '<rect x="-1" y="-1" width="322" height="322" fill="none" stroke="#000" stroke-width="2"/>' +
    `<g font-family="sans-serif" font-size="12" text-anchor="middle">${labels.join('')}</g></g>`
  );
}

function boardId(flipped: boolean): string {
  return flipped ? 'board-flipped' : 'board';
}

/** A white piece, with lines thick enough to print at the size of a letter. */
function figurineArt(letter: string): string {
  return PIECE_ART[`w${letter.toLowerCase()}`]
    .replace(/id="\w+"/, `id="${letter}"`)
    .replace(/stroke-width="[\d.]+"/g, 'stroke-width="1.8"');
}

/** What the diagrams and figurines of a page refer to. It stands once in the page. */
export function artwork(): string {
  const parts = [
    ...Object.values(PIECE_ART),
    ...[...FIGURINE_LETTERS].map(figurineArt),
    emptyBoard(false),
    emptyBoard(true),
  ];
  return `<svg class="artwork" aria-hidden="true"><defs>${parts.join('')}</defs></svg>`;
}

/** The letter stays, unseen, for copying and for screen readers. */
export function figurine(letter: string): string {
  return `<svg viewBox="2 2 36 36"><use href="#${letter}"/></svg><i>${letter}</i>`;
}

/** Few fonts have the two signs for "slightly better", so they are drawn too. */
export function withDrawnSigns(html: string): string {
  return html.replace(/[⩲⩱]/g, (sign) => {
    const outline = sign === '⩲' ? 'M18 5v16M8 13h20M8 25h20M8 31h20' : 'M18 16v16M8 24h20M8 6h20M8 12h20';
    return `<svg viewBox="0 0 36 36"><path d="${outline}" stroke="#000" stroke-width="2.6"/></svg><i>${sign}</i>`;
  });
}

export function inkDiagram({ fen, annotations }: Drawing, flipped: boolean): string {
  const pieces = piecesOf(fen);
  const shapes = (annotations?.shapes ?? []).map((shape) => {
    const { arrow, dashes } = INKS[shape.colour] ?? INKS.G;
    const ring = `fill="none" stroke="#000" stroke-width="2" stroke-dasharray="${dashes}"`;
    return drawShape(shape, flipped, isRing(shape) ? ring : arrow, {
      tail: pieces.has(shape.from) ? GAPS_AT_A_PIECE.tail : 0,
      tip: pieces.has(shape.to) ? GAPS_AT_A_PIECE.tip : 0,
    });
  });
  return (
    `<svg class="diagram" viewBox="-20 -3 360 344" role="img" aria-label="${escapeHtml(fen)}">` +
    `<use href="#${boardId(flipped)}"/>${drawPieces(fen, flipped)}${shapes.join('')}</svg>`
  );
}
