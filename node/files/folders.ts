import { readdirSync, realpathSync, statSync, type Dirent, type readdir } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { languageOfPath, languageWithId, type AnyLanguage } from '../../core/languages';
import { isZip, mayBePackedPgn } from './archiveNames';
import { unreadable } from './failure';

export interface GameFile {
  readonly path: string;
  readonly language: AnyLanguage;
  /** In bytes; 0 where it is not known. */
  readonly size: number;
}

export function languageOfFile(path: string): AnyLanguage | undefined {
  return mayBePackedPgn(path) ? languageWithId('pgn') : languageOfPath(path);
}

type FolderEntry = Pick<Dirent, 'name' | 'isFile' | 'isDirectory' | 'isSymbolicLink'>;

/** Lists each folder once, in name order, with links as what they lead to. tinyglobby's own listing hides failures. */
function folderLister(
  onFailure: (error: unknown) => void,
  onLook: (folder: string) => void,
): (folder: string) => FolderEntry[] {
  const seen = new Set<string>();
  const followed = (path: string, name: string): FolderEntry[] => {
    try {
      return [Object.assign(statSync(path), { name })];
    } catch (error) {
      if (!name.startsWith('.') && languageOfFile(name)) onFailure(unreadable(path, error));
      return [];
    }
  };
  return (folder) => {
    try {
      const real = realpathSync(folder);
      if (seen.has(real)) return [];
      seen.add(real);
      onLook(folder);
      return readdirSync(folder, { withFileTypes: true })
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap((entry) =>
          entry.isSymbolicLink() ? followed(join(folder, entry.name), entry.name) : entry,
        );
    } catch (error) {
      onFailure(unreadable(folder, error));
      return [];
    }
  };
}

function inNameOrder(a: string, b: string): number {
  // A folder's files stay together, whatever sorts before the slash.
  return a.replaceAll('/', '\0') < b.replaceAll('/', '\0') ? -1 : 1;
}

/**
 * The files with a known extension, in name order. Hidden folders, node_modules and zips with no PGN are passed over.
 * `onLook` hears of each folder or zip just before it is looked into.
 */
export async function searchFolder(
  root: string,
  onFailure: (error: unknown) => void,
  onLook: (path: string) => void = () => undefined,
): Promise<GameFile[]> {
  const { glob } = await import('tinyglobby');
  const list = folderLister(onFailure, onLook);
  // The root is shown to tinyglobby as the top of the disk, since it misreads a backslash in a folder's name.
  const top = resolve('/');
  let turn = Promise.resolve();
  // One folder at a time, so that the order is always the same, and a server can do other things in between.
  const listInTurn = (
    folder: string,
    _options: unknown,
    done: (error: null, entries: FolderEntry[]) => void,
  ): void => {
    const inside = relative(top, folder);
    turn = turn.then(() => setImmediate()).then(() => done(null, list(inside ? join(root, inside) : root)));
  };
  const fs = { readdir: listInTurn as unknown as typeof readdir };
  const names = await glob('**/*', { cwd: top, ignore: '**/node_modules', fs });
  const files: GameFile[] = [];
  for (const name of names.filter(languageOfFile).sort(inNameOrder)) {
    const [path, language] = [join(root, name), languageOfFile(name)];
    try {
      if (isZip(name)) onLook(path);
      if (language && (!isZip(name) || (await (await import('./archives')).mayHoldPgn(path))))
        files.push({ path, language, size: statSync(path).size });
    } catch (error) {
      onFailure(unreadable(path, error));
    }
  }
  return files;
}
