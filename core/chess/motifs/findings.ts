// Compares the line after a move with the best line, to find what the move itself is to blame for.
import { leadOf, type Score } from '../engine/score';
import { hasLegalMove } from '../rules/fullRules';
import { EMPTY, opponent, type Colour } from '../rules/piece';
import { victimSquareOf } from '../rules/move';
import { balanceOf, worthOf } from './board';
import type { Motif, MoveToExplain } from './explanation';
import { captureOf, playLine, playMove, type Ply } from './line';
import { mateMotifs } from './mates';
import { gainAt, gainOf, ledgerOf, netAt, netOf, outcomeOf, type Gain, type Ledger } from './material';
import { tacticsIn, type Tactic } from './tactics';

/** The move, and the two lines to compare. */
export interface Choice {
  readonly mover: Colour;
  readonly played: Ply;
  readonly refutation: readonly Ply[];
  readonly best: readonly Ply[];
  /** The opponent's last move, if it was a capture. */
  readonly lastCapture?: Ply;
  readonly before: Score;
  readonly after: Score;
}

interface Shown {
  readonly motifs: readonly Motif[];
  readonly line: readonly Ply[];
}

export type Finding =
  | (Shown & { readonly kind: 'mate'; readonly mateIn: number })
  | (Shown & { readonly kind: 'material'; readonly gain: Gain; readonly tactic?: Tactic })
  | (Shown & { readonly kind: 'recapture'; readonly worth: number });

/** A recapture may wait for this many half-moves of checks and trades. */
const LATEST_RECAPTURE = 4;
/** A quiet gain that the best line makes later than this is nothing that a player overlooks. */
const LATEST_MISSED_CAPTURE = 4;
/** A score that falls by less than this for each pawn says that the material is paid for, or lost anyway. */
const LEAST_CENTIPAWNS_A_PAWN = 30;
const FULL_CENTIPAWNS_A_PAWN = 70;
const PLAIN_FALL = 300;

export function choiceOf({ position, move, before, after, previous }: MoveToExplain): Choice {
  const played = playMove(position, move);
  const last = previous && playMove(previous.position, previous.move);
  return {
    mover: position.turn,
    played,
    refutation: playLine(played.after, after.line),
    best: playLine(position, before.line),
    lastCapture: last?.victim === EMPTY ? undefined : last,
    before: before.score,
    after: after.score,
  };
}

function mateIn(score: Score, winner: Colour): number {
  return 'winner' in score && score.winner === winner ? score.mateIn : Infinity;
}

/** The opponent's last capture, if the mover's line takes back: the two are one trade. */
function tradeAnswered({ lastCapture }: Choice, line: readonly Ply[]): Ply[] {
  const at = lastCapture && captureOf(line, 0, lastCapture.to);
  return lastCapture && at !== undefined && at <= LATEST_RECAPTURE ? [lastCapture] : [];
}

/** The move before a capture is not known. Unless it was quiet, or left the material more level, it may have been the trade's start. */
function startsTrade({ before, after }: Ply): boolean {
  return before.halfmoveClock > 0 || Math.abs(balanceOf(before)) < Math.abs(balanceOf(after));
}

function endsInStalemate(line: readonly Ply[]): boolean {
  const end = line.at(-1)?.after;
  return end !== undefined && !end.inCheck && !hasLegalMove(end);
}

/** How much more material the mover has at the end of the best line than at the end of the other. */
function materialCost({ mover, played, refutation, best, before }: Choice): number {
  if (leadOf(before, mover) === Infinity) return Infinity;
  return outcomeOf(ledgerOf(mover, [], best)) + outcomeOf(ledgerOf(opponent(mover), [played], refutation));
}

/** In centipawns. */
export function fallOf({ mover, before, after }: Choice): number {
  return leadOf(before, mover) - leadOf(after, mover);
}

/** The scores then show by themselves that whatever the best line gives up, it gives up for less. */
function isPlainFall(choice: Choice, worth: number): boolean {
  return fallOf(choice) >= Math.max(PLAIN_FALL, FULL_CENTIPAWNS_A_PAWN * Math.min(worth, 5));
}

/** Whether the material and the scores bear out that the move costs about that much. */
function costs(choice: Choice, worth: number): boolean {
  return fallOf(choice) >= LEAST_CENTIPAWNS_A_PAWN * worth && materialCost(choice) >= Math.min(worth, 2);
}

