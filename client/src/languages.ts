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
