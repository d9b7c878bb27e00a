// The hashes of the positions that each row of a block is the first to have, row after row.
import { startPosition } from '../../chess/rules/fen';
import { withRoom } from '../../work/growing';
import { ENTER_CODE, LEAVE_CODE } from '../moveCodes';
import type { BlockGames } from './blockGames';
import { HashedBoard } from './hashedBoard';
import type { RowOrder } from './rowOrder';

const USUAL_BOARD = new HashedBoard().setUp(startPosition());

export class RowHashes {
  hashes: Int32Array;
  length: number = 0;
  readonly ends: Uint32Array;
  private readonly board = new HashedBoard();

  constructor(
    private readonly games: BlockGames,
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
    const firstOwn = starts[number] + Math.max(0, shared - 1);
    const hashes = (this.hashes = withRoom(this.hashes, this.length + end - starts[number] + 1));
    if (shared === 0) hashes[this.length++] = board.hash;
    // The hashes of the shared positions are written over.
    board.play(moves, starts[number], firstOwn, hashes, this.length);
    board.play(moves, firstOwn, end, hashes, this.length);
    this.length += end - firstOwn;
  }

  private addVariations(start: HashedBoard, tree: Uint16Array): void {
    const hashes = (this.hashes = withRoom(this.hashes, this.length + tree.length + 1));
    const lines = [{ now: start, before: new HashedBoard() }];
    let depth = 0;
    for (const [at, code] of tree.entries()) {
      const { now, before } = lines[depth];
      if (code === ENTER_CODE) {
        (lines[++depth] ??= { now: new HashedBoard(), before: new HashedBoard() }).now.copyFrom(before);
      } else if (code === LEAVE_CODE) {
        depth--;
      } else {
        before.copyFrom(now);
        now.play(tree, at, at + 1, hashes, this.length);
        if (depth > 0) this.length++;
      }
    }
  }
}
