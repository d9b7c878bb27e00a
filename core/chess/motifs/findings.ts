// Compares the line after a move with the best line, to find what the move itself is to blame for.
import { leadOf, type Score } from '../engine/score';
import { victimSquareOf } from '../rules/move';
import { EMPTY, ROOK, opponent, type Colour } from '../rules/piece';
import { fileOf } from '../rules/square';
import { balanceOf, exchangeOn, worthOf } from './board';
import { fallOf, type Choice } from './choice';
import type { Motif } from './explanation';
import { captureOf, promotes, type Ply } from './line';
import { mateMotifs } from './mates';
import { gainOf, ledgerOf, netOf, outcomeOf } from './material';
import { LATEST_PLAIN_CAPTURE, PLAIN_FALL, materialWin, type MaterialWin } from './materialWin';

interface Shown {
  readonly motifs: readonly Motif[];
  readonly line: readonly Ply[];
}

export type Finding =
  | (Shown & { readonly kind: 'mate'; readonly mateIn: number })
  | MaterialWin
  | (Shown & { readonly kind: 'recapture'; readonly worth: number });

/** A recapture may wait for this many half-moves of checks and trades. */
const LATEST_RECAPTURE = 4;
/** A score that falls by less than this for each pawn says that the material is paid for, or lost anyway. */
const LEAST_CENTIPAWNS_A_PAWN = 30;
/** One that falls by this much for each pawn, up to a rook, agrees with the material. */
const FULL_CENTIPAWNS_A_PAWN = 70;

function mateIn(score: Score, winner: Colour): number {
  return 'winner' in score && score.winner === winner ? score.mateIn : Infinity;
}

/** The opponent's last capture, if the mover's line takes back: the two are one trade. */
function tradeAnswered({ lastCapture }: Choice, line: readonly Ply[]): Ply[] {
  const at = lastCapture && captureOf(line, 0, lastCapture.to);
  return at !== undefined && at <= LATEST_RECAPTURE && line[at].to === lastCapture?.to ? [lastCapture] : [];
}

/** Whether a capture is no recapture. The move before it is not known, so the clock or the balance must tell. */
function startsTrade({ before, after }: Ply): boolean {
  return before.halfmoveClock > 0 || Math.abs(balanceOf(before)) < Math.abs(balanceOf(after));
}

/** What to count before the opponent's reply: the mover's own move, and the capture that the line answers. */
function openingOf(choice: Choice, line: readonly Ply[]): Ply[] {
  const capture = tradeAnswered(choice, line).find(startsTrade);
  const own = line.slice(0, 1);
  if (!capture) return own;
  if (worthOf(capture.victim) <= worthOf(capture.piece)) return [capture, ...own];
  // What a trade costs even with the recapture was lost before this move.
  return line[0].to === capture.to ? [] : own;
}

/** How much more material the mover has at the end of the best line than at the end of the other. */
function materialCost({ mover, played, refutation, best, before }: Choice): number {
  if (leadOf(before, mover) === Infinity) return Infinity;
  return outcomeOf(ledgerOf(mover, [], best)) + outcomeOf(ledgerOf(opponent(mover), [played], refutation));
}

/** The scores then show by themselves that whatever the best line gives up, it gives up for less. */
function isPlainFall(choice: Choice, worth: number): boolean {
  return fallOf(choice) >= Math.max(PLAIN_FALL, FULL_CENTIPAWNS_A_PAWN * Math.min(worth, worthOf(ROOK)));
}

/**
 * By how much two lines must differ for a gain to belong to one of them: a piece is not excused by a stray
 * pawn, nor blamed for one.
 */
function marginFor(worth: number): number {
  return worth < 3 ? 1 : 2;
}

/** Whether the material and the scores bear out that the move costs about that much. */
function costs(choice: Choice, worth: number): boolean {
  return fallOf(choice) >= LEAST_CENTIPAWNS_A_PAWN * worth && materialCost(choice) >= marginFor(worth);
}

/** Also where no move could have stopped it: the review then finds no fault, but the mate is still there. */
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

/**
 * Whether the other line, from the same position, takes the piece that this one takes with that half-move,
 * and gains by it too.
 */
