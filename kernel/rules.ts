// Which moves are legal.
import {
  BLACK,
  KING,
  KNIGHT,
  PAWN,
  behind,
  between,
  bitOf,
  firstIn,
  forward,
  lastIn,
  reachOf,
} from './geometry';
import { castlingRooks, homeRankOf, inCheck, isAttacked, kingLanding, kingOf, occupied } from './position';
import { piecesOf, rookLanding, setOf, slidersOf, turn, wasPassed } from './position';

export const NO_ROOK = -1;

function isSafeAfter(from: i32, to: i32, victim: i32): bool {
  const king = kingOf(turn());
  const blockers = (occupied() & ~bitOf(from) & ~bitOf(victim)) | bitOf(to);
  return !isAttacked(from === king ? to : king, turn() ^ BLACK, blockers, bitOf(victim));
}

/** For any move but castling and en passant. */
export function keepsKingSafe(from: i32, to: i32): bool {
  const side = turn();
  const king = kingOf(side);
  const danger = (behind(king, from) & slidersOf(side ^ BLACK)) | u64(inCheck()) | u64(from === king);
  return danger === 0 || isSafeAfter(from, to, to);
}

export function mayTakeEnPassant(from: i32, to: i32): bool {
  return wasPassed(to) && isSafeAfter(from, to, to - forward(turn()));
}

/** Those of the pieces that may go to a square which is empty or the opponent's. None is a pawn. */
export function moversTo(to: i32, piece: i32): u64 {
  let movers: u64 = 0;
  for (let rest = setOf(piece) & reachOf(piece, to); rest !== 0; rest &= rest - 1) {
    const from = firstIn(rest);
    if ((between(to, from) & occupied()) === 0 && keepsKingSafe(from, to)) movers |= bitOf(from);
  }
  return movers;
}

/** The square of the rook with which castling is legal, on any files. */
export function castlingRook(isKingside: bool): i32 {
  const side = turn();
  const king = kingOf(side);
  const below = bitOf(king) - 1;
  const rooks = castlingRooks(side) & (isKingside ? ~below : below);
  if (rooks === 0 || inCheck()) return NO_ROOK;
  const rook = isKingside ? firstIn(rooks) : lastIn(rooks);
  const landing = kingLanding(king, rook);
  const rookEnd = rookLanding(king, rook);
  const others = occupied() & ~bitOf(king) & ~bitOf(rook);
  const kingPath = between(king, landing) | bitOf(landing);
  if (((kingPath | between(rook, rookEnd) | bitOf(rookEnd)) & others) !== 0) return NO_ROOK;
  for (let rest = kingPath; rest !== 0; rest &= rest - 1)
    if (isAttacked(firstIn(rest), side ^ BLACK, others, 0)) return NO_ROOK;
  return rook;
}

function canPawnMove(from: i32): bool {
  const side = turn();
  const ahead = from + forward(side);
  if ((occupied() & bitOf(ahead)) === 0) {
    if (keepsKingSafe(from, ahead)) return true;
    const further = ahead + forward(side);
    const isAtHome = (homeRankOf(side) & bitOf(from - forward(side))) !== 0;
    if (isAtHome && (occupied() & bitOf(further)) === 0 && keepsKingSafe(from, further)) return true;
  }
  for (let rest = reachOf(PAWN | side, from); rest !== 0; rest &= rest - 1) {
    const to = firstIn(rest);
    const isCapture = (piecesOf(side ^ BLACK) & bitOf(to)) !== 0;
    if (isCapture ? keepsKingSafe(from, to) : mayTakeEnPassant(from, to)) return true;
  }
  return false;
}

export function hasLegalMove(): bool {
  const side = turn();
  // The king first, since this is mostly asked in check.
  for (let role = KING; role >= KNIGHT; role--) {
    for (let pieces = setOf(role | side); pieces !== 0; pieces &= pieces - 1) {
      const from = firstIn(pieces);
      for (let rest = reachOf(role, from) & ~piecesOf(side); rest !== 0; rest &= rest - 1) {
        const to = firstIn(rest);
        if ((between(from, to) & occupied()) === 0 && keepsKingSafe(from, to)) return true;
      }
    }
  }
  for (let pawns = setOf(PAWN | side); pawns !== 0; pawns &= pawns - 1)
    if (canPawnMove(firstIn(pawns))) return true;
  return castlingRook(true) !== NO_ROOK || castlingRook(false) !== NO_ROOK;
}
