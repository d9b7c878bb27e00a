// Where the index cache lives, and how it is kept within its size limit.
import { readdir, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

export const ENTRY_ENDING = '.index';
export const FLAGS_ENDING = '.flags';
export const DRAFT_ENDING = '.draft';

/** Room for the index of about fifty million games. */
const USUAL_MEGABYTES = 32 * 1024;
/** Above all for those of an older version, which nothing replaces. */
const UNUSED_LIFE_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;
/** A temporary file in use changes many times a minute, so one this old was left by a killed process. */
const DRAFT_LIFE_MILLISECONDS = 60 * 60 * 1000;

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return join(homedir(), '.cache');
}

export function cacheFolder(): string {
  return join(userCacheFolder(), 'scoresheet', 'index');
}

export function mostCacheBytes(): number {
  const asked = process.env.SCORESHEET_CACHE_MEGABYTES ?? '';
  return (/^\d+$/.test(asked) ? Number(asked) : USUAL_MEGABYTES) * 2 ** 20;
}

/** Drops the entries that have long not been used, and then the least recently used until the rest fit. Another process may be doing the same. */
export async function trimCache(): Promise<void> {
  const folder = cacheFolder();
  const files: { path: string; size: number; used: number }[] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const path = join(folder, name);
    const stats = await stat(path).catch(() => undefined);
    if (stats) files.push({ path, size: stats.size, used: stats.mtimeMs });
  }
  let room = mostCacheBytes();
  for (const { path, size, used } of files.sort((a, b) => b.used - a.used)) {
    const isDraft = path.endsWith(DRAFT_ENDING);
    const isOld = Date.now() - used > (isDraft ? DRAFT_LIFE_MILLISECONDS : UNUSED_LIFE_MILLISECONDS);
    const isOurs = isDraft || path.endsWith(ENTRY_ENDING) || path.endsWith(FLAGS_ENDING);
    if (isOurs && (isOld || (!isDraft && (room -= size) < 0)))
      await rm(path, { force: true }).catch(() => undefined);
  }
}
