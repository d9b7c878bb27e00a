// How a forced mate comes about.
import { attacks, lineStep, sliderBehind } from '../rules/attacks';
import { hasLegalMove } from '../rules/fullRules';
import { EMPTY, PAWN, QUEEN, ROOK, colourOf, forward, homeRank, opponent, roleOf } from '../rules/piece';
import type { Position } from '../rules/position';
import { NO_SQUARE, OFF_BOARD, rankOf, type Square } from '../rules/square';
import { attackersOf, piecesOf, worthOf } from './board';
import type { Motif } from './explanation';
import { promotes, type Ply } from './line';
import { takesHangingPiece, uncoveredBy } from './tactics';

/**
 * The king is checked along its home rank, and nothing but its own men keeps it there: no enemy bears on
 * their squares.
 */
function isBackRankMate(position: Position): boolean {
  const { board, turn } = position;
  const king = position.king(turn);
  const isCheckedAlongRank = attackersOf(position, king, opponent(turn)).some(
    (from) => rankOf(from) === rankOf(king) && [ROOK, QUEEN].includes(roleOf(board[from])),
  );
  const isWall = (square: Square): boolean =>
    board[square] !== EMPTY &&
    colourOf(board[square]) === turn &&
    !position.isAttacked(square, opponent(turn));
  const ahead = [-1, 0, 1]
    .map((step) => king + forward(turn) + step)
    .filter((square) => !(square & OFF_BOARD));
  return rankOf(king) === homeRank(turn) && isCheckedAlongRank && ahead.every(isWall);
}

/** Whether a piece could take the checker or block its line, were it not pinned to the king. */
function checksPastPin({ after, side }: Ply): boolean {
  const { board, turn } = after;
  const king = after.king(turn);
  const checkers = after.inCheck ? attackersOf(after, king, side) : [];
  if (checkers.length !== 1) return false;
  const step = lineStep(checkers[0], king);
  const path: Square[] = [];
  for (let square = checkers[0] + step; step !== 0 && square !== king; square += step) path.push(square);
  return piecesOf(after, turn).some((from) => {
    if (from === king || sliderBehind(board, king, from, side) === NO_SQUARE) return false;
    const squares = roleOf(board[from]) === PAWN ? checkers : [...checkers, ...path];
    return squares.some((square) => attacks(board, from, square));
  });
}

function opensLineFor(ply: Ply, next: Ply | undefined): boolean {
  return uncoveredBy(ply).some(({ from, target }) => next?.from === from && next.to === target);
}

/**
 * For a line that the engine scores as mate, and the move that it answers. Only a line that gets as far as the mate
 * shows more than that.
 */
export function mateMotifs(plies: readonly Ply[], answered?: Ply): Motif[] {
  const last = plies.at(-1);
  const motifs: Motif[] = ['mate'];
  if (!last?.after.inCheck || hasLegalMove(last.after)) return motifs;
  const own = plies.filter(({ side }) => side === last.side);
  const isTrade = answered?.to === plies[0].to && worthOf(answered.victim) >= worthOf(plies[0].victim);
  if (isBackRankMate(last.after)) motifs.push('backRankMate');
  if (takesHangingPiece(plies[0]) && !isTrade) motifs.push('hangingPiece');
  if (own.some((ply, at) => opensLineFor(ply, own[at + 1]))) motifs.push('discoveredAttack');
  if (own.some(checksPastPin)) motifs.push('pin');
  if (own.some(promotes)) motifs.push('promotion');
  return motifs;
}
