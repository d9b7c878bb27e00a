// The cost of a mistake says how unlikely it is that someone played one move and wrote another. Costs add up, like log
// odds.
import { fullMove, hasLegalMove } from '../rules/fullRules';
import { CASTLING, NO_MOVE, NULL_MOVE, fromOf, landingOf, promotionOf, type Move } from '../rules/move';
import { EMPTY, KING_FILE, PAWN, colourOf, roleOf } from '../rules/piece';
import type { Position } from '../rules/position';
import { ANY, standardPieceMove } from '../rules/san';
import type { PieceSpelling } from '../rules/spelling';
import { fileOf, rankOf, squareAt } from '../rules/square';
import { SOME_PIECE, type ScoresheetEntry, type EntrySpelling } from './entry';
import type { Scoresheet } from './scoresheet';

/** A game with more than one illegal move in this many half-moves is taken not to follow the full rules. */
const PLIES_PER_ILLEGAL_MOVE = 4;

export const COST = {
  /** The piece's starting file or rank is missing where needed, or given where not. */
  origin: 1,
  /** A move, or a pair of moves, written twice. */
  doubled: 2,
  /** The other rook or knight. */
  twin: 2.5,
  coordinate: 3,
  letter: 3.5,
  /** For each wrong part of a move beyond the first. */
  another: 2,
  swap: 4,
  /** An `x`, `+` or `#` that is wrong, or missing from a scoresheet that usually has them. */
  wrongMark: 4,
  unnumberedGap: 6,
  /** A move that is missing although the numbers are all there. */
  hiddenGap: 9,
  unrelated: 11,
} as const;

/** A discount for the usual slips: a neighbouring file or rank, or counting from the other side of the board. */
const USUAL_SLIP = 0.3;

function coordinateCost(written: number, played: number): number {
  if (written === ANY || written === played) return 0;
  return COST.coordinate - (Math.abs(written - played) === 1 || written + played === 7 ? USUAL_SLIP : 0);
}

function needsOrigin(position: Position, move: Move): boolean {
  const role = roleOf(position.board[fromOf(move)]);
  return role > PAWN && standardPieceMove(position, role, landingOf(move), ANY, ANY) === NO_MOVE;
}

/** The costs of errors in the piece letter and the starting square. */
function moverCosts(written: PieceSpelling, position: Position, move: Move): number[] {
  const from = fromOf(move);
  const role = roleOf(position.board[from]);
  const origin = [
    coordinateCost(written.fromFile, fileOf(from)),
    coordinateCost(written.fromRank, rankOf(from)),
  ];
  if (written.role === EMPTY) {
    const named = squareAt(written.fromFile, written.fromRank);
    const isTwin = origin.every(Boolean) && role > PAWN && position.board[named] === position.board[from];
    return isTwin ? [COST.letter] : origin;
  }
  const takes = position.victimOf(move) !== EMPTY;
  if (written.role === SOME_PIECE) return role === PAWN && !takes ? [COST.letter] : origin;
  if (written.role === PAWN) return role === PAWN ? origin : [COST.letter];
  return [written.role === role ? 0 : COST.letter, origin.some(Boolean) ? COST.twin : 0];
}

/**
 * The cost of writing `written` for `move`: 0 if all that is legible fits. `MarkChecker` adds the cost of x, + and #.
 */
export function slipCost(written: EntrySpelling, position: Position, move: Move): number {
  if (written.kind !== 'move') {
    if (written.kind === 'null' || !(move & CASTLING)) return COST.unrelated;
    const isKingside = fileOf(landingOf(move)) > KING_FILE;
    return written.kind === 'castling' && written.kingside !== isKingside ? COST.coordinate : 0;
  }
  if (move & CASTLING && written.role !== EMPTY) return COST.unrelated;
  const to = landingOf(move);
  const faults = [
    ...moverCosts(written, position, move),
    coordinateCost(written.toFile, fileOf(to)),
    coordinateCost(written.toRank, rankOf(to)),
    written.promotion === EMPTY || written.promotion === promotionOf(move) ? 0 : COST.letter,
  ].filter(Boolean);
  return Math.min(
    COST.unrelated,
    faults.reduce((sum, each) => sum + each + COST.another, faults.length > 0 ? -COST.another : 0),
  );
}

/** Prices wrong capture and check marks. A missing mark costs something only if this scoresheet usually has them. */
export class MarkChecker {
  private readonly missingCaptureCost: number;
  private readonly missingCheckCost: number;
  /** The cost of a move that only the basic rules allow. Most files under those rules still hold real games. */
  private readonly illegalMoveCost: number;

  /** `positions` are those before each played move, and the one after the last. */
  constructor({ entries, played, rules }: Scoresheet, positions: readonly Position[]) {
    const costOfMissingMark = (
      says: (entry: ScoresheetEntry) => boolean,
      happens: (at: number) => boolean,
    ): number => {
      const unmarked = played.filter((_, at) => happens(at) && !says(entries[at])).length;
      return entries.filter(says).length > 2 * unmarked ? COST.wrongMark : 0;
    };
    this.missingCaptureCost = costOfMissingMark(
      ({ spelling }) => spelling?.kind === 'move' && spelling.captures,
      (at) => positions[at].victimOf(played[at]) !== EMPTY,
    );
    this.missingCheckCost = costOfMissingMark(
      ({ sign }) => sign !== '',
      (at) => positions[at + 1].inCheck,
    );
    const illegalMoves = played.filter((move, at) => !isLegalMove(positions[at], move)).length;
    const isRealGame = illegalMoves <= 1 + played.length / PLIES_PER_ILLEGAL_MOVE;
    this.illegalMoveCost = rules === 'basic' && isRealGame ? COST.wrongMark : 0;
  }

  /** Plays the move, and returns the cost of the wrong marks in its entry. An inserted move has no entry. */
  play(position: Position, move: Move, entry?: ScoresheetEntry): number {
    let cost = this.illegalMoveCost > 0 && !isLegalMove(position, move) ? this.illegalMoveCost : 0;
    const written = entry?.spelling;
    if (written?.kind === 'move' && !(move & (CASTLING | NULL_MOVE))) {
      const takes = position.victimOf(move) !== EMPTY;
      if (takes !== written.captures) cost += takes ? this.missingCaptureCost : COST.wrongMark;
      const hasOrigin = written.fromFile !== ANY || written.fromRank !== ANY;
      const isLong = written.fromFile !== ANY && written.fromRank !== ANY;
      if (written.role > PAWN && !isLong && !entry?.isPartial && hasOrigin !== needsOrigin(position, move))
        cost += COST.origin;
    }
    position.play(move);
    if (!entry) return cost;
    if (entry.sign === '') return position.inCheck ? cost + this.missingCheckCost : cost;
    const isTrue = position.inCheck && (entry.sign === '+' || !hasLegalMove(position));
    return isTrue ? cost : cost + COST.wrongMark;
  }
}

function isLegalMove(position: Position, move: Move): boolean {
  const from = fromOf(move);
  return (
    colourOf(position.board[from]) === position.turn &&
    fullMove(position, from, landingOf(move), promotionOf(move)) === move
  );
}
