// All the games that a query selects, in some order.
import { countLeading } from '../text/search';
import { inSteps, sortedIndexes, type Work } from '../work/work';
import { gamesWith } from './flags';
import { countSelected, type SelectedTable } from './selection';
import { SortValues, type SortKey } from './sortValues';

const GAMES_PER_STEP = 50_000;

export interface Sorting {
  readonly key: SortKey;
  /** These decide in turn between games that are equal so far. The order of the files decides last. */
  readonly tieBreaks?: readonly SortKey[];
  readonly isDescending: boolean;
}

export interface GameList {
  /** As sorted, the index of each game found. Those count in the order of the files. */
  readonly order: Uint32Array;
  /** A game's table, and its place there. */
  placeOf(index: number): { readonly table: number; readonly game: number };
}

function forEachIndex(count: number, visit: (index: number) => void): Work<void> {
  return inSteps(count, GAMES_PER_STEP, (from, to) => {
    for (let index = from; index < to; index++) visit(index);
  });
}

/** Sorts `order` by the games' value `numbers`. Equal games keep their order. */
function* sortedBy(
  order: Uint32Array,
  numbers: Uint32Array,
  values: SortValues,
  isDescending: boolean,
): Work<Uint32Array> {
  const sorted = yield* sortedIndexes(
    [...values.numbers.keys()],
    (a, b) => !!a && (!b || (isDescending ? a > b : a < b)),
  );
  const places = new Uint32Array(sorted.length);
  yield* forEachIndex(numbers.length, (index) => places[numbers[index]]++);
  let start = 0;
  for (const number of sorted) {
    start += places[number];
    places[number] = start - places[number];
  }
  const result = new Uint32Array(order.length);
  yield* forEachIndex(order.length, (at) => (result[places[numbers[order[at]]]++] = order[at]));
  return result;
}

/** Games that lack what is sorted by come last, in either direction. */
export function* listGames(all: readonly SelectedTable[], sorting?: Sorting): Work<GameList> {
  const firsts: number[] = [];
  let count = 0;
  for (const { flags } of all) {
    firsts.push(count);
    yield void (count += countSelected(flags));
  }
  let order: Uint32Array = new Uint32Array(count);
  yield* forEachIndex(count, (index) => (order[index] = index));
  const { key, tieBreaks = [], isDescending = false } = sorting ?? {};
  // The key that matters most goes last.
  for (const each of key ? [key, ...tieBreaks].reverse() : []) {
    const values = new SortValues(each);
    const numbers = new Uint32Array(count);
    for (const [at, { table, flags }] of all.entries()) {
      const games = gamesWith(flags);
      if (games.length > 0) numbers.set(games.map(values.readerFor(table)), firsts[at]);
      yield;
    }
    order = yield* sortedBy(order, numbers, values, isDescending);
  }
  let last = { table: -1, games: [] as number[] };
  return {
    order,
    placeOf(index) {
      const table = countLeading(firsts.length, (at) => firsts[at] <= index) - 1;
      if (table !== last.table) last = { table, games: gamesWith(all[table].flags) };
      return { table, game: last.games[index - firsts[table]] };
    },
  };
}
