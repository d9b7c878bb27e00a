// Writes many new files into a folder: all of them, or none.
import { closeSync, mkdirSync, openSync, readdirSync, rmSync, rmdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Failure, errorCode, unwritable } from './failure';
import { nameKey } from './safeNames';

const CHARACTERS_PER_WRITE = 2 ** 18;

export interface NewFile {
  readonly name: string;
  readonly texts: Iterable<string>;
}

/** None if the folder is yet to be made. Throws if it cannot be one. */
export function namesInFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw unwritable(folder, errorCode(error) === 'ENOTDIR' ? 'it is not a folder' : error);
  }
}

function refuseOverwriting(folder: string, files: readonly NewFile[]): void {
  const wanted = new Set(files.map(({ name }) => nameKey(name)));
  const [first, ...others] = namesInFolder(folder).filter((name) => wanted.has(nameKey(name)));
  if (first === undefined) return;
  const more = others.length > 0 ? `, and so are ${others.length} more` : '';
  throw unwritable(join(folder, first), `it is there already${more}. Nothing was written`);
}

function fill(file: number, texts: Iterable<string>): void {
  let waiting = '';
  for (const text of texts) {
    waiting += text;
    if (waiting.length < CHARACTERS_PER_WRITE) continue;
    writeFileSync(file, waiting);
    waiting = '';
  }
  writeFileSync(file, waiting);
}

/** From `folder` up to `top`. One that another program has put a file in stays. */
function removeFolders(folder: string, top: string): void {
  try {
    for (let each = resolve(folder); each.length >= resolve(top).length; each = dirname(each))
      rmdirSync(each);
  } catch {
    // The failure to write is the one to report.
  }
}

export function writeNewFiles(folder: string, files: readonly NewFile[]): void {
  refuseOverwriting(folder, files);
  const made: string[] = [];
  let path = folder;
  let firstFolderMade: string | undefined;
  try {
    firstFolderMade = mkdirSync(resolve(folder), { recursive: true });
    for (const { name, texts } of files) {
      path = join(folder, name);
      const file = openSync(path, 'wx');
      made.push(path);
      try {
        fill(file, texts);
      } finally {
        closeSync(file);
      }
    }
  } catch (error) {
    for (const each of made) rmSync(each, { force: true });
    if (firstFolderMade) removeFolders(folder, firstFolderMade);
    throw error instanceof Failure ? error : unwritable(path, error);
  }
}
