// Where squares are on the screen, and what stands on them.
import { t } from '@vscode/l10n';
import { svg } from '../dom';

export const FILES = 'abcdefgh';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

export function cellOf(square: string, flipped: boolean): Cell {
  const [column, row] = [FILES.indexOf(square[0]), 8 - Number(square[1])];
  return flipped ? { column: 7 - column, row: 7 - row } : { column, row };
}

export function squareIn({ column, row }: Cell, flipped: boolean): string | undefined {
  if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return undefined;
  return flipped ? `${FILES[7 - column]}${row + 1}` : `${FILES[column]}${8 - row}`;
}

/** The FEN letter of the piece on a square. */
export function pieceOn(fen: string, square: string): string | undefined {
  const rank = fen.split(/[/ ]/)[8 - Number(square[1])].replace(/\d/g, (gap) => '.'.repeat(Number(gap)));
  const letter = rank[FILES.indexOf(square[0])];
  return letter === '.' ? undefined : letter;
}

export function pieceName(letter: string): string {
  const white = [
    t('white pawn'),
    t('white knight'),
    t('white bishop'),
    t('white rook'),
    t('white queen'),
    t('white king'),
  ];
  const black = [
    t('black pawn'),
    t('black knight'),
    t('black bishop'),
    t('black rook'),
    t('black queen'),
    t('black king'),
  ];
  return [...white, ...black]['PNBRQKpnbrqk'.indexOf(letter)];
}

export function piecePicture(letter: string): SVGElement {
  const href = `#${letter < 'a' ? 'w' : 'b'}${letter.toLowerCase()}`;
  return svg('svg', { viewBox: '0 0 40 40', 'aria-hidden': 'true' }, svg('use', { href }));
}
