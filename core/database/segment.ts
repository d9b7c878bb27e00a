// A table's offsets are relative to its own text, so edits above it do not change it. A segment adds the table's place
// in its file.
import type { Span } from '../text/edits';
import { FILE_START, placeIn, type LineColumn } from '../text/lines';
import type { GameTable } from './table';

export interface IndexSegment {
  readonly table: GameTable;
  readonly offset: number;
  readonly origin: LineColumn;
  readonly gamesBefore: number;
}

/** The segment that follows `last`, or the first of a file if `last` is undefined. */
export function segmentAfter(last: IndexSegment | undefined, table: GameTable): IndexSegment {
  if (!last) return { table, offset: 0, origin: FILE_START, gamesBefore: 0 };
  const { textLength, extent, count } = last.table.data;
  return {
    table,
    offset: last.offset + textLength,
    origin: placeIn(last.origin, extent),
    gamesBefore: last.gamesBefore + count,
  };
}

/** Where a game starts in its file. */
export function originOf({ table: { columns }, origin }: IndexSegment, game: number): LineColumn {
  return placeIn(origin, { line: columns.line[game], column: columns.column[game] });
}

export function spanOf({ table: { columns }, offset }: IndexSegment, game: number): Span {
  const start = offset + columns.offset[game];
  return { start, end: start + columns.length[game] };
}

/** Among the games of its file, from 1. */
export function gameNumberOf({ gamesBefore }: IndexSegment, game: number): number {
  return gamesBefore + game + 1;
}
