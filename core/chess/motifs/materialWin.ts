// Picks what one line wins, and the tactic that wins it.
import { EMPTY, WHITE, opponent, type Colour } from '../rules/piece';
import { attackersOf, balanceOf, exchangeOn, isStalemate, threatens, worthOf, yieldOf } from './board';
import type { Motif } from './explanation';
import type { Ply } from './line';
import { gainAt, gainOf, netAt, type Gain, type Ledger } from './material';
import { tacticsIn, type Tactic } from './tactics';

export interface MaterialWin {
  readonly kind: 'material';
  readonly motifs: readonly Motif[];
  readonly line: readonly Ply[];
  readonly gain: Gain;
  /** The first of the motifs. */
  readonly tactic?: Tactic;
  /** The gain leaves out what the faulty move itself took. */
  readonly isInReturn?: boolean;
}

/** A gain with no tactic that comes later than this half-move is nothing that a player overlooks. */
export const LATEST_PLAIN_CAPTURE = 4;
/** In centipawns: a fall of the score that is about more than a pawn. */
export const PLAIN_FALL = 300;
/** In centipawns: anything less is no lead. */
const LEAST_LEAD = 70;

/** Whether the gain comes from the tactic. */
function isBorneOut({ motif, at, collectedAt }: Tactic, { worth }: Gain, ledger: Ledger): boolean {
  if (motif === 'hangingPiece') {
    const { to, victim } = ledger.plies[0];
    // A piece that was given for another is traded, however badly.
    const isTrade = ledger.opening.at(-1)?.to === to && -netAt(ledger, 0) > 2;
    return !isTrade && worth >= Math.max(2, netAt(ledger, 0) + worthOf(victim) - 3);
  }
  const { before, move, after, to } = ledger.plies[collectedAt];
  const prize = yieldOf(before, move);
  const isEvenTrade = ledger.plies[collectedAt + 1]?.to === to && exchangeOn(after, to).profit >= prize;
  if (prize < worth / 2 || (isEvenTrade && motif !== 'promotion')) return false;
  // Neither what was won before the tactic nor what is won after it is its doing.
  return netAt(ledger, at) < worth / 2 && netAt(ledger, collectedAt + 1) >= worth - 1;
}

/** A side that ends a piece ahead with no lead to show for it has accepted a sacrifice. */
function isPaidFor({ trade }: Gain, side: Colour, lead: number): boolean {
  const surplus = (side === WHITE ? 1 : -1) * balanceOf(trade[trade.length - 1].after);
  return (surplus >= 3 && lead < LEAST_LEAD) || (surplus >= 2 && lead < 0);
}

/**
 * A pawn that falls on the way explains nothing if it falls late, is offered, or is far less than the score
 * loses.
 */
function isIncidental({ worth, decidedAt }: Gain, line: readonly Ply[], fall: number): boolean {
  if (worth > 1 || decidedAt === 0) return false;
  const offer = line[decidedAt - 1];
  const isOffered = offer.to === line[decidedAt].to && offer.victim === EMPTY;
  return isOffered || decidedAt > LATEST_PLAIN_CAPTURE || fall >= PLAIN_FALL;
}

/** A piece that is given up later in the line, though it was safe, is the engine's choice and not the move's doing. */
function isSacrifice({ decidedAt }: Gain, line: readonly Ply[]): boolean {
  if (decidedAt === 0) return false;
  const { before, from, to, piece, victim, side } = line[decidedAt - 1];
  const isRecapture = line[decidedAt - 2]?.to === to;
  const attackers = attackersOf(before, from, opponent(side));
  const wasSafe = !before.inCheck && !attackers.some((each) => threatens(before, each, from));
  return to === line[decidedAt].to && worthOf(piece) > worthOf(victim) + 1 && wasSafe && !isRecapture;
}

/** `lead` is the score for the side that wins, and `fall` is what the faulty move changed in it. */
export function materialWin(ledger: Ledger, lead: number, fall: number): MaterialWin | undefined {
  const line = ledger.plies.slice(0, ledger.known);
  if (line.length === 0 || isStalemate(line[line.length - 1].after)) return undefined;
  const most = gainOf(ledger);
  const told = tacticsIn(line).flatMap((tactic) => {
    const gain = gainAt(ledger, tactic.collectedAt);
    // A pawn on the way to a rook is not the story.
    const matters = gain && gain.worth >= Math.min(2, most?.worth ?? 0);
    return matters && isBorneOut(tactic, gain, ledger) ? { tactic, gain } : [];
  });
  const motifs = [...new Set(told.map(({ tactic }) => tactic.motif))];
  if (told.length > 0)
    return isPaidFor(told[0].gain, ledger.side, lead)
      ? undefined
      : { kind: 'material', motifs, line, ...told[0] };
  if (!most || isPaidFor(most, ledger.side, lead) || isIncidental(most, line, fall)) return undefined;
  return isSacrifice(most, line) ? undefined : { kind: 'material', motifs, line, gain: most };
}
