// A review as plain data, for programs.
import { writeFen } from '../rules/fen';
import { WHITE } from '../rules/piece';
import { writeSan } from '../rules/san';
import { accuracyOfSides } from './accuracy';
import { judge, type Fault, type JudgedMove, type Review } from './review';
import { explanationOf } from './verdict';

interface MoveData {
  readonly ply: number;
  readonly san: string;
  readonly evaluation: number | null;
  readonly mate: number | null;
  readonly verdict: Fault | null;
  readonly best: string | null;
  readonly allows: readonly string[];
  readonly misses: readonly string[];
  readonly text: string | null;
}

export interface ReviewData {
  readonly accuracy: { readonly white: number | null; readonly black: number | null };
  readonly moves: readonly MoveData[];
}

function moveData(move: JudgedMove, isInVariation: boolean): MoveData {
  const { from, step, before, after, fault } = move;
  const { score } = after;
  const best = before.line.at(0);
  const explanation = move.isJudged ? explanationOf(move) : undefined;
  return {
    ply: step.index,
    san: writeSan(from.position, step.move),
    evaluation: 'centipawns' in score ? score.centipawns / 100 : null,
    mate: 'mateIn' in score ? (score.winner === WHITE ? score.mateIn : -score.mateIn) : null,
    verdict: fault ?? null,
    best: best === undefined ? null : writeSan(from.position, best),
    allows: explanation?.allows ?? [],
    misses: explanation?.misses ?? [],
    text: (fault && explanation?.text) ?? null,
    ...(isInVariation && { variation: true, fen: writeFen(from.position) }),
  };
}

export function reviewData(review: Review): ReviewData {
  const { white = null, black = null } = accuracyOfSides(judge(review));
  const moves = review.lines.flatMap((line, at) => judge(review, line).map((move) => moveData(move, at > 0)));
  return { accuracy: { white, black }, moves };
}
