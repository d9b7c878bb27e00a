// The laws of chess.
import { STEPS, attacks, lineStep, sliderBehind, slides } from './attacks';
import { legalCastling } from './castling';
import { EN_PASSANT, NO_MOVE, fromOf, landingOf, moveOf, promoting, promotionOf, toOf } from './move';
import { victimSquareOf, type Move } from './move';
import { EMPTY, KING, PAWN, PROMOTION_ROLES, QUEEN, ROOK, colourOf, forward, homeRank } from './piece';
import { opponent, pawnRank, roleOf, type Role } from './piece';
import type { Position } from './position';
import { NO_SQUARE, OFF_BOARD, SQUARES, rankOf, type Square } from './square';
import { bitOf, squareInWord } from './squareSets';

/** Whether a move that the piece can make, castling aside, leaves its own king unattacked. */
export function keepsKingSafe(position: Position, move: Move): boolean {
  const from = fromOf(move);
  const king = position.king(position.turn);
  if (position.inCheck || from === king || move & EN_PASSANT) return isKingSafeAfter(position, move);
  return lineStep(king, from) === 0 || !leavesPin(position, king, move);
}

function leavesPin({ board, turn }: Position, king: Square, move: Move): boolean {
  return (
    sliderBehind(board, king, fromOf(move), opponent(turn)) !== NO_SQUARE &&
    lineStep(king, fromOf(move)) !== lineStep(king, toOf(move))
  );
}

function isKingSafeAfter(position: Position, move: Move): boolean {
  const { board, turn } = position;
  const from = fromOf(move);
  const to = toOf(move);
  const king = position.king(turn);
  const victimSquare = victimSquareOf(move);
  const piece = board[from];
  const victim = board[victimSquare];
  board[from] = board[victimSquare] = EMPTY;
  board[to] = piece;
  const isSafe = !position.isAttacked(from === king ? to : king, opponent(turn));
  board[to] = EMPTY;
  board[victimSquare] = victim;
  board[from] = piece;
  return isSafe;
}

/** Whether the side to move may end a move there: empty, or held by the opponent. */
export function canLandOn(position: Position, square: Square): boolean {
  const piece = position.board[square];
  return piece === EMPTY || colourOf(piece) !== position.turn;
}

/** The pawn's move, without its promotion and whatever it does to its king. */
export function pawnMove(position: Position, from: Square, to: Square): Move {
  const { board, turn } = position;
  const step = forward(turn);
  const move = moveOf(from, to);
  if (to === from + step - 1 || to === from + step + 1) {
    if (board[to] !== EMPTY) return colourOf(board[to]) === turn ? NO_MOVE : move;
    return to === position.passedSquare ? move | EN_PASSANT : NO_MOVE;
  }
  if (board[to] !== EMPTY) return NO_MOVE;
  const isDoubleStep =
    to === from + 2 * step && rankOf(from) === pawnRank(turn) && board[from + step] === EMPTY;
  return to === from + step || isDoubleStep ? move : NO_MOVE;
}

export function isPromotionSquare(position: Position, square: Square): boolean {
  return rankOf(square) === homeRank(opponent(position.turn));
}

/** Castling is the king's two-square move, or in Chess960 its move onto the rook. */
export function isCastlingGesture(position: Position, from: Square, to: Square): boolean {
  if (position.board[from] !== (KING | position.turn)) return false;
  if (position.chess960) return position.board[to] === (ROOK | position.turn) && rankOf(to) === rankOf(from);
  return to - from === 2 || from - to === 2;
}