function isBorneOut({ motif, at, collectedAt }: Tactic, { worth }: Gain, ledger: Ledger): boolean {
  if (motif === 'hangingPiece') {
    // A piece that was given for another is traded, however badly.
    const isTrade = -netAt(ledger, 0) > 2;
    return !isTrade && worth >= Math.max(2, worthOf(ledger.plies[0].victim) - 3);
  }
  // Neither what was won before the tactic nor what is won after it is its doing.
  return netAt(ledger, at) < worth / 2 && netAt(ledger, collectedAt + 1) >= worth - 1;
}

function materialFinding(ledger: Ledger): (Finding & { kind: 'material' }) | undefined {
  const line = ledger.plies.slice(0, ledger.known);
  if (endsInStalemate(line)) return undefined;
  const most = gainOf(ledger);
  const told = tacticsIn(line).flatMap((tactic) => {
    const gain = gainAt(ledger, tactic.collectedAt);
    // A pawn on the way to a rook is not the story.
    const matters = gain && gain.worth >= Math.min(2, most?.worth ?? 0);
    return matters && isBorneOut(tactic, gain, ledger) ? { tactic, gain } : [];
  });
  const motifs = [...new Set(told.map(({ tactic }) => tactic.motif))];
  if (told.length > 0) return { kind: 'material', motifs, line, ...told[0] };
  return most && { kind: 'material', motifs, line, gain: most };
}

export function allowedMate({ mover, played, after, refutation }: Choice): Finding | undefined {
  const moves = mateIn(after, opponent(mover));
  if (moves === Infinity) return undefined;
  return { kind: 'mate', mateIn: moves, motifs: mateMotifs(refutation, played), line: refutation };
}

export function missedMate({ mover, before, after, best, lastCapture }: Choice): Finding | undefined {
  const moves = mateIn(before, mover);
  if (moves === Infinity || mateIn(after, mover) < Infinity) return undefined;
  return { kind: 'mate', mateIn: moves, motifs: mateMotifs(best, lastCapture), line: best };
}

/** Whether the other line, from the same position, takes the piece that this one takes with that half-move, and gains as much by it. */
function isTakenInBoth(line: readonly Ply[], at: number, other: readonly Ply[]): boolean {
  const { move, victim, side } = line[at];
  let square = victimSquareOf(move);
  for (const { from, to } of line.slice(0, at).reverse()) if (to === square) square = from;
  const taken = victim === EMPTY ? undefined : captureOf(other, 0, square);
  if (taken === undefined) return false;
  return netOf(other.slice(0, taken + 2), side) >= Math.max(1, netOf(line.slice(0, at + 2), side) - 1);
}

export function allowedLoss(choice: Choice): Finding | undefined {
  const { mover, played, refutation, best } = choice;
  const enemy = opponent(mover);
  const line = [played, ...refutation];
  const opening = (moves: readonly Ply[]): Ply[] => tradeAnswered(choice, moves).filter(startsTrade);
  const found = materialFinding(ledgerOf(enemy, [...opening(line), played], refutation));
  if (!found) return undefined;
  const { worth, decidedAt } = found.gain;
  const lostAnyway = gainOf(ledgerOf(enemy, opening(best), best))?.worth ?? 0;
  const isWorse = worth - lostAnyway >= Math.min(worth, 2);
  if (isWorse && costs(choice, worth)) return found;
  const isSameLoss = !isWorse && isTakenInBoth(line, decidedAt + 1, best);
  return worth > 1 && isPlainFall(choice, worth) && !isSameLoss ? found : undefined;
}

export function missedGain(choice: Choice): Finding | undefined {
  const { mover, played, refutation, best, lastCapture } = choice;
  const line = [played, ...refutation];
  const found = materialFinding(ledgerOf(mover, tradeAnswered(choice, best), best));
  if (found && (found.tactic || found.gain.decidedAt <= LATEST_MISSED_CAPTURE)) {
    const { worth, decidedAt } = found.gain;
    const wonAnyway = gainOf(ledgerOf(mover, tradeAnswered(choice, line), line))?.worth ?? 0;
    const isMissed = worth - wonAnyway >= Math.min(worth, 2) && !isTakenInBoth(best, decidedAt, line);
    if (isMissed && costs(choice, worth)) return found;
  }
  if (!lastCapture || best[0]?.to !== lastCapture.to || tradeAnswered(choice, line).length > 0)
    return undefined;
  const worth = Math.min(worthOf(lastCapture.victim), worthOf(best[0].victim));
  return costs(choice, worth) ? { kind: 'recapture', worth, motifs: [], line: best } : undefined;
}
