// The index of consecutive games, stored as columns of numbers.
import { readFen, startPosition, writeFen } from '../chess/rules/fen';
import { isUsualStart } from '../chess/rules/key';
import type { Position } from '../chess/rules/position';
import { LAST_OPENING_PLY, openingName } from '../chess/steps/openings';
import type { TagPair } from '../chess/tree/visitor';
import type { LineColumn } from '../text/lines';
import { countLeading } from '../text/search';
import { memo } from '../work/memo';
import { SELECTED } from './flags';
import { moveWithCode } from './moveCodes';
import { occupiedIn, type SquareSet } from './occupancy';

/** As narrow as its largest number allows. */
export type Column = Uint8Array | Uint16Array | Uint32Array;

/** Each has one number for each game. */
export const GAME_COLUMNS = [
  // Where its text is, from the table's own start.
  'offset',
  'length',
  'line',
  'column',
  // Where its part of `moves`, `trees` and `tags` ends.
  'movesEnd',
  'treeEnd',
  'tagsEnd',
  // Ids of tags.
  'white',
  'black',
  'event',
  'start',
  'day',
  'whiteRating',
  'blackRating',
  'eco',
  'result',
  'piecesLeft',
  // How many signs, moves in variations and comments with words it has, and how many comments without.
  'notes',
  'commands',
] as const;

export interface Columns extends Readonly<Record<(typeof GAME_COLUMNS)[number], Column>> {
  /** The main lines. */
  readonly moves: Uint16Array;
  /** For each game that has variations, all its moves and brackets in the order of the text. */
  readonly trees: Uint16Array;
  /** Each game's tags. One id stands for a name and a value together. */
  readonly tags: Column;
  /** By a tag's id, its place in `tagNames`. */
  readonly tagName: Column;
  /** The tags' values and the set-up positions, run together, and by id where each ends. */
  readonly values: string;
  readonly valueEnds: Column;
  /** The two keys of each game's fingerprint, side by side. */
  readonly copyKeys: Uint32Array;
}

export const TABLE_COLUMNS: readonly (keyof Columns)[] = [
  ...GAME_COLUMNS,
  ...(['moves', 'trees', 'tags', 'tagName', 'values', 'valueEnds', 'copyKeys'] as const),
];

/** One place in a file, counted in both ways. */
export interface Checkpoint {
  readonly bytes: number;
  readonly characters: number;
}

/** What is known of a table without its columns. */
export interface TableHeading {
  readonly count: number;
  /** Of all the main lines. */
  readonly plies: number;
  /** How many of the games have an error. */
  readonly damaged: number;
  /** Where the text that it was made from ends. */
  readonly textLength: number;
  readonly extent: LineColumn;
  /** Some line of the file so far was not UTF-8 and was read as Windows-1252. */
  readonly isEncodingGuessed?: boolean;
  /** At or before the start of its text, if the file can be read from the middle. */
  readonly checkpoint?: Checkpoint;
  readonly tagNames: readonly string[];
}

/** Plain data, to be sent between threads. */
export interface TableData extends TableHeading {
  readonly columns: Columns;
}

/** Where columns are on a disk. They are read when they are asked for, and may be dropped again. */
export interface Storage<Stored> {
  /** The same in every program that has these columns. */
  readonly id: string;
  /** A part of a column, read alone unless the whole is in memory. It holds until any other is asked for. */
  slice(name: keyof Stored, from: number, to: number): Column;
  /** Reads all of them now, so that any damage shows now. */
  load(): void;
  unload(): void;
}

/** How much of an index that has no storage a program keeps in memory: that of about eight million games. */
export const MOST_BYTES_HELD = 2 * 2 ** 30;

/** The id of a tag that the game lacks. Its value is empty. */
export const NO_TAG = 0;

export const USUAL_START = 0;
/** For a variant that is not chess, or a FEN that does not read. */
export const NO_START = 1;
/** From here on, it is this plus the id of a value. */
export const FIRST_SET_UP = 2;

const CHESS_960_MARK = '+';

/** A start position as the table stores it: its FEN, marked if it is Chess960. Undefined for the usual start. */
export function writeSetUp(start: Position): string | undefined {
  return isUsualStart(start) ? undefined : (start.chess960 ? CHESS_960_MARK : '') + writeFen(start);
}

export function isChess960(setUp: string | undefined): boolean {
  return setUp?.startsWith(CHESS_960_MARK) ?? false;
}

export function openingOf(start: Position, moves: Uint16Array): string | undefined {
  const position = start.clone();
  let name = openingName(position);
  for (const code of moves.subarray(0, LAST_OPENING_PLY)) {
    position.play(moveWithCode(code));
    name = openingName(position) ?? name;
  }
  return name;
}

/** Where a game's part of a list starts, given the column of ends. */
export function startIn(ends: Column, game: number): number {
  return game === 0 ? 0 : ends[game - 1];
}

/** By the `start` column, since a book of puzzles has a FEN to read for each game. */
const occupiedAtStarts = memo<[Column], Map<number, SquareSet>>(() => new Map());

