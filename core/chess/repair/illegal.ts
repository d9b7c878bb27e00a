// An illegal move that nobody noticed: the position from which the game went on.
import { basicCastlingGesture } from '../rules/basicRules';
import { readFen, writeFen } from '../rules/fen';
import { isPromotionSquare } from '../rules/fullRules';
import { NO_MOVE, landingOf, moveOf, promoting, rookLandingOf, toOf, type Move } from '../rules/move';
import { EMPTY, KING, PAWN, QUEEN, ROOK, colourOf, roleOf } from '../rules/piece';
import type { Position } from '../rules/position';
import { gesturesOf } from '../rules/resolve';
import { OFF_BOARD, distance } from '../rules/square';
import type { ScoresheetEntry, EntrySpelling } from './entry';

/** If both sides overlook a check, the positions stay illegal for a few moves, and no FEN can hold them. */
const MOST_UNLAWFUL_MOVES = 6;

export interface Resumption {
  readonly fen: string;
  /** How many entries, the illegal one first, lead to it. */
  readonly skipped: number;
  /** How many play after those. */
  readonly plays: number;
}

/**
 * The moves that the spelling could mean if the rules are ignored: to any square without a king or a piece of the same
 * side.
 */
function movesIgnoringRules(position: Position, spelling: EntrySpelling | undefined): Move[] {
  const { board, turn } = position;
  if (spelling?.kind === 'castling') {
    const king = position.king(turn);
    const move = basicCastlingGesture(position, king, king + (spelling.kingside ? 2 : -2));
    const isFree = board[landingOf(move)] === EMPTY && board[rookLandingOf(move)] === EMPTY;
    return move !== NO_MOVE && isFree && board[toOf(move)] === (ROOK | turn) ? [move] : [];
  }
  if (spelling?.kind !== 'move') return [];
  const nearestFirst = gesturesOf(position, spelling).sort(
    (a, b) => distance(a.from, a.to) - distance(b.from, b.to),
  );
  return nearestFirst.flatMap(({ from, to, promotion }) => {
    const isOwn = (square: number): boolean => board[square] !== EMPTY && colourOf(board[square]) === turn;
    if (to & OFF_BOARD || !isOwn(from) || isOwn(to) || roleOf(board[to]) === KING) return [];
    const promotes = roleOf(board[from]) === PAWN && isPromotionSquare(position, to);
    return promoting(moveOf(from, to), promotes ? promotion || QUEEN : EMPTY);
  });
}

function playable(start: Position, entries: readonly ScoresheetEntry[]): number {
  const position = start.clone();
  for (const [at, entry] of entries.entries()) {
    const move = entry.moveIn(position);
    if (move === NO_MOVE) return at;
    position.play(move);
  }
  return entries.length;
}

function* resumptions(
  position: Position,
  entries: readonly ScoresheetEntry[],
  at: number,
): Generator<Resumption> {
  const entry = entries.at(at);
  if (!entry || entry.isPartial || at === MOST_UNLAWFUL_MOVES) return;
  for (const move of movesIgnoringRules(position, entry.spelling).slice(0, 2)) {
    const after = position.after(move);
    const start = readFen(writeFen(after), { chess960: position.chess960 || undefined });
    if (typeof start === 'string') yield* resumptions(after, entries, at + 1);
    else yield { fen: writeFen(start), skipped: at + 1, plays: playable(start, entries.slice(at + 1)) };
  }
}

/** `entries` start with the illegal move. Returns undefined unless the later moves play from the resulting position. */
export function resumptionAfter(
  position: Position,
  entries: readonly ScoresheetEntry[],
): Resumption | undefined {
  return [...resumptions(position, entries, 0)]
    .filter(({ skipped, plays }) => plays > 0 && plays >= Math.min(2, entries.length - skipped))
    .sort((a, b) => b.skipped + b.plays - a.skipped - a.plays || a.skipped - b.skipped)
    .at(0);
}
