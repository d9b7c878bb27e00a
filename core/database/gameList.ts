// All the games that a query selects, in some order.
import { copyOf } from '../text/copies';
import { countLeading } from '../text/search';
import { inSteps, sortedIndexes, type Work } from '../work/work';
import { gamesWith } from './flags';
import { folded } from './names';
import { countSelected, type SelectedTable } from './selection';
import type { GameTable } from './table';

const TEXT_KEYS = ['white', 'black', 'event'] as const;
const GAMES_PER_STEP = 50_000;

export type SortKey = (typeof TEXT_KEYS)[number] | 'whiteRating' | 'blackRating' | 'result' | 'day' | 'eco';

interface Sorting {
  readonly key: SortKey;
  readonly isDescending: boolean;
}

export interface GameList {
  /** As sorted, the index of each game found. Those count in the order of the files. */
  readonly order: Uint32Array;
  /** A game's table, and its place there. */
  placeOf(index: number): { readonly table: number; readonly game: number };
}

/** Numbers the different values that games are sorted by. Millions of games have far fewer, and only those are compared. */
class SortValues {
  /** An unknown one is empty, or 0. */
  readonly numbers = new Map<string | number, number>();
  /** By a tag's value as it is written. */
  private readonly written = new Map<string, number>();

  constructor(private readonly key: SortKey) {}

  readerFor(table: GameTable): (game: number) => number {
    const column = table.columns[this.key];
    if (!TEXT_KEYS.some((each) => each === this.key)) return (game) => this.numberOf(column[game]);
    const byId: (number | undefined)[] = new Array<undefined>(table.columns.valueEnds.length);
    return (game) => (byId[column[game]] ??= this.numberOfText(table.textOf(column[game])));
  }

  private numberOfText(text: string): number {
    const known = this.written.get(text);
    if (known !== undefined) return known;
    const copy = copyOf(text);
    const number = this.numberOf(folded(copy).replace(/^[?.\s-]+/, ''));
    this.written.set(copy, number);
    return number;
  }

  private numberOf(value: string | number): number {
    const { numbers } = this;
    return numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
  }
}

function forEachIndex(count: number, visit: (index: number) => void): Work<void> {
  return inSteps(count, GAMES_PER_STEP, (from, to) => {
    for (let index = from; index < to; index++) visit(index);
  });
}

/** Puts the games, which have these value `numbers`, in `order`. */
function* sortInto(
  order: Uint32Array,
  numbers: Uint32Array,
  values: SortValues,
  { isDescending }: Sorting,
): Work<void> {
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
  yield* forEachIndex(numbers.length, (index) => (order[places[numbers[index]]++] = index));
}

/** Games that lack what is sorted by come last, in either direction. */
export function* listGames(all: readonly SelectedTable[], sorting?: Sorting): Work<GameList> {
  const firsts: number[] = [];
  let count = 0;
  for (const { flags } of all) {
    firsts.push(count);
    yield void (count += countSelected(flags));
  }
  const order = new Uint32Array(count);
  if (sorting) {
    const values = new SortValues(sorting.key);
    const numbers = new Uint32Array(count);
    for (const [at, { table, flags }] of all.entries()) {
      const games = gamesWith(flags);
      if (games.length > 0) numbers.set(games.map(values.readerFor(table)), firsts[at]);
      yield;
    }
    yield* sortInto(order, numbers, values, sorting);
  } else {
    yield* forEachIndex(count, (index) => (order[index] = index));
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