export class GameTable {
  readonly count: number;
  readonly columns: Columns;

  constructor(
    readonly data: TableData,
    readonly storage?: Storage<Columns>,
  ) {
    this.count = data.count;
    this.columns = data.columns;
  }

  /** The memory that it cannot give up. */
  get bytes(): number {
    const columns: (Column | string)[] = this.storage ? [] : Object.values(this.columns);
    return columns.reduce((sum, each) => sum + (typeof each === 'string' ? each.length : each.byteLength), 0);
  }

  textOf(id: number): string {
    const { values, valueEnds } = this.columns;
    return values.slice(startIn(valueEnds, id), valueEnds[id]);
  }

  /** The ids of all values in which a global expression matches, and of a few next to those, in order. */
  idsWith(expression: RegExp): number[] {
    const { values } = this.columns;
    const ids: number[] = [];
    expression.lastIndex = 0;
    for (let match = expression.exec(values); match; match = expression.exec(values)) {
      const { index } = match;
      const { valueEnds } = this.columns;
      const id = countLeading(valueEnds.length, (at) => valueEnds[at] <= index);
      ids.push(id);
      expression.lastIndex = valueEnds[id];
    }
    return ids;
  }

  /** By game, the id of its last tag of that name. */
  tagColumn(name: string): Column {
    const kept = (['white', 'black', 'event'] as const).find((each) => each === name.toLowerCase());
    if (kept) return this.columns[kept];
    const { tags, tagsEnd, tagName } = this.columns;
    const isWanted = this.data.tagNames.map((each) => each.toLowerCase() === name.toLowerCase());
    const column = new Uint32Array(this.count);
    for (let game = 0, at = 0; game < this.count; game++)
      for (; at < tagsEnd[game]; at++) if (isWanted[tagName[tags[at]]]) column[game] = tags[at];
    return column;
  }

  /** Each value that tags of these names have, and how often, in all games or in those that `flags` select. */
  usesOf(
    names: readonly string[],
    flags?: Uint8Array,
    isWanted?: (tag: number) => unknown,
  ): Map<string, number> {
    const counts = new Uint32Array(this.columns.valueEnds.length);
    for (const name of names) {
      const column = this.tagColumn(name);
      for (let game = 0; game < this.count; game++)
        if (!flags || flags[game] === SELECTED) counts[column[game]]++;
    }
    const uses = new Map<string, number>();
    for (let tag = 0; tag < counts.length; tag++) {
      const value = counts[tag] > 0 && (!isWanted || isWanted(tag)) ? this.textOf(tag) : '';
      if (value !== '') uses.set(value, counts[tag] + (uses.get(value) ?? 0));
    }
    return uses;
  }

  tagsOf(game: number): TagPair[] {
    const { tags, tagsEnd, tagName } = this.columns;
    const pairs: TagPair[] = [];
    for (let at = startIn(tagsEnd, game); at < tagsEnd[game]; at++)
      pairs.push({ name: this.data.tagNames[tagName[tags[at]]], value: this.textOf(tags[at]) });
    return pairs;
  }

  movesOf(game: number): Uint16Array {
    const { moves, movesEnd } = this.columns;
    return moves.subarray(startIn(movesEnd, game), movesEnd[game]);
  }

  /** As `movesOf`, for a caller that wants few of the table's games. They hold only until the next search or call. */
  peekMoves(game: number): Uint16Array {
    const { movesEnd } = this.columns;
    const stored = this.storage?.slice('moves', startIn(movesEnd, game), movesEnd[game]);
    return (stored as Uint16Array | undefined) ?? this.movesOf(game);
  }

  hasVariations(game: number): boolean {
    const { treeEnd } = this.columns;
    return treeEnd[game] > startIn(treeEnd, game);
  }

  /** Empty for a game with no variation. */
  treeOf(game: number): Uint16Array {
    const { trees, treeEnd } = this.columns;
    return trees.subarray(startIn(treeEnd, game), treeEnd[game]);
  }

  /** As `writeSetUp` gives it. */
  setUpOf(game: number): string | undefined {
    const id = this.columns.start[game];
    return id < FIRST_SET_UP ? undefined : this.textOf(id - FIRST_SET_UP);
  }

  /** Not to be played on. */
  startOf(game: number): Position | undefined {
    const setUp = this.setUpOf(game);
    if (setUp === undefined) return this.columns.start[game] === USUAL_START ? startPosition() : undefined;
    const chess960 = isChess960(setUp);
    const position = readFen(setUp.slice(Number(chess960)), { chess960, diagram: true });
    return typeof position === 'string' ? undefined : position;
  }

  occupiedAtStartOf(game: number): SquareSet | undefined {
    const { start } = this.columns;
    const known = occupiedAtStarts(start);
    const position = known.has(start[game]) ? undefined : this.startOf(game);
    if (position) known.set(start[game], occupiedIn(position));
    return known.get(start[game]);
  }
}
