// The games that a query selects in files of any size. Copies can be told only once all the tables have been seen.
import { RepeatedKeys } from '../../core/database/copies/repeatedKeys';
import { countSelected, markerFor, selectGames, type SelectedTable } from '../../core/database/selection';
import type { Selector } from '../../core/database/selector';
import type { GameTable } from '../../core/database/table';
import { fromLast, sameOrNew } from '../../core/work/memo';
import { finished } from '../../core/work/work';
import type { DatabaseFile } from '../../node/database/files';
import { ChangedFile, EXIT, Failure } from '../../node/files/failure';
import { MEGABYTE } from '../../node/files/source';
import type { TextSegment } from '../questions/texts';

const MOST_PIPED_MEGABYTES = 1024;

export interface DiskSegment extends TextSegment<DatabaseFile> {
  readonly file: DatabaseFile;
}

export type SelectedDiskSegment = DiskSegment & SelectedTable;

export interface DiskReadings {
  /** The copies are remembered with it, for as long as its tables stay the same. */
  readonly owner: object;
  readonly first: AsyncIterable<DiskSegment>;
  /** The same once more, without those of pipes. It is called only if they do not fit in `mostBytes`. */
  again(): AsyncGenerator<DiskSegment>;
  readonly mostBytes: number;
}

/** What the first reading found of one table. */
interface JudgedTable {
  readonly file: DatabaseFile;
  keys: Uint32Array;
  readonly flags: Uint8Array;
  /** Only while all fit in memory. */
  segment?: DiskSegment;
}

async function judgeAll({ first, mostBytes }: DiskReadings, selector: Selector): Promise<JudgedTable[]> {
  const all: JudgedTable[] = [];
  let fileBytes = 0;
  let pipedBytes = 0;
  for await (const segment of first) {
    const { file, table, text } = segment;
    const didFit = fileBytes <= mostBytes;
    if (file.stamp) fileBytes += table.bytes;
    else if ((pipedBytes += table.bytes + (text?.().length ?? 0)) > MOST_PIPED_MEGABYTES * MEGABYTE)
      throw new Failure(
        `${file.path} has too many games to find the copies among them: name a file instead`,
        EXIT.data,
      );
    const fits = fileBytes <= mostBytes;
    if (didFit && !fits) all.forEach(dropTable);
    const judged = { file, keys: table.columns.copyKeys, flags: finished(selector.judge(table)), segment };
    all.push(judged);
    if (!fits) dropTable(judged);
  }
  return all;
}

function dropTable(judged: JudgedTable): void {
  if (!judged.file.stamp) return;
  judged.segment = undefined;
  // The keys are a view, which would keep the whole table alive.
  judged.keys = judged.keys.slice();
}

async function* readAgain(all: readonly JudgedTable[], readings: DiskReadings): AsyncGenerator<DiskSegment> {
  const again = readings.again();
  try {
    for (const { file, flags, segment: kept } of all) {
      const segment: DiskSegment | undefined = kept ?? (await again.next()).value;
      const isSame = segment?.file.path === file.path && segment.file.stamp?.version === file.stamp?.version;
      if (!isSame || segment.table.count !== flags.length) throw new ChangedFile(file.path);
      yield segment;
    }
    // A change to the last file is noticed only at its end.
    await again.next();
  } finally {
    await again.return(undefined);
  }
}

async function* inThreeReadings(
  all: readonly JudgedTable[],
  readings: DiskReadings,
  selector: Selector,
): AsyncGenerator<SelectedDiskSegment> {
  const repeated = new RepeatedKeys(all.reduce((sum, { flags }) => sum + countSelected(flags), 0));
  for (const { keys, flags } of all) repeated.add(keys, flags);
  const marker = markerFor(selector, repeated);
  for await (const { table } of readAgain(all, readings))
    finished(marker.add(table, all[marker.flags.length].flags));
  let at = 0;
  for await (const segment of readAgain(all, readings)) yield { ...segment, flags: marker.flags[at++] };
}

const keptTables = fromLast(sameOrNew<GameTable>);

/** Each segment with its flags, in order. */
export async function* selectedSegments(
  readings: DiskReadings,
  selector: Selector,
): AsyncGenerator<SelectedDiskSegment> {
  if (!selector.leavesOutCopies) {
    for await (const segment of readings.first)
      yield { ...segment, flags: finished(selector.judge(segment.table)) };
    return;
  }
  const all = await judgeAll(readings, selector);
  const segments = all.flatMap(({ segment }) => segment ?? []);
  if (segments.length < all.length) return yield* inThreeReadings(all, readings, selector);
  const tables = keptTables(
    readings.owner,
    segments.map(({ table }) => table),
  );
  const selected = finished(selectGames(selector, tables));
  yield* segments.map((segment, at) => ({ ...segment, flags: selected[at].flags }));
}
