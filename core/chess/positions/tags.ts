// The tags by which a puzzle is known.

/** Marks a variation's first move as right too. */
export const ALSO_RIGHT_COMMAND = 'alsoright';
/** The two squares of the opponent's move that led to the puzzle, as in `e2e4`. */
export const LAST_MOVE_TAG = 'LastMove';
/** The file and line that a position was taken from, as in `games.pgn:12`. */
export const SOURCE_TAG = 'Source';

export const PUZZLE_ID_TAG = 'PuzzleId';
export const PUZZLE_RATING_TAG = 'PuzzleRating';
export const THEMES_TAG = 'Themes';
export const OPENING_TAGS_TAG = 'OpeningTags';

/** The words of a tag that is a list, as those two are. */
export function itemsOf(value: string): string[] {
  return value.match(/[^\s,]+/g) ?? [];
}
