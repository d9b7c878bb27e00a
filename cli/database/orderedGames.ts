// The games that `find` selects, in an order that is not that of the files.
import type { Query } from '../../core/database/filters/types';
import { listGames, type Sorting } from '../../core/database/gameList';
import { copyOf } from '../../core/text/copies';
import { finished } from '../../core/work/work';
import { Spool } from '../../node/files/spool';
import type { Arguments } from '../command';
import type { DiskGame, GameWriter } from './gameLines';
import type { DatabaseScan } from './scan';

const SORTINGS = {
  date: { key: 'day', tieBreaks: ['time', 'round'] },
  rating: { key: 'meanRating' },
  length: { key: 'length' },
  player: { key: 'white', tieBreaks: ['black'] },
  event: { key: 'event' },
  round: { key: 'round' },
} as const satisfies Record<string, Omit<Sorting, 'isDescending'>>;

export const SORT_NAMES = Object.keys(SORTINGS) as (keyof typeof SORTINGS)[];

export interface AskedOrder {
  readonly sorting?: Sorting;
  readonly isReversed: boolean;
  readonly limit: number;
}

export function orderIn(args: Arguments): AskedOrder {
  const name = args.choice('sort', SORT_NAMES);
  const isReversed = args.has('reverse');
  const sorting = name && { ...SORTINGS[name], isDescending: isReversed };
  return { sorting, isReversed, limit: args.integer('limit', 1) ?? Infinity };
}

export interface OrderedGames {
  /** The games' numbers in the spool, in the order asked for. */
  readonly order: Uint32Array;
  /** The caller closes it. */
  readonly spool: Spool;
  /** By a game's number in the spool, its group. Empty unless groups were asked for. */
  readonly groups: readonly string[];
}

/** Files are read from front to back, so each game that is wanted is written to a spool, and taken from there. */
export function orderedGames(
  scan: DatabaseScan,
  query: Query,
  { sorting, isReversed, limit }: AskedOrder,
  write: GameWriter,
  groupOf?: (hit: DiskGame) => string,
): Promise<OrderedGames> {
  return scan.withSelection(query, 'listing', async (selected) => {
    const list = finished(listGames(selected, sorting));
    const wanted = (isReversed && !sorting ? list.order.reverse() : list.order).subarray(0, limit);
    const numbers = new Uint32Array(list.order.length);
    const spool = new Spool(wanted.length);
    const groups: string[] = [];
    const names = new Map<string, string>();
    try {
      for (const [number, index] of wanted.toSorted().entries()) {
        const { table, game } = list.placeOf(index);
        const hit = { segment: selected[table], game };
        numbers[index] = number;
        spool.add(await write(hit));
        const name = groupOf?.(hit);
        if (name === undefined) continue;
        // One copy of each name, so that no table's text is kept for it.
        const copy = names.get(name) ?? copyOf(name);
        names.set(copy, copy);
        groups.push(copy);
      }
    } catch (error) {
      spool.close();
      throw error;
    }
    return { order: wanted.map((index) => numbers[index]), spool, groups };
  });
}
