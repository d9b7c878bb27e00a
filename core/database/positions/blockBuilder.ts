// Makes the index of the positions in some tables.
import { startPosition } from '../../chess/rules/fen';
import { withRoom } from '../../work/growing';
import { inSteps, type Work } from '../../work/work';
import { ENTER_CODE, LEAVE_CODE } from '../moveCodes';
import { USUAL_START, type GameTable } from '../table';
import { MOST_SHARED, ROW_MASK, STRIDE, type BlockColumns } from './block';
import { HashedBoard } from './hashedBoard';
import { orderRows, type MainLines, type RowOrder } from './rowOrder';

const ROWS_PER_STEP = 512;
/** A bucket has at most about so many postings, and is read whole. */
const BUCKET_SIZE = 1024;

const USUAL_BOARD = new HashedBoard().setUp(startPosition());

type Statistic = 'result' | 'day' | 'whiteRating' | 'blackRating';

/** The games of several tables, numbered through. */
class Games implements MainLines {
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

/** The hashes of the positions that each row is the first to have, row after row. */
class Hashes {
  hashes: Int32Array;
  length = 0;
  readonly ends: Uint32Array;
  private readonly board = new HashedBoard();

  constructor(
    private readonly games: Games,
    private readonly order: RowOrder,
  ) {
    this.hashes = new Int32Array(games.moves.length + games.count);
    this.ends = new Uint32Array(games.count);
  }

  addRows(from: number, to: number): void {
    for (let row = from; row < to; row++) {
      const number = this.order.games[row];
      const special = this.games.special.get(number);
      const start = special?.table.startOf(special.game);
      if (!special) this.addMainLine(this.board.copyFrom(USUAL_BOARD), number, this.order.shared[row]);
      if (special && start) {
        this.addMainLine(this.board.setUp(start), number, this.order.shared[row]);
        this.addVariations(this.board.setUp(start), special.table.treeOf(special.game));
      }
      this.ends[row] = this.length;
    }
  }

  private addMainLine(board: HashedBoard, number: number, shared: number): void {
    const { moves, starts } = this.games;
    const end = starts[number + 1];
    let at = starts[number];
    const hashes = (this.hashes = withRoom(this.hashes, this.length + end - at + 1));
    let { length } = this;
    if (shared === 0) hashes[length++] = board.hash;
    for (const firstOwn = at + shared - 1; at < end; at++) {
      board.play(moves[at]);
      if (at >= firstOwn) hashes[length++] = board.hash;
    }
    this.length = length;
  }

  private addVariations(start: HashedBoard, tree: Uint16Array): void {
    const hashes = (this.hashes = withRoom(this.hashes, this.length + tree.length));
    const lines = [{ now: start, before: new HashedBoard() }];
    let depth = 0;
    for (const code of tree) {
      const { now, before } = lines[depth];
      if (code === ENTER_CODE) {
        (lines[++depth] ??= { now: new HashedBoard(), before: new HashedBoard() }).now.copyFrom(before);
      } else if (code === LEAVE_CODE) {
        depth--;
      } else {
        before.copyFrom(now);
        now.play(code);
        if (depth > 0) hashes[this.length++] = now.hash;
      }
    }
  }
}

function* postingsOf({ hashes, length, ends }: Hashes): Work<Pick<BlockColumns, 'postings' | 'postingsEnd'>> {
  const mask = 2 ** Math.ceil(Math.log2(1 + length / BUCKET_SIZE)) - 1;
  const places = new Uint32Array(mask + 1);
  const postings = new Uint32Array(length);
  yield* inSteps(ends.length, ROWS_PER_STEP, (from, to) => {
    for (let at = from === 0 ? 0 : ends[from - 1], end = ends[to - 1]; at < end; at++)
      places[hashes[at] & mask]++;
  });
  for (let bucket = 0, start = 0; bucket <= mask; bucket++) {
    start += places[bucket];
    places[bucket] = start - places[bucket];
  }
  yield* inSteps(ends.length, ROWS_PER_STEP, (from, to) => {
    for (let row = from, at = from === 0 ? 0 : ends[from - 1]; row < to; row++)
      for (const end = ends[row]; at < end; at++)
        postings[places[hashes[at] & mask]++] = (hashes[at] & ~ROW_MASK) | row;
  });
  return { postings, postingsEnd: places };
}

/** The tables have at most MOST_ROWS games. */
export function* buildBlock(tables: readonly GameTable[]): Work<BlockColumns> {
  const games = new Games(tables);
  const { count } = games;
  const order = {
    games: new Uint32Array(count),
    shared: new Uint8Array(count),
    branch: new Uint16Array(count),
  };
  // A game from a set-up position shares nothing, and goes last.
  let usual = 0;
  for (let number = 0, last = count; number < count; number++)
    order.games[games.isSetUp(number) ? --last : usual++] = number;
  yield* orderRows(games, order, usual);
  const hashes = new Hashes(games, order);
  yield* inSteps(count, ROWS_PER_STEP, (from, to) => hashes.addRows(from, to));
  const leastShared = new Uint8Array(Math.ceil(count / STRIDE)).fill(MOST_SHARED);
  for (let row = 0; row < count; row++) {
    const stride = Math.floor(row / STRIDE);
    leastShared[stride] = Math.min(leastShared[stride], order.shared[row]);
  }
  return {
    ...order,
    result: games.inRows('result', order.games, new Uint8Array(count)),
    day: games.inRows('day', order.games, new Uint32Array(count)),
    whiteRating: games.inRows('whiteRating', order.games, new Uint16Array(count)),
    blackRating: games.inRows('blackRating', order.games, new Uint16Array(count)),
    leastShared,
    ...(yield* postingsOf(hashes)),
  };
}
