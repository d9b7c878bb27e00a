// The games of a block's tables, numbered through.
import { USUAL_START, type GameTable } from '../table';
import type { MainLines } from './rowOrder';

type Statistic = 'result' | 'day' | 'whiteRating' | 'blackRating';

export class BlockGames implements MainLines {
  readonly count: number;
  readonly moves: Uint16Array;
  readonly starts: Uint32Array;
  /** Those that have a set-up position or variations, with their tables. */
  readonly special = new Map<number, { readonly table: GameTable; readonly game: number }>();

  constructor(private readonly tables: readonly GameTable[]) {
    this.count = tables.reduce((sum, { count }) => sum + count, 0);
    this.moves = new Uint16Array(tables.reduce((sum, { data }) => sum + data.plies, 0));
    this.starts = new Uint32Array(this.count + 1);
    let first = 0;
    for (const table of tables) {
      const { moves, movesEnd, start, treeEnd } = table.columns;
      const before = this.starts[first];
      this.moves.set(moves, before);
      for (let game = 0, trees = 0; game < table.count; trees = treeEnd[game++]) {
        this.starts[first + game + 1] = before + movesEnd[game];
        if (start[game] !== USUAL_START || treeEnd[game] > trees)
          this.special.set(first + game, { table, game });
      }
      first += table.count;
    }
  }

  isSetUp(number: number): boolean {
    const special = this.special.get(number);
    return special !== undefined && special.table.columns.start[special.game] !== USUAL_START;
  }

  inRows<List extends Uint8Array | Uint16Array | Uint32Array>(
    name: Statistic,
    rows: Uint32Array,
    list: List,
  ): List {
    const all = new Uint32Array(this.count);
    let first = 0;
    for (const { columns, count } of this.tables) all.set(columns[name], (first += count) - count);
    for (let row = 0; row < rows.length; row++) list[row] = all[rows[row]];
    return list;
  }
}
