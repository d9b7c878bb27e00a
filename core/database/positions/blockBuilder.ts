// Makes the index of the positions in some tables.
import { inSteps, type Work } from '../../work/work';
import type { GameTable } from '../table';
import { MOST_SHARED, STRIDE, type BlockColumns } from './block';
import { BlockGames } from './blockGames';
import { Postings } from './postings';
import { RowHashes } from './rowHashes';
import { orderRows } from './rowOrder';

const ROWS_PER_STEP = 512;

/** The tables have at most MOST_ROWS games. */
export function* buildBlock(tables: readonly GameTable[]): Work<BlockColumns> {
  const games = new BlockGames(tables);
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
  const hashes = new RowHashes(games, order);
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
    ...(yield* new Postings(games, order, hashes).columns()),
  };
}
