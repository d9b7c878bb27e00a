// Turns the rows of a position list into PGN, a few at a time.
import { setImmediate } from 'node:timers/promises';
import type { Unreadable } from '../../core/chess/positions/positionGame';

/** These take a few milliseconds, for which the editor's server answers no key. */
const ROWS_AT_ONCE = 128;

/** Each row's number counts from `first`. */
export async function* convertRows<Row>(
  blocks: AsyncIterable<readonly Row[]>,
  first: number,
  convert: (row: Row, number: number) => string | Unreadable,
  onDamage: (number: number, cause: string) => void,
): AsyncGenerator<string> {
  let number = first;
  for await (const rows of blocks) {
    for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
      let games = '';
      for (const row of rows.slice(from, from + ROWS_AT_ONCE)) {
        const game = convert(row, number);
        if (typeof game === 'string') games += game;
        else onDamage(number, game.cause);
        number++;
      }
      if (games !== '') yield games;
      await setImmediate();
    }
  }
}
