import type { TextDocument } from 'vscode';

export const LANGUAGE_IDS: readonly string[] = ['chess', 'pgn', 'droids', 'tictactoe', 'chifoumi', 'snake'];

export function isGame(document: TextDocument): boolean {
  return LANGUAGE_IDS.includes(document.languageId);
}
