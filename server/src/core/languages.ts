import type { Language } from './language';
import { CHESS_LANGUAGES } from './chessLanguages';
import { SMALL_GAMES } from './smallGames';

export const LANGUAGES: readonly Language[] = [...CHESS_LANGUAGES, ...SMALL_GAMES];

export function languageWithId(id: string): Language | undefined {
  return LANGUAGES.find((language) => language.id === id);
}

export function languageOfPath(path: string): Language | undefined {
  return languageWithId(/\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '');
}
