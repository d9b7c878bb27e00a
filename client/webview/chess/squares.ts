// Where squares are on the screen, and what stands on them.

export const FILES = 'abcdefgh';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

export function cellOf(square: string, flipped: boolean): Cell {
  const column = FILES.indexOf(square[0]);
  const row = 8 - Number(square[1]);
  return flipped ? { column: 7 - column, row: 7 - row } : { column, row };
}

export function squareIn({ column, row }: Cell, flipped: boolean): string | undefined {
  if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return undefined;
  return flipped ? `${FILES[7 - column]}${row + 1}` : `${FILES[column]}${8 - row}`;
}

export function squareUnder(
  { clientX, clientY }: MouseEvent,
  board: Element,
  flipped: boolean,
): string | undefined {
  const { left, top, width } = board.getBoundingClientRect();
  const cellAt = (pixels: number): number => Math.floor((8 * pixels) / width);
  return squareIn({ column: cellAt(clientX - left), row: cellAt(clientY - top) }, flipped);
}

/** FEN letters by square. An empty string empties its square. */
export type Pieces = Readonly<Record<string, string>>;

/** From the eighth, with a `1` for each empty square. */
function ranksOf(fen: string): string[] {
  return fen
    .split(' ')[0]
    .replace(/\d/g, (gap) => '1'.repeat(Number(gap)))
    .split('/');
}

/** The FEN letter of the piece on a square. */
export function pieceOn(fen: string, square: string): string | undefined {
  const { column, row } = cellOf(square, false);
  const letter = ranksOf(fen)[row][column];
  return letter === '1' ? undefined : letter;
}

/** A FEN's first field, good for drawing only. */
export function withPieces(fen: string, pieces: Pieces): string {
  const ranks = ranksOf(fen).map((rank) => [...rank]);
  for (const [square, letter] of Object.entries(pieces)) {
    const { column, row } = cellOf(square, false);
    ranks[row][column] = letter || '1';
  }
  return ranks.map((rank) => rank.join('')).join('/');
}
