import type { Language } from './language';
import { moveFileLanguage } from './movefile/language';

export const LANGUAGES: readonly Language[] = [moveFileLanguage];

export function languageWithId(id: string): Language | undefined {
  return LANGUAGES.find((language) => language.id === id);
}

export function languageOfPath(path: string): Language | undefined {
  return languageWithId(/\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '');
}
