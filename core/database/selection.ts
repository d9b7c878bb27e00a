// Which games of a whole database a query selects.
import { fromLast, memo, memoWork, sameOrNew } from '../work/memo';
import type { Work } from '../work/work';
import { copyCandidates } from './copies/candidates';
import { CopyMarker } from './copies/marker';
import { EVERY_GAME } from './filters/query';
import { SELECTED } from './flags';
import { blockOf } from './positions/block';
import type { Selector } from './selector';
import type { GameTable } from './table';

/** A block of so many games is of a file that is seldom opened or changed. */
const LARGE_BLOCK = 2048;

export interface SelectedTable {
  readonly table: GameTable;
  readonly flags: Uint8Array;
}

/** Keeps the flags of the games that count, which take seconds to find among millions. The tables have a storage. */
export interface FlagStore {
  read(tables: readonly GameTable[]): Uint8Array[] | undefined;
  write(tables: readonly GameTable[], flags: readonly Uint8Array[]): void;
}

export function countSelected(flags: Uint8Array): number {
  let count = 0;
  for (let game = 0; game < flags.length; game++) if (flags[game] === SELECTED) count++;
  return count;
}

type FlagsByTable = ReadonlyMap<GameTable, Uint8Array>;

/** `settled` has the flags of some of the tables, which have no copies among themselves any more. */
function* flagsOf(
  selector: Selector,
  tables: readonly GameTable[],
  settled: FlagsByTable,
): Work<FlagsByTable> {
  if (tables.length === settled.size) return settled;
  const all = [];
  for (const table of tables) {
    const known = settled.get(table);
    all.push({ table, flags: known ?? (yield* selector.judge(table)), isSettled: known !== undefined });
  }
  if (!selector.leavesOutCopies) return new Map(all.map(({ table, flags }) => [table, flags]));
  const candidates = yield* copyCandidates(all);
  const marker = new CopyMarker(selector.purpose === 'listing');
  for (const [at, { table, flags }] of all.entries()) yield* marker.add(table, flags, candidates[at]);
  return new Map(tables.map((table, at) => [table, marker.flags[at]]));
}

/** While a file is indexed its tables only grow in number, and copies are sought only for the new ones. */
const latestInLargeFiles = memo<[Selector], { flags?: FlagsByTable }>(() => ({}));

const inLargeFiles = memoWork(function* (
  selector: Selector,
  tables: readonly GameTable[],
  store?: FlagStore,
) {
  const isKept = selector.query === EVERY_GAME && selector.purpose === 'counting' && tables.length > 0;
  const stored = isKept ? store?.read(tables) : undefined;
  if (stored) return new Map(tables.map((table, at) => [table, stored[at]]));
  const latest = latestInLargeFiles(selector);
  const isGrown = [...(latest.flags?.keys() ?? [])].every((table, at) => table === tables[at]);
  const flags = yield* flagsOf(selector, tables, (isGrown && latest.flags) || new Map());
  if (isKept) store?.write(tables, [...flags.values()]);
  return (latest.flags = flags);
});

const inFiles = memoWork(function* (selector: Selector, { files, largeFiles, store }: SettledTables) {
  return yield* flagsOf(selector, files, yield* inLargeFiles(selector, largeFiles, store));
});

/** The tables of files. They change less often than open documents, and the large ones least. */
export interface SettledTables {
  readonly files: readonly GameTable[];
  readonly largeFiles: readonly GameTable[];
  readonly store?: FlagStore;
}

/** For one owner, the same object for as long as the tables are the same. */
export const settledTables = fromLast(
  ({ files, store }: Omit<SettledTables, 'largeFiles'>, last?: SettledTables): SettledTables => {
    if (last && sameOrNew(files, last.files) === last.files) return last;
    const large = files.filter((table) => (blockOf(table)?.count ?? 0) >= LARGE_BLOCK);
    return { files, largeFiles: sameOrNew(large, last?.largeFiles), store };
  },
);

/**
 * Each segment with its flags. The copies in the `settled` tables are remembered with those, so that a keystroke in an open
 * document does not have them sought again.
 */
export function* selectGames<Segment extends { readonly table: GameTable }>(
  selector: Selector,
  segments: readonly Segment[],
  settled: SettledTables,
): Work<(Segment & SelectedTable)[]> {
  const known = yield* inFiles(selector, settled);
  const open = new Set(segments.map(({ table }) => table).filter((table) => !known.has(table)));
  const flags = yield* flagsOf(selector, [...settled.files, ...open], known);
  return segments.flatMap((segment) => {
    const own = flags.get(segment.table);
    return own ? { ...segment, flags: own } : [];
  });
}
