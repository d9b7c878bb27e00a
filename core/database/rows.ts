// A game as one line of a list.
import { shortTag, title } from '../chess/pgn/header';
import { puzzleFacts, ratingAndThemesOf, type RatingAndThemes } from '../chess/positions/puzzleFacts';
import type { TagPair } from '../chess/tree/visitor';
import { t } from '../text/l10n';
import { FIRST_SET_UP, openingOf, type GameTable } from './table';
import { OTHER_RESULT, RESULTS, isUnreadableDate, writeDay, writeEco } from './tagValues';

/** In half-moves. */
const LONGEST_SOLUTION = 32;

/** What is not known is empty, or 0. */
export interface GameRow {
  readonly white: string;
  readonly black: string;
  readonly whiteRating: number;
  readonly blackRating: number;
  readonly result: string;
  readonly date: string;
  readonly event: string;
  /** For a puzzle, its rating and themes. */
  readonly opening: string;
  readonly isPuzzle: boolean;
  /** Set for a position that has no players and no result, as a line of EPD or one of lichess's puzzles is. */
  readonly position?: RatingAndThemes;
}

export function resultOf(table: GameTable, game: number): string {
  const code = table.columns.result[game];
  return code === OTHER_RESULT ? (shortTag({ tags: table.tagsOf(game) }, 'Result') ?? '*') : RESULTS[code];
}

/** The Date tag as written, if it cannot be read, so that the user can see what to fix. */
function unreadableDate(tags: readonly TagPair[]): string {
  const written = shortTag({ tags }, 'Date') ?? '';
  return isUnreadableDate(written) ? written : '';
}

/** A set-up position with a solution. One with more moves is a game, such as one of Chess960. */
export function mayBePuzzle(table: GameTable, game: number): boolean {
  const { length } = table.movesOf(game);
  return table.columns.start[game] >= FIRST_SET_UP && length > 0 && length <= LONGEST_SOLUTION;
}

export function rowOf(table: GameTable, game: number): GameRow {
  const { whiteRating, blackRating, day, eco } = table.columns;
  const tags = table.tagsOf(game);
  const [white, black, event] = ['White', 'Black', 'Event'].map((name) => shortTag({ tags }, name) ?? '');
  const start = table.startOf(game);
  const name = start && openingOf(start, table.movesOf(game))?.replace(/^\S+ /, '');
  const result = resultOf(table, game);
  const isPosition = table.setUpOf(game) !== undefined && !white && !black && result === '*';
  return {
    white,
    black,
    whiteRating: whiteRating[game],
    blackRating: blackRating[game],
    result,
    date: writeDay(day[game]) || unreadableDate(tags),
    event,
    opening: puzzleFacts({ tags }) ?? [writeEco(eco[game]), name].filter(Boolean).join(' '),
    isPuzzle: mayBePuzzle(table, game),
    position: isPosition ? ratingAndThemesOf({ tags }) : undefined,
  };
}

/** The players or else the event, and then what tells the game from their others. */
export function headingOf(table: GameTable, game: number): { title: string; details: string[] } {
  const tags = table.tagsOf(game);
  const name = title({ tags }) ?? t('Game');
  const details = [
    resultOf(table, game),
    writeDay(table.columns.day[game]),
    shortTag({ tags }, 'Event') ?? '',
  ];
  return { title: name, details: details.filter((each) => ![name, '', '*'].includes(each)) };
}

/** A hash of the tags, by which a game is known again after the text above it has changed. */
export function markOf(table: GameTable, game: number): number {
  let mark = 0;
  for (const { value } of table.tagsOf(game))
    for (let at = 0; at < value.length; at++) mark = (Math.imul(mark, 31) + value.charCodeAt(at)) | 0;
  return mark;
}
