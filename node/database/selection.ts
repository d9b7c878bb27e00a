// The games that a query selects in files of any size. Copies can be told only once all the tables have been seen.
import { RepeatedKeys } from '../../core/database/copies/repeatedKeys';
import type { IndexSegment } from '../../core/database/segment';
import { countSelected, markerFor, selectGames } from '../../core/database/selection';
import type { Selector } from '../../core/database/selector';
import { finished } from '../../core/database/work';
import { ChangedFile, EXIT, Failure } from '../files/failure';
import { MEGABYTE } from '../files/source';
import type { DatabaseFile } from './files';

const MOST_PIPED_MEGABYTES = 1024;

export interface FileRun extends IndexSegment {
  readonly file: DatabaseFile;
  /** Of a pipe, which cannot be read again. */
  readonly text?: string;
}

export interface SelectedRun extends FileRun {
  readonly flags: Uint8Array;
}

export interface Runs {
  readonly first: AsyncIterable<FileRun>;
  /** The same once more, without those of pipes. It is called only if they do not fit in `room` bytes. */
  again(): AsyncGenerator<FileRun>;
  readonly room: number;
}

/** What is kept of a table that is not. */
interface Entry {
  readonly file: DatabaseFile;
  readonly keys: Uint32Array;
  readonly flags: Uint8Array;
  held?: FileRun;
}

async function gather({ first, room }: Runs, selector: Selector): Promise<Entry[]> {
  const entries: Entry[] = [];
  let [fileBytes, pipedBytes] = [0, 0];
  for await (const run of first) {
    const { file, table, text = '' } = run;
    const didFit = fileBytes <= room;
    if (file.stamp) fileBytes += table.bytes;
    else if ((pipedBytes += table.bytes + text.length) > MOST_PIPED_MEGABYTES * MEGABYTE)
      throw new Failure(
        `${file.path} has too many games to find the copies among them: name a file instead`,
        EXIT.data,
      );
    const fits = fileBytes <= room;
    if (didFit && !fits) entries.forEach(letGo);
    const entry = { file, keys: table.columns.copyKeys, flags: finished(selector.judge(table)), held: run };
    entries.push(entry);
    if (!fits) letGo(entry);
  }
  return entries;
}

/** The keys are copied, since a view would keep the whole table alive. */
function letGo(entry: Entry): void {
  if (entry.file.stamp) Object.assign(entry, { held: undefined, keys: entry.keys.slice() });
}

async function* replayed(entries: readonly Entry[], runs: Runs): AsyncGenerator<FileRun> {
  const again = runs.again();
  try {
    for (const { file, flags, held } of entries) {
      const run: FileRun | undefined = held ?? (await again.next()).value;
      const isSame = run?.file.path === file.path && run.file.stamp?.version === file.stamp?.version;
      if (!isSame || run.table.count !== flags.length) throw new ChangedFile(file.path);
      yield run;
    }
  } finally {
    await again.return(undefined);
  }
}

async function* inThreePasses(
  entries: readonly Entry[],
  runs: Runs,
  selector: Selector,
): AsyncGenerator<SelectedRun> {
  const repeated = new RepeatedKeys(entries.reduce((sum, { flags }) => sum + countSelected(flags), 0));
  for (const { keys, flags } of entries) repeated.add(keys, flags);
  const marker = markerFor(selector, repeated);
  for await (const { table } of replayed(entries, runs))
    finished(marker.add(table, entries[marker.flags.length].flags));
  let at = 0;
  for await (const run of replayed(entries, runs)) yield { ...run, flags: marker.flags[at++] };
}

/** Each run with its flags, in order. */
export async function* selectedRuns(runs: Runs, selector: Selector): AsyncGenerator<SelectedRun> {
  if (!selector.leavesOutCopies) {
    for await (const run of runs.first) yield { ...run, flags: finished(selector.judge(run.table)) };
    return;
  }
  const entries = await gather(runs, selector);
  const held = entries.flatMap((entry) => entry.held ?? []);
  if (held.length < entries.length) return yield* inThreePasses(entries, runs, selector);
  const tables = held.map(({ table }) => table);
  const selected = finished(selectGames(selector, tables));
  yield* held.map((run, at) => ({ ...run, flags: selected[at].flags }));
}
