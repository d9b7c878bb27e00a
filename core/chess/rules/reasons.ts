// Why a move is invalid, in plain words.
import { t } from '../../text/l10n';
import { attackerOf, attacks, blockerBetween, reaches, sliderBehind } from './attacks';
import { basicCastlingGesture } from './basicRules';
import { attackedCastlingSquare, castlingRight, pieceInCastlingPath } from './castling';
import { hasLegalMove, isCastlingGesture, pawnMove } from './fullRules';
import { NO_MOVE, landingOf, moveOf, rookLandingOf, toOf, type Move } from './move';
import { sideName, theRole } from './names';
import { BISHOP, EMPTY, KING, KNIGHT, PAWN, QUEEN, ROOK, colourOf, forward, homeRank } from './piece';
import { opponent, pawnRank, roleOf, type Colour, type Role } from './piece';
import type { Position } from './position';
import type { Gesture, RuleSet } from './rules';
import { NO_SQUARE, fileOf, rankOf, squareName, type Square } from './square';

/** "the bishop on b4" */
function pieceOn(position: Position, square: Square): string {
  return t('{0} on {1}', theRole(position.board[square]), squareName(square));
}

export function whyGameIsOver(position: Position): string | undefined {
  if (hasLegalMove(position)) return undefined;
  return position.inCheck ? t('the game has ended in checkmate') : t('the game has ended in stalemate');
}

/** Explains why a move is invalid. Call it only for one that the rules refuse. */
export function whyInvalid(position: Position, gesture: Gesture, rules: RuleSet): string {
  const { from, to, promotion } = gesture;
  const piece = position.board[from];
  const over = rules === 'full' ? whyGameIsOver(position) : undefined;
  if (over) return over;
  if (piece === EMPTY) return t('{0} is empty', squareName(from));
  if (from === to) return t('{0} stays in place', theRole(piece));
  if (rules === 'full' && colourOf(piece) !== position.turn) {
    return t("it is {0}'s turn", sideName(position.turn));
  }
  if (
    promotion !== EMPTY &&
    !(roleOf(piece) === PAWN && rankOf(to) === homeRank(opponent(colourOf(piece))))
  ) {
    return t('only a pawn that reaches the last rank is promoted');
  }
  const reason = whyKingCannotCastle(position, from, to, rules) ?? whyUnreachable(position, from, to, rules);
  if (reason) return reason;
  return rules === 'basic' ? t('promotion needs the full rules') : whyKingIsUnsafe(position, from, to);
}

/** Returns undefined unless the move looks like an attempt to castle. */
function whyKingCannotCastle(
  position: Position,
  from: Square,
  to: Square,
  rules: RuleSet,
): string | undefined {
  const { board, chess960 } = position;
  const colour = colourOf(board[from]);
  const isOnHomeRank = rankOf(from) === homeRank(colour) && rankOf(to) === rankOf(from);
  if (roleOf(board[from]) !== KING || !isOnHomeRank) return undefined;
  if (chess960) {
    if (isCastlingGesture(position, from, to)) return whyNoCastling(position, to > from);
    const right = castlingRight(position, to > from);
    const isAttempt = right !== NO_MOVE && landingOf(right) === to && Math.abs(to - from) > 1;
    return isAttempt ? t('to castle, move the king to {0}', squareName(toOf(right))) : undefined;
  }
  const landing = from + 2 * Math.sign(to - from);
  const castling = basicCastlingGesture(position, from, landing);
  if (castling === NO_MOVE) return undefined;
  const hasRook = board[toOf(castling)] === (ROOK | colour);
  if (to === toOf(castling) && hasRook) return t('to castle, move the king to {0}', squareName(landing));
  if (to !== landing) return undefined;
  if (!hasRook) return t('castling needs the rook on {0}', squareName(toOf(castling)));
  return rules === 'full'
    ? whyNoCastling(position, to > from)
    : whyNoBasicCastling(position, castling, colour);
}

/** Whether this would be an en passant capture under the full rules. */
export function isEnPassantGesture(position: Position, from: Square, to: Square): boolean {
  const piece = position.board[from];
  const isPawnCapture = roleOf(piece) === PAWN && reaches(piece, from, to);
  return isPawnCapture && to === position.passedSquare && colourOf(piece) === position.turn;
}

