// Orders games so that those which start alike stand together.
import type { Work } from '../../work/work';
import { GAME_ENDS } from '../moveCodes';
import { MOST_SHARED, type BlockColumns } from './block';

const ROWS_PER_STEP = 20_000;

/** The main lines of all of a block's games. */
export interface MainLines {
  readonly moves: Uint16Array;
  /** By game, and one more. */
  readonly starts: Uint32Array;
}

export type RowOrder = Pick<BlockColumns, 'games' | 'shared' | 'branch'>;

/** Groups the first `count` rows of `order.games` by their first move, each group by the next, and so on. */
export function* orderRows({ moves, starts }: MainLines, order: RowOrder, count: number): Work<void> {
  const { games, shared, branch } = order;
  const codes = new Uint16Array(count);
  const moved = new Uint32Array(count);
  /** By code: first how many rows have it, and then where the next of them goes. */
  const places = new Uint32Array(2 ** 16);
  const met = new Uint16Array(2 ** 16);
  /** Three numbers for each group that is still to be split. */
  const groups = count > 1 ? [0, count, 0] : [];

  function split(from: number, to: number, ply: number): void {
    let kinds = 0;
    for (let row = from; row < to; row++) {
      const at = starts[games[row]] + ply;
      const code = (codes[row] = at < starts[games[row] + 1] ? moves[at] : GAME_ENDS);
      if (places[code]++ === 0) met[kinds++] = code;
    }
    for (let kind = 0, start = from; kind < kinds; kind++) {
      const code = met[kind];
      const end = start + places[code];
      const isLast = code === GAME_ENDS || ply + 1 === MOST_SHARED;
      for (let row = Math.max(start, from + 1); row < (isLast ? end : start + 1); row++) {
        shared[row] = ply + 1;
        branch[row] = code;
      }
      if (!isLast && end - start > 1) groups.push(start, end, ply + 1);
      places[code] = start;
      start = end;
    }
    if (kinds > 1) {
      for (let row = from; row < to; row++) moved[places[codes[row]]++] = games[row];
      for (let row = from; row < to; row++) games[row] = moved[row];
    }
    for (let kind = 0; kind < kinds; kind++) places[met[kind]] = 0;
  }

  function splitSome(): void {
    for (let rows = 0; groups.length > 0 && rows < ROWS_PER_STEP;) {
      const at = groups.length - 3;
      const from = groups[at];
      const to = groups[at + 1];
      const ply = groups[at + 2];
      for (let each = 0; each < 3; each++) groups.pop();
      split(from, to, ply);
      rows += to - from;
    }
  }

  while (groups.length > 0) yield splitSome();
}
