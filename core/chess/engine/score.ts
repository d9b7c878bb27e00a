import { hasLegalMove } from '../rules/fullRules';
import type { Move } from '../rules/move';
import { WHITE, opponent, type Colour } from '../rules/piece';
import type { Position } from '../rules/position';

/** Centipawns are from White's side. A mate in 0 is on the board. */
export type Score = { readonly centipawns: number } | { readonly mateIn: number; readonly winner: Colour };

export interface Evaluation {
  readonly score: Score;
  /** Best play from here. */
  readonly line: readonly Move[];
  /** Good enough for a graph, but no ground to call a move a fault. */
  readonly isRough?: boolean;
  /** The game ends here. */
  readonly isFinal?: boolean;
}

export const DRAWN: Evaluation = { score: { centipawns: 0 }, line: [], isFinal: true };

/** The slope that lichess fitted to its rated games. */
const SLOPE = 0.00368208;
/** For accuracy, lichess counts no lead as larger than this, and a forced mate as just this. */
const LARGEST_LEAD = 1000;

/** White's winning chances, from 0 to 100. */
export function chancesOf(score: Score): number {
  if ('winner' in score) return score.winner === WHITE ? 100 : 0;
  return 100 / (1 + Math.exp(-SLOPE * score.centipawns));
}

/** A side's lead in centipawns. A forced mate is an infinite one. */
export function leadOf(score: Score, colour: Colour): number {
  if ('winner' in score) return score.winner === colour ? Infinity : -Infinity;
  return colour === WHITE ? score.centipawns : -score.centipawns;
}

export function cappedLead(lead: number): number {
  return Math.max(-LARGEST_LEAD, Math.min(lead, LARGEST_LEAD));
}

/** As `[%eval]` holds it: `0.35`, `-1.20`, `#3`, `#-2`. */
export function writeScore(score: Score): string {
  if ('winner' in score) return `#${score.winner === WHITE ? '' : '-'}${score.mateIn}`;
  return (score.centipawns / 100).toFixed(2);
}

/** Reads what `writeScore` writes. */
export function readScore(text: string): Score | undefined {
  const [, minus, moves] = /^#(-?)(\d{1,4})$/.exec(text) ?? [];
  if (moves) return { mateIn: Number(moves), winner: minus ? opponent(WHITE) : WHITE };
  return /^-?\d{1,6}\.\d\d$/.test(text) ? { centipawns: Math.round(100 * Number(text)) } : undefined;
}

/** For people: an advantage carries its sign, and a finished game its result. */
export function showScore(score: Score): string {
  if ('winner' in score && score.mateIn === 0) return score.winner === WHITE ? '1-0' : '0-1';
  return ('centipawns' in score && score.centipawns > 0 ? '+' : '') + writeScore(score);
}

/** Mate and stalemate need no engine. */
export function finalEvaluation(position: Position): Evaluation | undefined {
  if (hasLegalMove(position)) return undefined;
  return position.inCheck
    ? { score: { mateIn: 0, winner: opponent(position.turn) }, line: [], isFinal: true }
    : DRAWN;
}
