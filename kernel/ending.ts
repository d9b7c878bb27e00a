// What the reader must know of a game's main line and its last position.
import * as tape from '../core/chess/pgn/read/tape';
import { BLACK, PAWN, QUEEN, ROOK, WHITE } from './geometry';
import { moveCount } from './lines';
import { report } from './memory';
import { inCheck, occupied, setOf, turn } from './position';
import { hasLegalMove } from './rules';

function isBare(colour: i32): bool {
  return (setOf(PAWN | colour) | setOf(ROOK | colour) | setOf(QUEEN | colour)) === 0;
}

export function reportEnding(longestQuietRun: i32): void {
  report(tape.PLIES, moveCount);
  report(tape.LONGEST_QUIET_RUN, longestQuietRun);
  report(tape.PIECES_LEFT, i32(popcnt(occupied())));
  const bare = (isBare(WHITE) ? tape.WHITE_IS_BARE : 0) | (isBare(BLACK) ? tape.BLACK_IS_BARE : 0);
  const mated = turn() === WHITE ? tape.WHITE_IS_MATED : tape.BLACK_IS_MATED;
  report(tape.ENDING, bare | (hasLegalMove() ? 0 : inCheck() ? mated : tape.STALEMATE));
}
