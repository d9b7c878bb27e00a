// The flags of a search: one byte for each game of a table.

export const LEFT_OUT = 0;
export const SELECTED = 1;
/** It passes the filters, but so does a more complete copy of it. */
export const COPY = 2;
/** It passes all filters but those on the date, and its date does not read. */
export const UNREADABLE_DATE = 3;

export function gamesWith(flags: Uint8Array, flag: number = SELECTED): number[] {
  const games: number[] = [];
  for (let game = flags.indexOf(flag); game >= 0; game = flags.indexOf(flag, game + 1)) games.push(game);
  return games;
}

/** Whether any game is not left out. */
export function hasAny(flags: Uint8Array): boolean {
  return flags.includes(SELECTED) || flags.includes(COPY) || flags.includes(UNREADABLE_DATE);
}
