// The words for what a move allows or misses. Each sentence is whole, since other languages order it differently.
import { t } from '../../text/l10n';
import { EMPTY } from '../rules/piece';
import type { Finding } from './findings';
import { promotes, writeLine } from './line';
import type { MaterialWin } from './materialWin';
import { writeGain, writeVictim } from './spoils';
import type { TacticalMotif } from './tactics';

/** In half-moves. */
const LONGEST_SHOWN = 7;

type Phrase = (move: string, line: string, prize: string) => string;

interface Voice {
  readonly tactics: Readonly<Record<TacticalMotif, Phrase>>;
  readonly material: Phrase;
  readonly newPiece: (move: string, line: string) => string;
  readonly mate: (move: string, moves: number, first: string, isBackRank: boolean) => string;
}

export const ALLOWS: Voice = {
  tactics: {
    hangingPiece: (move, line, prize) => t('{0} leaves {2} hanging to {1}.', move, line, prize),
    fork: (move, line, prize) => t('{0} allows a fork: {1} wins {2}.', move, line, prize),
    pin: (move, line, prize) => t('{0} runs into a pin: {1} wins {2}.', move, line, prize),
    skewer: (move, line, prize) => t('{0} allows a skewer: {1} wins {2}.', move, line, prize),
    discoveredAttack: (move, line, prize) =>
      t('{0} allows a discovered attack: {1} wins {2}.', move, line, prize),
    trappedPiece: (move, line, prize) => t('{0} leaves a piece trapped: {1} wins {2}.', move, line, prize),
    promotion: (move, line, prize) => t('{0} allows a promotion: {1} wins {2}.', move, line, prize),
  },
  material: (move, line, prize) => t('{0} loses {2} after {1}.', move, line, prize),
  newPiece: (move, line) => t('{0} lets a pawn promote: {1}.', move, line),
  mate(move, moves, first, isBackRank) {
    if (moves === 1)
      return isBackRank
        ? t('{0} allows a back-rank mate with {1}.', move, first)
        : t('{0} allows mate with {1}.', move, first);
    return isBackRank
      ? t('{0} allows a back-rank mate in {1}, starting with {2}.', move, moves, first)
      : t('{0} allows mate in {1}, starting with {2}.', move, moves, first);
  },
};

export const MISSES: Voice = {
  tactics: {
    hangingPiece: (move, line, prize) => t('{0} misses a hanging piece: {1} wins {2}.', move, line, prize),
    fork: (move, line, prize) => t('{0} misses a fork: {1} wins {2}.', move, line, prize),
    pin: (move, line, prize) => t('{0} misses a pin: {1} wins {2}.', move, line, prize),
    skewer: (move, line, prize) => t('{0} misses a skewer: {1} wins {2}.', move, line, prize),
    discoveredAttack: (move, line, prize) =>
      t('{0} misses a discovered attack: {1} wins {2}.', move, line, prize),
    trappedPiece: (move, line, prize) => t('{0} misses a trapped piece: {1} wins {2}.', move, line, prize),
    promotion: (move, line, prize) => t('{0} misses a promotion: {1} wins {2}.', move, line, prize),
  },
  material: (move, line, prize) => t('{0} misses {1}, which wins {2}.', move, line, prize),
  newPiece: (move, line) => t('{0} misses the chance to promote: {1}.', move, line),
  mate(move, moves, first, isBackRank) {
    if (moves === 1)
      return isBackRank
        ? t('{0} misses a back-rank mate with {1}.', move, first)
        : t('{0} misses mate with {1}.', move, first);
    return isBackRank
      ? t('{0} misses a back-rank mate in {1}, starting with {2}.', move, moves, first)
      : t('{0} misses mate in {1}, starting with {2}.', move, moves, first);
  },
};

/** The index of the last capture that is counted, so that the reader can check the sum. */
function lastCaptureAt({ gain, line }: MaterialWin): number {
  return line.findLastIndex((ply) => ply.victim !== EMPTY && gain.trade.includes(ply));
}

function writePlainGain(move: string, found: MaterialWin, voice: Voice): string {
  const { gain, line } = found;
  const { side } = line[gain.decidedAt];
  const last = Math.max(gain.decidedAt, lastCaptureAt(found));
  // The answer to the last capture goes without saying.
  const shown = line[last].side === side || line[last].to !== line[last - 1].to ? last : last - 1;
  return shown < LONGEST_SHOWN
    ? voice.material(move, writeLine(line.slice(0, shown + 1)), writeGain(gain, side))
    : voice.material(move, writeLine(line.slice(0, gain.decidedAt + 1)), t('material'));
}

export function writeFinding(move: string, finding: Finding, voice: Voice): string {
  const upTo = (at: number): string => writeLine(finding.line.slice(0, at + 1));
  if (finding.kind === 'recapture') return t('{0} fails to recapture with {1}.', move, upTo(0));
  if (finding.kind === 'mate') {
    // Only a refutation can be unknown.
    if (finding.line.length === 0) return t('{0} allows mate in {1}.', move, finding.mateIn);
    return voice.mate(move, finding.mateIn, upTo(0), finding.motifs.includes('backRankMate'));
  }
  const { gain, tactic, line } = finding;
  const capture = line[gain.decidedAt];
  if (
    promotes(capture) &&
    line[gain.decidedAt + 1]?.to !== capture.to &&
    (!tactic || tactic.motif === 'promotion')
  )
    return voice.newPiece(move, upTo(gain.decidedAt));
  if (!tactic) return writePlainGain(move, finding, voice);
  // A piece that runs before it is taken has no one square to be named by.
  const stays = capture.victim !== EMPTY && line[tactic.at].before.board[capture.to] === capture.victim;
  const prize =
    tactic.motif === 'hangingPiece'
      ? writeVictim(capture)
      : writeGain(gain, capture.side, stays ? capture : undefined);
  return voice.tactics[tactic.motif](
    move,
    upTo(tactic.at),
    finding.isInReturn ? t('{0} in return', prize) : prize,
  );
}
