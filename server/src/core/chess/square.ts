/** A 0x88 index, rank × 16 + file: a square is off the board exactly when it has a bit of 0x88. */
export type Square = number;

export const NO_SQUARE = -1;
export const OFF_BOARD = 0x88;
export const ONE_RANK = 16;

export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, i) => squareAt(i & 7, i >> 3));

export function squareAt(file: number, rank: number): Square {
  return (rank << 4) | file;
}

export function fileOf(square: Square): number {
  return square & 7;
}

export function rankOf(square: Square): number {
  return square >> 4;
}

export function fileName(file: number): string {
  return 'abcdefgh'[file];
}

export function squareName(square: Square): string {
  return fileName(fileOf(square)) + String(rankOf(square) + 1);
}

export function readSquare(name: string): Square {
  return /^[a-h][1-8]$/.test(name) ? squareAt(name.charCodeAt(0) - 97, Number(name[1]) - 1) : NO_SQUARE;
}

/** In king steps. */
export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));
}
