// Where the index cache lives, and how it is kept within its size limit.
import { readdir, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

export const ENTRY_ENDING = '.index';
export const DRAFT_ENDING = '.draft';

const USUAL_MEGABYTES = 4096;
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

/** Drops the entries that were used least recently, until the rest fit. Another process may be doing the same. */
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
    const isAbandoned = path.endsWith(DRAFT_ENDING) && Date.now() - used > DRAFT_LIFE_MILLISECONDS;
    const isTooMuch = path.endsWith(ENTRY_ENDING) && (room -= size) < 0;
    if (isAbandoned || isTooMuch) await rm(path, { force: true }).catch(() => undefined);
  }
}