function isTakenInBoth(line: readonly Ply[], at: number, other: readonly Ply[]): boolean {
  const { move, victim, side } = line[at];
  if (promotes(line[at]))
    return other.some(
      (ply) => ply.side === side && promotes(ply) && fileOf(ply.from) === fileOf(line[at].from),
    );
  let square = victimSquareOf(move);
  for (const { from, to } of line.slice(0, at).reverse()) if (to === square) square = from;
  const taken = victim === EMPTY ? undefined : captureOf(other, 0, square);
  if (taken === undefined || netOf(other.slice(taken, taken + 2), side) <= 0) return false;
  return netOf(other.slice(0, taken + 2), side) >= Math.max(1, netOf(line.slice(0, at + 2), side) / 2);
}

function netLoss(choice: Choice): Finding | undefined {
  const { mover, played, refutation, best } = choice;
  const enemy = opponent(mover);
  const line = [played, ...refutation];
  const ledger = ledgerOf(enemy, openingOf(choice, line), refutation);
  const found = materialWin(ledger, leadOf(choice.after, enemy), fallOf(choice));
  if (!found) return undefined;
  const { worth, decidedAt } = found.gain;
  const bestOpening = openingOf(choice, best);
  // What the opponent has just taken is gone in the best line too, if that does not take back.
  const isGone = ledger.opening.length > 1 && tradeAnswered(choice, best).length === 0;
  const gone = isGone ? worthOf(ledger.opening[0].victim) : 0;
  const lostAnyway = gone + (gainOf(ledgerOf(enemy, bestOpening, best.slice(1)))?.worth ?? 0);
  const isWorse = worth - lostAnyway >= marginFor(worth);
  if (isWorse && costs(choice, worth)) return found;
  const isSameLoss = !isWorse && isTakenInBoth(line, decidedAt + 1, best);
  return worth > 1 && isPlainFall(choice, worth) && !isSameLoss ? found : undefined;
}

/** A capture that is bait: it costs nothing on balance, but a tactic takes as much back and the score collapses. */
function lossInReturn(choice: Choice): Finding | undefined {
  const { mover, played, refutation, best } = choice;
  if (played.victim === EMPTY || refutation[0]?.to === played.to || fallOf(choice) < PLAIN_FALL)
    return undefined;
  const enemy = opponent(mover);
  const found = materialWin(ledgerOf(enemy, [], refutation), leadOf(choice.after, enemy), fallOf(choice));
  if (!found?.tactic || found.tactic.motif === 'hangingPiece' || found.gain.worth < 2) return undefined;
  const isLostAnyway = isTakenInBoth([played, ...refutation], found.gain.decidedAt + 1, best);
  return isLostAnyway ? undefined : { ...found, isInReturn: true };
}

/** A pawn would understate a fall of the score that is about far more. */
export function isMerePawn(finding: Finding, choice: Choice): boolean {
  return (
    finding.kind === 'material' && !finding.tactic && finding.gain.worth === 1 && fallOf(choice) >= PLAIN_FALL
  );
}

/** The one motif that a sentence on it names. */
export function motifTold(finding: Finding): Motif | undefined {
  if (finding.kind === 'mate') return finding.motifs.includes('backRankMate') ? 'backRankMate' : 'mate';
  return finding.kind === 'material' ? finding.tactic?.motif : undefined;
}

export function allowedLoss(choice: Choice): Finding | undefined {
  return netLoss(choice) ?? lossInReturn(choice);
}

export function missedGain(choice: Choice): Finding | undefined {
  const { mover, played, refutation, best, lastCapture } = choice;
  const line = [played, ...refutation];
  const found = materialWin(
    ledgerOf(mover, tradeAnswered(choice, best), best),
    leadOf(choice.before, mover),
    fallOf(choice),
  );
  if (found && (found.tactic || found.gain.decidedAt <= LATEST_PLAIN_CAPTURE)) {
    const { worth, decidedAt } = found.gain;
    const wonAnyway = gainOf(ledgerOf(mover, tradeAnswered(choice, line), line))?.worth ?? 0;
    const isMissed = worth - wonAnyway >= marginFor(worth) && !isTakenInBoth(best, decidedAt, line);
    const isTakenNow = decidedAt === 0 && best[0].to === played.to && worth <= worthOf(played.victim);
    if (isMissed && !isTakenNow && costs(choice, worth)) return found;
  }
  if (!lastCapture || best[0]?.to !== lastCapture.to || tradeAnswered(choice, line).length > 0)
    return undefined;
  // An offer to trade is no recapture.
  if (exchangeOn(played.before, lastCapture.to).profit <= 0) return undefined;
  const worth = Math.min(worthOf(lastCapture.victim), worthOf(best[0].victim));
  return costs(choice, worth) ? { kind: 'recapture', worth, motifs: [], line: best } : undefined;
}
