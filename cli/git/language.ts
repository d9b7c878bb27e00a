import { pgnLanguage } from '../../core/chess/pgn/language';
import { languageOfPath, type AnyLanguage } from '../../core/languages';
import type { Arguments } from '../command';
import { languageFor } from '../gameFiles';

/** Git's temporary files have no extension, so a file is PGN unless one of its names says otherwise. */
export function languageOfVersions(names: readonly string[], args: Arguments): AnyLanguage {
  if (args.has('language')) return languageFor(names[0], args);
  return names.map(languageOfPath).find((language) => language !== undefined) ?? pgnLanguage;
}
