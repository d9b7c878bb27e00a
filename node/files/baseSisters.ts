// From any file of a base to the one by which the base is read.
import { readdirSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { kindOfSister, mainExtensionsFor } from '../../core/database/baseFiles';

function stemOf(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

function namesBeside(path: string): string[] {
  try {
    return readdirSync(dirname(path));
  } catch {
    // Reading the file will give the cause.
    return [];
  }
}

/** The main file of the base that this one belongs to, or else the same path. Letter case may differ, as on Windows. */
export function mainFileFor(path: string): string {
  const name = basename(path);
  const wanted = mainExtensionsFor(name).map((extension) => `${stemOf(name)}.${extension}`.toLowerCase());
  const names = wanted.length > 0 ? namesBeside(path) : [];
  const mains = names.includes(name) ? names.filter((each) => wanted.includes(each.toLowerCase())) : [];
  const main = mains.find((each) => stemOf(each) === stemOf(name)) ?? mains.at(0);
  return main ? path.slice(0, path.lastIndexOf(name)) + main : path;
}

/** Names each base once, by its main file. */
export function withMainFiles(paths: readonly string[]): string[] {
  const named = new Set(paths);
  return paths.flatMap((path) => {
    const main = mainFileFor(path);
    return main === path || (!named.has(main) && named.add(main)) ? main : [];
  });
}

export function whySisterIsUnread(path: string): string | undefined {
  const kind = kindOfSister(path);
  if (!kind) return undefined;
  const main = mainFileFor(path);
  return main === path
    ? `it is part of a ${kind.program} base, which cannot be read without ${basename(stemOf(path))}.${kind.main}`
    : `it is part of a ${kind.program} base: name ${basename(main)}`;
}

/** One file for each base that lacks its main file. Other programs use some of the extensions, but not in pairs. */
export function orphansAmong(paths: readonly string[]): string[] {
  const all = new Set(paths.map((path) => path.toLowerCase()));
  const byMain = new Map<string, string[]>();
  for (const path of paths) {
    const kind = kindOfSister(path);
    const main = kind && `${stemOf(path)}.${kind.main}`.toLowerCase();
    if (main && !all.has(main)) byMain.set(main, [...(byMain.get(main) ?? []), path]);
  }
  const holdsMoves = (path: string): boolean => path.toLowerCase().endsWith(`.${kindOfSister(path)?.moves}`);
  return [...byMain.values()].flatMap(
    (files) => files.find(holdsMoves) ?? (files.length > 1 ? files[0] : []),
  );
}
