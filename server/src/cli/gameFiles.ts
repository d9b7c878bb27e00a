// Which files a call names, and in which language each is read.
import type { Language } from '../core/language';
import { LANGUAGES, languageOfPath, languageWithId } from '../core/languages';
import type { Arguments, OptionTable } from './command';
import { unreadable, usageFailure } from './failure';
import { STANDARD_INPUT } from './io/input';
import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';

const IDS = LANGUAGES.map(({ id }) => id);

export const LANGUAGE_OPTION: OptionTable = {
  language: { value: 'ID', help: `read as ${IDS.join(', ')}, whatever the extension` },
};

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function languageFor(path: string, args: Arguments): Language {
  const language = languageWithId(args.choice('language', IDS) ?? '') ?? languageOfPath(path);
  if (language) return language;
  if (path === STANDARD_INPUT) throw usageFailure('standard input needs --language');
  if (statOf(path).isDirectory()) throw unreadable(path, { code: 'EISDIR' });
  throw usageFailure(`the extension of ${path} names no language: give --language`);
}

export interface GameFile {
  readonly path: string;
  readonly language: Language;
  /** In bytes; 0 where it is not known. */
  readonly size: number;
}

/** Each named file, and in each folder those with a known extension. `onFailure` hears of what cannot be read. */
export function gameFiles(args: Arguments, onFailure: (error: unknown) => void): GameFile[] {
  const only = args.choice('language', IDS);
  const files: GameFile[] = [];
  const seenFolders = new Set<string>();
  const search = (folder: string): void => {
    if (seenFolders.has(realpathSync(folder))) return;
    seenFolders.add(realpathSync(folder));
    for (const name of readdirSync(folder).sort()) {
      if (name.startsWith('.') || name === 'node_modules') continue;
      const path = join(folder, name);
      const language = languageOfPath(name);
      try {
        const stats = statSync(path);
        if (stats.isDirectory()) search(path);
        else if (stats.isFile() && language && (only ?? language.id) === language.id) {
          files.push({ path, language, size: stats.size });
        }
      } catch (error) {
        if (language || (error as NodeJS.ErrnoException).syscall === 'scandir')
          onFailure(unreadable(path, error));
      }
    }
  };
  for (const path of args.someFiles()) {
    let size: number;
    try {
      const stats = path === STANDARD_INPUT ? undefined : statSync(path);
      size = stats?.size ?? 0;
      if (stats?.isDirectory()) {
        search(path);
        continue;
      }
    } catch (error) {
      onFailure(unreadable(path, error));
      continue;
    }
    files.push({ path, language: languageFor(path, args), size });
  }
  return files;
}
