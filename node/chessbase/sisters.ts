// Finds the files that belong with a .cbh file. Stamps need this, so it imports nothing of the decoder.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Moves, annotations, players, tournaments, annotators and sources. */
const IN_EVERY_BASE = ['cbg', 'cba', 'cbp', 'cbt', 'cbc', 'cbs'];
/** More of each game's header, teams and titles. */
const IN_LATER_BASES = ['cbj', 'cbe', 'cbl'];

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** By extension, with the .cbh file's own. They lie beside the real file, whichever link leads to it. */
export function filesOfBase(link: string): Map<string, string> {
  const path = realpathSync.native(link);
  const stem = path.replace(/\.cbh$/i, '');
  const files = new Map([['cbh', path]]);
  const extensions = [...IN_EVERY_BASE, ...IN_LATER_BASES];
  for (const extension of extensions) {
    const found = [extension, extension.toUpperCase()].map((each) => `${stem}.${each}`).find(isFile);
    if (found) files.set(extension, found);
  }
  if (IN_EVERY_BASE.every((extension) => files.has(extension))) return files;
  // Windows ignores letter case, so a base from there may spell its name in several ways.
  const names = new Map(readdirSync(dirname(path)).map((name) => [name.toLowerCase(), name]));
  for (const extension of extensions.filter((each) => !files.has(each))) {
    const name = names.get(`${basename(stem).toLowerCase()}.${extension}`);
    if (name && isFile(join(dirname(path), name))) files.set(extension, join(dirname(path), name));
  }
  return files;
}
