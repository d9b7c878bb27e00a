// `node bench/perft.mjs NAME`: counts the leaves of some positions through a library's public calls, and prints the time.
import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { createRequire } from 'node:module';

/** @type {[string, number][]} The usual start, a crowded middlegame, an ending, and one with promotions. */
const POSITIONS = [
  ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 5],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 4],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 5],
  ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 4],
];
const PROMOTIONS = /** @type {const} */ (['queen', 'rook', 'bishop', 'knight']);

const [name, mode] = process.argv.slice(2);
/** The last moves are only counted, and not played. */
const isBulk = mode === 'bulk';
/** @type {typeof import('../library/index')} */
const { Position } = createRequire(import.meta.url)('../dist/library.js');

/** @type {(position: import('../library/index').Position, depth: number) => number} */
function ours(position, depth) {
  if (depth === 0) return 1;
  const moves = position.legalMoves();
  if (isBulk && depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) leaves += ours(position.play(move), depth - 1);
  return leaves;
}

/** @type {(position: Chess, depth: number) => number} */
function chessops(position, depth) {
  if (depth === 0) return 1;
  let leaves = 0;
  for (const [from, targets] of position.allDests()) {
    const promotes = position.board.pawn.has(from) && from >> 3 === (position.turn === 'white' ? 6 : 1);
    if (isBulk && depth === 1) {
      leaves += targets.size() * (promotes ? PROMOTIONS.length : 1);
      continue;
    }
    for (const to of targets) {
      for (const promotion of promotes ? PROMOTIONS : [undefined]) {
        const next = position.clone();
        next.play({ from, to, promotion });
        leaves += chessops(next, depth - 1);
      }
    }
  }
  return leaves;
}

const start = performance.now();
const counts = POSITIONS.map(([fen, depth]) =>
  name === 'chessops'
    ? chessops(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), depth)
    : ours(Position.fromFen(fen), depth),
);
console.log(
  JSON.stringify({ leaves: counts.reduce((a, b) => a + b), milliseconds: performance.now() - start }),
);
