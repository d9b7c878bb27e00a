// A run saved as JSON. It holds its world too, so that it cannot be resumed in another.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { Dance } from '../../../core/games/droids/dance';
import { restore, snapshotOf, type SavedDance } from '../../../core/games/droids/snapshot';
import type { World } from '../../../core/games/droids/world';
import { writeWorld } from '../../../core/games/droids/writer';
import type { AtomicFile } from '../../../node/files/atomicFile';
import { EXIT, Failure, unreadable, unwritable } from '../../../node/files/failure';
import { writableFile } from '../../writableFile';

const FORMAT = 'scoresheet-droids-run';
const FORMAT_VERSION = 1;

function checksumOf(world: unknown, state: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify([world, state]))
    .digest('hex');
}

function textOfSave(dance: Dance): string {
  const world = writeWorld(dance.world);
  const state = snapshotOf(dance);
  const save = { format: FORMAT, version: FORMAT_VERSION, checksum: checksumOf(world, state), world, state };
  return `${JSON.stringify(save)}\n`;
}

/** The state that a save holds, or why the text is no whole save of this world. */
function opened(text: string, world: World): { readonly state: unknown } | string {
  let save: Record<string, unknown>;
  try {
    save = { ...JSON.parse(text.replace(/^\ufeff/, '')) };
  } catch {
    return 'it is cut off, or is not JSON';
  }
  const { format, version, checksum, state } = save;
  if (format !== FORMAT) return 'it is not a saved run of robots';
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    return `it is from a newer Scoresheet (format ${version}, and this one reads ${FORMAT_VERSION})`;
  }
  if (version !== FORMAT_VERSION || checksum !== checksumOf(save.world, state)) return 'it has been altered';
  return save.world === writeWorld(world)
    ? { state }
    : 'it is a run of another world, or the world has been edited';
}

export function loadRun(path: string, world: World, memory: ArrayBufferLike): Dance {
  const refusal = (cause: string): Failure => new Failure(`cannot resume from ${path}: ${cause}`, EXIT.data);
  let save: ReturnType<typeof opened>;
  try {
    save = opened(readFileSync(path, 'utf8'), world);
  } catch (error) {
    throw unreadable(path, error);
  }
  if (typeof save === 'string') throw refusal(save);
  const dance = restore(world, save.state, memory);
  if (!dance) throw refusal('its robots and trails do not fit the world');
  return dance;
}

/** Throws unless the file is empty or holds a save of this world from this tick or earlier. */
export function saveFile(path: string, world: World, tick: number): AtomicFile {
  const file = writableFile(path);
  if (file.isEmpty) return file;
  let save: ReturnType<typeof opened>;
  try {
    save = opened(readFileSync(path, 'utf8'), world);
  } catch (error) {
    throw unwritable(path, error);
  }
  if (typeof save === 'string') throw unwritable(path, `the file that is there would be lost, and ${save}`);
  const savedTick = (save.state as Partial<SavedDance> | null)?.tick ?? 0;
  if (savedTick > tick) throw unwritable(path, `it holds a later save of this world, at tick ${savedTick}`);
  return file;
}

function usualPath(stem: string, attempt: number): string {
  return `${stem}.save${attempt > 1 ? `-${attempt}` : ''}.json`;
}

/**
 * Returns the path of the save. If a path cannot be written, the error goes to `onRefusal` and the default names are
 * tried, up to the first unused one, so that the run is not lost.
 */
export function saveRun(
  dance: Dance,
  asked: string | undefined,
  stem: string,
  onRefusal: (error: unknown) => void,
): string {
  for (let attempt = asked === undefined ? 1 : 0; ; attempt++) {
    const path = attempt === 0 && asked ? asked : usualPath(stem, attempt);
    try {
      saveFile(path, dance.world, dance.tick).replaceWith(textOfSave(dance));
      return path;
    } catch (error) {
      if (attempt > 0 && !existsSync(path)) throw error;
      onRefusal(error);
    }
  }
}
