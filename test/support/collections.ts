// Many seeded games that often start alike, transpose and repeat positions, as real ones do.
import { START_FEN, readFen, writeFen } from '../../core/chess/rules/fen';
import { legalMoves } from '../../core/chess/rules/fullRules';
import { writeSan } from '../../core/chess/rules/san';
import { mixed } from '../../core/text/hashes';

const FAVOURITES = /^(N[fg][1368]|[de][3456]|O-O.*|.*=.*|[a-h]x..)$/;
const SET_UPS = [
  'r3k2r/1P4p1/8/5P2/1p6/8/P5p1/R3K2R w KQkq - 0 1',
  '1rkr4/pppppppp/8/8/8/8/PPPPPPPP/1RKR4 w DBdb - 0 1',
  'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
];

/** Returns the games' texts, and the FEN after every move of every line. */
export function collectionOf(seed, count, { mostPlies = 12 } = {}) {
  let draws = 0;
  const below = (limit) => (mixed(mixed(seed + 1, ++draws), draws) >>> 8) % limit;
  const fens = [START_FEN];

  function lineFrom(start, plies, depth) {
    const position = start.clone();
    let text = '';
    for (let ply = 0; ply < plies; ply++) {
      const moves = legalMoves(position).map((move) => ({ move, san: writeSan(position, move) }));
      if (moves.length === 0) break;
      const liked = moves.filter(({ san }) => FAVOURITES.test(san));
      const pool = liked.length > 0 && below(12) > 0 ? liked.slice(0, 2 + below(8)) : moves;
      const { move, san } = pool[below(pool.length)];
      const variation =
        depth < 2 && below(40) === 0 ? `(${lineFrom(position, 1 + below(3), depth + 1)}) ` : '';
      text += `${position.moveNumber}${position.turn ? '...' : '.'} ${san} ${variation}`;
      position.play(move);
      fens.push(writeFen(position));
    }
    return text;
  }

  const games = Array.from({ length: count }, (_, number) => {
    const fen = below(10) === 0 ? SET_UPS[below(SET_UPS.length)] : undefined;
    const result = ['1-0', '0-1', '1/2-1/2', '*'][below(4)];
    const tags = {
      Event: `Event ${seed} ${number}`,
      White: `Player ${'ABC'[below(3)]}`,
      Black: `Opponent ${'XYZ'[below(3)]}`,
      Date: below(5) === 0 ? '????.??.??' : `${2000 + below(20)}.01.0${1 + below(9)}`,
      WhiteElo: below(4) === 0 ? '' : 2000 + 100 * below(5),
      BlackElo: below(4) === 0 ? '' : 2000 + 100 * below(5),
      ...(fen && { SetUp: '1', FEN: fen }),
    };
    const head = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
    return `${head.join('')}\n${lineFrom(readFen(fen ?? START_FEN), below(mostPlies + 1), 0)}${result}\n\n`;
  });
  return { games, fens };
}
