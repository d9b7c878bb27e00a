// The words for a move whose lines show no mate and no material: a draw, or only a change of score.
import { t } from '../../text/l10n';
import { leadOf } from '../engine/score';
import { isSamePosition } from '../rules/key';
import { isStalemate } from './board';
import type { Choice } from './choice';
import { changesMaterial, writeLine } from './line';

type Standing = 'winning' | 'better' | 'equal' | 'worse' | 'lost';

/** In centipawns. */
const WINNING = 300;
const BETTER = 80;
/** There and back by each side, in half-moves. */
const ROUND = 4;

function standingOf(lead: number): Standing {
  if (Math.abs(lead) < BETTER) return 'equal';
  if (Math.abs(lead) < WINNING) return lead > 0 ? 'better' : 'worse';
  return lead > 0 ? 'winning' : 'lost';
}

const CHANGES: Readonly<Record<Standing, Partial<Record<Standing, (move: string) => string>>>> = {
  winning: {
    winning: (move) => t('{0} makes the win harder.', move),
    better: (move) => t('{0} turns a winning position into one that is only better.', move),
    equal: (move) => t('{0} turns a winning position into an equal one.', move),
    worse: (move) => t('{0} turns a winning position into a difficult one.', move),
    lost: (move) => t('{0} turns a winning position into a lost one.', move),
  },
  better: {
    better: (move) => t('{0} gives up part of the advantage.', move),
    equal: (move) => t('{0} lets the advantage slip.', move),
    worse: (move) => t('{0} hands the advantage to the opponent.', move),
    lost: (move) => t('{0} turns a better position into a lost one.', move),
  },
  equal: {
    worse: (move) => t('{0} gives the opponent the better game.', move),
    lost: (move) => t('{0} turns an equal position into a lost one.', move),
  },
  worse: {
    worse: (move) => t('{0} makes a difficult position worse.', move),
    lost: (move) => t('{0} turns a difficult position into a lost one.', move),
  },
  lost: { lost: (move) => t('{0} makes a lost position worse.', move) },
};

export function writeChange(move: string, { mover, before, after }: Choice): string {
  const [was, is] = [leadOf(before, mover), leadOf(after, mover)];
  const phrase = CHANGES[standingOf(was)][standingOf(is)];
  if (is >= was) return t('{0} is not the engine’s choice.', move);
  if (phrase) return phrase(move);
  return was + is > 0
    ? t('{0} lets a small edge slip.', move)
    : t('{0} gives the opponent a small edge.', move);
}

/** A draw that the move gives, or that its line forces, to an opponent who stood worse. */
export function writeDraw(
  move: string,
  { mover, played, refutation, before, after }: Choice,
): string | undefined {
  if (leadOf(after, mover) !== 0 || leadOf(before, mover) <= 0) return undefined;
  const end = refutation.at(-1)?.after ?? played.after;
  const first = writeLine(refutation.slice(0, 1));
  if (isStalemate(end))
    return first
      ? t('{0} allows a draw by stalemate, starting with {1}.', move, first)
      : t('{0} gives stalemate, and the game is drawn.', move);
  const isAllChecks = refutation.every((ply) => ply.side === mover || ply.after.inCheck);
  // An engine ends its line as soon as it sees the repetition coming.
  const goesRound = refutation.length > ROUND && !refutation.slice(-ROUND).some(changesMaterial);
  if (isAllChecks && (goesRound || refutation.some((ply) => isSamePosition(ply.before, end))))
    return t('{0} allows a perpetual check, starting with {1}.', move, first);
  return undefined;
}

/** "18... Kd7 held." */
export function writeBetterMove({ mover, best, before, after }: Choice): string {
  const [was, is] = [before, after].map((score) => standingOf(leadOf(score, mover)));
  const move = writeLine(best.slice(0, 1));
  if (was === 'winning' && is !== 'winning') return t('{0} was winning.', move);
  if (was === 'equal' && (is === 'worse' || is === 'lost')) return t('{0} held.', move);
  if (was === 'lost') return t('{0} was more stubborn.', move);
  return t('{0} was better.', move);
}