/** The legal move between two squares. A promotion that names no role makes a queen. */
export function fullMove(position: Position, from: Square, to: Square, promotion: Role): Move {
  const piece = position.board[from];
  if (piece === EMPTY || colourOf(piece) !== position.turn) return NO_MOVE;
  const promotes = roleOf(piece) === PAWN && isPromotionSquare(position, to);
  if (promotion !== EMPTY && !promotes) return NO_MOVE;
  if (roleOf(piece) === KING && isCastlingGesture(position, from, to)) {
    const castling = legalCastling(position, to > from);
    return !position.chess960 || toOf(castling) === to ? castling : NO_MOVE;
  }
  let move = NO_MOVE;
  if (roleOf(piece) === PAWN) move = pawnMove(position, from, to);
  else if (canLandOn(position, to) && attacks(position.board, from, to)) move = moveOf(from, to);
  if (move === NO_MOVE || !keepsKingSafe(position, move)) return NO_MOVE;
  return promotes ? promoting(moveOf(from, to), promotion || QUEEN) : move;
}

export function isLegal(position: Position, move: Move): boolean {
  const to = position.chess960 ? toOf(move) : landingOf(move);
  return move !== NO_MOVE && fullMove(position, fromOf(move), to, promotionOf(move)) === move;
}

/** Calls `visit` with each legal move until it returns true. */
function someLegalMove(position: Position, visit: (move: Move) => boolean): boolean {
  const { board, turn } = position;
  const offer = (move: Move): boolean => move !== NO_MOVE && keepsKingSafe(position, move) && visit(move);
  for (const from of SQUARES) {
    if (board[from] === EMPTY || colourOf(board[from]) !== turn) continue;
    const role = roleOf(board[from]);
    if (role === PAWN) {
      const ahead = from + forward(turn);
      for (const to of [ahead, ahead + forward(turn), ahead - 1, ahead + 1]) {
        const move = to & OFF_BOARD ? NO_MOVE : pawnMove(position, from, to);
        if (move === NO_MOVE) continue;
        const promotes = isPromotionSquare(position, to);
        if (promotes ? PROMOTION_ROLES.some((each) => offer(promoting(moveOf(from, to), each))) : offer(move))
          return true;
      }
    }
    for (const step of STEPS[role]) {
      for (let to = from + step; !(to & OFF_BOARD) && canLandOn(position, to); to += step) {
        if (offer(moveOf(from, to))) return true;
        if (board[to] !== EMPTY || !slides(role)) break;
      }
    }
  }
  return [true, false].some((kingside) => {
    const castling = legalCastling(position, kingside);
    return castling !== NO_MOVE && visit(castling);
  });
}

export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  someLegalMove(position, (move) => {
    moves.push(move);
    return false;
  });
  return moves;
}

export function hasLegalMove(position: Position): boolean {
  // Nearly always a pawn can step ahead or the king aside, which spares the search.
  const { board, sets, turn } = position;
  const king = position.king(turn);
  for (let half = 0; half < 2 && !position.inCheck; half++) {
    for (let bits = sets[2 * (PAWN | turn) + half]; bits !== 0;) {
      const from = squareInWord(half, bits);
      if (board[from + forward(turn)] === EMPTY && lineStep(king, from) === 0) return true;
      bits ^= bitOf(from);
    }
  }
  const steps = STEPS[KING];
  for (let i = 0; i < steps.length; i++) {
    const to = king + steps[i];
    if (!(to & OFF_BOARD) && canLandOn(position, to) && keepsKingSafe(position, moveOf(king, to)))
      return true;
  }
  return someLegalMove(position, () => true);
}

/** The en passant square, only where the capture is legal. */
export function enPassantSquare(position: Position): Square {
  const { passedSquare, board, turn } = position;
  if (passedSquare === NO_SQUARE) return NO_SQUARE;
  const behind = passedSquare - forward(turn);
  const hasNoKing = position.king(turn) === NO_SQUARE;
  const canTake = (from: Square): boolean =>
    board[from] === (PAWN | turn) &&
    (hasNoKing || keepsKingSafe(position, moveOf(from, passedSquare) | EN_PASSANT));
  return canTake(behind - 1) || canTake(behind + 1) ? passedSquare : NO_SQUARE;
}
