// Which games of one table a query selects.
import { LAST_MOVE_TAG, SOURCE_TAG } from '../chess/positions/tags';
import { memo, memoWork } from '../work/memo';
import type { Work } from '../work/work';
import { subjectOf } from './filters/query';
import type { Query } from './filters/types';
import { LEFT_OUT, SELECTED, UNREADABLE_DATE, gamesWith } from './flags';
import { PatternSearch } from './patternSearch';
import { NO_TAG, type GameTable } from './table';
import { nameTest, oncePerTag } from './tagFits';
import { isUnreadableDate } from './tagValues';

/** The slowest pattern takes about a millisecond for this many games. */
const GAMES_PER_STEP = 128;
/** `review --puzzles` names the file and line of a puzzle's game, and the reader of EPD those of a position. */
const PUZZLE_SOURCE = /:\d+$/;

/** Puzzles have moves that nobody played, and ours carry the players of the game that they were made from. */
export function puzzlesIn(table: GameTable): number[] {
  const has = (name: string): boolean => table.data.tagNames.includes(name);
  if (!has('FEN') || !(has(SOURCE_TAG) || has(LAST_MOVE_TAG))) return [];
  const [fen, source, lastMove] = ['FEN', SOURCE_TAG, LAST_MOVE_TAG].map((name) => table.tagColumn(name));
  const isPuzzle = (game: number): boolean =>
    fen[game] !== NO_TAG &&
    table.columns.result[game] === 0 &&
    (lastMove[game] !== NO_TAG || PUZZLE_SOURCE.test(table.textOf(source[game])));
  return [...fen.keys()].filter(isPuzzle);
}

/**
 * `listing` seeks positions in variations too, and leaves out copies only if the query asks. `counting` takes main
 * lines, and leaves out copies and puzzles. `countingCopies` takes main lines and leaves out nothing.
 */
export type SearchPurpose = 'listing' | 'counting' | 'countingCopies';

/** Tables never change, so a selector's results stay valid for as long as the query and the table exist. */
export const selectorFor = memo((query: Query, purpose: SearchPurpose) => new Selector(query, purpose));

export class Selector {
  /** Finding copies needs all the tables, so the caller does that. */
  readonly leavesOutCopies: boolean;
  private readonly leavesOutPuzzles: boolean;
  private readonly excluded: readonly Selector[];
  private readonly searches: readonly PatternSearch[];
  /** A flag for each game. They are not to be changed. */
  readonly judge = memoWork((table: GameTable) => this.flagsFor(table));

  constructor(
    readonly query: Query,
    readonly purpose: SearchPurpose,
  ) {
    this.leavesOutCopies = purpose === 'counting' || query.isUnique;
    this.leavesOutPuzzles = purpose === 'counting' || (query.isUnique && subjectOf(query) !== undefined);
    this.excluded = query.excluded.map((each) => new Selector(each, purpose));
    this.searches = query.patterns.map((pattern) => new PatternSearch(pattern));
  }

  private *flagsFor(table: GameTable): Work<Uint8Array> {
    const { query } = this;
    const flags = new Uint8Array(table.count).fill(SELECTED);
    // The index goes first, since a table in which it finds nothing need not be read.
    const indexed = this.searches.filter((search) => search.hasIndexFor(table));
    for (const search of indexed) {
      const games = search
        .gamesIn(table, this.purpose === 'listing')
        .filter((game) => flags[game] === SELECTED);
      flags.fill(LEFT_OUT);
      if (games.length === 0) return flags;
      for (const game of games) flags[game] = SELECTED;
    }
    for (const name of query.names) {
      const hasName = nameTest(table, name);
      if (!hasName) return flags.fill(LEFT_OUT);
      yield keepIf(flags, hasName);
    }
    this.judgeDates(table, flags);
    for (const condition of query.conditions) keepIf(flags, condition(table));
    for (const game of this.leavesOutPuzzles ? puzzlesIn(table) : []) flags[game] = LEFT_OUT;
    for (const search of this.searches)
      if (!indexed.includes(search)) yield* this.judgeBoards(table, flags, search);
    for (const selector of this.excluded)
      for (const game of gamesWith(yield* selector.judge(table))) flags[game] = LEFT_OUT;
    return flags;
  }

  private judgeDates(table: GameTable, flags: Uint8Array): void {
    const { dates } = this.query;
    if (dates.length === 0) return;
    const { day } = table.columns;
    const written = day.includes(0) ? [table.tagColumn('Date'), table.tagColumn('UTCDate')] : [];
    const isUnreadable = oncePerTag(table, (value) => Number(isUnreadableDate(value)));
    for (let game = 0; game < table.count; game++) {
      if (flags[game] === LEFT_OUT) continue;
      if (day[game] === 0)
        flags[game] = written.some((column) => isUnreadable(column[game])) ? UNREADABLE_DATE : LEFT_OUT;
      else if (!dates.every((holds) => holds(day[game]))) flags[game] = LEFT_OUT;
    }
  }

  private *judgeBoards(table: GameTable, flags: Uint8Array, search: PatternSearch): Work<void> {
    const { count } = table;
    const hasTree = (game: number): boolean => this.purpose === 'listing' && table.hasVariations(game);
    const isInMainLine = new Uint8Array(count);
    const isMet = (game: number): boolean =>
      isInMainLine[game] === 1 || (hasTree(game) && search.isInTree(table, game));
    for (let from = 0; from < count; from += GAMES_PER_STEP) {
      const to = Math.min(count, from + GAMES_PER_STEP);
      search.scan(table, flags, (game) => (isInMainLine[game] = 1), from, to);
      yield keepIf(flags, isMet, from, to);
    }
  }
}

function keepIf(
  flags: Uint8Array,
  holds: (game: number) => boolean,
  from: number = 0,
  to: number = flags.length,
): void {
  for (let game = from; game < to; game++)
    if (flags[game] !== LEFT_OUT && !holds(game)) flags[game] = LEFT_OUT;
}
