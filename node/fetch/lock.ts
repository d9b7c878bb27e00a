import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, unwritable } from '../files/failure';

/** The lock of a killed process is taken over after this long. */
const STALE_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 50;

/** Runs `work` while no other fetch writes the file. `onWait` is called at each refusal, and may throw to give up. */
export async function withLock<T>(path: string, onWait: () => void, work: () => Promise<T>): Promise<T> {
  const { lock } = (await import('proper-lockfile')).default;
  const target = existsSync(path) ? realpathSync(path) : path;
  const options = {
    lockfilePath: join(dirname(target), `.${basename(target)}.lock`),
    realpath: false,
    stale: STALE_MILLISECONDS,
    // After a laptop's sleep, for one. What is written is checked in its own way too.
    onCompromised: () => undefined,
  };
  for (;;) {
    const release = await lock(target, options).catch((error: unknown) => {
      if (errorCode(error) !== 'ELOCKED') throw unwritable(path, error);
    });
    if (release) return work().finally(() => release().catch(() => undefined));
    onWait();
    await sleep(RETRY_MILLISECONDS);
  }
}
