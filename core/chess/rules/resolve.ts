// From a move's spelling to the legal moves that it can mean, or the reason that there are none.
import { t } from '../../text/l10n';
import { reaches } from './attacks';
import { legalCastling } from './castling';
import { fullMove } from './fullRules';
import { NO_MOVE, NULL_MOVE, type Move } from './move';
import { roleName, sideName } from './names';
import { EMPTY, KING, PAWN, ROOK, colourOf, forward, roleOf } from './piece';
import type { Position } from './position';
import { whyGameIsOver, whyInvalid, whyNoCastling } from './reasons';
import type { Gesture } from './rules';
import { ANY } from './san';
import type { PieceSpelling, MoveSpelling } from './spelling';
import { SQUARES, distance, fileName, fileOf, rankOf, squareAt, squareName, type Square } from './square';

/** The moves of the first reading that has any. More than one means that the word is ambiguous. */
export function resolveSpellings(position: Position, spellings: readonly MoveSpelling[]): Move[] {
  for (const spelling of spellings) {
    const moves = resolve(position, spelling).filter((move) => move !== NO_MOVE);
    if (moves.length > 0) return moves;
  }
  return [];
}

function resolve(position: Position, spelling: MoveSpelling): Move[] {
  if (spelling.kind === 'null') return position.inCheck ? [] : [NULL_MOVE];
  if (spelling.kind === 'castling') return [legalCastling(position, spelling.kingside)];
  return gesturesOf(position, spelling).map(({ from, to, promotion }) => {
    const castling = spelling.fromRank === ANY ? NO_MOVE : castlingByCoordinates(position, from, to);
    // `Kg1` names no origin, so it is never the castling that `e1g1` is.
    if (spelling.role === KING && spelling.fromRank === ANY && distance(from, to) > 1) return NO_MOVE;
    return fullMove(position, from, to, promotion) || castling;
  });
}

/** Programs write castling as the king's two steps or as the king taking its rook, in either variant. */
function castlingByCoordinates(position: Position, from: Square, to: Square): Move {
  const { board, turn } = position;
  if (board[from] !== (KING | turn) || rankOf(from) !== rankOf(to)) return NO_MOVE;
  const isCastling = board[to] === (ROOK | turn) ? fileOf(to) % 7 === 0 : fileOf(to) === (to > from ? 6 : 2);
  return isCastling && distance(from, to) > 1 ? legalCastling(position, to > from) : NO_MOVE;
}

/** Each piece that fits the spelling, to each square that fits it. */
export function gesturesOf(position: Position, spelling: PieceSpelling): Gesture[] {
  const { role, fromRank, toFile, toRank, promotion } = spelling;
  const isPush = role === PAWN && spelling.fromFile === ANY && !spelling.captures;
  const fromFile = isPush ? toFile : spelling.fromFile;
  const gestures: Gesture[] = [];
  for (const from of SQUARES) {
    const fits = role === EMPTY || position.board[from] === (role | position.turn);
    if (!fits || (fromFile !== ANY && fileOf(from) !== fromFile)) continue;
    if (fromRank !== ANY && rankOf(from) !== fromRank) continue;
    const rank = toRank === ANY ? rankOf(from + forward(position.turn)) : toRank;
    gestures.push({ from, to: squareAt(toFile, rank), promotion });
  }
  return gestures;
}

/** The move that was most likely meant, among those that fit the spelling but not the rules. */
export function likeliestGesture(position: Position, spelling: MoveSpelling): Gesture | undefined {
  if (spelling.kind !== 'move') return undefined;
  const unlikeliness = ({ from, to }: Gesture): number => {
    const piece = position.board[from];
    const isBehind = roleOf(piece) === PAWN && (to - from) * forward(colourOf(piece)) > 0;
    return (reaches(piece, from, to) ? 0 : isBehind ? 10 : 20) + distance(from, to);
  };
  return gesturesOf(position, spelling)
    .sort((a, b) => unlikeliness(a) - unlikeliness(b))
    .at(0);
}

export function whyUnplayable(position: Position, spelling: MoveSpelling): string {
  const over = whyGameIsOver(position);
  if (over) return over;
  if (spelling.kind === 'null') return t('a side in check cannot pass');
  if (spelling.kind === 'castling') return whyNoCastling(position, spelling.kingside);
  const gesture = likeliestGesture(position, spelling);
  const side = sideName(position.turn);
  const role = spelling.role === EMPTY ? '' : roleName(spelling.role);
  if (!gesture) {
    const file = spelling.fromFile === ANY && spelling.role === PAWN ? spelling.toFile : spelling.fromFile;
    if (spelling.fromRank !== ANY) {
      const place =
        file === ANY ? t('rank {0}', spelling.fromRank + 1) : squareName(squareAt(file, spelling.fromRank));
      return t('{0} has no {1} on {2}', side, role, place);
    }
    return file === ANY
      ? t('{0} has no {1}', side, role)
      : t('{0} has no {1} on the {2}-file', side, role, fileName(file));
  }
  const { from, to } = gesture;
  if (spelling.role > PAWN && from !== to && !reaches(position.board[from], from, to)) {
    return t('{0} has no {1} that reaches {2}', side, role, squareName(to));
  }
  return whyInvalid(position, gesture, 'full');
}
