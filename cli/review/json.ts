// `review --json`: one line for each game.
import { writeFen } from '../../core/chess/rules/fen';
import { WHITE } from '../../core/chess/rules/piece';
import { writeSan } from '../../core/chess/rules/san';
import { accuracyOfSides } from '../../core/chess/study/accuracy';
import { judge, type JudgedMove } from '../../core/chess/study/review';
import { explanationOf } from '../../core/chess/study/verdict';
import { stdout } from '../io/output';
import { json } from '../report';
import type { ReviewPrinter } from './reports';

function moveRecord(move: JudgedMove, isInVariation: boolean): object {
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

export function jsonOfGames(): ReviewPrinter {
  return {
    reviewed({ path, number, origin }, _start, review) {
      const { white = null, black = null } = accuracyOfSides(judge(review));
      const moves = review.lines.flatMap((line, at) =>
        judge(review, line).map((move) => moveRecord(move, at > 0)),
      );
      stdout.line(json({ path, game: number, line: origin.line + 1, accuracy: { white, black }, moves }));
    },
  };
}
