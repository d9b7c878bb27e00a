// Which files a call names, and in which language each is read.
import { statSync, type Stats } from 'node:fs';
import type { ChessLanguage } from '../core/chess/steps/language';
import { LANGUAGES, languageWithId, type AnyLanguage } from '../core/languages';
import { unreadable, usageFailure } from '../node/files/failure';
import { languageOfFile, searchFolder, type GameFile } from '../node/files/folders';
import { whyFormatIsUnread } from '../node/files/formats';
import type { Arguments, OptionTable } from './command';
import { ENCODING_OPTION, STANDARD_INPUT, encodingFor } from './input';

const IDS = LANGUAGES.map(({ id }) => id);

/** How to read the files that a call names. */
export const FILE_OPTIONS: OptionTable = {
  language: { value: 'ID', help: `read as ${IDS.join(', ')}, whatever the extension` },
  ...ENCODING_OPTION,
};

function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function isMarkdownName(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}

export function languageFor(path: string, args: Arguments): AnyLanguage {
  const language = languageWithId(args.choice('language', IDS) ?? '') ?? languageOfFile(path);
  if (language) return language;
  if (path === STANDARD_INPUT) throw usageFailure('standard input needs --language');
  if (statOf(path).isDirectory()) throw unreadable(path, { code: 'EISDIR' });
  const refusal = whyFormatIsUnread(path);
  if (refusal) throw unreadable(path, refusal);
  if (isMarkdownName(path))
    throw usageFailure(`${path} is Markdown, which only check reads: put the games in a PGN file`);
  throw usageFailure(`the extension of ${path} names no language: give --language`);
}

/** Each named file, and the games in each named folder. `onFailure` is called for whatever cannot be read. */
export async function gameFiles(
  args: Arguments,
  onFailure: (error: unknown) => void,
  paths: readonly string[] = args.someFiles(),
): Promise<GameFile[]> {
  const only = args.choice('language', IDS);
  // Check --encoding now, so that a wrong one is reported once and not for each file.
  await encodingFor(args);
  const files: GameFile[][] = [];
  for (const path of paths) {
    let stats: Stats | undefined;
    try {
      stats = path === STANDARD_INPUT ? undefined : statOf(path);
    } catch (error) {
      onFailure(error);
      continue;
    }
    if (stats?.isDirectory()) {
      const found = await searchFolder(path, onFailure);
      files.push(found.filter(({ language }) => language.id === (only ?? language.id)));
    } else {
      files.push([{ path, language: languageFor(path, args), size: stats?.size ?? 0 }]);
    }
  }
  return files.flat();
}

export function notChess(path: string, { id }: AnyLanguage): Error {
  return usageFailure(`only chess games can be used here, and ${path} is ${id}`);
}

interface ChessFile extends GameFile {
  readonly language: ChessLanguage;
}

/** As `gameFiles`. A small game is refused if it is named, and passed over in a folder. */
export async function chessFiles(
  args: Arguments,
  onFailure: (error: unknown) => void,
  paths: readonly string[] = args.someFiles(),
): Promise<ChessFile[]> {
  return (await gameFiles(args, onFailure, paths)).flatMap(({ language, ...file }) => {
    if (language.isChess) return { ...file, language };
    if (paths.includes(file.path)) throw notChess(file.path, language);
    return [];
  });
}
