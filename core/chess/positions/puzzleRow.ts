// One row of lichess's puzzle file.
import { quoted } from '../../text/printable';
import { readFen } from '../rules/fen';
import { fullMove } from '../rules/fullRules';
import { NO_MOVE, type Move } from '../rules/move';
import type { Position } from '../rules/position';
import { readUci } from '../rules/uci';
import { addMove, endGame, startGame, type Unreadable } from './positionGame';
import { LAST_MOVE_TAG, OPENING_TAGS_TAG, PUZZLE_ID_TAG, PUZZLE_RATING_TAG, THEMES_TAG } from './tags';

/** In lichess's order, which a file with no header has. */
const COLUMN_NAMES = [
  'puzzleid',
  'fen',
  'moves',
  'rating',
  'ratingdeviation',
  'popularity',
  'nbplays',
  'themes',
  'gameurl',
  'openingtags',
] as const;

type ColumnName = (typeof COLUMN_NAMES)[number];

export interface PuzzleColumns {
  /** -1 for a column that the file lacks. */
  readonly places: Readonly<Record<ColumnName, number>>;
  /** A row with fewer cells is cut short. Older files leave out the last column where it is empty. */
  readonly fewestCells: number;
  /** False if they were told from the first puzzle. */
  readonly isHeader: boolean;
}

function columnsNamed(names: readonly string[], isHeader: boolean): PuzzleColumns {
  const entries = COLUMN_NAMES.map((name) => [name, names.indexOf(name)] as const);
  const needed = entries.filter(([name]) => name !== 'openingtags').map(([, place]) => place);
  const places = Object.fromEntries(entries) as PuzzleColumns['places'];
  return { places, fewestCells: Math.max(...needed) + 1, isHeader };
}

/** The columns, if the row is the header of a puzzle file, or a puzzle in lichess's order. */
export function puzzleColumnsOf(cells: readonly string[]): PuzzleColumns | undefined {
  const names = cells.map((cell) => cell.toLowerCase().replace(/[\s_-]/g, ''));
  // Other tables have a FEN and moves too, and the first of those moves is not the opponent's.
  const isLichess = ['puzzleid', 'themes', 'gameurl'].some((name) => names.includes(name));
  if (isLichess && names.includes('fen') && names.includes('moves')) return columnsNamed(names, true);
  const [, fen = '', moves = ''] = cells;
  const address = cells[COLUMN_NAMES.indexOf('gameurl')] ?? '';
  const isPuzzle = fen.includes('/') && readUci(moves.split(' ')[0]) && address.includes('lichess.org/');
  return isPuzzle ? columnsNamed(COLUMN_NAMES, false) : undefined;
}

function moveNamed(position: Position, uci: string): Move {
  const gesture = readUci(uci);
  return gesture ? fullMove(position, gesture.from, gesture.to, gesture.promotion) : NO_MOVE;
}

/** A spreadsheet or a script may have saved 1500 as 1,500 or 1500.0. */
function wholeNumber(text: string): string {
  return text.replace(/^(\d)[ ,.'](?=\d{3})/, '$1').replace(/[.,]0+$/, '');
}

/** The row as a game of PGN, which starts after the opponent's move. Empty for a blank row or a repeated header. */
export function puzzleAsPgn(
  cells: readonly string[],
  { places, fewestCells }: PuzzleColumns,
): string | Unreadable {
  const cell = (name: ColumnName): string => cells[places[name]]?.replace(/\s+/g, ' ').trim() ?? '';
  if (cells.every((each) => each.trim() === '') || cell('fen').toLowerCase() === 'fen') return '';
  if (cells.length < fewestCells) return { cause: `it ends after ${cells.length} of ${fewestCells} columns` };
  const position = readFen(cell('fen'), { chess960: false });
  if (typeof position === 'string') return { cause: `the FEN does not read, as ${position}` };
  const [lastMove, ...solution] = cell('moves').split(' ');
  if (solution.length === 0) return { cause: "it has no move after the opponent's" };
  const illegal = (uci: string): Unreadable => ({ cause: `${quoted(uci)} is no legal move` });
  const first = moveNamed(position, lastMove);
  if (first === NO_MOVE) return illegal(lastMove);
  position.play(first);

  const writer = startGame(position, `Puzzle ${cell('puzzleid')}`.trim(), [
    { name: LAST_MOVE_TAG, value: lastMove },
    { name: PUZZLE_ID_TAG, value: cell('puzzleid') },
    { name: PUZZLE_RATING_TAG, value: wholeNumber(cell('rating')) },
    { name: THEMES_TAG, value: cell('themes') },
    { name: 'Popularity', value: wholeNumber(cell('popularity')) },
    { name: OPENING_TAGS_TAG, value: cell('openingtags') },
    { name: 'GameUrl', value: cell('gameurl') },
  ]);
  for (const uci of solution) {
    const move = moveNamed(position, uci);
    if (move === NO_MOVE) return illegal(uci);
    addMove(writer, position, move);
    position.play(move);
  }
  return endGame(writer);
}
