// lichess's monthly files of broadcast games, kept packed in a folder.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { overlap } from '../../core/fetch/period';
import { t } from '../../core/text/l10n';
import { Failure, unreadable, unwritable } from '../files/failure';
import { MEGABYTE } from '../files/source';
import { periodOfDate } from './dates';
import type { Tally } from './destination';
import { Refusal, notGames, tooLarge, unavailable } from './failures';
import { withLock } from './lock';
import { Service } from './service';
import type { FetchRequest } from './types';

const USUAL_MONTHS = 12;
const LONGEST_LIST = MEGABYTE;
/** A month has some tens of megabytes. */
const LARGEST_FILE = 1024 * MEGABYTE;
/** Only such a name is taken from each address, so that the list can name no other host or folder. */
const FILE_NAME = /(?:^|\/)(lichess_db_broadcast_(\d{4}-(?:0[1-9]|1[0-2]))\.pgn\.zst)\s*$/gm;
const SUM_LINE = /^([\da-f]{64}) [ *]?(?:\S*\/)?(\S+)\s*$/gim;

async function sumOf(path: string): Promise<string | undefined> {
  if (!existsSync(path)) return undefined;
  const hash = createHash('sha256');
  try {
    for await (const bytes of createReadStream(path)) hash.update(bytes as Buffer);
  } catch (error) {
    throw unreadable(path, error);
  }
  return hash.digest('hex');
}

/** Adds to `part` what it lacks, or starts it anew if the site does not resume. */
async function download(
  site: Service,
  name: string,
  part: string,
  onSize: (size: number) => void,
): Promise<void> {
  const had = statSync(part, { throwIfNoEntry: false })?.size ?? 0;
  const reply = await site.get(`/broadcast/${name}`, had > 0 ? { range: `bytes=${had}-` } : {});
  let size = reply.status === 206 ? had : 0;
  const file = await open(part, size > 0 ? 'a' : 'w');
  try {
    for await (const bytes of reply.bytes) {
      if ((size += bytes.length) > LARGEST_FILE) throw tooLarge(site.name, LARGEST_FILE);
      await file.appendFile(bytes);
      onSize(size);
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Whether `part` now has the right sum. A part of an older file, or a damaged one, is thrown away and fetched again. */
async function complete(part: string, sum: string, addToIt: () => Promise<void>): Promise<boolean> {
  if (existsSync(part)) {
    await addToIt().catch((error: unknown) => {
      // There is nothing beyond its end.
      if (!(error instanceof Refusal) || error.status !== 416) throw error;
    });
    if ((await sumOf(part)) === sum) return true;
    await rm(part);
  }
  await addToIt();
  if ((await sumOf(part)) === sum) return true;
  await rm(part);
  return false;
}

/** Newest first. A `period` with no start means its last twelve months. */
function chosenFiles(list: string, { period }: FetchRequest): string[] {
  const inPeriod = [...list.matchAll(FILE_NAME)].filter(
    ([, , month]) => !period || overlap(periodOfDate(month), period),
  );
  const names = [...new Set(inPeriod.map(([, name]) => name))].sort().reverse();
  return period?.from ? names : names.slice(0, USUAL_MONTHS);
}

export async function fetchMasters(folder: string, request: FetchRequest, tally: Tally): Promise<void> {
  const site = new Service('database.lichess.org', request);
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw unwritable(folder, existsSync(folder) ? 'it is a file, and the master games need a folder' : error);
  });
  const list = await site.text('/broadcast/list.txt', 'text/plain', LONGEST_LIST);
  if (list.search(FILE_NAME) < 0) throw notGames(site.name);
  const sumLines = (await site.text('/broadcast/sha256sums.txt', 'text/plain', LONGEST_LIST)).matchAll(
    SUM_LINE,
  );
  const sums = new Map([...sumLines].map(([, sum, name]) => [name, sum.toLowerCase()]));
  const names = chosenFiles(list, request);
  if (names.length === 0) throw unavailable(t('lichess has no master games for those dates'));
  const wrong: string[] = [];
  for (const [at, name] of names.entries()) {
    const path = join(folder, name);
    const part = join(folder, `.${name}.part`);
    const sum = sums.get(name);
    const onSize = (size: number): void =>
      request.onProgress(t('month {0} of {1}: {2} MB', at + 1, names.length, Math.floor(size / MEGABYTE)));
    const update = async (): Promise<void> => {
      const old = await sumOf(path);
      if (sum && old === sum) return;
      if (!sum || !(await complete(part, sum, () => download(site, name, part, onSize))))
        return void wrong.push(name);
      await rename(part, path);
      tally[old ? 'updated' : 'added']++;
    };
    request.signal.throwIfAborted();
    onSize(0);
    await withLock(path, () => request.signal.throwIfAborted(), update).catch((error: unknown) => {
      throw error instanceof Failure || request.signal.aborted ? error : unwritable(path, error);
    });
  }
  if (wrong.length > 0)
    throw unavailable(
      t('These files were not kept, since no published checksum fits them: {0}', wrong.join(', ')),
    );
}
