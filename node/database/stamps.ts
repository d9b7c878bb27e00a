// Detects that a file or folder has changed, without reading it.
import { statSync } from 'node:fs';
import { filesOfBase } from '../chessbase/sisters';

/** More than one tick of the clock that a file system uses. Some count whole seconds, and FAT counts in twos. */
const FINE_TICK_MILLISECONDS = 25;
const COARSE_TICK_MILLISECONDS = 2100;
const NANOSECONDS_PER_SECOND = 1_000_000_000n;

export interface Stamp {
  /** Includes the ctime, which a program cannot set back as it can the modification time. */
  readonly version: string;
  /** Equal for all links to one file. Missing if the file system has no inode numbers. */
  readonly identity?: string;
  readonly size: number;
  readonly isFile: boolean;
  readonly isFolder: boolean;
  /** Before this time, a second edit could fall in the same clock tick and leave `version` unchanged. */
  readonly trustedFrom: number;
}

/** That of a ChessBase base covers its sister files too. */
export function stampOf(path: string): Stamp {
  const own = stampOfOne(path);
  if (!own.isFile || !/\.cbh$/i.test(path)) return own;
  const all = [...filesOfBase(path).values()].map(stampOfOne);
  return {
    ...own,
    version: all.map(({ version }) => version).join(', '),
    trustedFrom: Math.max(...all.map(({ trustedFrom }) => trustedFrom)),
  };
}

function stampOfOne(path: string): Stamp {
  const stats = statSync(path, { bigint: true });
  const { dev, ino, size, mtimeNs, ctimeNs, ctimeMs } = stats;
  const tick = ctimeNs % NANOSECONDS_PER_SECOND === 0n ? COARSE_TICK_MILLISECONDS : FINE_TICK_MILLISECONDS;
  return {
    version: `${ino} ${size} ${mtimeNs} ${ctimeNs}`,
    identity: ino === 0n ? undefined : `${dev} ${ino}`,
    size: Number(size),
    isFile: stats.isFile(),
    isFolder: stats.isDirectory(),
    trustedFrom: Math.min(Number(ctimeMs), Date.now()) + tick,
  };
}

export function isUnchanged(path: string, { version }: Stamp): boolean {
  try {
    return stampOf(path).version === version;
  } catch {
    return false;
  }
}
