// Which games of a table a query selects.
import { Duplicates } from './duplicates';
import type { NameFilter, Query } from './filters';
import { holdsName } from './names';
import { PatternSearch } from './patternSearch';
import { startIn, type GameTable } from './table';

const [UNKNOWN, YES, NO] = [0, 1, 2];

/** By a tag's id, whether it holds the name. Each is read once. */
export function nameTest(table: GameTable, { words }: NameFilter): (tag: number) => boolean {
  const verdicts = new Uint8Array(table.columns.tagName.length);
  return (tag) => {
    if (verdicts[tag] === UNKNOWN) verdicts[tag] = holdsName(table.textOf(tag), words) ? YES : NO;
    return verdicts[tag] === YES;
  };
}

/** Tables never change, so what a query has made of one holds for as long as both live. */
const known = new WeakMap<Query, Record<Lines, WeakMap<GameTable, Uint8Array>>>();

/** Where positions are sought. */
export type Lines = 'main' | 'all';

/** One pass of a query over a database. It must be given every table, in order. */
export class Selector {
  private readonly searches: PatternSearch[];
  private readonly duplicates?: Duplicates;
  private readonly selections: WeakMap<GameTable, Uint8Array>;

  constructor(
    private readonly query: Query,
    private readonly lines: Lines,
  ) {
    this.searches = query.patterns.map((pattern) => new PatternSearch(pattern));
    this.duplicates = query.isUnique ? new Duplicates() : undefined;
    const kept = known.get(query) ?? { main: new WeakMap(), all: new WeakMap() };
    known.set(query, kept);
    this.selections = kept[lines];
  }

  /** By game, 1 if it is selected. Not to be changed. */
  flagsOf(table: GameTable): Uint8Array {
    const flags = this.selections.get(table) ?? this.judge(table);
    this.selections.set(table, flags);
    if (!this.duplicates) return flags;
    const firsts = flags.slice();
    this.duplicates.strikeOut(table, firsts);
    return firsts;
  }

  gamesOf(table: GameTable): number[] {
    const flags = this.flagsOf(table);
    const games: number[] = [];
    for (let game = flags.indexOf(1); game >= 0; game = flags.indexOf(1, game + 1)) games.push(game);
    return games;
  }

  private judge(table: GameTable): Uint8Array {
    const { count, columns } = table;
    const flags = new Uint8Array(count).fill(1);
    const keepIf = (holds: (game: number) => boolean): void => {
      for (let game = 0; game < count; game++) if (flags[game] === 1 && !holds(game)) flags[game] = 0;
    };
    for (const condition of this.query.conditions) keepIf((game) => condition(columns, game));
    for (const name of this.query.names) {
      const [holds, tags] = [nameTest(table, name), name.tags.map((tag) => table.tagColumn(tag))];
      keepIf((game) => tags.some((column) => holds(column[game])));
    }
    for (const search of this.searches) {
      const isInMainLine = new Uint8Array(count);
      const { treeEnd } = columns;
      search.inMainLines(table, flags, (game) => (isInMainLine[game] = 1));
      keepIf(
        (game) =>
          isInMainLine[game] === 1 ||
          (this.lines === 'all' && treeEnd[game] > startIn(treeEnd, game) && search.isInTree(table, game)),
      );
    }
    return flags;
  }
}