function whyUnreachable(position: Position, from: Square, to: Square, rules: RuleSet): string | undefined {
  const { board } = position;
  const piece = board[from];
  const isPawn = roleOf(piece) === PAWN;
  if (!isPawn && !reaches(piece, from, to)) return howItMoves(roleOf(piece));
  if (board[to] !== EMPTY && colourOf(board[to]) === colourOf(piece)) {
    return t('{0} belongs to the same side', pieceOn(position, to));
  }
  const pawnReason = isPawn ? whyPawnCannot(position, from, to, rules) : undefined;
  if (pawnReason) return pawnReason;
  const blocker = rules === 'full' ? blockerBetween(board, from, to) : NO_SQUARE;
  if (blocker !== NO_SQUARE) return t('{0} blocks {1}', pieceOn(position, blocker), theRole(piece));
  return roleOf(board[to]) === KING ? t('a king cannot be taken') : undefined;
}

function howItMoves(role: Role): string {
  if (role === KNIGHT) return t('a knight moves two squares one way and one square across');
  if (role === BISHOP) return t('a bishop moves along diagonals');
  if (role === ROOK) return t('a rook moves along ranks and files');
  if (role === QUEEN) return t('a queen moves along ranks, files and diagonals');
  return t('a king moves one square at a time');
}

function whyPawnCannot(position: Position, from: Square, to: Square, rules: RuleSet): string | undefined {
  const { board } = position;
  const colour = colourOf(board[from]);
  const advance = (rankOf(to) - rankOf(from)) * Math.sign(forward(colour));
  if (rankOf(from) === homeRank(opponent(colour))) {
    return t('the pawn is on the last rank, and promotion needs the full rules');
  }
  if (advance <= 0) return t('a pawn only moves forward');
  if (reaches(board[from], from, to)) {
    if (board[to] !== EMPTY) return undefined;
    if (isEnPassantGesture(position, from, to)) {
      return rules === 'basic' ? t('en passant needs the full rules') : undefined;
    }
    const standsBesidePawn = board[to - forward(colour)] === (PAWN | opponent(colour));
    return standsBesidePawn && rankOf(to + forward(colour)) === pawnRank(opponent(colour))
      ? t('en passant is only possible right after the double step')
      : t('a pawn moves diagonally only to take, and {0} is empty', squareName(to));
  }
  if (fileOf(from) !== fileOf(to)) return t('a pawn moves straight ahead, or takes one square diagonally');
  if (advance > (rankOf(from) === pawnRank(colour) ? 2 : 1)) {
    return t('a pawn moves one square, or two from its home rank');
  }
  if (board[to] === EMPTY) return undefined;
  return t('{0} is in the way, and a pawn does not take straight ahead', pieceOn(position, to));
}

function whyKingIsUnsafe(position: Position, from: Square, to: Square): string {
  const { board, turn } = position;
  const king = position.king(turn);
  const after = position.after(
    roleOf(board[from]) === PAWN ? pawnMove(position, from, to) : moveOf(from, to),
  );
  const square = attackerOf(after.board, after.king(turn), opponent(turn));
  const attacker = pieceOn(after, square);
  if (from === king) return t('{0} attacks {1}', attacker, squareName(to));
  // A move that answers one check may open another line.
  if (attacks(board, square, king)) return t('the king is in check from {0}', attacker);
  return sliderBehind(board, king, from, opponent(turn)) !== square
    ? t('it would expose the king, which {0} then attacks', attacker)
    : t('{0} is pinned by {1}', theRole(board[from]), attacker);
}

export function whyNoCastling(position: Position, kingside: boolean): string {
  const move = castlingRight(position, kingside);
  if (move === NO_MOVE) return t('the right to castle on that side is lost: the king or the rook has moved');
  const blocker = pieceInCastlingPath(position, move);
  if (blocker !== NO_SQUARE) return t('{0} is in the way of castling', pieceOn(position, blocker));
  if (position.inCheck) return t('the king cannot castle out of check');
  const attacked = attackedCastlingSquare(position, move);
  if (attacked === NO_SQUARE) return t('that rook has lost the right to castle');
  return attacked === landingOf(move)
    ? t('the king cannot castle into check')
    : t('the king cannot castle through {0}, which is attacked', squareName(attacked));
}

function whyNoBasicCastling(position: Position, move: Move, colour: Colour): string {
  const { board } = position;
  const taken = [rookLandingOf(move), landingOf(move)].find((square) => board[square] !== EMPTY);
  if (taken !== undefined) return t('{0} is in the way of castling', pieceOn(position, taken));
  return position.isKingAttacked(colour)
    ? t('the king cannot castle out of check')
    : t('the king cannot castle into check');
}
