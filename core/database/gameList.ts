// All the games that a query selects, in some order.
import { sortedIndexes, type Work } from '../work/work';
import { gamesWith } from './flags';
import { folded } from './names';
import type { SelectedTable } from './selection';
import type { GameTable } from './table';

const TEXT_KEYS = ['white', 'black', 'event'] as const;

export type SortKey = (typeof TEXT_KEYS)[number] | 'whiteRating' | 'blackRating' | 'result' | 'day' | 'eco';

export interface GameList {
  /** For each game found, in the order of the files: its table, and its place there. */
  readonly tables: readonly number[];
  readonly games: readonly number[];
  /** Indexes into those two, as sorted. */
  readonly order: Uint32Array;
}

/** Reads the sort key of each game. An unknown value is empty, or 0. */
function keyReader(table: GameTable, key: SortKey): (game: number) => string | number {
  const column = table.columns[key];
  if (!TEXT_KEYS.some((each) => each === key)) return (game) => column[game];
  const texts = new Map<number, string>();
  return (game) => {
    const text = texts.get(column[game]) ?? folded(table.textOf(column[game])).replace(/^[?.\s-]+/, '');
    texts.set(column[game], text);
    return text;
  };
}

/** Games that lack what is sorted by come last, in either direction. */
export function* listGames(
  all: readonly SelectedTable[],
  sorting?: { readonly key: SortKey; readonly isDescending: boolean },
): Work<GameList> {
  const tables: number[] = [];
  const games: number[] = [];
  const keys: (string | number)[] = [];
  for (const [at, { table, flags }] of all.entries()) {
    const keyOf = sorting && keyReader(table, sorting.key);
    for (const game of gamesWith(flags)) {
      tables.push(at);
      games.push(game);
      if (keyOf) keys.push(keyOf(game));
    }
    yield;
  }
  const order = sorting
    ? yield* sortedIndexes(keys, (a, b) => !!a && (!b || (sorting.isDescending ? a > b : a < b)))
    : new Uint32Array(games.length).map((_, at) => at);
  return { tables, games, order };
}
