// The chess files under some paths.
import { setImmediate } from 'node:timers/promises';
import { unreadable } from '../files/failure';
import { languageOfFile, searchFolder, type GameFile } from '../files/folders';
import { whyFormatIsUnread } from '../files/formats';
import { isUnchanged, stampOf, type Stamp } from './stamps';

const STAMPS_BETWEEN_PAUSES = 200;

export interface DatabaseFile extends GameFile {
  /** Missing for a pipe, which can be read only once. */
  readonly stamp?: Stamp;
}

export function stamped(file: GameFile): DatabaseFile {
  const stamp = stampOf(file.path);
  return stamp.isFile ? { ...file, size: stamp.size, stamp } : file;
}

/** Drops files that are listed twice, for example by their folder and by a link. */
export function withoutRepeats(files: readonly DatabaseFile[]): DatabaseFile[] {
  const seen = new Set<string>();
  return files.filter(({ path, stamp }) => {
    const key = stamp?.identity ?? path;
    return !seen.has(key) && seen.add(key);
  });
}

interface FolderScan {
  readonly files: readonly GameFile[];
  readonly failures: readonly unknown[];
  /** Each folder's stamp at the time of the scan. */
  readonly folders: ReadonlyMap<string, Stamp>;
  readonly time: number;
}

/** Lists the same paths repeatedly. A folder is scanned again only if an entry was added to it or removed. */
export class FileLister {
  private searches = new Map<string, FolderScan>();
  private stampsTaken = 0;

  async list(paths: readonly string[], onFailure: (error: unknown) => void): Promise<DatabaseFile[]> {
    const files: DatabaseFile[] = [];
    for (const path of paths) {
      for (const file of await this.filesAt(path, onFailure)) {
        try {
          const found = stamped(file);
          if (!found.stamp) throw new Error('it is not a plain file');
          files.push(found);
        } catch (error) {
          onFailure(unreadable(file.path, error));
        }
        if (this.isPauseDue()) await setImmediate();
      }
    }
    this.searches = new Map([...this.searches].filter(([path]) => paths.includes(path)));
    return withoutRepeats(files);
  }

  private async filesAt(path: string, onFailure: (error: unknown) => void): Promise<readonly GameFile[]> {
    try {
      if (!stampOf(path).isFolder) {
        const language = languageOfFile(path);
        if (!language?.isChess)
          throw new Error(
            whyFormatIsUnread(path) ?? 'its name is that of no chess file, such as .pgn, .zip or .cbh',
          );
        return [{ path, language, size: 0 }];
      }
    } catch (error) {
      onFailure(unreadable(path, error));
      return [];
    }
    const last = this.searches.get(path);
    const search = last && (await this.stillHolds(last)) ? last : await searchAnew(path);
    this.searches.set(path, search);
    search.failures.forEach(onFailure);
    return search.files;
  }

  private async stillHolds({ folders, time }: FolderScan): Promise<boolean> {
    for (const [path, stamp] of folders) {
      if (stamp.trustedFrom > time || !isUnchanged(path, stamp)) return false;
      if (this.isPauseDue()) await setImmediate();
    }
    return true;
  }

  private isPauseDue(): boolean {
    return ++this.stampsTaken % STAMPS_BETWEEN_PAUSES === 0;
  }
}

async function searchAnew(root: string): Promise<FolderScan> {
  const time = Date.now();
  const failures: unknown[] = [];
  const folders = new Map<string, Stamp>();
  const found = await searchFolder(
    root,
    (error) => failures.push(error),
    (path) => folders.set(path, stampOf(path)),
  );
  return { files: found.filter(({ language }) => language.isChess), failures, folders, time };
}
