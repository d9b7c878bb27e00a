import type { TextDocument } from 'vscode';

export const LANGUAGE_IDS: readonly string[] = ['chess', 'pgn', 'droids', 'tictactoe', 'chifoumi', 'snake'];

export function isGame(document: TextDocument): boolean {
  return LANGUAGE_IDS.includes(document.languageId);
}

export function isChess({ languageId }: TextDocument): boolean {
  return languageId === 'chess' || languageId === 'pgn';
}

/** The names of the files that may hold games. */
export const GAME_FILE = /\.(chess|pgn|pgn\.gz|pgn\.zst|zip)$/i;

/** The files in other formats that always hold games. */
export const OTHER_FORMAT_FILE = /\.(epd|fen|cbh|cbv)$/i;

export const POSITION_LIST = /\.(epd|fen|[ct]sv)(\.gz|\.zst)?$/i;

/** Also the parts of a ChessBase base, and CSV files, of which only some hold puzzles. */
export const DATABASE_FILE = /\.((chess|pgn|epd|fen|[ct]sv)(\.gz|\.zst)?|zip|cb[a-z]+)$/i;
