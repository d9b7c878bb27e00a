// What a line wins, counted only where no exchange is under way.
import { KING, opponent, roleOf, type Colour } from '../rules/piece';
import { exchangeOn, piecesOf, yieldOf } from './board';
import { changesMaterial, isForcing, playLine, type Ply } from './line';

/** A capture that comes later than this half-move, counted from 0, is too far off to be the point of a move. */
const LAST_TELLING_PLY = 6;
/** From here on an engine's line is guesswork. */
const TAIL = 8;

/** A line as one side's account of material. */
export interface Ledger {
  readonly side: Colour;
  /** The moves before the line whose captures belong to the same trade. */
  readonly opening: readonly Ply[];
  /** The engine's line, and then the rest of the exchange in which it stops. */
  readonly plies: readonly Ply[];
  /** How many of `plies` are the engine's. */
  readonly known: number;
  /** The numbers of half-moves after which the material can be counted. There is at least one. */
  readonly rests: readonly number[];
}

export interface Gain {
  /** In pawns. */
  readonly worth: number;
  /** All the moves that are counted. */
  readonly trade: readonly Ply[];
  /** The index of the half-move that makes the gain plain. */
  readonly decidedAt: number;
}

export function netOf(plies: readonly Ply[], side: Colour): number {
  return plies.reduce((sum, ply) => sum + (ply.side === side ? 1 : -1) * yieldOf(ply.before, ply.move), 0);
}

/** A long line has shown any counterblow. A short one has not, so the other side may take what it can. */
function restOfExchange(last: Ply, isShort: boolean): Ply[] {
  const { after, side } = last;
  const squares = isShort ? piecesOf(after, side) : changesMaterial(last) ? [last.to] : [];
  const exchanges = squares
    .filter((square) => roleOf(after.board[square]) !== KING)
    .map((square) => exchangeOn(after, square))
    .sort((a, b) => b.profit - a.profit);
  return playLine(after, exchanges[0]?.moves ?? []);
}

export function ledgerOf(side: Colour, opening: readonly Ply[], line: readonly Ply[]): Ledger {
  const last = line.at(-1) ?? opening.at(-1);
  const isShort = line.length <= 3 && last?.side === side;
  const plies = last ? [...line, ...restOfExchange(last, isShort)] : line;
  const rests: number[] = [];
  for (let at = 1; at < line.length; at++)
    if (!line[at].before.inCheck && !isForcing(line[at])) rests.push(at);
  // A flurry that starts in the tail may be cut off before its point.
  if ((rests.at(-1) ?? 0) < TAIL || !last || !isForcing(last)) rests.push(plies.length);
  return { side, opening, plies, known: line.length, rests };
}

/** The side's net gain after that many half-moves. */
export function netAt({ side, opening, plies }: Ledger, count: number): number {
  return netOf(opening, side) + netOf(plies.slice(0, count), side);
}

/** The side's net gain where the line last comes to rest. */
export function outcomeOf(ledger: Ledger): number {
  return netAt(ledger, ledger.rests[ledger.rests.length - 1]);
}

/** What the side has won once the half-move at that index is played and answered, if it keeps that to the end. */
export function gainAt(ledger: Ledger, decidedAt: number): Gain | undefined {
  if (decidedAt >= ledger.known) return undefined;
  const outcome = outcomeOf(ledger);
  const rests = ledger.rests.filter((count) => count > decidedAt);
  const first = netAt(ledger, rests[0] ?? 0);
  for (const count of rests) {
    const worth = netAt(ledger, count);
    // What is won further on is another move's doing.
    if (worth > first || worth <= 0) return undefined;
    // A side that is well ahead gives back a pawn or two for peace.
    if (outcome >= worth - Math.round(worth / 4))
      return { worth, trade: [...ledger.opening, ...ledger.plies.slice(0, count)], decidedAt };
  }
  return undefined;
}

/** The most that the side wins early in the line. A little more is not worth a longer story. */
export function gainOf(ledger: Ledger): Gain | undefined {
  const { plies, side } = ledger;
  let best: Gain | undefined;
  for (let at = 0; at <= LAST_TELLING_PLY && at < ledger.known; at++) {
    if (plies[at].side === opponent(side) || !changesMaterial(plies[at])) continue;
    const gain = gainAt(ledger, at);
    if (!gain || (best && gain.worth <= best.worth + Math.max(1, best.worth / 2))) continue;
    if (netAt(ledger, at + 2) >= gain.worth - (gain.worth > 3 ? 1 : 0)) best = gain;
  }
  return best;
}
