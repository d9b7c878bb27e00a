// Finds the game files under a folder.
import { readdirSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs';
import { join, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { languageOfPath, languageWithId, type AnyLanguage } from '../../core/languages';
import { isZip, mayBePackedPgn } from './archiveNames';
import { orphansAmong } from './baseSisters';
import { PassedOver, unreadable } from './failure';
import { formatOf, isOtherFormat, isReadOnly, whyFormatIsUnread } from './formats';
import { Source } from './source';

export interface GameFile {
  readonly path: string;
  readonly language: AnyLanguage;
  /** In bytes; 0 where it is not known. */
  readonly size: number;
}

/** The usual compression ratio of PGN. A .cbh file is smaller still, but its games are quicker to read. */
const COMPRESSION_RATIO = 4;

/** A search of a folder leaves sizes out, since the index has them from its stamps. Reading the file tells of any failure. */
export function withSize(file: GameFile): GameFile {
  try {
    return file.size > 0 ? file : { ...file, size: statSync(file.path).size };
  } catch {
    return file;
  }
}

/** About how much work some files are. */
export function pgnBytesOf(files: readonly GameFile[]): number {
  return files.reduce((sum, { path, size }) => sum + size * (isReadOnly(path) ? COMPRESSION_RATIO : 1), 0);
}

export function languageOfFile(path: string): AnyLanguage | undefined {
  return mayBePackedPgn(path) || isOtherFormat(path) ? languageWithId('pgn') : languageOfPath(path);
}

/** What a link leads to. A broken link is a failure only if it is named like a game file. */
function followLink(path: string, onFailure: (error: unknown) => void): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (languageOfFile(path)) onFailure(unreadable(path, error));
    return undefined;
  }
}

/**
 * Every file under `root` that is not hidden. The search is breadth first, so a folder that links also lead to is
 * listed once, under its shallowest path. A glob library would not say which folders it could not read.
 */
async function filesUnder(
  root: string,
  onFailure: (error: unknown) => void,
  onLook: (folder: string) => void,
): Promise<string[]> {
  const files: string[] = [];
  const folders = [root];
  const seen = new Set<string>();
  for (const folder of folders) {
    // Lets a server answer requests between two folders.
    await setImmediate();
    let entries: Dirent[];
    try {
      const realPath = realpathSync(folder);
      if (seen.has(realPath)) continue;
      seen.add(realPath);
      onLook(folder);
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      onFailure(unreadable(folder, error));
      continue;
    }
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const path = join(folder, entry.name);
      const target = entry.isSymbolicLink() ? followLink(path, onFailure) : entry;
      if (target?.isDirectory()) folders.push(path);
      else if (target?.isFile()) files.push(path);
    }
  }
  return files;
}

function inNameOrder(a: string, b: string): number {
  // The separator sorts before every other character, so that a folder's files stay together.
  return a.replaceAll(sep, '\0') < b.replaceAll(sep, '\0') ? -1 : 1;
}

/** Zips and CSV files have other uses too, so they are looked into. */
async function holdsGames(path: string, onLook: (path: string) => void): Promise<boolean> {
  if (isZip(path)) {
    onLook(path);
    return (await import('./archives')).mayHoldPgn(path);
  }
  const reader = await formatOf(path)?.load();
  if (!reader?.holdsGames) return true;
  onLook(path);
  return reader.holdsGames(new Source(path).formatInput(path));
}

/**
 * The files with a known extension, in name order. Hidden files and folders, node_modules, and zips and CSV files with
 * no games are skipped. `onLook` is called for each folder, or file that is looked into, just before it is opened.
 */
export async function searchFolder(
  root: string,
  onFailure: (error: unknown) => void,
  onLook: (path: string) => void = () => undefined,
): Promise<GameFile[]> {
  const paths = await filesUnder(root, onFailure, onLook);
  const files: GameFile[] = [];
  for (const path of [...paths.filter(languageOfFile), ...orphansAmong(paths)].sort(inNameOrder)) {
    const language = languageOfFile(path);
    try {
      const refusal = whyFormatIsUnread(path);
      if (refusal) onFailure(new PassedOver(path, refusal));
      else if (language && (await holdsGames(path, onLook))) files.push({ path, language, size: 0 });
    } catch (error) {
      onFailure(unreadable(path, error));
    }
  }
  return files;
}
