// Which games of a whole database a query selects, where all its tables are in memory.
import { memoWork } from '../work/memo';
import type { Work } from '../work/work';
import { CopyMarker } from './copies/marker';
import { RepeatedKeys } from './copies/repeatedKeys';
import { SELECTED } from './flags';
import type { Selector } from './selector';
import type { GameTable } from './table';

export interface SelectedTable {
  readonly table: GameTable;
  readonly flags: Uint8Array;
}

export function countSelected(flags: Uint8Array): number {
  let count = 0;
  for (let game = 0; game < flags.length; game++) if (flags[game] === SELECTED) count++;
  return count;
}

export function markerFor({ purpose }: Selector, keys: RepeatedKeys): CopyMarker {
  return new CopyMarker(keys, purpose === 'listing');
}

function* judged(selector: Selector, tables: readonly GameTable[]): Work<SelectedTable[]> {
  const selected: SelectedTable[] = [];
  for (const table of tables) selected.push({ table, flags: yield* selector.judge(table) });
  return selected;
}

/** The `settled` tables have no copies among themselves any more. */
function* withCopiesMarked(
  selector: Selector,
  settled: readonly SelectedTable[],
  added: readonly SelectedTable[],
): Work<readonly SelectedTable[]> {
  if (added.length === 0) return settled;
  const keys = new RepeatedKeys(added.reduce((sum, { flags }) => sum + countSelected(flags), 0));
  for (const { table, flags } of added) yield keys.add(table.columns.copyKeys, flags);
  for (const { table, flags } of settled) yield keys.add(table.columns.copyKeys, flags, true);
  const marker = markerFor(selector, keys);
  const all = [...settled, ...added];
  for (const { table, flags } of all) yield yield* marker.add(table, flags);
  return all.map(({ table }, at) => ({ table, flags: marker.flags[at] }));
}

const stableSelection = memoWork(function* (selector: Selector, tables: readonly GameTable[]) {
  return yield* withCopiesMarked(selector, [], yield* judged(selector, tables));
});

/**
 * The `stable` tables and then the `changing` ones, each with its flags. The copies among the stable ones are
 * remembered with their list, so that a keystroke in an open document does not have them sought again.
 */
export function* selectGames(
  selector: Selector,
  stable: readonly GameTable[],
  changing: readonly GameTable[] = [],
): Work<readonly SelectedTable[]> {
  if (!selector.leavesOutCopies) return yield* judged(selector, [...stable, ...changing]);
  const settled = yield* stableSelection(selector, stable);
  return yield* withCopiesMarked(selector, settled, yield* judged(selector, changing));
}
