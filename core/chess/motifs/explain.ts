// Says why a move is bad. A false reason is worse than none, so each claim rests on what the engine's lines show.
import { t } from '../../text/l10n';
import { writeNumberedSan } from '../rules/san';
import { choiceOf, type Choice } from './choice';
import type { Explanation, MoveToExplain } from './explanation';
import {
  allowedLoss,
  allowedMate,
  isMerePawn,
  missedGain,
  missedMate,
  motifTold,
  type Finding,
} from './findings';
import { writeBetterMove, writeChange, writeDraw } from './judgement';
import { writeLine } from './line';
import { ALLOWS, MISSES, writeFinding } from './sentences';
import { betterMoveShapes, threatShapes } from './shapes';

/** A mate that takes more moves than this teaches less than a piece left hanging. */
const LONGEST_PLAIN_MATE = 5;

/** In pawns, to choose between what a move allows and what it misses. */
function weightOf(finding: Finding | undefined): number {
  if (!finding) return 0;
  if (finding.kind === 'mate') return finding.mateIn <= LONGEST_PLAIN_MATE ? Infinity : 3;
  if (finding.kind === 'recapture') return finding.worth;
  // What comes at once is the better lesson.
  return finding.gain.worth / (1 + finding.gain.decidedAt / 4);
}

function toldOf(way: 'allows' | 'misses', finding: Finding | undefined): Explanation['told'] {
  const motif = finding && motifTold(finding);
  return motif && { way, motif };
}

function writeAllowed(move: string, allowed: Finding | undefined, choice: Choice): string {
  if (!allowed) return writeChange(move, choice);
  if (!isMerePawn(allowed, choice)) return writeFinding(move, allowed, ALLOWS);
  return `${writeChange(move, choice)} ${t('The answer is {0}.', writeLine(choice.refutation.slice(0, 1)))}`;
}

export function explain(toExplain: MoveToExplain): Explanation {
  const { position, move, sign, before } = toExplain;
  const choice = choiceOf(toExplain);
  const isBest = move === before.line[0];
  const mate = allowedMate(choice);
  const allowed = mate ?? (isBest ? undefined : allowedLoss(choice));
  if (sign === '' || isBest) {
    const isSlight = allowed?.kind === 'material' && allowed.gain.worth < 3;
    const allows = allowed && !isSlight ? allowed.motifs : [];
    return { allows, misses: [], reason: '', text: '', shapes: [] };
  }
  const missed = choice.best.length === 0 ? undefined : (missedMate(choice) ?? missedGain(choice));
  const motifs = { allows: allowed?.motifs ?? [], misses: missed?.motifs ?? [] };
  const name = writeNumberedSan(position, move) + sign;
  const draw = writeDraw(name, choice);
  if (missed && !mate && !draw && !isMerePawn(missed, choice) && weightOf(missed) >= 2 * weightOf(allowed)) {
    const reason = writeFinding(name, missed, MISSES);
    return {
      ...motifs,
      told: toldOf('misses', missed),
      reason,
      text: reason,
      shapes: betterMoveShapes(choice),
    };
  }
  const reason = draw ?? writeAllowed(name, allowed, choice);
  return {
    ...motifs,
    told: draw ? undefined : toldOf('allows', allowed),
    reason,
    text: choice.best.length === 0 ? reason : `${reason} ${writeBetterMove(choice)}`,
    shapes: [
      ...(draw || allowed ? threatShapes(choice, draw ? undefined : allowed) : []),
      ...betterMoveShapes(choice),
    ],
  };
}
